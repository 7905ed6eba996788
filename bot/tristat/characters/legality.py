"""The rules of character creation that a sheet breaks."""

from collections.abc import Iterator

from bot.game.markup import code, counted, listed
from bot.game.records import Draft
from bot.tristat import campaign
from bot.tristat.catalogue.attributes import ATTRIBUTES, Attribute
from bot.tristat.catalogue.charts import Pmv
from bot.tristat.catalogue.defects import DEFECTS
from bot.tristat.catalogue.options import Option
from bot.tristat.catalogue.skills import SKILL_GROUPS, SKILLS, price_of
from bot.tristat.characters.budget import attribute_cost, balance, linked_points
from bot.tristat.gear.gadgets import allowance
from bot.tristat.levels import level_of
from bot.tristat.owned import Owned
from bot.tristat.sheet import Sheet
from bot.tristat.terms import Stat

ADVISED_DEFECTS = 8


def breaches(table: Draft, sheet: Sheet, holder: Owned | None = None) -> list[str]:
    """One sentence for each, those of nested builds included."""
    found = [*_of_points(table, sheet, holder), *_of_stats(table, sheet), *_of_skills(table, sheet)]
    barred = holder.nest.excludes if holder and holder.nest else ()
    for owned in sheet.attributes:
        found += _of_an_attribute(table, sheet, owned)
        found += [f"It cannot have a {owned.entry.name} of its own."] * (owned.id in barred)
        if build := sheet.builds.get(owned.key):
            found += (f"{owned.name}: {each}" for each in breaches(table, build, owned))
    for owned in sheet.defects:
        found += _of_a_defect(sheet, owned)
    for owned in (*sheet.attributes, *sheet.defects):
        found += _of_options(table, sheet, owned)
    if sum(not each.linked for each in sheet.defects) > ADVISED_DEFECTS:
        found.append(f"The book advises at most {ADVISED_DEFECTS} Defects, besides linked ones.")
    if not (sheet.hosted or sheet.master) and allowance(sheet).levels_short:
        found.append("The gear needs more Levels of Gadgets.")
    return list(dict.fromkeys(found))


def _of_points(table: Draft, sheet: Sheet, holder: Owned | None) -> Iterator[str]:
    used, limit = balance(table, sheet, holder)
    for kind, some, most in zip(("Character", "Skill"), used, limit or used, strict=True):
        if some > most:
            yield f"{counted(some - most, f'{kind} Point')} over budget."


def _of_stats(table: Draft, sheet: Sheet) -> Iterator[str]:
    level = level_of(table)
    for stat in Stat:
        value = sheet.stats[stat]
        if value > level.stat_maximum:
            yield f"{stat.label} {value} is above the maximum of {level.stat_maximum}."
        elif value > level.stat_threshold and not sheet.hosted:
            yield f"{stat.label} {value} needs the Host's approval."


def _of_skills(table: Draft, sheet: Sheet) -> Iterator[str]:
    most, grouped = level_of(table).skill_maximum, campaign.SKILL_GROUPS.of(table) == "groups"
    if sheet.skills and grouped:
        yield "This table uses Skill Groups, not single Skills."
    if sheet.groups and not grouped:
        yield f"Skill Groups need {code('table set skills groups')}."
    for trained in (*sheet.skills, *sheet.groups):
        entry = SKILLS.get(trained.id) or SKILL_GROUPS[trained.id]
        if trained.level > most:
            yield f"{entry.name} {trained.level} is above Level {most}."
        if not price_of(table, entry).points:
            yield f"{entry.name} is not offered in this genre, so the Host must price it."


def _of_an_attribute(table: Draft, sheet: Sheet, owned: Owned) -> Iterator[str]:
    entry, name = ATTRIBUTES[owned.id], owned.name
    most = max(entry.most or 0, level_of(table).die)
    if owned.level > most:
        yield f"{name} {owned.level} is above Level {most}."
    if entry.designed and owned.power < 1:
        yield f"{name} has {counted(1 - owned.power, 'Ability slot')} too many for its Level."
    if entry.picks and owned.slots > owned.level:
        yield f"{name} {owned.level} is too low for choices that take {owned.slots}."
    yield from _of_pmvs(entry, owned)
    cost = attribute_cost(table, sheet, owned)
    if linked_points(sheet, owned) > max(cost, 0):
        yield f"The Defects on {name} give only the {cost} that it costs."


def _of_pmvs(entry: Attribute, owned: Owned) -> Iterator[str]:
    for pmv in Pmv:
        rank = owned.pmvs.get(pmv, 0)
        if pmv in entry.required and not rank:
            yield f"{owned.name} needs a Rank of {pmv.label}."
        if rank and pmv not in (*entry.required, *entry.optional):
            yield f"{owned.name} does not take {pmv.label}."
        if pmv is entry.level_limits and rank > owned.level:
            yield f"{owned.name} cannot have {pmv.label} {rank}, which is above its Level."


def _of_a_defect(sheet: Sheet, owned: Owned) -> Iterator[str]:
    entry, had = DEFECTS[owned.id], {each.id for each in sheet.attributes}
    most = next((each.most_level for each, _ in owned.chosen if each.most_level), entry.most)
    if most and owned.level > most:
        yield f"{entry.name} at {owned.level * entry.step} is above its usual {most * entry.step}."
    if entry.needs_attribute and entry.needs_attribute not in had:
        yield f"{entry.name} needs {ATTRIBUTES[entry.needs_attribute].name}."
    for other in had.intersection(entry.excludes):
        yield f"{entry.name} cannot go with {ATTRIBUTES[other].name}."
    for attribute in (each for each in sheet.attributes if each.key == owned.linked):
        if entry.only and attribute.id not in entry.only:
            yield f"{entry.name} does not apply to {attribute.entry.name}."
        if entry.below_level and owned.level >= attribute.level:
            yield f"{entry.name} {owned.level} needs a higher Level of {attribute.name}."


def _of_options(table: Draft, sheet: Sheet, owned: Owned) -> Iterator[str]:
    chosen = [option for option, _ in owned.in_force]
    for each in (owned.entry, *chosen):
        if each.setting and not campaign.in_play(table, each.setting):
            yield f"{each.name} needs {code(f'table set {each.setting} on')}."
    for option in chosen:
        yield from (f"{owned.name}: {each}" for each in _of_an_option(sheet, owned, option))


def _of_an_option(sheet: Sheet, owned: Owned, option: Option) -> Iterator[str]:
    offered, taken = owned.entry.offered, owned.options
    for other in option.forbids:
        if other in taken:
            yield f"{option.name} cannot go with {offered[other].name}."
    if option.not_with_all and all(other in taken for other in option.not_with_all):
        both = listed([offered[other].name for other in option.not_with_all])
        yield f"{option.name} cannot go with both {both}."
    for other in option.needs:
        if other not in taken:
            yield f"{option.name} needs {offered[other].name}."
    if option.needs_attribute and all(a.id != option.needs_attribute for a in sheet.attributes):
        yield f"{option.name} needs a {ATTRIBUTES[option.needs_attribute].name}."
    for pmv in option.without:
        if owned.pmvs.get(pmv):
            yield f"{option.name} does not take {pmv.label}."
    for pmv in option.with_targets:
        if owned.pmvs.get(pmv) and not owned.pmvs.get(Pmv.TARGETS):
            yield f"{option.name} takes {pmv.label} only with Targets."
    if option.most_area and owned.pmvs.get(Pmv.AREA, 0) > option.most_area:
        yield f"{option.name} allows at most Area {option.most_area}."
