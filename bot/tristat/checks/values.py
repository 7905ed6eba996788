"""What a Check Value is made of."""

from collections.abc import Iterable, Sequence

from bot.game.records import Draft
from bot.tristat.campaign import WOUND_PENALTIES
from bot.tristat.catalogue.effects import Source
from bot.tristat.catalogue.skills import SKILL_GROUPS, SKILLS
from bot.tristat.condition import Status
from bot.tristat.sheet import Sheet, Trained
from bot.tristat.terms import Figure, Stat
from grammar.words import name_key

COMBAT = "combat"
"""What an attack or a defence is about."""


def stat_value(sheet: Sheet, *stats: Stat) -> Source:
    """One Stat, or the mean of several, rounded up."""
    mean = -(-sum(map(sheet.stat, stats)) // len(stats))
    return Source("/".join(stat.label for stat in stats), mean)


def specialised(trained: Trained, specialisation: str) -> bool:
    return name_key(specialisation) in map(name_key, trained.specialisations)


def skill_bonus(sheet: Sheet, skill: str, specialisation: str = "") -> list[Source]:
    """The Skill's Level and any Specialisation. Nothing at all for the unskilled."""
    entry, taken = SKILLS[skill], [each for each in sheet.shape.skills if each.id == skill]
    fitting = [each for each in taken if specialisation and specialised(each, specialisation)]
    if entry.for_attribute:
        return [Source(entry.name, each.level) for each in fitting[:1]]
    if fitting:
        return [Source(entry.name, fitting[0].level), Source(specialisation, 1)]
    if taken:
        return [Source(entry.name, taken[0].level)]
    groups = [(SKILL_GROUPS[each.id], each.level) for each in sheet.shape.groups]
    return [Source(group.name, level) for group, level in groups if skill in group.covers][:1]


def wound_tier(sheet: Sheet) -> int:
    """The penalty that a character's Health Points call for, second wind aside."""
    return -2 * sum(sheet.health_left * 4 <= sheet.health * quarters for quarters in (1, 2, 3))


def standing(table: Draft, sheet: Sheet, about: Iterable[str]) -> Sequence[Source]:
    """The modifiers that apply by themselves."""
    subjects = {"", *about}
    found = [b.source for b in sheet.bonuses if b.figure is Figure.CHECK and b.on in subjects]
    if COMBAT in subjects:
        found += sheet.sources(Figure.COMBAT_CHECK)
    if sheet.condition.has(Status.IRRITATED):
        found.append(Source("irritated", -2))
    if sheet.wounds and WOUND_PENALTIES.of(table) == "on":
        tier = wound_tier(sheet)
        found += [Source("wounds", tier)] if tier < sheet.second_wind else []
    return found
