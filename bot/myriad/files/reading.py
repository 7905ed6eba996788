"""Reads Rondo's own format. A value is read as the same words are in a command."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from decimal import Decimal
from typing import TypeVar

from msgspec.structs import replace

from bot.game.markup import bold, listed
from bot.game.names import Names
from bot.game.reader import Reader
from bot.game.reply import Refusal
from bot.myriad.attack.notation import read_outfit, read_weapon, without_tag_marks
from bot.myriad.catalogue.books import (
    CAREER_NAMES,
    GEAR_NAMES,
    GIFT_NAMES,
    LEGACY_NAMES,
    RANK_NAMES,
    UPBRINGING_NAMES,
    names_of,
)
from bot.myriad.catalogue.gear import AnyGear
from bot.myriad.catalogue.origins import Choosing
from bot.myriad.characters.editing import (
    LARGEST_SIZE,
    MOST_GIFTS,
    MOST_MARKS,
    SKILL_NAMES,
    read_choice,
    read_trait_die,
    trait_names,
)
from bot.myriad.characters.growing import MOST_EXPERIENCE
from bot.myriad.characters.story import LONGEST, with_text
from bot.myriad.fight.bookkeeping import STATUS_NAMES
from bot.myriad.files.items import read_item, with_items
from bot.myriad.files.writing import FORMAT, GAME, HEADING
from bot.myriad.sheet.creation import with_gift
from bot.myriad.sheet.ledger import LONGEST_HISTORY
from bot.myriad.sheet.sheet import Ledger, Order, Orders, OwnedGift, Sheet, Source
from bot.myriad.trade.money import take_amount
from grammar.line import read_line, tidy
from grammar.parser import WORDS, Misread
from grammar.words import Kind, name_key

T = TypeVar("T")

MOST_LINES = 1000
LONGEST_LINE = 1200

_ONCE = (
    *("Game", "Name", "Class", "Legacy", "Upbringing", "Career", "First career", "Size", "Money"),
    *("Motto", "Notes", "Portrait", "Healing", "Detox", "Trials", "Experience"),
)
_MANY = (
    *("Traits", "Marks", "Marks bought", "Goal", "Favorite", "Gift", "Weapon", "Outfit", "Item"),
    *("Statuses", "Orders", "Retrained", "Sold", "History"),
)
_KEYS = Names(((key, key) for key in (*_ONCE, *_MANY)), [("Favourite", "Favorite")])
_SOURCES = Names((f"from {source}", source) for source in Source)
_MATTERS = {
    "defence": (Order.ASK, Order.DODGE, Order.COUNTER, Order.BEST),
    "claims": (Order.ASK, Order.ALWAYS, Order.NEVER),
    "save": (Order.ASK, Order.ALWAYS),
}


class _Document:
    """A file's values by key, each with its line number. The order of keys does not matter."""

    def __init__(self, text: str) -> None:
        lines = [(n, tidy(line)) for n, line in enumerate(text.splitlines(), 1)]
        lines = [(n, line) for n, line in lines if line and not line.startswith(("#", "```"))]
        if len(lines) > MOST_LINES or any(len(line) > LONGEST_LINE for _, line in lines):
            raise Refusal(f"A file can have {MOST_LINES:,} lines of {LONGEST_LINE:,} characters.")
        heading = (
            re.fullmatch(rf"{HEADING}:? *([0-9]{{1,9}})", lines[0][1], re.I) if lines else None
        )
        if heading is None:
            raise Refusal(f"That is no character file: it should begin “{HEADING} {FORMAT}”.")
        if int(heading[1]) != FORMAT:
            raise Refusal(f"That file is in format {heading[1]}, and this Rondo reads {FORMAT}.")
        self._values: dict[str, list[tuple[int, str]]] = {key: [] for key in (*_ONCE, *_MANY)}
        for number, line in lines[1:]:
            name, colon, value = line.partition(":")
            key = _KEYS.get(name)
            if not (key and colon):
                raise Refusal(
                    f"Line {number}: {bold(name[:40])} is not a key with a colon after it."
                )
            if key in _ONCE and self._values[key]:
                raise Refusal(f"Line {number}: {key} is given twice.")
            self._values[key] += [(number, value.strip())] if value.strip() else []

    def texts(self, key: str) -> Iterator[str]:
        yield from (value for _, value in self._values[key])

    def each(self, key: str, read: Callable[[Reader], T]) -> list[T]:
        found = []
        for number, value in self._values[key]:
            with _at_line(number):
                line = read_line(without_tag_marks(value))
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

    def number(self, key: str, most: int) -> int:
        return sum(self.each(key, lambda words: words.take_number(key, 0, most)))


@contextmanager
def _at_line(number: int) -> Iterator[None]:
    try:
        yield
    except Misread:
        raise Refusal(f"Line {number}: a quote or a sign is out of place.") from None
    except Refusal as refusal:
        raise Refusal(f"Line {number}: {refusal.message}") from None


def _once_each(key: str, pairs: list[tuple[str, T]]) -> dict[str, T]:
    if len(dict(pairs)) < len(pairs):
        raise Refusal(f"{key} names something twice.")
    return dict(pairs)


def read_character(text: str) -> Sheet:
    file = _Document(text)
    if any(name_key(game) != name_key(GAME) for game in file.texts("Game")):
        raise Refusal(f"That character is not for {GAME}.")
    legacy, career = file.named("Legacy", LEGACY_NAMES), file.named("Career", CAREER_NAMES)
    name = " ".join(read_line(next(file.texts("Name"), "")).text.replace('"', " ").split())
    if not (name and legacy and career):
        raise Refusal("The file needs a Name, a Legacy and a Career.")
    upbringing, rank = file.named("Upbringing", UPBRINGING_NAMES), file.named("Class", RANK_NAMES)
    sheet = Sheet(
        id=0,
        name=name,
        legacy=legacy.id,
        career=career.id,
        upbringing=upbringing.id if upbringing else "",
        rank=rank.id if rank else "",
        traits={},
        marks=_marks(file, "Marks", 0),
        size=file.number("Size", LARGEST_SIZE),
        money=sum(file.each("Money", take_amount), Decimal()),
        statuses=frozenset(file.terms("Statuses", lambda w: w.take("a status", STATUS_NAMES))),
        healing=file.number("Healing", 99),
        detox=file.number("Detox", 99),
        trials=file.number("Trials", 3),
        orders=Orders(**_once_each("Orders", file.terms("Orders", _order))),
        sold=tuple(file.each("Sold", lambda words: words.take("an item", GEAR_NAMES).id)),
        ledger=_ledger(file),
    )
    return _with_story(file, _with_gear(file, _with_traits(file, _with_gifts(file, sheet))))


def _marks(file: _Document, key: str, least: int) -> dict[str, int]:
    def pair(words: Reader) -> tuple[str, int]:
        return words.take("a skill", SKILL_NAMES), words.take_number("Marks", least, MOST_MARKS)

    return {skill: n for skill, n in _once_each(key, file.terms(key, pair)).items() if n}


def _order(words: Reader) -> tuple[str, Order]:
    matter = words.take(listed([*_MATTERS], "or"), Names((name, name) for name in _MATTERS))
    orders = _MATTERS[matter]
    return matter, words.take(listed(orders, "or"), Names((order, order) for order in orders))


def _ledger(file: _Document) -> Ledger:
    first = file.named("First career", CAREER_NAMES)
    return Ledger(
        experience=file.number("Experience", MOST_EXPERIENCE),
        marks=_marks(file, "Marks bought", -MOST_MARKS),
        retrained=tuple(file.each("Retrained", lambda words: words.take("a gift", GIFT_NAMES).id)),
        first_career=first.id if first else "",
        history=tuple(line[:300] for line in file.texts("History"))[-LONGEST_HISTORY:],
    )


def _with_gifts(file: _Document, sheet: Sheet) -> Sheet:
    def add(words: Reader) -> None:
        nonlocal sheet
        gift, choice = words.take("a gift", GIFT_NAMES), ""
        noted = words.peek(_SOURCES) or (bool(words) and words.next.key == "exhausted")
        if gift.choice is Choosing.TEXT and words and words.next.kind is Kind.QUOTED:
            choice = words.free_text("its subject", 1)[: LONGEST["personality"]]
        elif gift.choice and not noted and (words or gift.choice is not Choosing.TEXT):
            choice = read_choice(words, sheet, gift) if words else ""
        source = words.exactly(_SOURCES) or Source.PICKED
        exhausted = words.keyword("exhausted") and gift.recharge is not None
        if len(sheet.gifts) >= MOST_GIFTS:
            raise Refusal(f"A character can have at most {MOST_GIFTS} gifts.")
        sheet = with_gift(sheet, OwnedGift(gift.id, source, choice, exhausted))

    file.each("Gift", add)
    return sheet


def _with_traits(file: _Document, sheet: Sheet) -> Sheet:
    names = trait_names(sheet)
    pairs = file.terms(
        "Traits", lambda words: (words.take("a Trait", names), read_trait_die(words))
    )
    given = _once_each("Traits", pairs)
    if missing := [entry.name for entry in names.entries if entry.value not in given]:
        raise Refusal(f"Traits needs a die for {listed(missing)}.")
    return replace(
        sheet, traits={name: sides - sheet.growth(name) for name, sides in given.items()}
    )


def _with_gear(file: _Document, sheet: Sheet) -> Sheet:
    own: list[AnyGear] = []
    own += file.each("Weapon", lambda words: read_weapon(words, words.free_text("a name", 1)[:40]))
    own += file.each("Outfit", lambda words: read_outfit(words, words.free_text("a name", 1)[:40]))
    return with_items(sheet, file.each("Item", lambda words: read_item(words, names_of(own))))


def _with_story(file: _Document, sheet: Sheet) -> Sheet:
    for key in ("Motto", "Goal", "Notes", "Portrait"):
        for text in file.texts(key):
            sheet = with_text(sheet, key.lower(), text)

    def favorite(words: Reader) -> tuple[str, str]:
        return words.take("a skill", SKILL_NAMES), words.free_text("its use")[
            : LONGEST["personality"]
        ]

    favorites = _once_each("Favorite", file.each("Favorite", favorite))
    return replace(sheet, story=replace(sheet.story, favorites=favorites))
