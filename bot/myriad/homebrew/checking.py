"""What a home-made entry's types cannot say: that it fits the books and the rest of its table."""

import re
from collections.abc import Collection, Iterable, Iterator
from unicodedata import category

from bot.game.entry import Entry
from bot.game.markup import listed
from bot.game.names import Names
from bot.myriad.catalogue import books
from bot.myriad.catalogue.action_powers import Invoked
from bot.myriad.catalogue.attack_powers import Modify
from bot.myriad.catalogue.checking import faults as faults_of_a_gift
from bot.myriad.catalogue.gear import Label, Weapon
from bot.myriad.catalogue.homebrew import Homebrew
from bot.myriad.catalogue.origins import Career, Gift, Legacy, Origin
from bot.myriad.catalogue.powers import Dice, Flag, Power, Resize, Use
from bot.myriad.characters.lookup import book_index
from bot.myriad.homebrew import limits
from bot.myriad.homebrew.explaining import hint
from bot.myriad.homebrew.hooks import REPEATING, RULES_OF_THE_BOOKS, uses_of
from bot.myriad.homebrew.writing import entry_text, written
from bot.myriad.rolls.wish import VOCABULARY
from bot.myriad.terms import BASIC_TRAITS, SKILLS, TRAITS, Purpose, Role
from grammar.line import read_line
from grammar.parser import WORDS, Misread
from grammar.words import Kind, name_key

_EVERYONES_TRAITS = (*BASIC_TRAITS, "legacy", "career")
_ROLLABLE = (*_EVERYONES_TRAITS, *SKILLS)
_SKILLS_OF_AN_ORIGIN = 3
_NAME = re.compile(r"[^\W\d_](?:[\w '’-]*\w)?")
_WORDS_OF_COMMANDS = ("vs", "versus", "against", "at", "on", "and", "named", "called", "random")
_PRINTED_IDS = [
    *(*books.GIFTS, *books.NATURES, *books.LEGACIES, *books.CREATURES, *books.CAREERS),
    *(*books.WEAPONS, *books.GEAR, *TRAITS, *Role, *_WORDS_OF_COMMANDS),
]
_RESERVED: list[Names[object]] = [
    VOCABULARY,
    Names((key, key) for key in _PRINTED_IDS),
    *(books.GIFT_NAMES, books.LEGACY_NAMES, books.CAREER_NAMES, books.UPBRINGING_NAMES),
    books.names_of(books.CREATURES.values()),
]


def faults(brew: Homebrew) -> list[str]:
    """Each mistake among all that a table would have."""
    entries = list(brew.entries())
    if len(entries) > limits.MOST_ENTRIES:
        return [f"A table can have at most {limits.MOST_ENTRIES} home-made entries."]
    found = [
        f"[{kind}.{entry.id}]: {fault}"
        for kind, entry in entries
        for fault in (*_of_its_size(kind, entry), *_of_its_names(entry), *_of(entry, brew))
    ]
    found += _namesakes(entries)
    return found or list(filter(None, [limits.text_excess(written(brew))]))


def _of_its_size(kind: str, entry: Entry) -> Iterator[str]:
    text = entry_text(kind, entry)
    if len(text) > limits.LARGEST_ENTRY or limits.text_excess(text):
        yield f"an entry can have at most {limits.LARGEST_ENTRY:,} characters. Split it in two."


def _names(entry: Entry) -> Iterator[tuple[str, str]]:
    yield "name", entry.name
    yield from (("aliases", alias) for alias in entry.aliases)
    if isinstance(entry, Origin) and entry.plural:
        yield "plural", entry.plural
    yield "its id", entry.id


def _of_its_names(entry: Entry) -> Iterator[str]:
    for key, name in _names(entry):
        if not _can_be_typed(name):
            yield f'"{name}" in {key} must be words: letters, digits, hyphens and apostrophes.'
            return
        if any(
            names.get(name) is not None
            for names in (*_RESERVED, book_index().names, book_index().kinds)
        ):
            yield f'"{name}" in {key} already means something in the books. Pick another.'
            return


def _can_be_typed(name: str) -> bool:
    letters = "".join(each for each in name if not category(each).startswith("M"))
    try:
        words = WORDS.read(read_line(name), 0) if _NAME.fullmatch(letters) else []
    except Misread:
        return False
    found = words and words[0].kind is Kind.WORD and Names([(name, name)]).exact(words, 0)
    return bool(found and found[0] == len(words))


def _namesakes(entries: list[tuple[str, Entry]]) -> Iterator[str]:
    """Only a gift and an attack of its own may share a name."""
    first: dict[tuple[bool, str], tuple[str, Entry]] = {}
    for kind, entry in entries:
        for key, name in _names(entry):
            armed = isinstance(entry, Weapon)
            its_kind, other = first.setdefault((armed, name_key(name)), (kind, entry))
            if isinstance(entry, Weapon) and other is entry:
                its_kind, other = first.get((False, name_key(name)), (kind, entry))
                other = entry if other.id == entry.gift else other
            if other is not entry:
                yield f'[{kind}.{entry.id}]: "{name}" in {key} is taken by [{its_kind}.{other.id}].'
                break


def _unknown(key: str, names: Iterable[str], known: Collection[str], what: str) -> Iterator[str]:
    for name in names:
        if name not in known:
            advice = hint(name, [*known])
            yield f'"{name}" in {key} is not {what}. {advice if advice.endswith("?") else ""}'


def _of(entry: Entry, brew: Homebrew) -> Iterator[str]:
    gifts = books.GIFTS | brew.gift
    if isinstance(entry, Gift):
        yield from _of_a_gift(entry, brew, gifts)
    if isinstance(entry, Weapon):
        yield from _of_an_attack(entry, brew)
    if isinstance(entry, Origin):
        yield from _unknown("gifts", entry.gifts, gifts, "a gift")
    if isinstance(entry, Legacy):
        yield from _unknown("upbringing", [entry.upbringing], books.UPBRINGINGS, "an upbringing")
        if [trait.name for trait in entry.traits] != ["Legacy"]:
            yield 'traits must hold one Trait, with name = "Legacy".'
        for trait in entry.traits:
            yield from _of_skills("traits.1.skills", trait.skills)
    if isinstance(entry, Career):
        yield from _of_skills("skills", entry.skills)
        yield from _unknown("picks", entry.picks, gifts, "a gift")
        yield from _unknown("gear", entry.gear, books.GEAR, "an item")
        if sorted(entry.traits) != sorted(BASIC_TRAITS):
            yield f"traits must list {listed(BASIC_TRAITS)} once each, the most useful first."
    if isinstance(entry, Gift | Career) and not all(map(name_key, entry.sundries)):
        yield "each of its sundries needs a name."


def _of_skills(key: str, skills: tuple[str, ...]) -> Iterator[str]:
    yield from _unknown(key, skills, SKILLS, "a skill")
    if not len(skills) == len(set(skills)) == _SKILLS_OF_AN_ORIGIN:
        yield f"{key} must list {_SKILLS_OF_AN_ORIGIN} different skills."


def _of_an_attack(weapon: Weapon, brew: Homebrew) -> Iterator[str]:
    if weapon.gift not in brew.gift:
        yield "gift must be the id of a home-made gift."
    yield from _unknown("dice", weapon.dice, _ROLLABLE, "a Trait or a skill")
    yield from _unknown("resist", weapon.resist, _ROLLABLE, "a Trait or a skill")
    if not weapon.dice:
        yield "dice needs a Trait or a skill."
    if len(weapon.dice) + len(weapon.bonus) > limits.MOST_DICE:
        yield f"dice and bonus can list at most {limits.MOST_DICE} between them."
    if Label.GRENADE in weapon.labels:
        yield "labels cannot have grenade, as an attack of a gift's is never used up."


def _of_a_gift(gift: Gift, brew: Homebrew, gifts: Collection[str]) -> Iterator[str]:
    found = faults_of_a_gift(gift, gifts, [*books.GEAR, *books.WEAPONS, *brew.attack])
    yield from (fault.removeprefix(f"{gift.name}: ") for fault in found)
    attacks = [key for key in gift.gear if key in books.WEAPONS or key in brew.attack]
    yield from _unknown("gear", attacks, books.GEAR, "an item")
    legacies = [*books.LEGACIES, *brew.legacy]
    yield from _unknown("needs_legacy", filter(None, [gift.needs_legacy]), legacies, "a legacy")
    if not all(gift.needs):
        yield "each list in needs must name a gift."
    if sum(map(_dice_in, gift.powers)) > limits.MOST_DICE:
        yield f"its powers can add at most {limits.MOST_DICE} dice, Traits and skills in all."
    if (
        sum(isinstance(power, Invoked) and bool(power.roll or power.dice) for power in gift.powers)
        > 1
    ):
        yield "only one of its powers can roll when it is invoked."
    for number, power in enumerate(gift.powers, 1):
        yield from (f"in powers.{number}, {fault}" for fault in _of_a_power(power))


def _dice_in(power: Power) -> int:
    match power:
        case Dice():
            return len(power.dice) + len(power.add) + len(power.penalty)
        case Modify():
            return len(power.change.bonus)
        case Invoked():
            return len(power.dice) + len(power.roll)
    return 0


def _of_a_power(power: Power) -> Iterator[str]:
    uses = uses_of(type(power))
    if power.use not in uses:
        yield f"use must be {listed(uses, 'or')} for this hook."
    if not power.exhausts and (power.use is Use.CLAIM or isinstance(power, REPEATING)):
        yield "exhausts must be true, or it could be used without end."
    if isinstance(power, Dice):
        yield from _of_added_dice(power)
    if isinstance(power, Resize):
        yield from _unknown("roles", sorted(power.roles), [*Role, *TRAITS, *SKILLS], "a role")
    if isinstance(power, Invoked):
        yield from _unknown("roll", power.roll, _ROLLABLE, "a Trait or a skill")
        if power.purpose not in (Purpose.GIFT, Purpose.RONDO):
            yield "purpose must be gift or rondo."
    if isinstance(power, Invoked | Modify) and power.option and not _can_be_typed(power.option):
        yield "option must be a word."
    if isinstance(power, Flag) and power.rule in RULES_OF_THE_BOOKS:
        yield f"rule cannot be {power.rule} in a home-made gift."
    if isinstance(power, Modify):
        change = power.change
        if change.quirks or change.function or change.cool_down or change.shots or change.capacity:
            yield "change cannot have quirks, function, cool_down, shots or capacity."


def _of_added_dice(power: Dice) -> Iterator[str]:
    yield from _unknown("add", set(power.add) & set(TRAITS), _ROLLABLE, "everyone's Trait")
    if power.replaces:
        yield "a home-made gift cannot have replaces."
    if not _dice_in(power):
        yield "there must be dice, add or penalty."
    yield from _unknown("role", filter(None, [power.role]), [*Role], "a role")
