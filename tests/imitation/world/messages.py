"""A message. The object is live: an edit changes it in place."""

from enum import IntEnum

from tests.imitation.gateway import Intent
from tests.imitation.world import mentions
from tests.imitation.world.controls import Button, Select
from tests.imitation.world.layout import Component, component_texts, embed_texts, walk
from tests.imitation.world.snowflakes import snowflake, timestamp

EPHEMERAL = 1 << 6
LOADING = 1 << 7
COMPONENTS_V2 = 1 << 15


class MessageKind(IntEnum):
    DEFAULT = 0
    PIN_NOTICE = 6
    REPLY = 19
    COMMAND_REPLY = 20


class Message:
    """Making one posts it."""

    def __init__(
        self,
        channel,
        author,
        body,
        files=(),
        *,
        kind=MessageKind.DEFAULT,
        reference=None,
        interaction=None,
    ):
        self.id = snowflake()
        self.channel = channel
        self.author = author
        self.kind = kind
        self.reference = reference
        self.interaction = interaction
        self.nonce = body.get("nonce")
        self.flags = body.get("flags") or 0
        self.content = ""
        self.embeds = []
        self.components = []
        self.attachments = []
        self.pinged = set()
        self.followups = []
        self.edits = 0
        self.edited_at = None
        self.deleted = False
        self._fill(body, files)
        channel.history.append(self)
        channel.fake.messages[self.id] = self
        if not self.ephemeral:
            channel.unarchive()
        self._announce("MESSAGE_CREATE")

    def __repr__(self):
        return f"<Message by {self.author.name} in #{self.channel.name}: {self.text!r}>"

    @property
    def ephemeral(self):
        return bool(self.flags & EPHEMERAL)

    @property
    def loading(self):
        return bool(self.flags & LOADING)

    @property
    def pinned(self):
        return self in self.channel.pins

    @property
    def text(self):
        """The content, then all text in embeds and text components."""
        embedded = [text for embed in self.embeds for text in embed_texts(embed)]
        return "\n".join(filter(None, [self.content, *embedded, *component_texts(self.components)]))

    @property
    def buttons(self):
        return [Button.read(c) for c in walk(self.components) if c["type"] == Component.BUTTON]

    @property
    def selects(self):
        menus = [c for c in walk(self.components) if c["type"] == Component.STRING_SELECT]
        return [Select.read(menu) for menu in menus]

    @property
    def files(self):
        return {attachment.filename: attachment.data for attachment in self.attachments}

    def visible_to(self, user):
        if self.ephemeral:
            return user is self.interaction.member
        return self.channel.visible_to(user)

    def edited(self, body, files):
        """The body that this message would have after an edit."""
        current = {
            "content": self.content,
            "embeds": self.embeds,
            "components": self.components,
            "attachments": [{"id": attachment.id} for attachment in (*self.attachments, *files)],
        }
        return current | body | {"flags": self._flags_after(body)}

    def edit(self, body, files=()):
        """Apply an edit. Filling in a deferred reply does not count towards `edits`."""
        if not self.loading:
            self.edits += 1
            self.edited_at = timestamp(snowflake())
        self.flags = self._flags_after(body)
        self._fill(body, files)
        self._announce("MESSAGE_UPDATE")

    def delete(self):
        self.deleted = True
        if self.pinned:
            self.channel.pins.remove(self)

    def announce_deletion(self, *, echo=False):
        if self._reaches_bot():
            data = {"id": str(self.id)} | self.channel.location()
            gateway = self.channel.fake.gateway
            gateway.dispatch("MESSAGE_DELETE", data, self.channel.intent, echo=echo)

    def payload(self, *, nested=False):
        """The message as the bot is allowed to see it."""
        fake = self.channel.fake
        users = [u for u in self._people() if u.id in self.pinged] if self.pinged else []
        payload = {
            "id": str(self.id),
            "channel_id": str(self.channel.id),
            "type": self.kind,
            "author": self.author.payload(),
            "content": self.content if self._readable() else "",
            "embeds": self.embeds,
            "components": self.components,
            "attachments": [a.payload() for a in self.attachments] if self._readable() else [],
            "timestamp": timestamp(self.id),
            "edited_timestamp": self.edited_at,
            "flags": self.flags,
            "pinned": self.pinned,
            "tts": False,
            "mention_everyone": "everyone" in self.pinged,
            "mentions": [user.payload() for user in users],
            "mention_roles": [
                i for i in mentions.ROLE.findall(self.content) if int(i) in self.pinged
            ],
        }
        if self.nonce is not None:
            payload["nonce"] = self.nonce
        if self.reference:
            target = self.reference
            payload["message_reference"] = {"message_id": str(target.id)} | self.channel.location()
            if self.kind is MessageKind.REPLY and not nested:
                payload["referenced_message"] = (
                    None if target.deleted else target.payload(nested=True)
                )
        if self.interaction:
            payload["webhook_id"] = payload["application_id"] = str(fake.bot.id)
            payload["interaction_metadata"] = self.interaction.metadata()
        return payload

    def _flags_after(self, body):
        lasting = self.flags & (EPHEMERAL | COMPONENTS_V2)
        asked = self.flags if body.get("flags") is None else body["flags"]
        return lasting | asked & ~(EPHEMERAL | LOADING)

    def _fill(self, body, files):
        if "content" in body:
            self.content = (body["content"] or "").strip()
        if "embeds" in body:
            self.embeds = body["embeds"] or []
        if "components" in body:
            self.components = body["components"] or []
        if "attachments" in body:
            kept = {int(attachment["id"]) for attachment in body["attachments"] or ()}
            self.attachments = [a for a in self.attachments if a.id in kept]
        self.attachments += files
        if "content" in body or self.flags & COMPONENTS_V2 or not self.edits:
            self.pinged = self._pinged(body.get("allowed_mentions"))

    def _pinged(self, allowed):
        if allowed is None:
            allowed = mentions.INTERACTION_DEFAULT if self.interaction else mentions.CHANNEL_DEFAULT
        text = "\n".join([self.content, *component_texts(self.components)])
        replied_to = self.reference.author if self.kind is MessageKind.REPLY else None
        return mentions.pinged(text, allowed, replied_to)

    def _people(self):
        channel = self.channel
        return channel.guild.roles_of if channel.guild else (channel.recipient, channel.fake.bot)

    def _readable(self):
        fake = self.channel.fake
        return (
            self.author is fake.bot
            or self.channel.guild is None
            or fake.bot.id in self.pinged
            or fake.gateway.wants(Intent.MESSAGE_CONTENT)
        )

    def _reaches_bot(self):
        fake = self.channel.fake
        return fake.gateway.wants(self.channel.intent) and self.visible_to(fake.bot)

    def _announce(self, event):
        if self._reaches_bot():
            channel = self.channel
            data = self.payload() | channel.location()
            if channel.guild:
                data["member"] = channel.guild.member_payload(self.author)
            channel.fake.gateway.dispatch(event, data, channel.intent, echo=self.author.bot)
