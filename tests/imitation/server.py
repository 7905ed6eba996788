"""The imitation as a test sees it."""

import math
import secrets

from aiohttp import web

from tests.imitation.faults import Fault, Faults, Stall
from tests.imitation.gateway import Gateway
from tests.imitation.rate_limit import EditLimit
from tests.imitation.rest import PREFIX, Rest
from tests.imitation.waiting import Waits
from tests.imitation.world.guilds import Guild
from tests.imitation.world.users import User


class Imitation:
    """Discord on 127.0.0.1, for the length of an `async with` that fails on any violation.

    `checks` turns body validation on, and `message_content` allows that privileged intent.
    The rest are in seconds: `patience` for the bot's replies, `deadline` for an interaction's
    first response, and `edit_window` for the five edits that a channel allows.
    """

    def __init__(
        self, *, checks=True, message_content=False, patience=5, deadline=3, edit_window=5
    ):
        self.checks = checks
        self.shards = 1  # As many as /gateway/bot recommends.
        self.session_starts = {"total": 1000, "remaining": 1000, "reset_after": 0}
        self.deadline = deadline
        self.token = f"imitation.{secrets.token_hex(8)}"
        self.bot = User("Rondo", bot=True)
        self.origin = self.api_url = self.gateway_url = None

        self.requests = []
        self.violations = []
        self.commands = []
        self.syncs = 0

        self.guilds = []
        self.channels = {}
        self.messages = {}
        self.interactions = {}
        self.attachments = {}
        self.nonces = {}

        self.waits = Waits(self.violations, patience)
        self.faults = Faults()
        self.edit_limit = EditLimit(edit_window)
        self.gateway = Gateway(self, message_content)
        self._runner = web.AppRunner(
            Rest(self).application(), access_log=None, shutdown_timeout=0.05
        )

    async def __aenter__(self):
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        host, port = self._runner.addresses[0]
        self.origin = f"http://{host}:{port}"
        self.api_url = self.origin + PREFIX
        self.gateway_url = f"ws://{host}:{port}/gateway"
        return self

    async def __aexit__(self, kind, error, traceback):
        for interaction in self.interactions.values():
            interaction.timer.cancel()
        self.gateway.disconnect()
        await self._runner.cleanup()
        interrupted = error is not None and not isinstance(error, Exception)
        if self.violations and not interrupted:
            raise AssertionError("\n- ".join(["Discord would have refused:", *self.violations]))

    @property
    def rate_limited(self):
        """How many 429s the edit limit has served. Injected ones do not count."""
        return self.edit_limit.refused

    def guild(self, name="table", shard=0):
        return Guild(self, name, shard)

    async def ready(self, *shards):
        """Wait until a live bot has identified and has read READY and its guilds."""
        await self.waits.result(self.gateway.ready(shards), "the bot to connect", 20)

    async def until(self, condition, timeout=None):  # noqa: ASYNC109 - explains a timeout itself
        """Return the condition's first true value, looking again after each request."""
        return await self.waits.until(condition, "a condition to hold", timeout)

    async def redeliver(self, event=None):
        """Send an earlier `gateway.last` again, or the last event that was no echo of the bot."""
        self.gateway.dispatch(*(event or self.gateway.last))
        await self.caught_up()

    async def delete(self, message, *, silently=False):
        """Delete a message as a moderator would."""
        message.delete()
        if not silently:
            message.announce_deletion()
            await self.caught_up()

    def fail(
        self, method, pattern, *, status=500, code=None, times=1, retry_after=0.05, taken=False
    ):
        """Answer the next requests whose path matches with an error, having `taken` them or not."""
        fault = Fault(method, pattern, status, code, times, retry_after, taken)
        self.faults.failures.append(fault)
        return fault

    def stall(self, method, pattern, times=math.inf):
        """Hold requests whose path matches until the returned event is set."""
        stall = Stall(method, pattern, times)
        self.faults.stalls.append(stall)
        return stall.release

    async def caught_up(self):
        """Wait until the bot has read every event so far, though not until it has acted."""
        await self.waits.result(self.gateway.caught_up(), "the bot to read its events")
