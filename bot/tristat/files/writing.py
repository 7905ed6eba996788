"""Writes a character in Rondo's own format: a `Key: value` on each line."""

from collections.abc import Iterator

from bot.game.document import headed
from bot.game.markup import quoted
from bot.tristat.catalogue.attributes import ATTRIBUTES, Attribute
from bot.tristat.catalogue.charts import Pmv
from bot.tristat.catalogue.defects import Defect
from bot.tristat.catalogue.skills import SKILLS
from bot.tristat.characters.wording import group_text
from bot.tristat.files.state import state_lines
from bot.tristat.gear.notation import item_text
from bot.tristat.owned import Owned
from bot.tristat.sheet import Sheet, Trained
from bot.tristat.terms import Stat

GAME = "Tri-Stat dX"
BEGIN, END = "Begin", "End"


def written(sheet: Sheet) -> str:
    items = (f"Item: {item_text(item)}" for item in sheet.items)
    state = (f"{key}: {value}" for key, value in state_lines(sheet) if value)
    return headed(GAME, [f"Name: {sheet.name}", *_build(sheet, whole=True), *items, *state])


def _build(sheet: Sheet, *, whole: bool) -> Iterator[str]:
    if whole:
        yield "Stats: " + ", ".join(f"{stat.label} {sheet.stats[stat]}" for stat in Stat)
    for owned in sheet.attributes:
        yield f"Attribute: {_owned(owned)}"
        yield from (f"  {line}" for line in _belonging_to(owned, sheet))
    yield from (f"Defect: {_owned(each)}" for each in sheet.defects if not each.linked)
    yield from (f"Skill: {_skill(each)}" for each in sheet.skills)
    yield from (f"Skill Group: {group_text(each)}" for each in sheet.groups)


def _belonging_to(owned: Owned, sheet: Sheet) -> Iterator[str]:
    if owned.using is not None:
        yield f"In use: {owned.using}"
    yield from (f"Limit: {_owned(each)}" for each in sheet.defects if each.linked == owned.key)
    if owned.nest and owned.key in sheet.builds:
        yield BEGIN
        yield from (f"  {x}" for x in _build(sheet.builds[owned.key], whole=owned.nest.role.whole))
        yield END


def _owned(owned: Owned) -> str:
    entry = owned.entry
    level = owned.level * (entry.step if isinstance(entry, Defect) else 1)
    required = entry.required if isinstance(entry, Attribute) else ()
    parts = [f"{entry.name} {level}" + f" {quoted(owned.label)}" * bool(owned.label)]
    parts += [option.name + f" x{times}" * (times > 1) for option, times in owned.chosen]
    parts += [f"{p.label} {owned.pmvs.get(p, 0)}" for p in Pmv if p in (*owned.pmvs, *required)]
    parts += [f"{owned.focus.label} Attack"] if owned.focus else []
    parts += [f"resisted by {owned.resisted_by.label}"] * (owned.resisted_by is not Stat.BODY)
    parts += [f"cost {owned.cost}"] * (owned.cost is not None)
    parts += ["one identity"] * owned.one_identity
    if owned.skill:
        parts.append(f"using {SKILLS[owned.skill].name} {owned.specialisation}".strip())
    return ", ".join(parts)


def _skill(trained: Trained) -> str:
    entry = SKILLS[trained.id]
    names = [
        ATTRIBUTES[each].name if entry.for_attribute else quoted(each)
        for each in trained.specialisations
    ]
    return f"{entry.name} {trained.level} {', '.join(names)}".strip()
