"""One interaction, from its dispatch to the outcome that its person sees."""

import asyncio
import contextlib
import time
from enum import IntEnum

from tests.imitation.world import commands, permissions
from tests.imitation.world.attachments import MAX_FILE_BYTES
from tests.imitation.world.snowflakes import snowflake

# A deferred update owes no edit, so a press waits only this many seconds for one.
DEFERRED_UPDATE_GRACE = 1


class Trigger(IntEnum):
    COMMAND = 2
    COMPONENT = 3
    AUTOCOMPLETE = 4
    SUBMIT = 5


class Callback(IntEnum):
    MESSAGE = 4
    DEFERRED_MESSAGE = 5
    DEFERRED_UPDATE = 6
    UPDATE = 7
    CHOICES = 8
    MODAL = 9


class Interaction:
    """Making one sends it to the bot and starts its deadline."""

    def __init__(self, member, channel, trigger, data, source=None):
        fake = self.fake = channel.fake
        session = fake.gateway.session(channel.location().get("guild_id"))
        assert session, "no bot is connected; await fake.ready() first"
        self.id = snowflake()
        self.token = f"token-{self.id}"
        self.member = member
        self.channel = channel
        self.trigger = trigger
        self.data = data
        self.source = source  # The message whose component was used, or opened the modal.
        self.callback = None
        self.original = None  # The message that the token's @original means.
        self.result = None
        self.followed_up = False
        self.expired = False
        self.excused = False  # Lateness is not the bot's fault.
        self.started = time.monotonic()
        self.timer = asyncio.get_running_loop().call_later(fake.deadline, self._expire)
        self._connection = session.connection
        self._settled = asyncio.Event()
        self._edits_when_answered = 0
        fake.interactions[self.token] = self
        fake.gateway.dispatch("INTERACTION_CREATE", self._payload())

    def __str__(self):
        what = self.data.get("name") or self.data["custom_id"]
        return f"{self.member.name}'s {self.trigger.name.lower()} {what!r}"

    def allowed_callbacks(self):
        if self.trigger is Trigger.AUTOCOMPLETE:
            return {Callback.CHOICES}
        allowed = {Callback.MESSAGE, Callback.DEFERRED_MESSAGE}
        if self.trigger is not Trigger.SUBMIT:
            allowed.add(Callback.MODAL)
        if self.source:
            allowed |= {Callback.UPDATE, Callback.DEFERRED_UPDATE}
        return allowed

    def answer(self, callback, result):
        self.callback = callback
        self.result = result
        if callback not in (Callback.CHOICES, Callback.MODAL):
            self.original = result
            self._edits_when_answered = result.edits
        self.timer.cancel()
        self._settled.set()

    async def outcome(self):
        """The Message, choices or Modal that the person ends up with."""
        waits = self.fake.waits
        await self._settled.wait()
        if self.expired:
            raise TimeoutError("\n".join([f"{self} got no response", *self.fake.violations]))
        if self.callback is Callback.DEFERRED_MESSAGE:
            await waits.until(self._filled_in, f"the deferred reply to {self}")
        elif self.callback is Callback.DEFERRED_UPDATE:
            with contextlib.suppress(TimeoutError):
                await waits.until(self._updated, "an update", DEFERRED_UPDATE_GRACE)
        return self.result

    def metadata(self):
        return {
            "id": str(self.id),
            "type": self.trigger,
            "user": self.member.payload(),
            "authorizing_integration_owners": self._owners(),
        }

    def _filled_in(self):
        return not self.original.loading or self.original.deleted

    def _updated(self):
        edited = self.original.edits > self._edits_when_answered
        return edited or self.original.deleted or self.followed_up

    def _expire(self):
        self.expired = True
        callback = "POST", f"/interactions/{self.id}/{self.token}/callback"
        self.excused |= not self._connection.open or bool(self.fake.faults.awaiting(*callback))
        if not self.excused:
            self.fake.violations.append(f"{self} was not answered within {self.fake.deadline} s")
        self._settled.set()
        self.fake.waits.recheck()

    def _owners(self):
        return {"0": str(self.channel.guild.id) if self.channel.guild else "0"}

    def _payload(self):
        channel, bot = self.channel, self.fake.bot
        payload = channel.location() | {
            "id": str(self.id),
            "application_id": str(bot.id),
            "type": self.trigger,
            "token": self.token,
            "version": 1,
            "data": self.data,
            "channel": channel.payload(),
            "context": commands.context(channel),
            "locale": "en-US",
            "entitlements": [],
            "authorizing_integration_owners": self._owners(),
            "attachment_size_limit": MAX_FILE_BYTES,
        }
        if self.source:
            payload["message"] = self.source.payload()
        if not channel.guild:
            reported = str(permissions.REPORTED_IN_DM)
            return payload | {"user": self.member.payload(), "app_permissions": reported}
        held = {"permissions": str(channel.permissions(self.member))}
        return payload | {
            "guild": {"id": str(channel.guild.id), "locale": "en-US", "features": []},
            "guild_locale": "en-US",
            "member": channel.guild.member_payload(self.member) | held,
            "app_permissions": str(channel.permissions(bot)),
        }
