"""The lines of a character file: its heading, then a key and a value on each."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import TypeVar

from bot.game.markup import bold, code
from bot.game.names import Names
from bot.game.reader import Reader
from bot.game.reply import Refusal
from grammar.line import read_line, tidy
from grammar.parser import WORDS, Misread
from grammar.words import name_key

T = TypeVar("T")

FORMAT = 1
HEADING = "Rondo character"
LONGEST_LINE = 1200
MOST_WORDS = 15_000
"""Each is looked up among names, while every table waits."""

_WORD = re.compile(r"[0-9]+|[^\W_0-9]+|(?<![^\s,;])[^\w\s\"]")

Lines = list[tuple[int, str]]
"""Each with its number in the file."""


def headed(game: str, lines: Iterable[str]) -> str:
    return "\n".join([f"{HEADING} {FORMAT}", f"Game: {game}", *lines, ""])


def lines_of(text: str, game: str, otherwise: str = "") -> Lines:
    """What follows the heading of a file for this game, without blank lines and comments."""
    lines = [(n, tidy(line)) for n, line in enumerate(text.splitlines(), 1)]
    lines = [(n, line) for n, line in lines if line and not line.startswith("#")]
    heading = re.fullmatch(rf"{HEADING}:? *([0-9]{{1,9}})", lines[0][1], re.I) if lines else None
    if heading is None:
        raise Refusal(
            f"That is no character file. It should begin “{HEADING} {FORMAT}”{otherwise}."
        )
    check_size(lines)
    if int(heading[1]) != FORMAT:
        raise Refusal(f"That file is in format {heading[1]}, and this Rondo reads {FORMAT}.")
    for _, line in lines:
        key, _, named = line.partition(":")
        if name_key(key) == "game" and name_key(named) not in ("", name_key(game)):
            raise Refusal(
                f"That character is not for {game}, but for {bold(named.strip()[:40])}. "
                f"{code('table system')} changes a table's game."
            )
    return lines[1:]


def check_size(lines: Lines) -> None:
    words = 0
    for number, line in lines:
        if len(line) > LONGEST_LINE:
            raise Refusal(f"Line {number}: A line can have at most {LONGEST_LINE:,} characters.")
        words += len(_WORD.findall(line))
        if words > MOST_WORDS:
            raise Refusal(f"A file can have at most {MOST_WORDS:,} words.")


class Keys:
    """The keys of a game's files: those that can be given once, and those that can repeat."""

    def __init__(
        self, once: Sequence[str], many: Sequence[str], aliases: Mapping[str, str] | None = None
    ) -> None:
        self.once = ("Game", *once)
        self.all = (*self.once, *many)
        self.names = Names(((key, key) for key in self.all), (aliases or {}).items())


class Fields:
    """A file's values by key, each with its line number. The order of keys does not matter."""

    def __init__(self, lines: Lines, keys: Keys) -> None:
        self.values: dict[str, Lines] = {key: [] for key in keys.all}
        for number, line in lines:
            with at_line(number):
                self._add(number, line, keys)

    def _add(self, number: int, line: str, keys: Keys) -> None:
        name, colon, value = line.partition(":")
        key = keys.names.get(name)
        if not (key and colon):
            raise Refusal(f"{bold(name[:40])} is not a key with a colon after it.")
        if key in keys.once and self.values[key]:
            raise Refusal(f"{key} is given twice.")
        if value.strip():
            self.values[key].append((number, value.strip()))

    def texts(self, key: str) -> Iterator[str]:
        return (value for _, value in self.values[key])

    def each(self, key: str, read: Callable[[Reader], T]) -> list[T]:
        return [read_value(number, value, read) for number, value in self.values[key]]

    def terms(self, key: str, read: Callable[[Reader], T]) -> list[T]:
        def all_of(words: Reader) -> Iterator[T]:
            while words:
                yield read(words)

        return [term for line in self.each(key, lambda words: [*all_of(words)]) for term in line]

    def named(self, key: str, names: Names[T]) -> T | None:
        return next(iter(self.each(key, lambda words: words.take(f"a {key.lower()}", names))), None)

    def number(self, key: str, most: int, least: int = 0) -> int:
        return sum(self.each(key, lambda words: words.take_number(key, least, most)))


def read_value(number: int, value: str, read: Callable[[Reader], T]) -> T:
    """Read all of a line's value, as the same words are read in a command."""
    with at_line(number):
        line = read_line(value)
        words = Reader(line, WORDS.read(line, 0))
        found = read(words)
        words.finish()
    return found


def as_typed(text: str) -> str:
    """A text from anywhere, with the plain punctuation that a command would have given it."""
    plain = read_line(f'"{text}"').text[1:-1]
    return " ".join(plain.replace('"', "'").split())


@contextmanager
def at_line(number: int) -> Iterator[None]:
    try:
        yield
    except Misread:
        raise Refusal(f"Line {number}: a quote or a sign is out of place.") from None
    except Refusal as refusal:
        raise Refusal(f"Line {number}: {refusal.message}") from None
