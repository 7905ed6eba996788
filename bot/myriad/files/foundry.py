"""Reads the JSON of a Foundry VTT Myriad Song actor, and lists whatever it cannot place."""

import html
import json
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import TypeVar

from msgspec.structs import replace

from bot.game.document import as_typed
from bot.game.markup import code, listed
from bot.game.names import Names
from bot.game.reader import Reader
from bot.game.reply import Refusal
from bot.myriad.catalogue.books import (
    CAREER_NAMES,
    CAREERS,
    GEAR_NAMES,
    GIFT_NAMES,
    LEGACIES,
    LEGACY_NAMES,
    UPBRINGING_NAMES,
    UPBRINGINGS,
    WEAPONS,
    names_of,
)
from bot.myriad.catalogue.origins import Career, Legacy, Origin
from bot.myriad.characters.editing import MOST_GIFTS, MOST_MARKS, SKILL_NAMES, read_choice
from bot.myriad.characters.inventory import LONGEST_ITEM_NAME
from bot.myriad.characters.story import LONGEST_USE, with_text
from bot.myriad.files.reading import with_every_career
from bot.myriad.sheet.belongings import gain, sundry
from bot.myriad.sheet.creation import with_gift
from bot.myriad.sheet.legality import AUTOMATIC, starting_dice
from bot.myriad.sheet.parts import OwnedGift, Source
from bot.myriad.sheet.sheet import Sheet
from bot.myriad.terms import BASIC_TRAITS, SIZES
from bot.myriad.trade.money import notes_from
from grammar.line import read_line
from grammar.parser import leading_words
from grammar.words import name_key

T = TypeVar("T", bound=Origin)

_MOST_ENTRIES = 500
_LONGEST_TEXT = 4000
_DIE = re.compile(r"(?:1?d)?([0-9]{1,2})(?:\.0)?", re.IGNORECASE)
_TAG = re.compile(r"<[^<>]*>")
_COPIES = re.compile(r"\s\(?[x×] ?([1-9])\)?$", re.IGNORECASE)
_TEXTS = ("motto", "personality", "notes")
_READ = {*BASIC_TRAITS, *_TEXTS, "legacy", "career", "upbringing", "skills", "goals", "money"}
_ANY_WEAPON = names_of(WEAPONS.values())


def _table(value: object) -> dict[str, object]:
    """Keys are compared as names are."""
    pairs = value.items() if isinstance(value, Mapping) else ()
    return {name_key(as_typed(key[:80])): each for key, each in pairs}


def _object(pairs: list[tuple[str, object]]) -> dict[str, object]:
    if len(pairs) > _MOST_ENTRIES:
        raise Refusal(f"An object in an actor can have at most {_MOST_ENTRIES} keys.")
    fields = dict(pairs)
    for key, value in pairs:
        if value is not fields[key] and value != fields[key]:
            raise Refusal(f"That JSON gives “{as_typed(key[:40])}” two different values.")
    return fields


def _text(value: object) -> str:
    """Foundry wraps some values, and keeps its longer texts as HTML."""
    if isinstance(value, Mapping):
        fields = _table(value)
        value = next((fields[key] for key in ("value", "name", "text") if key in fields), None)
    if isinstance(value, bool) or not isinstance(value, str | int | float):
        return ""
    bare = " ".join(_TAG.sub(" ", str(value)).split())
    return as_typed(html.unescape(bare[:_LONGEST_TEXT]))


def _is_blank(value: object) -> bool:
    """As a field is that nobody filled in."""
    unseen = [value]
    while unseen:
        each = unseen.pop()
        if isinstance(each, dict | list):
            unseen += each.values() if isinstance(each, dict) else each
        elif each:
            return False
    return True


def _each(value: object) -> list[object]:
    if isinstance(value, Mapping):
        return [value] if _text(value) else list(value.values())
    if isinstance(value, str):
        return [*re.split(r"\n|</p>|<br ?/?>", value)]
    return list(value) if isinstance(value, list) else []


def _sides(value: object) -> int | None:
    die = _DIE.fullmatch(_text(value))
    return int(die[1]) if die and int(die[1]) in SIZES else None


def _gift_as_written(name: str) -> tuple[str, Reader, int]:
    copies = _COPIES.search(name)
    line = read_line(re.sub(r"[()\[\]]", " ", _COPIES.sub("", name)))
    return name, Reader(line, leading_words(line, 0)), int(copies[1]) if copies else 1


class _Actor:
    def __init__(self, text: str) -> None:
        try:
            top = _table(json.loads(text, object_pairs_hook=_object))
        except json.JSONDecodeError as error:
            raise Refusal(f"That JSON is broken at line {error.lineno}: {error.msg}.") from None
        except (RecursionError, ValueError):
            raise Refusal(
                "That JSON is nested too deeply, or has a number that is too long."
            ) from None
        self.system = _table(top.get("system"))
        if not self.system:
            raise Refusal("That JSON has no “system”, so it is no Foundry actor.")
        self.name = _text(top.get("name"))
        items = [*_each(top.get("items")), *_each(self.system.get("items"))]
        if len(items) > _MOST_ENTRIES:
            raise Refusal(f"An actor can have at most {_MOST_ENTRIES} items.")
        self.items = [
            (name_key(_text(i.get("type"))[:20]), _text(i.get("name"))[:80])
            for i in map(_table, items)
        ]
        self._gifts = [_gift_as_written(name) for kind, name in self.items if kind == "gift"]
        self.unplaced: list[str] = []

    def gift_words(self) -> Iterator[tuple[str, Reader, int]]:
        """Each gift as it is written, its words, and how many copies it stands for."""
        for name, words, copies in self._gifts:
            yield name, Reader(words.line, words.words), copies

    def origin(self, key: str, names: Names[T], among: Sequence[T], told: T | None) -> T | None:
        """As told, or by name, or else the only one whose gifts the actor has."""
        written = _text(self.system.get(key))[:80]
        held = {gift.id for _, words, _ in self.gift_words() if (gift := words.exactly(GIFT_NAMES))}
        fitting = [origin for origin in among if held.issuperset(origin.gifts)]
        found = told or names.get(written) or (fitting[0] if len(fitting) == 1 else None)
        if written and not _sides(written) and (found is None or names.get(written) is not found):
            self.unplaced.append(f"the {key} {written}")
        return found


def read_actor(text: str, legacy: Legacy | None, career: Career | None) -> tuple[Sheet, list[str]]:
    actor = _Actor(text)
    legacy = actor.origin("legacy", LEGACY_NAMES, [*LEGACIES.values()], legacy)
    career = actor.origin("career", CAREER_NAMES, [*CAREERS.values()], career)
    if not (legacy and career):
        unknown = listed(
            [name for name, known in (("legacy", legacy), ("career", career)) if not known]
        )
        example = code("char import human soldier")
        raise Refusal(
            f"The file does not say its {unknown}. Send it again with that, like {example}."
        )
    raised = actor.origin("upbringing", UPBRINGING_NAMES, [*UPBRINGINGS.values()], None)
    sheet = Sheet(
        id=0,
        name=actor.name,
        legacy=legacy.id,
        career=career.id,
        upbringing=raised.id if raised else "",
        traits={},
    )
    for step in (_with_gifts, _with_traits, _with_skills, _with_gear, _with_money, _with_story):
        sheet = step(actor, sheet)
    unread = actor.system.keys() - _READ - sheet.traits.keys() - {"items"}
    others = [f"the field {key}" for key in sorted(unread) if not _is_blank(actor.system[key])]
    return sheet, actor.unplaced + others


def _with_gifts(actor: _Actor, sheet: Sheet) -> Sheet:
    sources = dict.fromkeys(AUTOMATIC, Source.AUTOMATIC)
    sources |= dict.fromkeys(
        UPBRINGINGS[sheet.upbringing].gifts if sheet.upbringing else (), Source.UPBRINGING
    )
    sources |= dict.fromkeys(CAREERS[sheet.career].gifts, Source.CAREER)
    sources |= dict.fromkeys(LEGACIES[sheet.legacy].gifts, Source.LEGACY)
    for name, words, copies in actor.gift_words():
        gift = words.exactly(GIFT_NAMES)
        try:
            chosen = gift and gift.choice and words
            choice = read_choice(words, with_every_career(sheet), gift) if gift and chosen else ""
            words.finish()
        except Refusal:
            gift = None
        if gift is None or len(sheet.gifts) + copies > MOST_GIFTS:
            actor.unplaced.append(f"the gift {name}")
            continue
        for _ in range(copies):
            sheet = with_gift(
                sheet, OwnedGift(gift.id, sources.pop(gift.id, Source.PICKED), choice)
            )
    return sheet


def _with_traits(actor: _Actor, sheet: Sheet) -> Sheet:
    callings = [key for key, _, _ in sheet.callings() if key not in CAREERS]
    given = {key: _sides(actor.system.get(key)) for key in (*BASIC_TRAITS, *callings)}
    if "legacy" not in given:
        given[callings[0]] = given[callings[0]] or _sides(actor.system.get("legacy"))
    if missing := [key for key in BASIC_TRAITS if not given[key]]:
        raise Refusal(f"The actor's {listed(missing)} must be a die from d4 to d12.")
    traits = {key: sides - sheet.growth(key) for key, sides in given.items() if sides}
    spare = starting_dice(sheet)
    for sides in traits.values():
        if sides in spare:
            spare.remove(sides)
    for key in reversed([key for key in given if key not in traits]):
        traits[key] = spare.pop(0) if spare else 4
        actor.unplaced.append(
            f"a die for {key.title()} (it has the starting d{traits[key]} that was left)"
        )
    return replace(sheet, traits=sheet.traits | traits)


def _with_skills(actor: _Actor, sheet: Sheet) -> Sheet:
    marks, favorites = {}, {}
    for name, value in _table(actor.system.get("skills")).items():
        skill, fields = SKILL_NAMES.get(name), _table(value)
        count = re.fullmatch(
            r"([0-9]{0,3})(?:\.0)?", _text(fields.get("marks") if fields else value)
        )
        if skill is None or count is None or int(count[1] or 0) > MOST_MARKS:
            actor.unplaced.append(f"the skill {name}")
            continue
        marks[skill] = int(count[1] or 0)
        favorite = fields.get("favourite") or fields.get("favorite")
        if 0 < len(_text(favorite)) <= LONGEST_USE:
            favorites[skill] = _text(favorite)
        elif not _is_blank(favorite):
            actor.unplaced.append(f"the Favorite Use of {skill.title()}")
    story = replace(sheet.story, favorites=favorites)
    return replace(sheet, marks={skill: n for skill, n in marks.items() if n}, story=story)


def _with_gear(actor: _Actor, sheet: Sheet) -> Sheet:
    for kind, name in actor.items:
        gear, short = GEAR_NAMES.get(name), name[:LONGEST_ITEM_NAME].strip()
        if kind == "gift" or (gear is None and _ANY_WEAPON.get(name)):
            continue  # Brawling moves and the attacks of gifts come by themselves.
        if gear:
            sheet = gain(sheet, gear)
        elif name_key(short):
            actor.unplaced.append(f"the {kind or 'item'} {name} (it is kept by name only)")
            sheet = gain(sheet, sundry(short))
        else:
            actor.unplaced.append("an item with no name")
    return sheet


def _with_money(actor: _Actor, sheet: Sheet) -> Sheet:
    money = actor.system.get("money")
    try:
        return (
            sheet
            if _is_blank(money)
            else replace(sheet, money=notes_from(_text(money).strip("♪$ ")))
        )
    except Refusal:
        actor.unplaced.append(f"the money {_text(money)[:40]}".strip())
        return sheet


def _with_story(actor: _Actor, sheet: Sheet) -> Sheet:
    texts = [("goal", goal) for goal in _each(actor.system.get("goals"))[:_MOST_ENTRIES]]
    texts += [(key, actor.system.get(key)) for key in _TEXTS]
    for key, value in texts:
        try:
            if text := _text(value):
                sheet = with_text(sheet, key, text)
            elif not (isinstance(value, str) or _is_blank(value)):
                actor.unplaced.append(f"a {key} that is not text")
        except Refusal:
            actor.unplaced.append(f"the {key} {_text(value)[:40]}")
    return sheet
