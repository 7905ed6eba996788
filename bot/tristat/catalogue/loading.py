"""Loads the data files, and indexes their entries by id and by name."""

from collections.abc import Iterable
from typing import TypeVar

import msgspec

from bot.game.data import Data
from bot.game.entry import Entry
from bot.game.names import Names

E = TypeVar("E", bound=Entry)


def load(model: type[E], *sources: str) -> dict[str, E]:
    return {
        key: msgspec.convert({"id": key, **fields}, model)
        for key, fields in Data("bot.tristat").read(*sources).items()
    }


def names_of(entries: Iterable[E]) -> Names[E]:
    entries = list(entries)
    aliases = ((alias, entry) for entry in entries for alias in entry.aliases)
    return Names(((entry.name, entry) for entry in entries), aliases)
