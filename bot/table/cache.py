"""The records of the tables that were used last, and which table a channel plays at."""

from collections import OrderedDict

from bot.game.records import Records, Shelf
from bot.store.store import Store
from bot.table.request import Place

LINK = Shelf("link", str, play=False)
"""On a channel's own table: the table that it plays at instead. A split thread names itself."""


class Cache:
    def __init__(self, store: Store, size: int) -> None:
        self.store = store
        self._size = size
        self._tables: OrderedDict[str, Records] = OrderedDict()

    async def records(self, table: str) -> Records:
        records = self._tables.get(table)
        if records is not None:
            self._tables.move_to_end(table)
            return records
        records = self._tables[table] = Records(*await self.store.load(table))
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
