"""New characters: a legal player character in one step, and minor characters by class."""

from collections import Counter
from collections.abc import Iterable
from decimal import Decimal

from msgspec.structs import replace

from bot.myriad.catalogue.books import CAREERS, GEAR, LEGACIES, RANKS, TRIOS
from bot.myriad.catalogue.origins import (
    Career,
    Choosing,
    Creature,
    Gift,
    Legacy,
    Rank,
    Trio,
    Upbringing,
)
from bot.myriad.catalogue.starts import USUAL_START, Level, Start
from bot.myriad.sheet.belongings import (
    gain,
    gain_fitted,
    main_weapon,
    sundry,
    with_item,
    within_grasp,
)
from bot.myriad.sheet.items import Where
from bot.myriad.sheet.legality import AUTOMATIC, obstacle, picks_left, starting_dice
from bot.myriad.sheet.parts import Ledger, OwnedGift, Source
from bot.myriad.sheet.sheet import Sheet
from bot.myriad.sheet.weight import kilos
from bot.myriad.terms import BASIC_TRAITS

_SKILLS_FOR_ANYONE = ("evasion", "observation", "shooting", "fighting", "athletics", "endurance")


def _suggested_marks(career: Career, level: Level) -> dict[str, int]:
    """Two in each of the career's skills, and then one at a time, other skills first."""
    others = [skill for skill in _SKILLS_FOR_ANYONE if skill not in career.skills][:3]
    order = [*career.skills * 2, *others * 2, *[*career.skills, *others] * level.most_marks]
    return dict(Counter(order[: level.marks]))


def outline(
    legacy: Legacy, career: Career, upbringing: Upbringing, start: Start = USUAL_START
) -> Sheet:
    """With the suggested dice and Marks and every gift that is given, but no picks or gear."""
    names = [*career.traits, "career", *(trait.name.lower() for trait in legacy.traits)]
    sheet = Sheet(
        id=0,
        name="",
        legacy=legacy.id,
        career=career.id,
        own_legacy=_if_homemade(legacy),
        own_careers=homemade_careers(career),
        upbringing="" if start.point_buy else upbringing.id,
        traits={},
        marks=_suggested_marks(career, start.level),
        ledger=Ledger(start, experience=start.experience),
    )
    sheet = replace(sheet, traits=dict(zip(names, starting_dice(sheet), strict=True)))
    sheet = _granted(sheet, legacy.gifts, Source.LEGACY, legacy.own_gifts)
    sheet = _granted(sheet, career.gifts, Source.CAREER, career.own_gifts)
    sheet = _granted(sheet, () if start.point_buy else upbringing.gifts, Source.UPBRINGING)
    return _granted(sheet, AUTOMATIC, Source.AUTOMATIC)


def with_picks(sheet: Sheet, wanted: Iterable[OwnedGift]) -> Sheet:
    """As many of these as the character may take, in order, until it has no picks left."""
    for owned in wanted:
        if picks_left(sheet) > 0 and not obstacle(sheet, owned):
            sheet = with_gift(sheet, owned)
    return sheet


def suggested_gifts(sheet: Sheet) -> list[OwnedGift]:
    career = sheet.careers[sheet.career]
    picks = _owned(career.picks, Source.PICKED, career.own_gifts)
    if sheet.ledger.start.level.gifts <= USUAL_START.level.gifts:
        return picks
    more = (owned for trio in TRIOS.values() for owned in trio_gifts(trio))
    plain = {o.id: o for o in more if not (o.gift.choice or o.gift.gear or o.gift.labels)}
    return [*picks, *(owned for key, owned in plain.items() if key not in career.picks)]


def finished(sheet: Sheet) -> Sheet:
    """With the suggested gifts for any picks that are left, its gear and its money."""
    career = sheet.careers[sheet.career]
    sheet = with_picks(sheet, suggested_gifts(sheet))
    return replace(_equipped(sheet, career), money=Decimal(sheet.trait("career")))


def player_character(
    legacy: Legacy, career: Career, upbringing: Upbringing, start: Start = USUAL_START
) -> Sheet:
    return finished(outline(legacy, career, upbringing, start))


def minor_character(rank: Rank, legacy: Legacy, career: Career | None) -> Sheet:
    """Only a creature can do without a career, and none has a Mind."""
    names = [name for name in BASIC_TRAITS if name != "mind" or not isinstance(legacy, Creature)]
    names += [*(["career"] if career else []), *(trait.name.lower() for trait in legacy.traits)]
    sheet = Sheet(
        id=0,
        name="",
        hosted=True,
        extra=True,
        rank=rank.id,
        legacy=legacy.id,
        career=career.id if career else "",
        own_legacy=_if_homemade(legacy),
        own_careers=homemade_careers(career),
        traits=dict.fromkeys(names, rank.die),
    )
    sheet = _granted(sheet, legacy.gifts, Source.LEGACY, legacy.own_gifts)
    if career:
        sheet = _granted(sheet, career.gifts, Source.CAREER, career.own_gifts)
    sheet = _granted(sheet, rank.gifts, Source.AUTOMATIC)
    return _equipped(sheet, career) if career else sheet


def creature(kind: Creature) -> Sheet:
    gifts = tuple(OwnedGift(key, Source.LEGACY) for key in kind.gifts)
    return Sheet(id=0, name="", legacy=kind.id, traits=dict(kind.dice), gifts=gifts)


def stand_in() -> Sheet:
    """Somebody with every ordinary Trait, on whom a roll can be tried before anyone makes it."""
    return minor_character(RANKS["typical"], LEGACIES["human"], CAREERS["laborer"])


def with_gift(sheet: Sheet, owned: OwnedGift) -> Sheet:
    traits = sheet.traits
    if owned.gift.choice is Choosing.CAREER and owned.choice:
        traits = {owned.choice: 4} | traits
    return replace(sheet, gifts=(*sheet.gifts, owned), traits=traits)


def without_gift(sheet: Sheet, at: int) -> Sheet:
    owned, traits = sheet.gifts[at], sheet.traits
    if owned.gift.choice is Choosing.CAREER:
        traits = {name: sides for name, sides in traits.items() if name != owned.choice}
    sheet = replace(sheet, gifts=sheet.gifts[:at] + sheet.gifts[at + 1 :])
    at_least_d4 = {name: max(sides, 4 - sheet.growth(name)) for name, sides in traits.items()}
    return within_grasp(replace(sheet, traits=at_least_d4))


def with_gear_of(sheet: Sheet, giver: Gift | Career) -> Sheet:
    for key in giver.gear:
        sheet = gain_fitted(sheet, GEAR[key], giver.fitted if isinstance(giver, Gift) else {})
    for name in giver.sundries:
        sheet = gain(sheet, sundry(name))
    return sheet


def _if_homemade(legacy: Legacy) -> Legacy | None:
    return None if legacy.id in LEGACIES or isinstance(legacy, Creature) else legacy


def homemade_careers(*careers: Career | None) -> tuple[Career, ...]:
    return tuple({c.id: c for c in careers if c and c.id not in CAREERS}.values())


def _owned(keys: Iterable[str], source: Source, homemade: Iterable[Gift]) -> list[OwnedGift]:
    own = {gift.id: gift for gift in homemade}
    return [OwnedGift(key, source, own=own.get(key)) for key in keys]


def _granted(
    sheet: Sheet, gifts: Iterable[str], source: Source, homemade: Iterable[Gift] = ()
) -> Sheet:
    for owned in _owned(gifts, source, homemade):
        if owned.gift.repeatable or owned.id not in sheet.gift_ids:
            sheet = with_gift(sheet, owned)
    return sheet


def _equipped(sheet: Sheet, career: Career) -> Sheet:
    """With all starting gear, leaving in store whatever would be a Burden and is not needed."""
    gifts = sorted(sheet.gifts, key=lambda owned: owned.source is not Source.CAREER)
    sheet = with_gear_of(sheet, career)
    for owned in gifts:
        sheet = with_gear_of(sheet, owned.gift)
    main = main_weapon(sheet)
    for item in reversed(sheet.items):
        spare = item.where is Where.CARRIED and not (main and main.item == item)
        lighter = with_item(sheet, replace(item, where=Where.STORED))
        if sheet.load and spare and (kilos(item) or lighter.load < sheet.load):
            sheet = lighter
    return sheet


def trio_gifts(trio: Trio) -> list[OwnedGift]:
    """Those that others may need come first."""
    gifts = [OwnedGift(pick.gift, choice=pick.choice) for pick in trio.gifts]
    return sorted(gifts, key=lambda owned: len(owned.gift.needs))
