"""The lines of a character file: its heading, then a key and a value on each."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from bot.game.markup import bold, code
from bot.game.names import Names
from bot.game.reader import Reader
from bot.game.reply import Refusal
from bot.myriad.attack.notation import without_tag_marks
from bot.myriad.characters.story import with_text
from bot.myriad.files.writing import FORMAT, HEADING
from bot.myriad.sheet.sheet import Sheet
from grammar.line import read_line, tidy
from grammar.parser import WORDS, Misread

T = TypeVar("T")

MOST_LINES = 1000
LONGEST_LINE = 1200

_ONCE = (
    *("Game", "Name", "Class", "Legacy", "Upbringing", "Career", "First career", "Size", "Money"),
    *("Motto", "Oath", "Notes", "Portrait", "Healing", "Detox", "Rabies", "Trials", "Experience"),
    *("Shutdown", "Power level", "Creation"),
)
_MANY = (
    *("Traits", "Marks", "Marks bought", "Goal", "Favorite", "Gift", "Weapon", "Outfit", "Item"),
    *("Statuses", "Orders", "Retrained", "Sold", "History", "Before growth", "Skill dice", "Flags"),
    *("Flaw", "Hindered by", "Forgone"),
)
_NOTES = ("from", "exhausted", "owing", "auto", "until", "holding")
_KEYS = Names(((key, key) for key in (*_ONCE, *_MANY)), [("Favourite", "Favorite")])


class Document:
    """A file's values by key, each with its line number. The order of keys does not matter."""

    def __init__(self, text: str) -> None:
        lines = [(n, tidy(line)) for n, line in enumerate(text.splitlines(), 1)]
        lines = [(n, line) for n, line in lines if line and not line.startswith("#")]
        heading = (
            re.fullmatch(rf"{HEADING}:? *([0-9]{{1,9}})", lines[0][1], re.I) if lines else None
        )
        if heading is None:
            raise Refusal(
                f"That is no character file. It should begin “{HEADING} {FORMAT}”, "
                "or be the JSON of one Foundry actor."
            )
        if len(lines) > MOST_LINES:
            raise Refusal(f"A file can have at most {MOST_LINES:,} lines.")
        if int(heading[1]) != FORMAT:
            raise Refusal(f"That file is in format {heading[1]}, and this Rondo reads {FORMAT}.")
        self._values: dict[str, list[tuple[int, str]]] = {key: [] for key in (*_ONCE, *_MANY)}
        for number, line in lines[1:]:
            with _at_line(number):
                self._add(number, line)

    def _add(self, number: int, line: str) -> None:
        if len(line) > LONGEST_LINE:
            raise Refusal(f"A line can have at most {LONGEST_LINE:,} characters.")
        name, colon, value = line.partition(":")
        key = _KEYS.get(name)
        if not (key and colon):
            raise Refusal(f"{bold(name[:40])} is not a key with a colon after it.")
        if key in _ONCE and self._values[key]:
            raise Refusal(f"{key} is given twice.")
        if value.strip():
            self._values[key].append((number, value.strip()))

    def texts(self, key: str) -> Iterator[str]:
        yield from (value for _, value in self._values[key])

    def told(self, key: str, sheet: Sheet) -> Sheet:
        for number, text in self._values[key]:
            with _at_line(number):
                sheet = with_text(sheet, key.lower(), text)
        return sheet

    def each(self, key: str, read: Callable[[Reader], T]) -> list[T]:
        found = []
        for number, value in self._values[key]:
            with _at_line(number):
                line = read_line(without_tag_marks(value) if key == "Weapon" else value)
                words = Reader(line, WORDS.read(line, 0))
                found.append(read(words))
                words.finish()
        return found

    def terms(self, key: str, read: Callable[[Reader], T]) -> list[T]:
        def all_of(words: Reader) -> Iterator[T]:
            while words:
                yield read(words)

        return [term for line in self.each(key, lambda words: [*all_of(words)]) for term in line]

    def named(self, key: str, names: Names[T]) -> T | None:
        return next(iter(self.each(key, lambda words: words.take(f"a {key.lower()}", names))), None)

    def origin(self, key: str, *names: Names[T]) -> T | None:
        found = self.each(key, lambda words: take_known(words, f"a {key.lower()}", *names))
        return next(iter(found), None)

    def number(self, key: str, most: int) -> int:
        return sum(self.each(key, lambda words: words.take_number(key, 0, most)))


def take_known(words: Reader, what: str, *names: Names[T]) -> T:
    """A name that begins a line's value, and could be home-made at another table.

    It must be in full, or Sharp would be taken for the book's Sharpshooter.
    """
    found = words.exactly(*names)
    if found is not None and (not words or _is_set_apart(words, found)):
        return found
    near = (
        [match for each in names for match in each.nearest(words.words, 0)] if words.words else []
    )
    closest = max(near, key=lambda match: match[:2], default=None)
    typed = re.split("[,:]", words.line.text)[0][:60]
    raise Refusal(
        f"{bold(typed)} is not {what}. "
        + (f"Did you mean {closest[2].name}? " if closest else "")
        + f"If it is home-made, this table's Host must first add it with {code('homebrew add')}."
    )


def _is_set_apart(words: Reader, entry: object) -> bool:
    """Whether what follows a name is a choice or a note, and not the rest of a longer name."""
    gap = words.text((words.span[1], words.next.start))
    return bool(gap.strip() or getattr(entry, "choice", None)) or words.next.key in _NOTES


@contextmanager
def _at_line(number: int) -> Iterator[None]:
    try:
        yield
    except Misread:
        raise Refusal(f"Line {number}: a quote or a sign is out of place.") from None
    except Refusal as refusal:
        raise Refusal(f"Line {number}: {refusal.message}") from None
