"""What the builder shows at each step: the character so far, its budget, and the menus."""

from collections.abc import Iterable, Iterator
from enum import StrEnum, auto

import msgspec

from bot.game.cast import LONGEST_NAME
from bot.game.entry import Entry
from bot.game.markup import bold, listed
from bot.game.records import Draft
from bot.game.reply import MOST_OPTIONS, Choice, Field, Menu
from bot.tristat import campaign
from bot.tristat.catalogue.attributes import ATTRIBUTES, Attribute
from bot.tristat.catalogue.charts import MOST_RANKS
from bot.tristat.catalogue.defects import DEFECTS, Defect
from bot.tristat.catalogue.gear import PROTECTION, VEHICLES, WEAPONS
from bot.tristat.catalogue.skills import SKILL_GROUPS, SKILLS, Skill, SkillGroup, price_of
from bot.tristat.characters import wording
from bot.tristat.characters.budget import listed_price
from bot.tristat.characters.legality import breaches
from bot.tristat.characters.nesting import Place
from bot.tristat.gear.gadgets import allowance
from bot.tristat.gear.wording import title
from bot.tristat.levels import level_of
from bot.tristat.sheet import Sheet
from bot.tristat.terms import Stat

_MOST_SHOWN = 8
_MOST_NOTES = 2
_SPECIAL_RANGED = "special-ranged-attack"

Offer = Attribute | Defect | Skill | SkillGroup


class Step(StrEnum):
    STATS = auto()
    ATTRIBUTES = auto()
    DEFECTS = auto()
    SKILLS = auto()
    GEAR = auto()


class Pick(msgspec.Struct, frozen=True, omit_defaults=True):
    """Something from a menu, whose Level and options are being chosen."""

    id: str
    before: Sheet
    level: str = ""
    label: str = ""
    details: str = ""
    lacks: str = ""
    """Why it is not on the sheet yet."""


class Build(msgspec.Struct, frozen=True, omit_defaults=True):
    sheet: Sheet = msgspec.field(default_factory=lambda: Sheet(id=0, name="The character"))
    step: Step = Step.STATS
    pick: Pick | None = None


_EXAMPLES = {
    Step.STATS: "body 6 mind 5 soul 7",
    Step.ATTRIBUTES: "flight 2, tough 0",
    Step.DEFECTS: "phobia 2 (rats)",
    Step.SKILLS: "computers 2 hacking",
    Step.GEAR: "revolver with scope",
}


def offers(table: Draft, step: Step) -> dict[str, Offer]:
    if step is Step.SKILLS:
        return {**SKILL_GROUPS} if campaign.SKILL_GROUPS.of(table) == "groups" else {**SKILLS}
    if step is Step.ATTRIBUTES:
        return {**ATTRIBUTES}
    return {**DEFECTS} if step is Step.DEFECTS else {}


def screen(table: Draft, build: Build) -> tuple[str, list[Choice]]:
    at = list(Step).index(build.step)
    heading = f"New character, {at + 1} of {len(Step)}: {build.step.capitalize()}"
    lines = [bold(heading), *_so_far(table, build.sheet)]
    if build.pick and (entry := offers(table, build.step).get(build.pick.id)):
        lines += filter(None, (_about(table, entry), _reach(build, build.pick), build.pick.lacks))
        choices = _of_a_pick(table, entry, build.sheet)
    else:
        choices = [*_menus(table, build.step), *_buttons(at, build.step)]
    return "\n".join(lines), choices


def _so_far(table: Draft, sheet: Sheet) -> Iterator[str]:
    yield wording.points_text(table, Place(sheet))
    yield f"{wording.stats_text(sheet)}; {wording.derived_text(table, sheet)}"
    rows = {
        "Attributes": [wording.owned_text(sheet, each) for each in sheet.attributes],
        "Defects": [wording.owned_text(sheet, each) for each in sheet.defects],
        "Skills": [*map(wording.skill_text, sheet.skills), *map(wording.group_text, sheet.groups)],
        "Gear": [*map(title, sheet.items)],
    }
    for label, parts in rows.items():
        if parts:
            yield f"{label}: {'…, ' * (len(parts) > _MOST_SHOWN)}{', '.join(parts[-_MOST_SHOWN:])}"
    if any(gadgets := allowance(sheet)):
        yield str(gadgets)
    yield from (f"Note: {each}" for each in breaches(table, sheet)[:_MOST_NOTES])


def _menu(label: str, command: str, names: Iterable[object], most: int = 1) -> list[Choice]:
    """As many menus as the names need."""
    options = [str(name) for name in names]
    count = -(-len(options) // MOST_OPTIONS)
    parts = [
        options[len(options) * n // count : len(options) * (n + 1) // count] for n in range(count)
    ]
    return [
        Choice(
            f"{label}: {part[0]} to {part[-1]}" if count > 1 else label,
            f"char build {command}",
            menu=Menu(tuple(part), 1, min(most, len(part))),
        )
        for part in parts
    ]


def _names(entries: Iterable[Entry]) -> list[str]:
    return sorted(entry.name for entry in entries)


def _menus(table: Draft, step: Step) -> Iterator[Choice]:
    if step is Step.STATS:
        values = range(1, min(level_of(table).stat_maximum, MOST_OPTIONS) + 1)
        for stat in Stat:
            yield from _menu(stat.label, "add", (f"{stat.label} {value}" for value in values))
    elif step is Step.GEAR:
        weapons = (each for each in WEAPONS.values() if not (each.needs or each.lost))
        yield from _menu("Weapons", "add", _names(weapons))
        yield from _menu("Armour and shields", "add", _names(PROTECTION.values()))
        yield from _menu("Vehicles", "add", _names(VEHICLES.values()))
    else:
        yield from _menu(step.capitalize(), "pick", _names(offers(table, step).values()))


def _buttons(at: int, step: Step) -> Iterator[Choice]:
    steps = list(Step)
    field = Field(f"Such as: {_EXAMPLES[step]}", "typed", required=True)
    if at:
        yield Choice(f"Back to {steps[at - 1].capitalize()}", f"char build {steps[at - 1]}")
    if step is not steps[-1]:
        yield Choice(f"Next: {steps[at + 1].capitalize()}", f"char build {steps[at + 1]}")
    yield Choice("Type it", "char build add", form=(field,))
    yield Choice("Undo", "char build back")
    name = Field("Name", "name", required=True, longest=LONGEST_NAME)
    yield Choice("Name it and finish", "char build finish", form=(name,))


def _about(table: Draft, entry: Offer) -> str:
    if isinstance(entry, Attribute):
        price = f"{listed_price(table, entry)} a Level."
        if pmvs := [pmv.label for pmv in (*entry.required, *entry.optional)]:
            price += f" It takes Ranks of {listed(pmvs)}."
    else:
        price = "" if isinstance(entry, Defect) else f"{price_of(table, entry)} a Level."
    return " ".join(filter(None, (f"{bold(entry.name)}:", price, entry.summary)))


def _reach(build: Build, pick: Pick) -> str:
    """What the Level and the Ranks chosen so far come to."""
    changed = (each for each in build.sheet.attributes if each not in pick.before.attributes)
    reach = next(map(wording.reach_text, changed), "")
    return f"As chosen: {reach}" if reach else ""


def _of_a_pick(table: Draft, entry: Offer, sheet: Sheet) -> list[Choice]:
    level, own = level_of(table), list(dict.fromkeys(each.name for each in sheet.attributes))
    if isinstance(entry, Defect):
        points = (entry.step * steps for steps in range(1, (entry.most or 1) + 1))
        menus = _menu("Bonus Points", "level", points)
        menus += _menu("The Attribute that it limits", "with on", own[:MOST_OPTIONS] * entry.linked)
    else:
        most = (entry.most or level.die) if isinstance(entry, Attribute) else level.skill_maximum
        menus = _menu("Level", "level", range(1, min(most, MOST_OPTIONS) + 1))
    if isinstance(entry, Attribute) and (pmvs := (*entry.required, *entry.optional)):
        ranks = range(1, min(MOST_RANKS, MOST_OPTIONS // len(pmvs)) + 1)
        menus += _menu("Ranks", "with", (f"{pmv.label} {n}" for pmv in pmvs for n in ranks))
    if isinstance(entry, Attribute | Defect):
        menus += _menu("Options", "with", _names(entry.offered.values()), _MOST_SHOWN)
    elif isinstance(entry, Skill) and entry.for_attribute:
        menus += _menu("The Attribute", "with", sorted({e.entry.name for e in sheet.attributes}))
    elif isinstance(entry, Skill) and entry.id == _SPECIAL_RANGED:
        named = (each.label for each in sheet.attributes if each.label and each.attacks())
        menus += _menu("The attack", "label", list(dict.fromkeys(named))[:MOST_OPTIONS])
    elif isinstance(entry, Skill):
        menus += _menu("Specialisations", "with", entry.specialisations, _MOST_SHOWN)
    label = Field("Its name, or what it is about", "as", required=True, longest=LONGEST_NAME)
    details = Field("Such as: range 2 area 1", "typed", required=True)
    return [
        *menus,
        Choice("Done", "char build done"),
        Choice("Name it", "char build label", form=(label,)),
        Choice("Type details", "char build with", form=(details,)),
        Choice("Undo", "char build back"),
    ]
