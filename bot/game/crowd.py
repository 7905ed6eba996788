"""Names for several characters at once: `Outlaws`, `Outlaw 1-3`, a side, `everyone`."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import Generic, Protocol

from bot.game.call import Call
from bot.game.cast import C, Cast, Character, controlled
from bot.game.markup import bold, code, listed, mention
from bot.game.names import Names
from bot.game.reader import Reader
from bot.game.records import Draft
from grammar.words import Kind, Sign, name_key

PLAYERS, ENEMIES = "Players", "Enemies"
Crowd = tuple[int, ...]

_NUMBERED = re.compile(r"(.+) ([1-9][0-9]{0,5})")


def stem_and_number(name: str) -> tuple[str, int]:
    parts = _NUMBERED.fullmatch(name)
    return (parts[1], int(parts[2])) if parts else (name, 0)


def numbered_on(taken: Iterable[str], stem: str, count: int) -> list[str]:
    """Names for newcomers, numbered on from any namesakes."""
    namesakes = (n for its, n in map(stem_and_number, taken) if name_key(its) == name_key(stem))
    last = max(namesakes, default=0)
    return [f"{stem} {number}" for number in range(last + 1, last + count + 1)]


def plural(name: str) -> str:
    if name.endswith("ife"):
        return f"{name[:-2]}ves"
    if name.endswith("olf"):
        return f"{name[:-1]}ves"
    if name.endswith("y") and name[-2:-1] not in "aeiou":
        return f"{name[:-1]}ies"
    return f"{name}es" if name.endswith(("s", "x", "ch", "sh")) else f"{name}s"


class Sided(Protocol):
    """Someone in a fight."""

    @property
    def id(self) -> int: ...

    @property
    def side(self) -> str: ...


@lru_cache(maxsize=16)  # A command for a crowd asks for the same names once for each member.
def _crowd_names(
    cast: Sequence[tuple[int, str, bool, bool]], sides: Sequence[tuple[int, str]], me: int | None
) -> Names[Crowd]:
    """Each of the cast is an id, a name, whether it is the Host's, and whether it is somebody."""
    names = {character: name for character, name, _, _ in cast}
    groups: dict[str, list[int]] = {}
    for character, name in names.items():
        stem, number = stem_and_number(name)
        if number:
            groups.setdefault(plural(stem), []).append(character)
        if number and stem.endswith("s"):  # Named in the plural, as in Reavers 1.
            groups.setdefault(stem, []).append(character)
    fighting = {character: side for character, side in sides if character in names}
    for character, side in fighting.items():
        groups.setdefault(side, []).append(character)
    if not fighting:
        groups[PLAYERS] = [character for character, _, hosted, _ in cast if not hosted]
    people = {character for character, _, _, is_somebody in cast if is_somebody}
    groups["everyone"] = groups["all"] = [each for each in fighting or names if each in people]
    if me is not None and me in names:
        groups["me"] = [me]
    return Names(
        ((name, (character,)) for character, name in names.items()),
        ((name, tuple(members)) for name, members in groups.items() if members),
    )


class Crowds(Generic[C]):
    """Reads the names of one game's characters."""

    def __init__(
        self,
        cast: Cast[C],
        fighting: Callable[[Draft], Iterable[Sided]],
        is_somebody: Callable[[C], bool] = lambda _: True,
    ) -> None:
        self._cast = cast
        self._is_somebody = is_somebody
        self._fighting = fighting

    def crowds(self, call: Call, sheets: Sequence[C]) -> Names[Crowd]:
        me = self._cast.in_use(call.table, call.speaker.id)
        return _crowd_names(
            tuple([(each.id, each.name, each.hosted, self._is_somebody(each)) for each in sheets]),
            tuple([(each.id, each.side) for each in self._fighting(call.table)]),
            me.id if me else None,
        )

    def take_crowd(
        self, call: Call, words: Reader, *, exactly: bool = False, among: Sequence[C] = ()
    ) -> list[C]:
        """One name's characters, or none if no name comes next."""
        if not words or words.next.sign is Sign.MINUS:
            return []
        sheets = among or self._cast.all(call.table)
        by_id = {sheet.id: sheet for sheet in sheets}
        names = self.crowds(call, sheets)
        words.skip_article(names)
        crowd = words.exactly(names) if exactly else words.maybe(names)
        named = [by_id[each] for each in crowd or ()]
        runs_on = words.signed(Sign.MINUS) and words.next.kind is Kind.NUMBER
        stem, first = stem_and_number(named[0].name) if len(named) == 1 else ("", 0)
        if first and runs_on:
            last = -(words.number("The last number", -(10**6), -first) or 0)
            numbered = ((sheet, *stem_and_number(sheet.name)) for sheet in sheets)
            return [
                sheet for sheet, its, number in numbered if its == stem and first <= number <= last
            ]
        return named

    def named_characters(self, call: Call, words: Reader, *, exactly: bool = False) -> list[C]:
        """Everyone who is named next, each once. Only the first name may be shortened."""
        named: dict[int, C] = {}
        while True:
            at, span = words.at, words.span
            if named:
                words.keyword("and")
            crowd = self.take_crowd(call, words, exactly=exactly or bool(named))
            if not crowd:
                words.at, words.span = at, span
                return list(named.values())
            named.update((sheet.id, sheet) for sheet in crowd)

    def some_characters(self, call: Call) -> list[C]:
        named = self.named_characters(call, call.words)
        if not named:
            self._cast.reject(call.table, call.words)
        return named

    def subjects(self, call: Call, *, exactly: bool = True) -> list[C]:
        """Those who are named, all of whom the speaker must control, or else the actor."""
        named = self.named_characters(call, call.words, exactly=exactly)
        a_name = call.words.signed(Sign.NONE) and call.words.next.kind is Kind.WORD
        if not named and a_name and call.is_host and self._cast.acting(call) is None:
            hint = f"Name whom it is for, or begin with {code('as NAME')}."
            self._cast.reject(call.table, call.words, hint)
        return [controlled(call, sheet) for sheet in named] or [self._cast.actor(call)]


def roll_call(sheets: Sequence[Character], one: str = "", many: str = "") -> str:
    """Their names in bold, and whichever verb agrees with them."""
    names = listed([*map(bold, folded(sheet.name for sheet in sheets))])
    return f"{names} {one if len(sheets) == 1 else many}".rstrip()


def whose(sheets: Sequence[Character]) -> list[str]:
    """Their names, with whoever plays them."""
    named = [f"{sheet.name} ({mention(sheet.owner)})" for sheet in sheets if not sheet.hosted]
    hosted = folded(sheet.name for sheet in sheets if sheet.hosted)
    return named + ([f"the Host ({listed(hosted, most=4)})"] if hosted else [])


def gathered(names: Iterable[str]) -> list[str]:
    """Namesakes as one name with all their numbers: `Outlaw 1-3, 5`."""
    stems: dict[tuple[str, bool], list[str]] = {}
    for name in names:
        stem, number = stem_and_number(name)
        stems.setdefault((stem, bool(number)), []).append(name)
    runs = (
        (stem, folded(sorted(alike, key=stem_and_number))) for (stem, _), alike in stems.items()
    )
    return [
        ", ".join([first, *(each.removeprefix(f"{stem} ") for each in rest)])
        for stem, (first, *rest) in runs
    ]


def folded(names: Iterable[str]) -> list[str]:
    """Names that are numbered in a row, as one name with a range."""
    runs: list[tuple[str, int, int]] = []
    for stem, number in map(stem_and_number, names):
        if number and runs and runs[-1][0] == stem and runs[-1][2] == number - 1 > 0:
            runs[-1] = stem, runs[-1][1], number
        else:
            runs.append((stem, number, number))
    return [
        f"{stem} {first}–{last}" if last > first else f"{stem} {first}" if first else stem
        for stem, first, last in runs
    ]
