"""A table's home-made gifts, legacies and careers, and their names beside the books'.

A sheet carries its own copy of each one that it uses, so it can be read without its table.
"""

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import TypeVar

from msgspec.structs import replace

from bot.game.entry import Entry, Model
from bot.game.names import Names
from bot.game.records import Draft, Shelf
from bot.myriad.catalogue import books
from bot.myriad.catalogue.gear import Weapon
from bot.myriad.catalogue.origins import Career, Gift, Legacy, Origin

E = TypeVar("E", bound=Entry)
G = TypeVar("G", bound=Origin)


class Homebrew(Model, frozen=True, dict=True):
    """Entries by id, as their files gave them. The fields are a file's kinds of heading."""

    gift: dict[str, Gift] = {}
    attack: dict[str, Weapon] = {}
    legacy: dict[str, Legacy] = {}
    career: dict[str, Career] = {}

    @property
    def shelves(self) -> dict[str, Mapping[str, Entry]]:
        return {kind: getattr(self, kind) for kind in self.__struct_fields__}

    def entries(self) -> Iterator[tuple[str, Entry]]:
        for kind, shelf in self.shelves.items():
            yield from ((kind, shelf[key]) for key in sorted(shelf))

    @cached_property
    def gifts(self) -> dict[str, Gift]:
        """Each with its attacks."""
        return {
            key: replace(gift, own_attacks=tuple(w for w in self.attack.values() if w.gift == key))
            for key, gift in self.gift.items()
        }

    @cached_property
    def legacies(self) -> dict[str, Legacy]:
        return {key: self._with_gifts(each, each.gifts) for key, each in self.legacy.items()}

    @cached_property
    def careers(self) -> dict[str, Career]:
        return {key: self._with_gifts(c, (*c.gifts, *c.picks)) for key, c in self.career.items()}

    def _with_gifts(self, origin: G, keys: tuple[str, ...]) -> G:
        return replace(origin, own_gifts=tuple(self.gifts[k] for k in keys if k in self.gifts))

    @cached_property
    def gift_names(self) -> Names[Gift]:
        return _beside(books.GIFT_NAMES, books.GIFTS, self.gifts)

    @cached_property
    def legacy_names(self) -> Names[Legacy]:
        return _beside(books.LEGACY_NAMES, books.LEGACIES, self.legacies)

    @cached_property
    def career_names(self) -> Names[Career]:
        return _beside(books.CAREER_NAMES, books.CAREERS, self.careers)


def _beside(names: Names[E], printed: Mapping[str, E], own: Mapping[str, E]) -> Names[E]:
    """The books' entries come last, so that a home-made plural never hides one of theirs."""
    return books.names_of([*own.values(), *printed.values()], by_id=own) if own else names


NO_HOMEBREW = Homebrew()
HOMEBREW = Shelf("myriad.homebrew", Homebrew)


def homebrew_at(table: Draft) -> Homebrew:
    return table.get(HOMEBREW) or NO_HOMEBREW


def gift_name(key: str) -> str:
    """For a gift that is only mentioned. A home-made one answers to its id too."""
    return books.GIFTS[key].name if key in books.GIFTS else title_of(key)


def legacy_name(key: str) -> str:
    return books.LEGACIES[key].name if key in books.LEGACIES else title_of(key)


def title_of(key: str) -> str:
    return key.replace("-", " ").title()
