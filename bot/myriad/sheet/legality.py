"""Which rules of character creation a sheet breaks. Nothing here refuses."""

from collections import Counter

from bot.game.markup import counted, listed
from bot.myriad.catalogue.books import CAREERS, GIFTS, LEGACIES, UPBRINGINGS
from bot.myriad.catalogue.notation import dice_text
from bot.myriad.catalogue.origins import Choosing, GiftLabel
from bot.myriad.sheet.sheet import OwnedGift, Sheet, Source
from grammar.words import name_key

STARTING_DICE = (8, 8, 6, 6, 6, 4)
STARTING_MARKS = 9
MOST_STARTING_MARKS = 3
FREE_GIFTS = 3


def starting_dice(legacy: str) -> list[int]:
    """A second Legacy Trait brings another d4."""
    return [*STARTING_DICE, *[4] * (len(LEGACIES[legacy].traits) - 1)]


def unmet(sheet: Sheet, owned: OwnedGift) -> list[str]:
    """What a gift needs that the sheet lacks."""
    gift, held = owned.gift, {each.id for each in sheet.gifts}
    groups = list(gift.needs)
    if gift.choice is Choosing.CAREER and owned.choice:
        groups += [(key,) for key in CAREERS[owned.choice].gifts]
    lacks = [
        listed([GIFTS[key].name for key in group], "or", 3)
        for group in groups
        if held.isdisjoint(group)
    ]
    if gift.needs_legacy and gift.needs_legacy != sheet.legacy:
        lacks.append(f"the {LEGACIES[gift.needs_legacy].name} legacy")
    lacks += [
        f"{trait.title()} d{sides}"
        for trait, sides in gift.needs_traits.items()
        if sheet.trait(trait) < sides
    ]
    faction = name_key(gift.needs_insider)
    chosen = [name_key(each.choice) for each in sheet.gifts if each.choice]
    if faction and not any(key in faction or faction in key for key in chosen):
        lacks.append(f"Insider ({gift.needs_insider})")
    if GiftLabel.MONSTROUS in gift.labels:
        lacks.append("a monstrous legacy")
    return lacks


def breaches(sheet: Sheet) -> list[str]:
    """The Host's characters are built as the Host likes."""
    return [] if sheet.hosted else [*_of_traits(sheet), *_of_marks(sheet), *_of_gifts(sheet)]


def _of_traits(sheet: Sheet) -> list[str]:
    dice = [sides for name, sides in sheet.traits.items() if name not in CAREERS]
    due = starting_dice(sheet.legacy)
    if Counter(dice) == Counter(due):
        return []
    return [f"Traits start as {dice_text(due)}; these are {dice_text(max(4, d) for d in dice)}."]


def _of_marks(sheet: Sheet) -> list[str]:
    notes, total = [], sum(sheet.marks.values())
    if total != STARTING_MARKS:
        notes.append(f"A character starts with {STARTING_MARKS} Marks; this one has {total}.")
    if high := [name.title() for name, n in sheet.marks.items() if n > MOST_STARTING_MARKS]:
        notes.append(f"A skill starts with at most {MOST_STARTING_MARKS} Marks: {listed(high)}.")
    return notes


def _of_gifts(sheet: Sheet) -> list[str]:
    origins = [LEGACIES[sheet.legacy], CAREERS[sheet.career], UPBRINGINGS.get(sheet.upbringing)]
    granted = [key for origin in origins if origin for key in origin.gifts]
    automatic = [gift.id for gift in GIFTS.values() if gift.automatic]
    due = len(granted) + len(automatic) + FREE_GIFTS
    starting = [each for each in sheet.gifts if each.source not in (Source.BOUGHT, Source.REWARD)]
    notes = []
    if len(starting) != due:
        notes.append(f"A character starts with {due} gifts; this one has {len(starting)}.")
    held = Counter((each.id, name_key(each.choice)) for each in sheet.gifts)
    if missing := set(granted + automatic) - {key for key, _ in held}:
        notes.append(f"It should have {listed(sorted(GIFTS[key].name for key in missing))}.")
    notes += [
        f"{GIFTS[key].name} can be taken only once, not {counted(copies, 'time')}."
        for (key, _), copies in held.items()
        if copies > 1 and not GIFTS[key].repeatable
    ]
    for owned in sheet.gifts:
        if owned.id not in granted and (lacks := unmet(sheet, owned)):
            notes.append(f"{owned.name} needs {listed(lacks)}.")
    return list(dict.fromkeys(notes))
