"""The names that a person has gone by at a table, and the log row from which each is theirs."""

import re
from collections.abc import Collection, Iterable
from functools import cache

from bot.game.cast import Character
from bot.game.data import Data
from bot.game.game import Game
from bot.game.markup import BOLD, END_BOLD
from bot.game.records import IDS_PER_COMMAND
from bot.store.rows import LogRow

_NAME = re.compile(f"{BOLD}([^{END_BOLD}]+){END_BOLD}")
_RENAMED = re.compile(f"{_NAME.pattern} is now called {_NAME.pattern}")
_DELETED = re.compile(f"{_NAME.pattern}(?:[^.{BOLD}]|{_NAME.pattern})*? (?:is|are) deleted")
_NUMBERS = re.compile(r" \d+(–\d+)?$")
_WORD = re.compile(r"[^\W\d_]+")


class Naming:
    """Reads a log in order. A name is not theirs before they take it, whatever it meant then."""

    def __init__(self, person: str) -> None:
        self._person = person
        self._first_used: dict[str, int] = {}
        self._deleted: dict[str, int] = {}
        self._renamings: list[tuple[str, str, int]] = []

    def read(self, row: LogRow) -> None:
        if renamed := _RENAMED.match(row.text):
            self._renamings.append((renamed[1], renamed[2], row.seq))
        if row.author != self._person:
            return
        if subject := _NAME.match(row.text):
            self._first_used.setdefault(subject[1], row.seq)
        if deleted := _DELETED.match(row.text):
            name, *followers = _NAME.findall(deleted[0])
            self._deleted.setdefault(name, self._first_used[name])
            for follower in followers:  # They can be as old as the first of the characters.
                self._deleted.setdefault(_NUMBERS.sub("", follower), min(self._first_used.values()))

    def starts(
        self, characters: Iterable[Character], display_name: str, *, deleted_too: bool
    ) -> dict[str, int]:
        """Rondo writes a display name only for a roll without a character."""
        made: dict[str, int] = {}
        for each in sorted(characters, key=lambda each: each.id):
            made.setdefault(each.name, each.id // IDS_PER_COMMAND)
        deleted = self._deleted if deleted_too else {}
        starts = {
            name: min(each[name] for each in (made, deleted) if name in each)
            for name in made | deleted
        }
        for old, new, seq in reversed(self._renamings):
            if new in starts and seq > (born := made.get(new, 0)):  # Not another's of that name.
                starts[old] = born or min(starts[new], self._first_used.get(old, seq))
                starts[new], made[old] = seq, born
        if used := self._first_used.get(display_name):
            starts[display_name] = min(used, starts.get(display_name, used))
        return starts


def is_common(name: str, games: Collection[Game]) -> bool:
    """Whether it has only words that the games use, so that striking it would ruin their logs."""
    return set(_WORD.findall(name.casefold())) <= _vocabulary(tuple(games))


@cache
def _vocabulary(games: tuple[Game, ...]) -> frozenset[str]:
    texts = [text for game in games for text in Data(f"bot.{game.id}").texts()]
    texts += [f"{each.usage} {each.summary}" for game in games for each in game.commands]
    return frozenset(_WORD.findall(" ".join(texts).casefold()))
