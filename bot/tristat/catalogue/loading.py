"""Loads the data files, and indexes their entries by id and by name."""

import tomllib
from collections.abc import Iterable
from importlib.resources import files
from typing import TypeVar

import msgspec

from bot.game.entry import Entry
from bot.game.names import Names

E = TypeVar("E", bound=Entry)


def load(model: type[E], *sources: str) -> dict[str, E]:
    texts = [(files("bot.tristat") / "data" / each).read_text(encoding="utf-8") for each in sources]
    return {
        key: msgspec.convert({"id": key, **fields}, model)
        for text in texts
        for key, fields in tomllib.loads(text).items()
    }


def names_of(entries: Iterable[E]) -> Names[E]:
    entries = list(entries)
    aliases = ((alias, entry) for entry in entries for alias in entry.aliases)
    return Names(((entry.name, entry) for entry in entries), aliases)
