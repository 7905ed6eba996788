"""Which rules of character creation a sheet breaks. Nothing here refuses."""

from collections import Counter

from bot.game.markup import counted, listed
from bot.myriad.catalogue.books import CAREERS, CREATURES, GIFTS, UPBRINGINGS
from bot.myriad.catalogue.companion_powers import Lend, Unleash
from bot.myriad.catalogue.gear import AnyGear, Label, Tier
from bot.myriad.catalogue.homebrew import gift_name, legacy_name
from bot.myriad.catalogue.notation import dice_text, money_text
from bot.myriad.catalogue.origins import Choosing, GiftLabel
from bot.myriad.catalogue.powers import Rule
from bot.myriad.catalogue.story_powers import Heirlooms
from bot.myriad.sheet.items import Item
from bot.myriad.sheet.parts import OwnedGift, Source
from bot.myriad.sheet.sheet import Sheet
from grammar.words import name_key

AUTOMATIC = [gift.id for gift in GIFTS.values() if gift.automatic]
UP_TO_EXPENSIVE = (Tier.CHEAP, Tier.AFFORDABLE, Tier.EXPENSIVE)


def starting_dice(sheet: Sheet) -> list[int]:
    """A second Legacy Trait brings another d4."""
    return [*sheet.ledger.start.level.dice, *[4] * (len(sheet.kind.traits) - 1)]


def granted(sheet: Sheet) -> list[str]:
    """The gifts that come without a choice. One that comes twice is a free pick the second time."""
    career = sheet.careers.get(sheet.ledger.first_career or sheet.career)
    origins = [sheet.kind, UPBRINGINGS.get(sheet.upbringing), career]
    return [*(key for origin in origins if origin for key in origin.gifts), *AUTOMATIC]


def _gifts_due(sheet: Sheet) -> int:
    return len(granted(sheet)) + sheet.ledger.start.level.gifts - len(sheet.ledger.forgone)


def picks_left(sheet: Sheet) -> int:
    starting = [
        each
        for each in sheet.gifts
        if each.source not in (Source.BOUGHT, Source.REWARD, Source.LENT)
    ]
    return _gifts_due(sheet) - len(starting) - len(sheet.ledger.retrained)


def unmet(sheet: Sheet, owned: OwnedGift) -> list[str]:
    """What a gift needs that the sheet lacks."""
    gift, held = owned.gift, sheet.gift_ids
    groups = list(gift.needs)
    if gift.choice is Choosing.CAREER and owned.choice:
        groups += [(key,) for key in (owned.career or CAREERS[owned.choice]).gifts]
    lacks = [
        listed([gift_name(key) for key in group], "or", 3)
        for group in groups
        if held.isdisjoint(group)
    ]
    if gift.needs_legacy and gift.needs_legacy != sheet.legacy and owned.source is not Source.LENT:
        lacks.append(f"the {legacy_name(gift.needs_legacy)} legacy")
    lacks += [
        f"{trait.title()} d{sides}"
        for trait, sides in gift.needs_traits.items()
        if sheet.trait(trait) < sides
    ]
    if gift.needs_insider and not is_insider(sheet, gift.needs_insider):
        lacks.append(f"Insider ({gift.needs_insider})")
    if gift.needs_attack and all(gift.needs_attack not in arm.weapon.dice for arm in sheet.arms):
        lacks.append(f"an attack that rolls {gift.needs_attack.title()}")
    unleashed = owned.choice and any(isinstance(power, Unleash) for power in gift.powers)
    if unleashed and GiftLabel.MONSTROUS not in GIFTS[owned.choice].labels:
        lacks.append("a Monstrous gift")
    minor = any(isinstance(power, Lend) and power.minor for power in gift.powers)
    if minor and owned.choice and GiftLabel.MAJOR in GIFTS[owned.choice].labels:
        lacks.append("a gift that is not Major")
    if GiftLabel.MONSTROUS in gift.labels:
        lacks.append("a monstrous legacy")
    return lacks


def is_insider(sheet: Sheet, faction: str) -> bool:
    """A faction may be written in part, or in the plural."""
    wanted = name_key(faction)
    chosen = [name_key(each.choice) for each in sheet.gifts if each.gift.of_a_faction]
    return any(key and (key.removesuffix("s") in wanted or wanted in key) for key in chosen)


def obstacle(sheet: Sheet, owned: OwnedGift) -> str:
    """Why a gift cannot be taken now, going on from its name."""
    same = [each for each in sheet.gifts if each.id == owned.id]
    if not owned.gift.repeatable and any(
        owned.gift.automatic or name_key(e.choice) == name_key(owned.choice) for e in same
    ):
        return "can be taken only once"
    if owned.gift.choice is Choosing.TRAIT and sheet.trait(owned.choice) == 12:
        return "cannot raise a d12"
    if owned.gift.choice is Choosing.CAREER and owned.choice == sheet.career:
        return "must be another career"
    lacks = unmet(sheet, owned)
    return f"needs {listed(lacks)}" if lacks else ""


def _beyond_gifts(sheet: Sheet, items: list[Item]) -> list[Item]:
    """What is left once each gift has covered the starting items that it allows."""
    left = list(items)
    for _, power in sheet.powers(Heirlooms):
        fitting = [
            item
            for item in left
            if item.gear.tier in UP_TO_EXPENSIVE
            and (Label.PROSCRIBED in item.gear.labels) is power.proscribed
            and item.count == 1
        ]
        left = [item for item in left if item not in fitting[: power.count]]
    return left


def is_free_at_the_start(sheet: Sheet, gear: AnyGear) -> bool:
    lawful = Label.PROSCRIBED not in gear.labels or sheet.follows(Rule.BLACK_MARKET)
    return lawful and gear.tier in (Tier.CHEAP, Tier.AFFORDABLE)


def all_breaches(sheet: Sheet) -> list[str]:
    """The Host's characters are built as the Host likes."""
    if sheet.hosted or sheet.bond:
        return []
    if sheet.legacy in CREATURES:
        return ["A creature is a companion, or one of the Host's characters."]
    return [*_of_traits(sheet), *_of_marks(sheet), *_of_gifts(sheet), *_of_belongings(sheet)]


def breaches(sheet: Sheet) -> list[str]:
    return [breach for breach in all_breaches(sheet) if breach not in sheet.ledger.allowed]


def _of_traits(sheet: Sheet) -> list[str]:
    dice = [sides for name, sides in sheet.traits.items() if name not in sheet.careers]
    due = starting_dice(sheet)
    if Counter(dice) == Counter(due):
        return []
    return [f"Traits start as {dice_text(due)}; these are {dice_text(max(4, d) for d in dice)}."]


def _of_marks(sheet: Sheet) -> list[str]:
    starting = Counter(sheet.marks)
    starting.subtract(sheet.ledger.marks)
    notes, total, level = [], starting.total(), sheet.ledger.start.level
    if total != level.marks:
        notes.append(f"A character starts with {level.marks} Marks; this one has {total}.")
    if high := sorted(name.title() for name, n in starting.items() if n > level.most_marks):
        notes.append(f"A skill starts with at most {level.most_marks} Marks: {listed(high)}.")
    return notes


def _of_gifts(sheet: Sheet) -> list[str]:
    free, notes = granted(sheet), []
    if left := picks_left(sheet):
        due = _gifts_due(sheet)
        notes.append(f"A character starts with {due} gifts; this one has {due - left}.")
    gifts = {each.id: each.gift for each in sheet.gifts}
    held = Counter((each.id, name_key(each.choice)) for each in sheet.gifts)
    excused = {*sheet.ledger.retrained, *sheet.ledger.forgone}
    if missing := set(free) - sheet.gift_ids - excused:
        notes.append(f"It should have {listed(sorted(gift_name(key) for key in missing))}.")
    notes += [
        f"{gifts[key].name} can be taken only once, not {counted(copies, 'time')}."
        for (key, _), copies in held.items()
        if copies > 1 and not gifts[key].repeatable
    ]
    for owned in sheet.gifts:
        if owned.id not in free and (lacks := unmet(sheet, owned)):
            notes.append(f"{owned.name} needs {listed(lacks)}.")
        if owned.source is Source.PICKED and GiftLabel.SECRET in owned.gift.labels:
            notes.append(f"{owned.name} is a faction's secret, and not for a new character.")
    return list(dict.fromkeys(notes))


def _of_belongings(sheet: Sheet) -> list[str]:
    """Once a character has a history, what it owns is the story's business."""
    if sheet.ledger.history:
        return []
    unpaid = [i for i in sheet.items if i.unpaid and not is_free_at_the_start(sheet, i.gear)]
    dear = [item.name for item in _beyond_gifts(sheet, unpaid)]
    notes = [f"Starting with {listed(dear)} needs the Host's consent."] if dear else []
    if sheet.money > (purse := sheet.trait("career")):
        notes.append(f"Its Career die gives ♪{purse} to start; it has {money_text(sheet.money)}.")
    return notes
