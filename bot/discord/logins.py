"""Makes the day's logins last, since Discord resets the token of a bot that uses them all up.

The count is Discord's own, asked for before every login, so it needs nothing from the disk and
holds across restarts, shards and machines.
"""

import asyncio
import logging
from typing import TYPE_CHECKING

from bot.discord.client import Rondo

if TYPE_CHECKING:
    from discord.types.gateway import SessionStartLimit

NEVER_SPENT = 20
"""For logins that Discord has not counted yet, such as those of other shards' processes."""

_log = logging.getLogger(__name__)


class LoginsScarce(Exception):
    """The client must be closed, and a new one must wait its turn."""


def pause_before(logins: int, limit: "SessionStartLimit") -> float:
    """Seconds. Half of the day's logins are free, and the rest are spread until the reset."""
    if limit["remaining"] - logins >= limit["total"] / 2:
        return 0
    spare = limit["remaining"] - NEVER_SPENT
    return limit["reset_after"] / 1000 * (logins / spare if spare > logins else 1) + 1


class Rationed(Rondo):
    _granted = 0
    _scarce: asyncio.Future[None]

    async def stay_connected(self) -> None:
        await self._wait_for_logins()
        self._scarce = self.loop.create_future()
        connection = asyncio.create_task(self.connect())
        try:
            await asyncio.wait([connection, self._scarce], return_when=asyncio.FIRST_COMPLETED)
            if self._scarce.done():
                raise LoginsScarce
            await connection
        finally:
            connection.cancel()

    async def before_identify_hook(self, shard_id: int | None, *, initial: bool = False) -> None:
        """discord.py allows this a minute on an open socket, so a long wait cannot happen here."""
        await super().before_identify_hook(shard_id, initial=initial)
        if self._granted:
            self._granted -= 1
            return
        *_, limit = await self.http.get_bot_gateway()  # If it fails, discord.py tries again later.
        if pause_before(1, limit):
            if not self._scarce.done():
                self._scarce.set_result(None)
            await self.loop.create_future()  # Until the connection is cancelled.

    async def _wait_for_logins(self) -> None:
        waited = False
        while True:
            recommended, _, limit = await self.http.get_bot_gateway()
            self.shard_count = self.shard_count or recommended
            logins = len(self.shard_ids or range(self.shard_count))
            pause = pause_before(logins, limit)
            if not pause or (waited and limit["remaining"] - logins >= NEVER_SPENT):
                self._granted = logins
                return
            _log.warning(
                "Only %d of today's %d logins are left, so Rondo waits %.0f s before it connects",
                limit["remaining"],
                limit["total"],
                pause,
            )
            await asyncio.sleep(pause)
            waited = True
