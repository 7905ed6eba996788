"""The records of the tables that were used last, kept true by locking and committing here."""

import asyncio
from collections import OrderedDict
from collections.abc import Awaitable, Callable
from typing import TypeVar
from weakref import WeakValueDictionary

from bot.game.records import Records, Shelf
from bot.store.rows import Commit, Overtaken
from bot.store.store import Store
from bot.table.request import Place

T = TypeVar("T")

LINK = Shelf("link", str, play=False)
"""On a channel's own table: the table that it plays at instead. A split thread names itself."""


class Cache:
    def __init__(self, store: Store, size: int) -> None:
        self.store = store
        self._size = size
        self._tables: OrderedDict[str, Records] = OrderedDict()
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    def lock(self, scope: str) -> asyncio.Lock:
        """One for each server, since a command may read or change its server's other tables."""
        return self._locks.get(scope) or self._locks.setdefault(scope, asyncio.Lock())

    async def in_turn(self, scope: str, attempt: Callable[[], Awaitable[T]]) -> T:
        async with self.lock(scope):
            while True:
                try:
                    return await attempt()
                except Overtaken:
                    continue

    async def commit(self, commit: Commit, records: Records) -> None:
        try:
            await self.store.commit(commit)
        except BaseException:
            self.forget(commit.table)
            raise
        records.apply(commit.writes)
        if commit.entries:
            records.revision = commit.entries[-1].seq

    async def peek(self, table: str) -> Records:
        """A copy to read, which needs no lock and pushes no busy table out of memory."""
        return Records(*await self.store.load(table))

    async def records(self, table: str) -> Records:
        records = self._tables.get(table)
        if records is not None:
            self._tables.move_to_end(table)
            return records
        records = self._tables[table] = await self.peek(table)
        if len(self._tables) > self._size:
            self._tables.popitem(last=False)
        return records

    def forget(self, table: str) -> None:
        self._tables.pop(table, None)

    async def locate(self, place: Place) -> tuple[str, Records]:
        """The table at which this channel plays."""
        own = await self.records(place.own_table)
        if linked := own.shelf(LINK).get(0):
            return linked, await self.records(linked)
        if place.parent:
            return await self.locate(Place(place.scope, place.parent))
        return place.own_table, own
