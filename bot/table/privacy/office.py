"""Does the paperwork that commands leave: a person's export, or whatever waits to be erased."""

import asyncio
from collections.abc import Callable, Collection, Sequence

from bot.game.errand import Dossier, Paperwork
from bot.game.game import Game
from bot.table.cache import Cache
from bot.table.errands import Report
from bot.table.privacy.chores import Chores, Watcher
from bot.table.privacy.dossier import dossier


class Office:
    def __init__(
        self,
        cache: Cache,
        games: Collection[Game],
        clock: Callable[[], float],
        watchers: Sequence[Watcher],
    ) -> None:
        self.chores = Chores(cache, games, clock, watchers)
        self._cache = cache
        self._games = games
        self._one_at_a_time = asyncio.Lock()
        self._waiting: set[str] = set()

    async def run(self, person: str, paperwork: Paperwork) -> Report:
        if not isinstance(paperwork, Dossier):
            await self.chores.finish()
            return Report(paperwork.done)
        if person in self._waiting:
            return Report("I am still gathering your data from the last time.", ok=False)
        self._waiting.add(person)
        try:
            async with self._one_at_a_time:
                return await dossier(self._cache, self._games, person, paperwork.part)
        finally:
            self._waiting.remove(person)
