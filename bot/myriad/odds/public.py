"""The table as everyone knows it. Odds that a player can see are reckoned from this alone."""

from functools import cache, lru_cache
from typing import TypeVar, cast

from msgspec.structs import replace

from bot.game.records import Draft, Key, Shelf
from bot.myriad.attack.sides import facing, side_of
from bot.myriad.attack.state import Side
from bot.myriad.catalogue.books import MOVES, WEAPONS
from bot.myriad.sheet.belongings import in_hand
from bot.myriad.sheet.creation import stand_in
from bot.myriad.sheet.items import Item
from bot.myriad.sheet.parts import Arm
from bot.myriad.sheet.sheet import CAST, Sheet
from bot.myriad.terms import Purpose, Status

T = TypeVar("T")


class PublicTable(Draft):
    """A copy of a table, at which each of the Host's characters is a typical person."""

    __slots__ = ("_masked",)

    def __init__(self, table: Draft) -> None:
        super().__init__(table.records)
        self.adopt(table.copy())
        self._masked: set[Key] = set()

    def copy(self) -> "PublicTable":
        twin = PublicTable(Draft.copy(self))
        twin._masked = set(self._masked)
        return twin

    def get(self, shelf: Shelf[T], key: Key = 0) -> T | None:
        """Sheets are masked as they are read, since a fight can have hundreds."""
        record = super().get(shelf, key)
        if isinstance(record, Sheet) and record.hosted and key not in self._masked:
            self._masked.add(key)
            record = cast("T", _as_seen(record))  # T is Sheet here.
            self.put(shelf, key, record)
        return record

    def all(self, shelf: Shelf[T]) -> list[T]:
        for sheet in super().all(CAST.shelf) if shelf is CAST.shelf else ():
            self.get(CAST.shelf, sheet.id)
        return super().all(shelf)


def _as_seen(sheet: Sheet) -> Sheet:
    """Only what the tracker shows is kept."""
    held = tuple(_as_new(item) for item in in_hand(sheet) if item.own is None)
    statuses = frozenset(sheet.shown_statuses)
    return _typical(sheet.id, sheet.name, statuses, held, sheet.inanimate, sheet.swimming)


def _as_new(item: Item) -> Item:
    return Item(item.id, copy=item.copy, where=item.where, heat=item.heat)


@lru_cache(maxsize=256)
def _typical(
    character: int,
    name: str,
    statuses: frozenset[Status],
    held: tuple[Item, ...],
    inanimate: bool,
    swimming: bool,
) -> Sheet:
    seen = replace(_anybody(), id=character, name=name, statuses=statuses, items=held)
    return replace(seen, inanimate=inanimate, swimming=swimming)


@cache
def _anybody() -> Sheet:
    sheet = stand_in()
    return replace(sheet, hosted=True, gifts=(), marks=dict.fromkeys(_FIGHTING_SKILLS, 2))


_FIGHTING_SKILLS = ("evasion", "fighting", "shooting")


def as_announced(table: Draft, public: Draft, side: Side) -> Side:
    """An attack by one of the Host's characters, of which only the weapon has been named."""
    sheet = table.get(CAST.shelf, side.character)
    if not (sheet and sheet.hosted) or side.fixed:
        return side
    seen, printed = CAST.get(public, sheet.id), side.weapon and WEAPONS.get(side.weapon.id)
    arm = seen.arm(side.arm) or Arm(printed or MOVES[0], None)
    return side_of(seen, arm, facing(Purpose.ATTACK, arm, None, None))
