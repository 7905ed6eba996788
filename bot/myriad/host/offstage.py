"""Hidden combatants and kept villains.

They lie on shelves of their own, apart from the table's characters. So no reply, list or
suggestion has to remember to leave them out.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import msgspec
from msgspec.structs import replace

from bot.game.records import Draft, Shelf
from bot.game.reply import Refusal
from bot.myriad.crowd import stem_and_number
from bot.myriad.sheet.sheet import CAST, Sheet
from grammar.words import name_key


class Lurker(msgspec.Struct, frozen=True):
    sheet: Sheet
    """Its name has no number yet."""
    numbered: bool
    side: str


LURKERS = Shelf("myriad.lurker", Lurker)
VILLAINS = Shelf("myriad.villain", Sheet)


def named(table: Draft, lurkers: Sequence[Lurker]) -> list[Sheet]:
    """Numbered on from those in sight, since a gap in the numbers would give the rest away."""
    taken = [sheet.name for sheet in CAST.all(table)]
    last: dict[str, int] = {}
    for stem, number in map(stem_and_number, taken):
        last[name_key(stem)] = max(number, last.get(name_key(stem), 0))
    keys, sheets = set(map(name_key, taken)), []
    for lurker in lurkers:
        name = lurker.sheet.name
        if lurker.numbered or name_key(name) in keys:
            stem = name if lurker.numbered else stem_and_number(name)[0]
            last[name_key(stem)] = number = last.get(name_key(stem), 0) + 1
            name = f"{stem} {number}"
        keys.add(name_key(name))
        sheets.append(replace(lurker.sheet, name=name))
    return sheets


def lurking(table: Draft) -> list[Sheet]:
    return named(table, table.all(LURKERS))


def offstage(table: Draft) -> list[Sheet]:
    return [*table.all(VILLAINS), *lurking(table)]


def put_back(table: Draft, sheet: Sheet) -> None:
    if lurker := table.get(LURKERS, sheet.id):
        table.put(LURKERS, sheet.id, replace(lurker, sheet=replace(sheet, name=lurker.sheet.name)))
    else:
        table.put(VILLAINS, sheet.id, sheet)


@contextmanager
def in_secret(*, secret: bool = True) -> Iterator[None]:
    """A refusal raised in here is for the Host's eyes alone."""
    try:
        yield
    except Refusal as refusal:
        refusal.secret = refusal.secret or secret
        raise
