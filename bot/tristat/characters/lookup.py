"""`lookup`: any entry of the catalogue, in a few words, and where the book has it."""

import re
from collections.abc import Iterator
from functools import cache

from bot.game.call import Call
from bot.game.command import Commands
from bot.game.entry import Entry
from bot.game.lookup import Index
from bot.game.markup import bold, code, counted, listed
from bot.game.records import Draft
from bot.game.reply import Reply
from bot.tristat.catalogue.attributes import ATTRIBUTES, Attribute
from bot.tristat.catalogue.charts import MOST_RANKS, Pmv
from bot.tristat.catalogue.defects import DEFECTS, Defect
from bot.tristat.catalogue.gear import FITTINGS, GEAR, OBJECTS, Gear, StaticObject
from bot.tristat.catalogue.loading import load
from bot.tristat.catalogue.options import Buyable, Option
from bot.tristat.catalogue.skills import SKILL_GROUPS, SKILLS, Skill, SkillGroup, price_of
from bot.tristat.characters.budget import listed_price
from bot.tristat.gear import wording as gear

commands: Commands[Call] = Commands("Characters")
_LEVELS_SHOWN = 6
_PMV_PAGE = 10


class Part(Entry, frozen=True, kw_only=True):
    """An option that has an entry of its own in the book, such as a Combat Technique."""

    of: str


class Modifier(Entry, frozen=True, kw_only=True):
    """A PMV."""


class Term(Entry, frozen=True, kw_only=True):
    """A status or a derived value."""


def kind_of(entry: Entry) -> str:
    match entry:
        case Part():
            parent = ATTRIBUTES[entry.of]
            side = "Ability" if parent.offered[entry.id].slots > 0 else "Disability"
            return f"{parent.name} {side}" if parent.designed else parent.name
        case Modifier():
            return "PMV"
        case SkillGroup():
            return "Skill Group"
        case Gear() | StaticObject():
            return gear.kind_of(entry)
    return type(entry).__name__


@cache
def index() -> Index:
    parts = [
        Part(id=o.id, name=o.name, aliases=o.aliases, page=o.page, summary=o.summary, of=entry.id)
        for entry in ATTRIBUTES.values()
        for o in entry.offered.values()
        if o.slots
    ]
    pmvs = [Modifier(id=pmv, name=pmv.label, page=_PMV_PAGE) for pmv in Pmv]
    things = [each for key, each in GEAR.items() if key not in OBJECTS]
    shelves = (ATTRIBUTES, DEFECTS, SKILLS, SKILL_GROUPS, FITTINGS, OBJECTS)
    entries: list[Entry] = [entry for shelf in shelves for entry in shelf.values()]
    terms = load(Term, "terms.toml").values()
    return Index([*entries, *parts, *pmvs, *things, *terms], kind_of)


def _option(table: Draft, entry: Buyable, option: Option) -> str:
    notes = [f"{option.flat:+}"] * bool(option.flat)
    notes += [f"+{option.more} a Level"] * bool(option.more)
    if isinstance(entry, Attribute) and option.cost:
        notes.append(f"{listed_price(table, entry, option)} a Level")
    notes += [f"works at {option.shift:+} Levels"] * bool(option.shift)
    head = f"{option.name} ({', '.join(notes)})" if notes else option.name
    return f"{head}: {option.summary}" if option.summary else head


def _options(table: Draft, entry: Buyable) -> Iterator[str]:
    options = entry.offered.values()
    if isinstance(entry, Attribute) and entry.designed:
        yield "Abilities: " + ", ".join(each.name for each in options if each.slots > 0)
        yield "Disabilities: " + ", ".join(each.name for each in options if each.slots < 0)
    elif entry.choose or any(each.slots for each in options):
        yield "Choose from: " + ", ".join(each.name for each in options)
    else:
        yield from (_option(table, entry, each) for each in options)


def _scale(entry: Buyable) -> Iterator[str]:
    if scale := entry.scale:
        levels = range(scale.from_level, scale.from_level + _LEVELS_SHOWN)
        steps = (
            f"{level}: {scale.at(level)}" for level in levels if level <= (entry.most or level)
        )
        yield f"By {'BP' if isinstance(entry, Defect) else 'Level'}: {'; '.join(steps)}"


def _attribute(table: Draft, entry: Attribute) -> Iterator[str]:
    facts = [f"{listed_price(table, entry)} CP a Level"]
    facts += [f"uses {listed([each.label for each in entry.stats], 'or')}"] * bool(entry.stats)
    for verb, pmvs in (("needs", entry.required), ("may have", entry.optional)):
        facts += [f"{verb} {listed([each.label for each in pmvs])}"] * bool(pmvs)
    yield "; ".join(facts)


def _defect(entry: Defect) -> Iterator[str]:
    worth = (
        f"1 to {entry.most}"
        if entry.step == 1
        else f"{entry.step}, {2 * entry.step} or {3 * entry.step}"
    )
    yield f"{'No' if entry.reduces else worth} BP" + "; linked to an Attribute" * entry.linked


def _part(entry: Part) -> Iterator[str]:
    offered = ATTRIBUTES[entry.of].offered
    option = offered[entry.id]
    clashes = [o.name for o in offered.values() if o.id in option.forbids or option.id in o.forbids]
    facts = [counted(abs(option.slots), "slot")]
    facts += [f"up to {option.most} times"] * (option.most > 1)
    facts += [f"needs {offered[each].name}" for each in option.needs]
    yield "; ".join(facts + [f"not with {listed(clashes, 'or')}"] * bool(clashes))


def _facts(table: Draft, entry: Entry) -> Iterator[str]:
    yield re.sub("`(.+?)`", lambda command: code(command[1]), entry.summary)
    match entry:
        case Attribute() | Defect():
            yield from _attribute(table, entry) if isinstance(entry, Attribute) else _defect(entry)
            yield from _scale(entry)
            yield from _options(table, entry)
        case Part():
            yield from _part(entry)
        case Modifier():
            ranks = (f"{rank}: {Pmv(entry.id).at(rank)}" for rank in range(1, MOST_RANKS + 1))
            yield f"1 CP a Rank. {'; '.join(ranks)}"
        case Skill():
            uses = listed([each.label for each in entry.stats], "and" if entry.averaged else "or")
            yield f"Skill Points a Level: {price_of(table, entry)}"
            yield f"Adds to {entry.combat.upper() if entry.combat else uses or 'a Stat'}"
            named = [*entry.specialisations, *["any that you name"] * entry.open]
            yield f"Specialisations: {', '.join(named)}" * bool(named)
        case SkillGroup():
            yield f"Character Points a Level: {price_of(table, entry)}"
            if entry.covers:
                yield f"Covers {', '.join(SKILLS[each].name for each in entry.covers)}"


def _shown(table: Draft, entry: Entry) -> list[str]:
    if isinstance(entry, Gear | StaticObject):
        return gear.described(entry)
    page = f", page {entry.page}" * bool(entry.page)
    return [f"{bold(entry.name)}: {kind_of(entry)}{page}", *filter(None, _facts(table, entry))]


@commands.add(
    "lookup",
    "NAME",
    "lookup teleport",
    "lookup lightning reflexes",
    aliases=["look up", "what is"],
    slash=True,
    look=True,
    completes=lambda _: [entry.name for entry in index().names.entries],
)
def lookup(call: Call) -> Reply:
    """Look up an Attribute, Defect, Skill, Technique, Ability, Disability, PMV, status or item."""
    return index().answer(call, lambda entry: _shown(call.table, entry))
