"""Reads a squad of like enemies: `4 elite troodon outlaws veteran with toughness named Reavers`."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple, TypeVar

from msgspec.structs import replace

from bot.game.call import Call
from bot.game.fights import MOST_COMBATANTS
from bot.game.markup import bold
from bot.game.names import Names
from bot.game.reader import Reader
from bot.game.reply import Choice, Refusal
from bot.myriad.catalogue.books import BLOCKS, NATURES, RANK_NAMES, TEMPLATES, UPGRADES, names_of
from bot.myriad.catalogue.homebrew import Homebrew, homebrew_at
from bot.myriad.catalogue.origins import Career, Choosing, Creature, Legacy, Origin, Rank, Upgrade
from bot.myriad.characters.editing import LARGEST_SIZE, owning, read_choice
from bot.myriad.completing import missing_first
from bot.myriad.enemies.making import enemy, upgraded, with_extra
from bot.myriad.sheet.sheet import Sheet
from grammar.words import Kind

T = TypeVar("T", bound=Origin)

_BLOCK_NAMES = {block.name for block in BLOCKS.values()}
CREATURE_NAMES = Names(
    (entry.name, entry)
    for entry in (*TEMPLATES.values(), *BLOCKS.values())
    if entry.base or entry.name not in _BLOCK_NAMES
)
"""Those that are offered, and may be shortened."""
_CREATURE_SPELLINGS = names_of((), [*TEMPLATES.values(), *BLOCKS.values()])
_UPGRADE_NAMES = names_of(UPGRADES.values())
_CREATURE_GIFTS = names_of(
    NATURES[key] for key in sorted({k for t in TEMPLATES.values() for k in t.gifts} & set(NATURES))
)
_CLAUSES = Names((word, word) for word in ("size", "with", "named", "called", "side", "on side"))


class Squad(NamedTuple):
    sheet: Sheet
    """What each of them is. It has no id, name or owner yet."""
    members: int
    stem: str
    """Their name, before any number."""
    numbered: bool


def squad_words(call: Call) -> Iterator[str]:
    """For autocomplete."""
    brew = homebrew_at(call.table)
    gifts = [brew.gift_names, _CREATURE_GIFTS] if " with " in call.line.text.lower() else []
    yield from (entry.name for names in gifts for entry in names.entries)
    people = [brew.legacy_names, CREATURE_NAMES]
    yield from missing_first(call, [RANK_NAMES], people, [brew.career_names], [_UPGRADE_NAMES])


def read_squad(call: Call) -> Squad:
    words, brew = call.words, homebrew_at(call.table)
    words.keyword("a", "an")
    count = words.number("The number to spawn", 1, MOST_COMBATANTS) or 1
    found = _origins(words, brew)
    kind, career = _first(Legacy, found), _first(Career, found)
    if kind is None:
        others: list[Names[Origin]] = [CREATURE_NAMES, RANK_NAMES, brew.career_names]
        if found and (not words or words.peek(_CLAUSES)):
            human = words.retyped((words.span[0], words.span[0]), "human ")
            message = "That needs a legacy or a creature too, like human or hawk."
            raise Refusal(message, choices=[Choice("Human", human)] if career else [])
        words.reject("a legacy or a creature, like human or hawk", brew.legacy_names, *others)
    if career is None and not isinstance(kind, Creature):
        words.reject("a career, like mercenary", brew.career_names)
    sheet = enemy(kind, _first(Rank, found), career)
    sheet = upgraded(sheet, [each for each in found if isinstance(each, Upgrade)])
    name = ""
    while words:
        if words.keyword("size"):
            sheet = replace(sheet, size=words.take_number("the size", 0, LARGEST_SIZE))
        elif words.keyword("with"):
            sheet = _with_gifts(words, sheet, brew)
        elif not name and words.keyword("named", "called"):
            name = words.free_text("a name", min(_until(words, "side", "with"), _to_size(words)))
        elif words.peek(_CLAUSES) or words.next.key in ("for", "on") or not _is_upgrade(words):
            break
        else:
            sheet = upgraded(sheet, [words.take("an upgrade", _UPGRADE_NAMES)])
    usual = kind if isinstance(kind, Creature) or career is None else career
    return Squad(sheet, count, name or usual.name, count > 1 or not name)


def _is_upgrade(words: Reader) -> bool:
    """Or a misspelt one, which is refused with a suggestion."""
    return words.peek(_UPGRADE_NAMES) or bool(_UPGRADE_NAMES.nearest(words.words, words.at))


def _first(kind: type[T], found: list[Origin]) -> T | None:
    return next((each for each in found if isinstance(each, kind)), None)


def _origins(words: Reader, brew: Homebrew) -> list[Origin]:
    """In any order. A shortened word is a person's before it is a creature's: `hum` is Human."""
    found: list[Origin] = []
    while words and not words.peek(_CLAUSES):
        if _first(Rank, found) and words.exactly(RANK_NAMES):
            raise Refusal("That is a second class.", words.span)
        kinds: dict[type[Origin], Names[Origin]] = {
            Rank: RANK_NAMES,
            Legacy: brew.legacy_names,
            Career: brew.career_names,
        }
        people = [names for kind, names in kinds.items() if not _first(kind, found)]
        rest: list[Names[Origin]] = [_UPGRADE_NAMES]
        rest += [] if _first(Legacy, found) else [CREATURE_NAMES, _CREATURE_SPELLINGS]
        in_full = any(map(words.peek, rest))
        if origin := words.maybe(*people, *(rest if in_full else ())) or words.maybe(*rest):
            found.append(origin)
        else:
            break
    return found


def _until(words: Reader, *keys: str) -> int:
    """How many words come before the first of these."""
    rest = words.words[words.at :]
    return next((at for at, word in enumerate(rest) if word.key in keys), len(rest))


def _to_size(words: Reader) -> int:
    """How many words come before `size N`. Without a number, it may be part of a name."""
    rest = words.words[words.at :]
    sizes = (a.key == "size" and b.kind is Kind.NUMBER for a, b in pairwise(rest))
    return next((at for at, found in enumerate(sizes) if found), len(rest))


def _with_gifts(words: Reader, sheet: Sheet, brew: Homebrew) -> Sheet:
    while True:
        gift = words.take("a gift", brew.gift_names, _CREATURE_GIFTS)
        if gift.id in NATURES and not isinstance(sheet.kind, Creature):
            raise Refusal(f"Only a creature can have {bold(gift.name)}.", words.span)
        own = _subject(words) if gift.choice is Choosing.TEXT else words
        choice = read_choice(own, sheet, gift, brew) if gift.choice else ""
        sheet = with_extra(sheet, owning(gift, choice, brew))
        if not words.keyword("and") and (not words or words.peek(_CLAUSES)):
            return sheet


def _subject(words: Reader) -> Reader:
    """The free text after a gift, which a comma or the next clause ends."""
    start, stop = words.at, words.at + _until(words, "and", "size", "named", "called", "side")
    while words.at < stop and "," not in words.text((words.span[1], words.next.start)):
        words.advance()
    return Reader(words.line, words.words[start : words.at])
