"""Reads Rondo's own format. A value is read as the same words are in a command."""

from decimal import Decimal
from typing import TypeVar

from msgspec.structs import replace

from bot.game.document import as_typed
from bot.game.markup import listed
from bot.game.names import Names
from bot.game.reader import Reader
from bot.game.reply import Refusal
from bot.myriad.attack.notation import read_outfit, read_weapon
from bot.myriad.catalogue.books import (
    CAREERS,
    CREATURES,
    GEAR_NAMES,
    NATURE_NAMES,
    RANK_NAMES,
    UPBRINGING_NAMES,
    names_of,
)
from bot.myriad.catalogue.gear import AnyGear
from bot.myriad.catalogue.homebrew import NO_HOMEBREW, Homebrew
from bot.myriad.catalogue.origins import Career, Choosing, Legacy
from bot.myriad.catalogue.starts import LEVELS, USUAL_START, Start
from bot.myriad.characters.editing import (
    LARGEST_SIZE,
    LONGEST_CHOICE,
    MOST_GIFTS,
    MOST_MARKS,
    SKILL_NAMES,
    owning,
    read_choice,
    read_trait_die,
    trait_names,
)
from bot.myriad.characters.growing import MOST_EXPERIENCE
from bot.myriad.characters.inventory import read_item_name
from bot.myriad.characters.story import LONGEST_USE
from bot.myriad.fight.bookkeeping import STATUS_NAMES
from bot.myriad.files.document import Document, take_known
from bot.myriad.files.items import read_item, with_items
from bot.myriad.files.writing import FLAGS, POINT_BUY
from bot.myriad.gifts.charges import amended
from bot.myriad.gifts.orders import GIFT_ORDERS
from bot.myriad.sheet.creation import homemade_careers, with_gift
from bot.myriad.sheet.ledger import LONGEST_HISTORY
from bot.myriad.sheet.parts import Ledger, Order, Orders, OwnedGift, Source, Stake
from bot.myriad.sheet.sheet import Sheet
from bot.myriad.terms import Recharge
from bot.myriad.trade.money import take_amount
from grammar.words import Kind

T = TypeVar("T")

_MOST_SKILL_DICE = 20
_CREATURE_NAMES = names_of((), CREATURES.values())
_RECHARGES = Names((recharge, recharge) for recharge in Recharge)
_IN_THE_STAKE = "in the stake"
_LONGEST_STAKE = 100
_SOURCES = Names((f"from {source}", source) for source in Source)
_GIFT_NOTES = Names(
    (note, note) for note in ("exhausted", "owing", "auto", "until", "holding", _IN_THE_STAKE)
)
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


def read_character(text: str, brew: Homebrew = NO_HOMEBREW) -> Sheet:
    file = Document(text)
    kinds: list[Names[Legacy]] = [brew.legacy_names, _CREATURE_NAMES]
    legacy, career = file.origin("Legacy", *kinds), file.origin("Career", brew.career_names)
    first = file.origin("First career", brew.career_names)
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
        own_legacy=brew.legacies.get(legacy.id),
        own_careers=homemade_careers(career, first),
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
        ledger=_ledger(file, first, brew),
    )
    flags = file.terms("Flags", lambda words: words.take(listed(FLAGS, "or"), _FLAGS))
    sheet = replace(sheet, **dict.fromkeys(flags, True))
    return _with_story(file, _with_gear(file, _with_traits(file, _with_gifts(file, sheet, brew))))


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


def _ledger(file: Document, first: Career | None, brew: Homebrew) -> Ledger:
    def gifts(key: str) -> tuple[str, ...]:
        return tuple(file.each(key, lambda words: take_known(words, "a gift", brew.gift_names).id))

    power = file.named("Power level", Names((name, name) for name in LEVELS))
    point_buy = file.named("Creation", Names([(POINT_BUY, POINT_BUY)]))
    return Ledger(
        start=Start(power or USUAL_START.power, bool(point_buy)),
        forgone=gifts("Forgone"),
        experience=file.number("Experience", MOST_EXPERIENCE),
        marks=_marks(file, "Marks bought", -MOST_MARKS),
        retrained=gifts("Retrained"),
        first_career=first.id if first else "",
        history=tuple(line[:300].rstrip() for line in file.texts("History"))[-LONGEST_HISTORY:],
    )


def _short_text(words: Reader, what: str, longest: int, count: int | None = None) -> str:
    text = words.free_text(what, count)
    if not 0 < len(text) <= longest:
        raise Refusal(f"There is room for 1 to {longest} characters in {what}.")
    return text


def with_every_career(sheet: Sheet, brew: Homebrew = NO_HOMEBREW) -> Sheet:
    """A file may raise the Trait of an Extra Career before it gives that gift."""
    return replace(
        sheet,
        own_careers=tuple(brew.careers.values()),
        traits=dict.fromkeys(CAREERS | brew.careers, 4),
    )


def _with_gifts(file: Document, sheet: Sheet, brew: Homebrew) -> Sheet:
    def add(words: Reader) -> None:
        nonlocal sheet
        gift, choice = take_known(words, "a gift", NATURE_NAMES, brew.gift_names), ""
        if gift.choice is Choosing.TEXT and words and words.next.kind is Kind.QUOTED:
            choice = _short_text(words, "its subject", LONGEST_CHOICE, 1)
        elif gift.choice and words and not (words.peek(_SOURCES) or words.peek(_GIFT_NOTES)):
            choice = read_choice(words, with_every_career(sheet, brew), gift, brew)
        owned = owning(gift, choice, brew)
        if words.keyword(_IN_THE_STAKE):
            sheet = _with_held(sheet, replace(owned, source=Source.LENT))
            return
        source = words.exactly(_SOURCES) or Source.PICKED
        exhausted = words.keyword("exhausted")
        owing = words.keyword("owing")
        order = words.take("always, ask or never", GIFT_ORDERS) if words.keyword("auto") else None
        due = words.take("a kind of recharge", _RECHARGES) if words.keyword("until") else None
        held = _short_text(words, "a stake", _LONGEST_STAKE, 1) if words.keyword("holding") else ""
        if len(sheet.gifts) >= MOST_GIFTS:
            raise Refusal(f"A character can have at most {MOST_GIFTS} gifts.")
        exhausted = exhausted and bool(due or held or gift.recharge)
        owned = replace(owned, source=source, exhausted=exhausted, order=order, owing=owing)
        sheet = with_gift(sheet, replace(owned, due=due, stake=Stake(held) if held else None))

    file.each("Gift", add)
    return sheet


def _with_held(sheet: Sheet, held: OwnedGift) -> Sheet:
    stake = sheet.gifts[-1].stake if sheet.gifts else None
    if stake is None or len(stake.gifts) >= MOST_GIFTS:
        raise Refusal("The gift above this one has no stake with room for it.")
    return amended(sheet, len(sheet.gifts) - 1, stake=replace(stake, gifts=(*stake.gifts, held)))


def _with_traits(file: Document, sheet: Sheet) -> Sheet:
    names = trait_names(sheet)

    def die(words: Reader) -> tuple[str, int]:
        return words.take("a Trait", names), read_trait_die(words)

    given = _once_each("Traits", file.terms("Traits", die))
    missing = [entry.name for entry in names.entries if entry.value not in given]
    if missing and sheet.legacy not in CREATURES:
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
    for key in ("Motto", "Goal", "Flaw", "Oath", "Notes", "Portrait"):
        sheet = file.told(key, sheet)

    def favorite(words: Reader) -> tuple[str, str]:
        return words.take("a skill", SKILL_NAMES), _short_text(words, "its use", LONGEST_USE)

    favorites = _once_each("Favorite", file.each("Favorite", favorite))
    hindered = tuple(f for f in sheet.story.flaws if f in map(as_typed, file.texts("Hindered by")))
    return replace(sheet, story=replace(sheet.story, favorites=favorites, hindered=hindered))
