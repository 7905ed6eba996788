"""What a table must know of a game's records to export them, check them and erase from them."""

from collections.abc import Callable, Collection, Container, Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, NamedTuple

import msgspec

from bot.game.cast import MOST_CHARACTERS
from bot.game.records import Draft

Path = tuple[str, ...]
"""The names of the fields that lead to a value."""
ANY_NUMBER = range(-(2**63), 2**63)


class Keyed(Enum):
    ONCE = auto()
    ID = auto()
    CHARACTER = auto()
    """By the id of a character who is at the table."""
    PERSON = auto()
    NAME = auto()


class Kept(NamedTuple):
    """How one shelf is kept."""

    key: Keyed
    most: int = 20 * MOST_CHARACTERS
    travels: bool = True
    """It is part of an export. Drafts and the latest rolls, which may be secret, are not."""
    passing: bool = False
    """A moment of play, which is dropped when someone in it is erased."""
    own: bool = False
    """Part of the character whose id is its key, which stays when its table is deleted."""


@dataclass(frozen=True)
class Archive:
    shelves: Mapping[str, Kept]
    """Every shelf of the game, by name."""
    attacks: str
    """The shelf of open attacks, whose buttons never expire."""
    references: Collection[str]
    """The fields that hold ids. A test fails until each new field of numbers is placed."""
    numbers: Mapping[str, Container[int]]
    """What the numbers of a `field` or a `holder.field` may be, if not just any modest ones."""
    most: Mapping[str, int]
    """The longest that a field's list may be, where a long one would make every command slow."""
    prose: frozenset[str]
    """The fields in which the game writes of other characters by name."""
    check: Callable[[Draft], None]
    """Refuse whatever else no command could have stored."""
    drill: Sequence[str]
    """Commands for each character, which between them read all of a sheet."""
    finale: Sequence[str]
    """A Host's commands that look at everything else, and play any fight to its end."""
    at_rest: Callable[[Any], Any]  # Each game has its own type of sheet.
    """A player's character, once all but the players' characters are gone."""
    release: Callable[[Draft, int], None] = lambda table, character: None
    """Put back anyone who is stored as part of a character that is about to go."""


def parts(value: object, path: Path = ()) -> Iterator[tuple[Path, object]]:
    """A record and everything in it, however deep."""
    yield path, value
    if isinstance(value, msgspec.Struct):
        for field in value.__struct_fields__:
            yield from parts(getattr(value, field), (*path, field))
    elif isinstance(value, dict):
        for key, each in value.items():
            yield (*path, "key"), key
            yield from parts(each, path)
    elif isinstance(value, list | tuple | set | frozenset):
        for each in value:
            yield from parts(each, path)


def reworded(value: object, reword: Callable[[Path, str], str], path: Path = ()) -> object:
    """Plain JSON data, with each of its texts passed through `reword`."""
    if isinstance(value, dict):
        return {key: reworded(each, reword, (*path, key)) for key, each in value.items()}
    if isinstance(value, list):
        return [reworded(each, reword, path) for each in value]
    return reword(path, value) if isinstance(value, str) else value
