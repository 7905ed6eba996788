"""Where the latest fight lies in a table's log."""

import msgspec

from bot.game.records import Draft, Shelf


class Episode(msgspec.Struct, frozen=True):
    first: int
    last: int | None = None


LATEST_FIGHT = Shelf("table.fight", Episode)


def fight_begins(table: Draft) -> None:
    table.put(LATEST_FIGHT, 0, Episode(table.records.revision + 1))


def fight_ends(table: Draft) -> None:
    if begun := table.get(LATEST_FIGHT):
        table.put(LATEST_FIGHT, 0, Episode(begun.first, table.records.revision + 1))
