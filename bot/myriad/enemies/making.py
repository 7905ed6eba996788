"""A finished minor character: class, legacy or creature, career, upgrades and extra gifts."""

from collections.abc import Iterable

from msgspec.structs import replace

from bot.myriad.catalogue.books import RANKS, TEMPLATES, UPGRADES
from bot.myriad.catalogue.origins import Career, Creature, Legacy, Rank, Upgrade
from bot.myriad.catalogue.powers import Rule
from bot.myriad.characters.editing import gaining
from bot.myriad.sheet.belongings import hold, receive
from bot.myriad.sheet.creation import minor_character
from bot.myriad.sheet.items import Item
from bot.myriad.sheet.parts import OwnedGift
from bot.myriad.sheet.sheet import Sheet


def monster(kind: Creature, rank: Rank | None = None, career: Career | None = None) -> Sheet:
    """A stat block is as printed at its own class. At another, it is its template at its Size."""
    rank = rank or RANKS[kind.rank or "typical"]
    if kind.base and rank.id != kind.rank:
        return replace(monster(TEMPLATES[kind.base], rank, career), size=kind.size)
    sheet = minor_character(rank, kind, career)
    gifts = (replace(each, choice=kind.subjects.get(each.id, "")) for each in sheet.gifts)
    sheet = upgraded(replace(sheet, gifts=tuple(gifts)), [UPGRADES[key] for key in kind.upgrades])
    for key in kind.gear:
        sheet = receive(sheet, Item(key))
        sheet = hold(sheet, sheet.items[-1])
    return replace(
        sheet,
        gifts=tuple(each for each in sheet.gifts if each.id not in kind.without),
        size=kind.size,
        swimming=sheet.follows(Rule.STRANDED_ON_LAND),
    )


def enemy(kind: Legacy, rank: Rank | None, career: Career | None) -> Sheet:
    if isinstance(kind, Creature):
        return monster(kind, rank, career)
    return minor_character(rank or RANKS["typical"], kind, career)


def upgraded(sheet: Sheet, upgrades: Iterable[Upgrade]) -> Sheet:
    """A gift that it already has counts once."""
    for upgrade in upgrades:
        held = {owned.id for owned in sheet.gifts}
        for key in (key for key in upgrade.gifts if key not in held):
            sheet = with_extra(sheet, OwnedGift(key, choice=upgrade.subjects.get(key, "")))
    return sheet


def with_extra(sheet: Sheet, owned: OwnedGift) -> Sheet:
    """With any gear that the gift brings. Only a repeatable gift is given twice."""
    same = [each for each in sheet.gifts if each.id == owned.id]
    if not owned.gift.repeatable and any(owned.choice in ("", each.choice) for each in same):
        return sheet
    return gaining(sheet, owned)[0]
