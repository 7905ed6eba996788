"""From what was typed to a Check Value, and the roll against it."""

from collections.abc import Iterable

import msgspec

from bot.dice.die import Faces
from bot.game.call import Call
from bot.game.cast import controls, from_the_sheet
from bot.game.markup import bold, code, listed, typed
from bot.game.reply import Refusal
from bot.tristat.catalogue.effects import Source
from bot.tristat.catalogue.skills import Skill, SkillGroup
from bot.tristat.checks.check import Check, check
from bot.tristat.checks.values import COMBAT, skill_bonus, standing, stat_value
from bot.tristat.checks.vocabulary import ASPECTS, Option
from bot.tristat.checks.wish import Wish
from bot.tristat.levels import level_of
from bot.tristat.scene import Scene
from bot.tristat.sheet import Sheet
from bot.tristat.terms import Figure, Stat

_DRAWN_ON = {skill: aspect.id for aspect in ASPECTS.values() for skill in aspect.skills}
_POWER_USAGE = "power-usage"


class Effort(msgspec.Struct, frozen=True, omit_defaults=True):
    """One character's part in a check, before the dice."""

    who: str
    subject: str
    parts: tuple[Source, ...]
    character: int = 0
    hosted: bool = False


def reckon(call: Call, wish: Wish, *, pitted: bool = False) -> Effort:
    """`pitted` is Attribute against Attribute, where their own bonuses do not count."""
    sheet, asked = wish.sheet, _asked_for(call, wish)
    if sheet is None or wish.value is not None:
        who = sheet.name if sheet else call.speaker.name
        return Effort(who, "", (Source("", wish.value or 0), *asked))
    with from_the_sheet(sheet):
        about, base = _base(sheet, wish)
        parts = [base, *_training(call, sheet, wish), *asked]
        about |= _subjects(call, sheet, wish, pitted=pitted)
    parts += standing(call.table, sheet, about)
    names = [base.name, *(each.name for each in (*wish.attributes, *wish.aspects))]
    if wish.skill:
        fitting = f" ({wish.specialisation})" if wish.specialisation else ""
        names.append(wish.skill.name + fitting)
    subject = listed(names[1:]) or names[0]
    return Effort(sheet.name, subject, tuple(parts), sheet.id, sheet.hosted)


def _asked_for(call: Call, wish: Wish) -> list[Source]:
    parts = []
    if wish.difficulty:
        parts.append(Source(wish.difficulty.name, wish.difficulty.modifier(level_of(call.table))))
    if Option.SYNERGY in wish.options:
        parts.append(Source("synergy", wish.options[Option.SYNERGY]))
    if Option.UNFAMILIAR in wish.options and not wish.skill:
        parts.append(Source("unfamiliar", wish.options[Option.UNFAMILIAR]))
    return parts + wish.modifiers


def _base(sheet: Sheet, wish: Wish) -> tuple[set[str], Source]:
    skill = wish.skill if isinstance(wish.skill, Skill) else None
    combat = None if wish.stats else wish.combat or (skill and skill.combat)
    if combat:
        return {COMBAT}, Source(combat.upper(), sheet.acv if combat is Figure.ACV else sheet.dcv)
    stats = wish.stats or usual_stats(wish)
    return set(stats), stat_value(sheet, *stats)


def usual_stats(wish: Wish) -> list[Stat]:
    """Where the book offers a choice of Stats, the first."""
    if wish.attributes:
        return [*wish.attributes[0].stats[:1]] or [Stat.SOUL]
    if isinstance(wish.skill, Skill):
        return [*wish.skill.stats[: None if wish.skill.averaged else 1]]
    if wish.aspects:
        return [wish.aspects[0].stat]
    raise Refusal(f"Say which Stat goes with that, as in {code('roll mind technical')}.")


def _training(call: Call, sheet: Sheet, wish: Wish) -> list[Source]:
    skill, in_combat = wish.skill, bool(wish.combat)
    usage = [part for each in wish.attributes for part in skill_bonus(sheet, _POWER_USAGE, each.id)]
    parts = [max(usage)] if usage and not in_combat else []
    if skill is None:
        return parts
    if isinstance(skill, SkillGroup):
        if in_combat:
            raise Refusal("A Skill Group gives no bonus in combat.")
        bonus = [
            Source(skill.name, each.level) for each in sheet.shape.groups if each.id == skill.id
        ]
    elif skill.for_attribute:
        if not wish.attributes:
            raise Refusal(f"Name the Attribute, as in {code('roll teleport')}.")
        return parts
    else:
        if controls(call, sheet):
            _require_subject(sheet, skill, wish.specialisation)
        bonus = skill_bonus(sheet, skill.id, wish.specialisation)
        in_combat = in_combat or bool(skill.combat)
    if not bonus and Option.REQUIRED in wish.options:
        call.forbid(f"{bold(sheet.name)} cannot do that without {skill.name}.", sheet.name)
    if not bonus and Option.UNFAMILIAR in wish.options and not in_combat:
        bonus = [Source("unfamiliar", wish.options[Option.UNFAMILIAR])]
    return parts + bonus


def _require_subject(sheet: Sheet, skill: Skill, specialisation: str) -> None:
    taken = [each for each in sheet.shape.skills if each.id == skill.id]
    if len(taken) > 1 and not specialisation:
        subjects = [code(typed(name)) for each in taken for name in each.specialisations]
        raise Refusal(f"Say which {skill.name}: {listed(subjects, 'or')}.")


def _subjects(call: Call, sheet: Sheet, wish: Wish, *, pitted: bool) -> set[str]:
    about = {each for aspect in wish.aspects for each in (aspect.id, *aspect.within)}
    if wish.skill:
        about |= {wish.skill.id, _DRAWN_ON.get(wish.skill.id, "")}
    for attribute in wish.attributes:
        if not level_in(sheet, [attribute.id]):
            call.forbid(f"{bold(sheet.name)} has no {attribute.name} in use.", sheet.name)
        about.add(attribute.id)
        if not pitted:
            about |= {each.on for each in attribute.effects if each.figure is Figure.CHECK}
    return about


def level_in(sheet: Sheet, attributes: Iterable[str]) -> int:
    """The sum of their Levels, counting the best of any that is taken twice."""
    return sum(
        max((each.level for each in sheet.working() if each.id == attribute), default=0)
        for attribute in attributes
    )


def rolled(scene: Scene, effort: Effort, faces: Faces = ()) -> Check:
    return check(scene, None, effort.parts, who=effort.who, faces=faces)
