"""Places where messages go, and who may do what in them."""

from enum import IntEnum

from tests.imitation.gateway import Intent
from tests.imitation.world import permissions
from tests.imitation.world.snowflakes import snowflake, timestamp

MEMBER_OVERWRITE = 1


class Kind(IntEnum):
    TEXT = 0
    DM = 1
    PUBLIC_THREAD = 11
    PRIVATE_THREAD = 12
    FORUM = 15


class Channel:
    """What all kinds share. Each kind adds `permissions(user)` and `payload()`."""

    guild = None
    archived = locked = deleted = False
    send_permission = permissions.SEND
    intent = Intent.GUILD_MESSAGES

    def __init__(self, fake, name, kind):
        self.fake = fake
        self.id = snowflake()
        self.name = name
        self.kind = kind
        self.mention = f"<#{self.id}>"
        self.history = []
        self.pins = []
        self.awaiting_reply = {}
        fake.channels[self.id] = self

    def __repr__(self):
        return f"<#{self.name}>"

    @property
    def messages(self):
        """Those that are public and undeleted, oldest first."""
        return [m for m in self.history if not m.ephemeral and not m.deleted]

    def visible_to(self, user):
        return bool(self.permissions(user) & permissions.VIEW)

    def admit(self, user):
        """Let someone into a private thread. Other channels have no list of members."""

    def unarchive(self):
        """Wake an archived thread. Other channels never sleep."""

    def location(self):
        """The ids by which an event says where it happened."""
        where = {"channel_id": str(self.id)}
        return where | {"guild_id": str(self.guild.id)} if self.guild else where

    def deliver_reply(self, message):
        """Hand the bot's new message to the person who is waiting for it."""
        asked = message.reference
        if asked is None and not self.permissions(self.fake.bot) & permissions.HISTORY:
            asked = next(iter(self.awaiting_reply), None)
        future = self.awaiting_reply.pop(asked, None)
        if future and not future.done():
            future.set_result(message)


class DirectChannel(Channel):
    intent = Intent.DIRECT_MESSAGES

    def __init__(self, fake, recipient):
        super().__init__(fake, f"dm-{recipient.name}", Kind.DM)
        self.recipient = recipient

    def permissions(self, user):
        return permissions.BOT if user in (self.recipient, self.fake.bot) else 0

    def payload(self):
        return {"id": str(self.id), "type": self.kind, "recipients": [self.recipient.payload()]}


class GuildChannel(Channel):
    def __init__(self, guild, name, kind=Kind.TEXT, deny=(), hidden_from=()):
        super().__init__(guild.fake, name, kind)
        self.guild = guild
        self.denied = dict.fromkeys(hidden_from, permissions.VIEW)
        self.denied[self.fake.bot] = permissions.bits(*deny)

    def deny(self, *names):
        """Replace what the bot is denied here; no names gives everything back."""
        self.denied[self.fake.bot] = permissions.bits(*names)
        self.guild.announce("CHANNEL_UPDATE", self.payload())

    def delete(self):
        self.deleted = True
        self.guild.announce("CHANNEL_DELETE", self.payload())

    def granted(self, user):
        return self.guild.permissions(user) & ~self.denied.get(user, 0)

    def permissions(self, user):
        return permissions.effective(self.granted(user), self.send_permission)

    def payload(self):
        return {
            "id": str(self.id),
            "type": self.kind,
            "guild_id": str(self.guild.id),
            "name": self.name,
            "position": 0,
            "parent_id": None,
            "permission_overwrites": [
                {"id": str(user.id), "type": MEMBER_OVERWRITE, "allow": "0", "deny": str(denied)}
                for user, denied in self.denied.items()
                if denied
            ],
        }


class Thread(Channel):
    send_permission = permissions.SEND_IN_THREADS

    def __init__(self, parent, name, kind, members):
        super().__init__(parent.fake, name, kind)
        self.guild = parent.guild
        self.parent = parent
        self.members = members

    def permissions(self, user):
        return permissions.effective(self.parent.granted(user), self.send_permission)

    def visible_to(self, user):
        invited = self.kind is Kind.PUBLIC_THREAD or user in self.members
        return invited and super().visible_to(user)

    def admit(self, user):
        could_see = self.visible_to(user)
        self.members.add(user)
        if user.bot and not could_see and self.visible_to(user):
            self.guild.announce("THREAD_CREATE", self.payload())

    def archive(self):
        """Fall idle: edits and pins fail until someone sends a message."""
        self.archived = True
        self.guild.announce("THREAD_UPDATE", self.payload())

    def lock(self):
        self.locked = True
        self.guild.announce("THREAD_UPDATE", self.payload())

    def unarchive(self):
        if self.archived:
            self.archived = False
            self.guild.announce("THREAD_UPDATE", self.payload(), echo=True)

    def payload(self):
        return {
            "id": str(self.id),
            "type": self.kind,
            "guild_id": str(self.guild.id),
            "parent_id": str(self.parent.id),
            "owner_id": str(self.guild.owner_id),
            "name": self.name,
            "message_count": len(self.history),
            "member_count": len(self.members),
            "thread_metadata": {
                "archived": self.archived,
                "locked": self.locked,
                "auto_archive_duration": 1440,
                "archive_timestamp": timestamp(self.id),
            },
        }
