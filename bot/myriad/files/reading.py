"""Reads Rondo's own format. A value is read as the same words are in a command."""

from decimal import Decimal
from typing import TypeVar

from msgspec.structs import replace

from bot.game.markup import listed
from bot.game.names import Names
from bot.game.reader import Reader
from bot.game.reply import Refusal
from bot.myriad.attack.notation import read_outfit, read_weapon
from bot.myriad.catalogue.books import (
    CAREER_NAMES,
    CAREERS,
    CREATURES,
    GEAR_NAMES,
    GIFT_NAMES,
    LEGACIES,
    NATURE_NAMES,
    RANK_NAMES,
    UPBRINGING_NAMES,
    names_of,
)
from bot.myriad.catalogue.gear import AnyGear
from bot.myriad.catalogue.origins import Choosing
from bot.myriad.characters.editing import (
    LARGEST_SIZE,
    LONGEST_CHOICE,
    MOST_GIFTS,
    MOST_MARKS,
    SKILL_NAMES,
    read_choice,
    read_trait_die,
    trait_names,
)
from bot.myriad.characters.growing import MOST_EXPERIENCE
from bot.myriad.characters.inventory import read_item_name
from bot.myriad.characters.story import LONGEST_USE, as_typed
from bot.myriad.fight.bookkeeping import STATUS_NAMES
from bot.myriad.files.document import Document
from bot.myriad.files.items import read_item, with_items
from bot.myriad.files.writing import FLAGS, GAME
from bot.myriad.gifts.orders import GIFT_ORDERS
from bot.myriad.sheet.creation import with_gift
from bot.myriad.sheet.ledger import LONGEST_HISTORY
from bot.myriad.sheet.sheet import Ledger, Order, Orders, OwnedGift, Sheet, Source
from bot.myriad.trade.money import take_amount
from grammar.words import Kind, name_key

T = TypeVar("T")

_MOST_SKILL_DICE = 20
_KINDS = names_of(LEGACIES.values(), CREATURES.values())
_SOURCES = Names((f"from {source}", source) for source in Source)
_GIFT_NOTES = Names((note, note) for note in ("exhausted", "owing", "auto"))
_FLAGS = Names((flag, flag) for flag in FLAGS)
_MATTERS = {
    "defence": (Order.ASK, Order.DODGE, Order.COUNTER, Order.BEST),
    "claims": (Order.ASK, Order.ALWAYS, Order.NEVER),
    "save": (Order.ASK, Order.ALWAYS),
}


def _once_each(key: str, pairs: list[tuple[str, T]]) -> dict[str, T]:
    if len(dict(pairs)) < len(pairs):
        raise Refusal(f"{key} names something twice.")
    return dict(pairs)


def read_character(text: str) -> Sheet:
    file = Document(text)
    if any(name_key(game) != name_key(GAME) for game in file.texts("Game")):
        raise Refusal(f"That character is not for {GAME}.")
    legacy, career = file.named("Legacy", _KINDS), file.named("Career", CAREER_NAMES)
    name = as_typed(next(file.texts("Name"), ""))
    if not (name and legacy and (career or legacy.id in CREATURES)):
        raise Refusal("The file needs a Name, a Legacy and a Career.")
    upbringing, rank = file.named("Upbringing", UPBRINGING_NAMES), file.named("Class", RANK_NAMES)
    sheet = Sheet(
        id=0,
        name=name,
        legacy=legacy.id,
        career=career.id if career else "",
        upbringing=upbringing.id if upbringing else "",
        rank=rank.id if rank else "",
        traits={},
        marks=_marks(file, "Marks", 0),
        skills=_once_each("Skill dice", file.each("Skill dice", _skill_dice)),
        size=file.number("Size", LARGEST_SIZE),
        money=sum(file.each("Money", take_amount), Decimal()),
        statuses=frozenset(file.terms("Statuses", lambda w: w.take("a status", STATUS_NAMES))),
        shutdown=file.named("Shutdown", STATUS_NAMES),
        healing=file.number("Healing", 99),
        detox=file.number("Detox", 99),
        rabies=file.number("Rabies", 2),
        trials=file.number("Trials", 3),
        orders=Orders(**_once_each("Orders", file.terms("Orders", _order))),
        sold=tuple(file.each("Sold", lambda words: words.take("an item", GEAR_NAMES).id)),
        ledger=_ledger(file),
    )
    flags = file.terms("Flags", lambda words: words.take(listed(FLAGS, "or"), _FLAGS))
    sheet = replace(sheet, **dict.fromkeys(flags, True))
    return _with_story(file, _with_gear(file, _with_traits(file, _with_gifts(file, sheet))))


def _marks(file: Document, key: str, least: int) -> dict[str, int]:
    def pair(words: Reader) -> tuple[str, int]:
        return words.take("a skill", SKILL_NAMES), words.take_number("Marks", least, MOST_MARKS)

    return {skill: n for skill, n in _once_each(key, file.terms(key, pair)).items() if n}


def _skill_dice(words: Reader) -> tuple[str, tuple[int, ...]]:
    skill, sizes = words.take("a skill", SKILL_NAMES), list[int]()
    while words and len(sizes) < _MOST_SKILL_DICE:
        sizes.append(read_trait_die(words))
    return skill, tuple(sizes)


def _order(words: Reader) -> tuple[str, Order]:
    matter = words.take(listed([*_MATTERS], "or"), Names((name, name) for name in _MATTERS))
    orders = _MATTERS[matter]
    return matter, words.take(listed(orders, "or"), Names((order, order) for order in orders))


def _ledger(file: Document) -> Ledger:
    first = file.named("First career", CAREER_NAMES)
    return Ledger(
        experience=file.number("Experience", MOST_EXPERIENCE),
        marks=_marks(file, "Marks bought", -MOST_MARKS),
        retrained=tuple(file.each("Retrained", lambda words: words.take("a gift", GIFT_NAMES).id)),
        first_career=first.id if first else "",
        history=tuple(line[:300] for line in file.texts("History"))[-LONGEST_HISTORY:],
    )


def _short_text(words: Reader, what: str, longest: int, count: int | None = None) -> str:
    text = words.free_text(what, count)
    if not 0 < len(text) <= longest:
        raise Refusal(f"There is room for 1 to {longest} characters in {what}.")
    return text


def with_every_career(sheet: Sheet) -> Sheet:
    """A file may raise the Trait of an Extra Career before it gives that gift."""
    return replace(sheet, traits=dict.fromkeys(CAREERS, 4))


def _with_gifts(file: Document, sheet: Sheet) -> Sheet:
    def add(words: Reader) -> None:
        nonlocal sheet
        gift, choice = words.exactly(NATURE_NAMES) or words.take("a gift", GIFT_NAMES), ""
        if gift.choice is Choosing.TEXT and words and words.next.kind is Kind.QUOTED:
            choice = _short_text(words, "its subject", LONGEST_CHOICE, 1)
        elif gift.choice and words and not (words.peek(_SOURCES) or words.peek(_GIFT_NOTES)):
            choice = read_choice(words, with_every_career(sheet), gift)
        source = words.exactly(_SOURCES) or Source.PICKED
        exhausted = words.keyword("exhausted") and gift.recharge is not None
        owing = words.keyword("owing")
        order = words.take("always, ask or never", GIFT_ORDERS) if words.keyword("auto") else None
        if len(sheet.gifts) >= MOST_GIFTS:
            raise Refusal(f"A character can have at most {MOST_GIFTS} gifts.")
        sheet = with_gift(sheet, OwnedGift(gift.id, source, choice, exhausted, order, owing))

    file.each("Gift", add)
    return sheet


def _with_traits(file: Document, sheet: Sheet) -> Sheet:
    names = trait_names(sheet)

    def die(words: Reader) -> tuple[str, int]:
        return words.take("a Trait", names), read_trait_die(words)

    given = _once_each("Traits", file.terms("Traits", die))
    missing = [entry.name for entry in names.entries if entry.value not in given]
    if missing and sheet.career:
        raise Refusal(f"Traits needs a die for {listed(missing)}.")
    traits = {name: sides - sheet.growth(name) for name, sides in given.items()}
    # Growth stops at d12, so a d12 does not always tell which die it grew from.
    traits |= {name: sides for name, sides in file.terms("Before growth", die) if given[name] == 12}
    return replace(sheet, traits=traits)


def _with_gear(file: Document, sheet: Sheet) -> Sheet:
    own: list[AnyGear] = []
    own += file.each("Weapon", lambda words: read_weapon(words, read_item_name(words, 1)))
    own += file.each("Outfit", lambda words: read_outfit(words, read_item_name(words, 1)))
    names = names_of(own)
    return with_items(sheet, file.each("Item", lambda words: read_item(words, names)))


def _with_story(file: Document, sheet: Sheet) -> Sheet:
    for key in ("Motto", "Goal", "Oath", "Notes", "Portrait"):
        sheet = file.told(key, sheet)

    def favorite(words: Reader) -> tuple[str, str]:
        return words.take("a skill", SKILL_NAMES), _short_text(words, "its use", LONGEST_USE)

    favorites = _once_each("Favorite", file.each("Favorite", favorite))
    return replace(sheet, story=replace(sheet.story, favorites=favorites))
