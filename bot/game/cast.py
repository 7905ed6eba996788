"""A game's characters at a table: whose they are, who may act for them, and their names."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import Generic, NoReturn, TypeVar

import msgspec
from msgspec.structs import replace

from bot.game.call import Call
from bot.game.markup import bold, code, typed
from bot.game.names import Names
from bot.game.people import HOSTS, SEATS, seat_of
from bot.game.reader import VERSUS, Reader
from bot.game.records import Draft, Shelf
from bot.game.reply import Choice, Refusal, Uses
from grammar.words import Span, name_key

LONGEST_NAME = 40
MOST_CHARACTERS = 500
MOST_FOR_A_PLAYER = 25

_ONE_HERE = "a character at this table"
_RESERVED = {"all", "everyone", "me", *VERSUS}
_ONLY_NUMBERS_AND_DICE = re.compile(r"(d?[0-9]+| )*+")


class Character(msgspec.Struct, frozen=True, kw_only=True, omit_defaults=True):
    id: int
    name: str
    owner: str = ""
    hosted: bool = False
    """One of the Host's characters, whose sheet is secret."""


C = TypeVar("C", bound=Character)


class Cast(Generic[C]):
    def __init__(self, game: str, sheet: type[C], example: str) -> None:
        self.game = game
        self.shelf = Shelf(f"{game}.character", sheet)
        self._example = example

    def get(self, table: Draft, character: int) -> C:
        found = table.get(self.shelf, character)
        if found is None:
            raise Refusal("That character is no longer at this table.")
        return found

    def all(self, table: Draft) -> list[C]:
        return table.all(self.shelf)

    def put(self, table: Draft, character: C) -> C:
        table.put(self.shelf, character.id, character)
        return character

    def delete(self, call: Call, character: C, withdraw: Callable[[Call, int], None]) -> list[C]:
        """Gives the followers that the game's `withdraw` has taken away with the character."""
        before = self.all(call.table)
        withdraw(call, character.id)
        followers = [each for each in before if not call.table.has(self.shelf, each.id)]
        call.table.put(self.shelf, character.id, None)
        return followers

    def names(self, characters: Iterable[C]) -> Names[C]:
        return Names((character.name, character) for character in characters)

    def take(self, call: Call, words: Reader | None = None) -> C:
        words = call.words if words is None else words
        return words.take(_ONE_HERE, self.names(self.all(call.table)))

    def reject(self, table: Draft, words: Reader, hint: str = "") -> NoReturn:
        """Refuse because a character should be named next."""
        words.reject(_ONE_HERE, self.names(self.all(table)), hint=hint)

    def controlled_names(self, call: Call) -> list[str]:
        return [each.name for each in self.all(call.table) if controls(call, each)]

    def in_use(self, table: Draft, user: str) -> C | None:
        character = table.get(self.shelf, seat_of(table, user).active.get(self.game, 0))
        if character and (character.hosted or character.owner != user):
            return character if table.get(HOSTS, user) else None
        return character

    def use(self, table: Draft, user: str, character: C) -> None:
        seat = seat_of(table, user)
        table.put(SEATS, user, replace(seat, active={**seat.active, self.game: character.id}))

    def acting(self, call: Call) -> C | None:
        """The character that the command is for, if there is one."""
        if call.acting is None:
            return self.in_use(call.table, call.speaker.id)
        return controlled(call, self.get(call.table, call.acting))

    def actor(self, call: Call) -> C:
        character = self.acting(call)
        if character is None:
            raise self.nobody(call)
        return character

    def subject(self, call: Call) -> C:
        """The character named in full before the other arguments, or else the actor."""
        words, start = call.words, call.words.at
        named = words.exactly(_ids_by_name(tuple([(e.name, e.id) for e in self.all(call.table)])))
        if named is not None and words:
            return controlled(call, self.get(call.table, named))
        words.at = start
        return self.actor(call)

    def nobody(self, call: Call, span: Span | None = None) -> Refusal:
        """The refusal for someone who needs a character and has none."""
        mine = [each for each in self.all(call.table) if each.owner == call.speaker.id]
        if mine:
            choices = [Choice(each.name, f"char use {typed(each.name)}") for each in mine[:5]]
            return Refusal(f"Pick your character first, with {code('char use')}.", span, choices)
        message = f"You have no character here yet. Make one: {code(self._example)}"
        if call.is_host:
            message += f"\nOr act for someone: {code('as NAME ...')}"
        return Refusal(message, span, [Choice("Build one", "char build", Uses.MANY)])

    def check_name(self, table: Draft, name: str, keeping: int | None = None) -> None:
        key = name_key(name)
        if len(name) > LONGEST_NAME:
            raise Refusal(f"A name can have at most {LONGEST_NAME} characters.")
        if key in _RESERVED or _ONLY_NUMBERS_AND_DICE.fullmatch(key):
            raise Refusal(
                f"{bold(name)} would be mistaken for part of a command. Pick another name."
            )
        for other in self.all(table):
            if other.id != keeping and name_key(other.name) == key:
                raise Refusal(f"This table already has a character called {bold(other.name)}.")

    def check_room(self, table: Draft, more: int, player: str | None = None) -> None:
        everyone = self.all(table)
        if len(everyone) + more > MOST_CHARACTERS:
            raise Refusal(f"A table can hold at most {MOST_CHARACTERS} characters.")
        if sum(each.owner == player and not each.hosted for each in everyone) >= MOST_FOR_A_PLAYER:
            raise Refusal(f"A player can have at most {MOST_FOR_A_PLAYER} characters at a table.")


@lru_cache(maxsize=16)  # A command for a crowd asks for the same names once for each member.
def _ids_by_name(cast: tuple[tuple[str, int], ...]) -> Names[int]:
    return Names(cast)


def controls(call: Call, character: Character) -> bool:
    return call.is_host or (character.owner == call.speaker.id and not character.hosted)


def controlled(call: Call, character: C) -> C:
    if not controls(call, character):
        raise Refusal(f"{bold(character.name)} is not your character.")
    return character


def is_away(table: Draft, character: Character) -> bool:
    return not character.hosted and seat_of(table, character.owner).away


def answerers(table: Draft, character: Character) -> list[str]:
    """The people whom a question for this character awaits."""
    return table.all(HOSTS) if character.hosted else [character.owner]


@contextmanager
def from_the_sheet(character: Character, *, secret: bool = True) -> Iterator[None]:
    """A refusal raised in here may tell what is on the sheet, so it is as secret as the sheet."""
    try:
        yield
    except Refusal as refusal:
        refusal.secret = refusal.secret or (secret and character.hosted)
        raise
