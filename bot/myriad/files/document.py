"""The keys of a Myriad Song character file."""

import re
from typing import TypeVar

from bot.game.document import Fields, Keys, at_line, lines_of
from bot.game.markup import bold, code
from bot.game.names import Names
from bot.game.reader import Reader
from bot.game.reply import Refusal
from bot.myriad.attack.notation import without_tag_marks
from bot.myriad.characters.story import with_text
from bot.myriad.files.writing import GAME
from bot.myriad.sheet.sheet import Sheet

T = TypeVar("T")

_ONCE = (
    *("Name", "Class", "Legacy", "Upbringing", "Career", "First career", "Size", "Money"),
    *("Motto", "Oath", "Notes", "Portrait", "Healing", "Detox", "Rabies", "Trials", "Experience"),
    *("Shutdown", "Power level", "Creation"),
)
_MANY = (
    *("Traits", "Marks", "Marks bought", "Goal", "Favorite", "Gift", "Weapon", "Outfit", "Item"),
    *("Statuses", "Orders", "Retrained", "Sold", "History", "Before growth", "Skill dice", "Flags"),
    *("Flaw", "Hindered by", "Forgone"),
)
_NOTES = ("from", "exhausted", "owing", "auto", "until", "holding")
_KEYS = Keys(_ONCE, _MANY, {"Favourite": "Favorite"})


class Document(Fields):
    def __init__(self, text: str) -> None:
        super().__init__(lines_of(text, GAME, ", or be the JSON of one Foundry actor"), _KEYS)
        self.values["Weapon"] = [(n, without_tag_marks(each)) for n, each in self.values["Weapon"]]

    def told(self, key: str, sheet: Sheet) -> Sheet:
        for number, text in self.values[key]:
            with at_line(number):
                sheet = with_text(sheet, key.lower(), text)
        return sheet

    def origin(self, key: str, *names: Names[T]) -> T | None:
        found = self.each(key, lambda words: take_known(words, f"a {key.lower()}", *names))
        return next(iter(found), None)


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
