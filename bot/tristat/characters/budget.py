"""What a character costs, and what it has to spend."""

from typing import NamedTuple

from bot.game.records import Draft, Shelf
from bot.tristat.campaign import STAT_COSTS, in_play
from bot.tristat.catalogue.attributes import ATTRIBUTES, Attribute
from bot.tristat.catalogue.defects import DEFECTS
from bot.tristat.catalogue.options import Option, Role
from bot.tristat.catalogue.skills import SKILL_GROUPS, SKILLS, price_of
from bot.tristat.levels import level_of
from bot.tristat.owned import Owned
from bot.tristat.sheet import Sheet, Trained
from bot.tristat.terms import Figure, Stat

CAMPAIGN_POINTS = Shelf("tristat.points", int)
ATTRIBUTE_PRICES = Shelf("tristat.attribute-price", int)

_STAT_BANDS = {
    4: (1, 3, 5, 7),
    6: (1, 4, 7, 10),
    8: (2, 6, 10, 14),
    10: (3, 6, 11, 15),
    12: (3, 8, 13, 17),
    20: (5, 11, 18, 30),
}
"""With variable costs, the highest values that cost 1, 2, 3 and 4."""


class Points(NamedTuple):
    character: int
    skill: int


def campaign_points(table: Draft) -> int:
    """The Host's figure, or else the top of the power level's range."""
    level = level_of(table)
    return table.get(CAMPAIGN_POINTS) or level.most_points or level.least_points


def stat_cost(table: Draft, value: int) -> int:
    if STAT_COSTS.of(table) == "flat":
        return 2 * value
    return value + sum(max(value - top, 0) for top in _STAT_BANDS[level_of(table).die])


def price_key(entry: Attribute, variant: Option | None) -> str:
    usual = next((each for each in entry.offered.values() if each.cost == entry.cost), None)
    return entry.id if variant is None or variant == usual else f"{entry.id}:{variant.id}"


def listed_price(table: Draft, entry: Attribute, variant: Option | None = None) -> int:
    """The price of a Level at this table."""
    if (house := table.get(ATTRIBUTE_PRICES, price_key(entry, variant))) is not None:
        return house
    if variant and variant.cost is not None:
        return variant.cost
    if entry.cost_without_knockback and not in_play(table, "knockback"):
        return entry.cost_without_knockback
    return entry.cost


def level_price(table: Draft, sheet: Sheet, owned: Owned) -> int:
    entry, chosen = ATTRIBUTES[owned.id], [option for option, _ in owned.chosen]
    variant = next((option for option in chosen if option.cost is not None), None)
    price = listed_price(table, entry, variant) + sum(option.more for option in chosen)
    if entry.secondary_cost:
        namesakes = (each for each in sheet.attributes if each.id == owned.id)
        if max(namesakes, key=lambda each: each.level).key != owned.key:
            price = min(price, entry.secondary_cost)
    price = price if owned.cost is None else owned.cost
    cuts = (d.level for d in sheet.defects if d.linked == owned.key and DEFECTS[d.id].reduces)
    return max(price - sum(cuts), min(price, 1))


def attribute_cost(table: Draft, sheet: Sheet, owned: Owned) -> int:
    levels = owned.level * level_price(table, sheet, owned)
    flat = sum(option.flat * times for option, times in owned.chosen)
    cost = max(levels + flat, min(levels, 1)) + sum(owned.pmvs.values())
    if owned.nest and owned.nest.role is Role.MACHINE:
        added = sheet.builds[owned.key]
        cost += (spent(table, added, whole=False).character - bonus_points(table, added) + 1) // 2
    return cost


def defect_points(owned: Owned) -> int:
    entry = DEFECTS[owned.id]
    flat = sum(option.flat for option, _ in owned.chosen)
    return 0 if entry.reduces else owned.level * entry.step + flat - owned.one_identity


def linked_points(sheet: Sheet, attribute: Owned) -> int:
    return sum(defect_points(each) for each in sheet.defects if each.linked == attribute.key)


def bonus_points(table: Draft, sheet: Sheet) -> int:
    """Linked Defects give no more than their Attribute costs."""
    return sum(defect_points(each) for each in sheet.defects if not each.linked) + sum(
        min(linked_points(sheet, each), attribute_cost(table, sheet, each))
        for each in sheet.attributes
    )


def skill_cost(table: Draft, trained: Trained) -> int:
    """The first Specialisation is free."""
    more = max(len(trained.specialisations) - 1, 0)
    return trained.level * price_of(table, SKILLS[trained.id]).points + more


def group_cost(table: Draft, trained: Trained) -> int:
    return trained.level * price_of(table, SKILL_GROUPS[trained.id]).points


def costs(table: Draft, sheet: Sheet, *, whole: bool = True) -> dict[str, int]:
    """Where the Character Points have gone."""
    return {
        "Stats": sum(stat_cost(table, sheet.stats[stat]) for stat in Stat) if whole else 0,
        "Attributes": sum(attribute_cost(table, sheet, each) for each in sheet.attributes),
        "Skill Groups": sum(group_cost(table, each) for each in sheet.groups),
    }


def spent(table: Draft, sheet: Sheet, *, whole: bool = True) -> Points:
    skills = sum(skill_cost(table, each) for each in sheet.skills)
    return Points(sum(costs(table, sheet, whole=whole).values()), skills)


def _granted(table: Draft, holder: Owned | None) -> Points:
    level = level_of(table)
    if holder is None or (nest := holder.nest) is None:
        return Points(campaign_points(table), level.skill_points)
    dice = nest.dice * holder.level + sum(each.dice_points * n for each, n in holder.chosen)
    skills = nest.flat_skills + nest.skills * holder.level
    if nest.role.whole and not skills:
        skills = level.skill_points
    return Points(nest.flat + nest.points * holder.level + dice * level.die, skills)


def allowance(table: Draft, sheet: Sheet, holder: Owned | None = None) -> Points:
    """What a character may spend, or the nested build that the Attribute `holder` pays for."""
    granted, earned = _granted(table, holder), sheet.advancement - sheet.earmarked
    bonuses = (bonus for each in (*sheet.attributes, *sheet.defects) for bonus in each.bonuses())
    more_skills = sum(each.source.amount for each in bonuses if each.figure is Figure.SKILL_POINTS)
    return Points(
        granted.character + bonus_points(table, sheet) + sheet.background + earned,
        max(granted.skill + more_skills, 0) + sheet.skill_advancement,
    )


def balance(
    table: Draft, sheet: Sheet, holder: Owned | None = None
) -> tuple[Points, Points | None]:
    """What is spent, and the limit. The Host's characters and a mecha's additions have none."""
    role = holder.nest.role if holder and holder.nest else None
    used = spent(table, sheet, whole=role is None or role.whole)
    free = role is Role.MACHINE or (role is None and bool(sheet.hosted or sheet.master))
    return used, None if free else allowance(table, sheet, holder)
