"""A sickness that is caught from a monster's own body, and worsens at each rest."""

from msgspec.structs import replace

from bot.dice.die import Die, Outcome, Roll
from bot.game.markup import bold
from bot.myriad.attack.run import Run
from bot.myriad.attack.specials import after_blow
from bot.myriad.attack.state import Blow
from bot.myriad.catalogue.story_powers import Infect
from bot.myriad.fight.conditions import mark
from bot.myriad.rolls.pool import named_dice
from bot.myriad.rolls.result import against_dice, shown
from bot.myriad.scene import Scene
from bot.myriad.sheet.sheet import CAST, Sheet
from bot.myriad.terms import RAGING, Status

CAUGHT, FOR_GOOD = 1, 2
_INFECTION = Die(12, "infection")
_SICKENING = frozenset({Status.SICK, Status.DYING})
"""Most who are made Sick by a wound are so after surviving it."""


def is_rabid(sheet: Sheet) -> bool:
    """Whatever cures Sick cures this too, and so does becoming such a monster."""
    return bool(sheet.rabies) and Status.SICK in sheet.statuses and not sheet.powers(Infect)


@after_blow
def _infect(run: Run, blow: Blow, before: Sheet) -> None:
    source, victim = run.table.get(CAST.shelf, blow.source), run.scene.fresh(before)
    if source is None or victim.gone or _SICKENING.isdisjoint(victim.statuses - before.statuses):
        return
    arm = source.arm(blow.arm)
    if arm is None or arm.item or "fighting" not in arm.weapon.dice:
        return
    if source.powers(Infect) or (is_rabid(source) and source.has(RAGING)):
        run.scene.put(replace(victim, rabies=CAUGHT))


def fester(scene: Scene, sheet: Sheet, days: int) -> int:
    """Roll for each night of a rest that began so, and count the days that can heal."""
    if not is_rabid(sheet):
        if sheet.rabies:
            scene.put(replace(scene.fresh(sheet), rabies=0))
        return days
    stage, good, lasting = sheet.statuses, 0, sheet.rabies == FOR_GOOD
    for _ in range(days):
        outcome = Outcome.BOTCH if lasting else _resist(scene, sheet)
        lasting = outcome is Outcome.BOTCH
        if lasting:
            stage = frozenset({Status.BERSERK})
            scene.put(replace(scene.fresh(sheet), rabies=FOR_GOOD))
            break
        failed = outcome is Outcome.FAILURE
        stage, good = _worse(stage) if failed else frozenset(), good + (not failed)
    for status in sorted(stage) if days else ():
        mark(scene, sheet, status)
        scene.say(f"{sheet.name} wakes {bold(status.label)}{', until cured' if lasting else ''}.")
    return good


def _worse(stage: frozenset[Status]) -> frozenset[Status]:
    if stage & RAGING:
        return frozenset({Status.CONFUSED, Status.BERSERK})
    return frozenset({Status.CONFUSED, *([Status.ENRAGED] if Status.CONFUSED in stage else [])})


def _resist(scene: Scene, sheet: Sheet) -> Outcome:
    faces = scene.cup.roll(named_dice(sheet, ("body", "legacy")))
    (infection,) = against = scene.cup.roll([_INFECTION])
    result = against_dice(faces, against)
    scene.rolls += [Roll("test", sheet.name, faces, *result), Roll("penalty", sheet.name, against)]
    scene.say(f"{sheet.name} fights a fever: {shown(faces, infection.face)} vs {infection.face}")
    return result.outcome
