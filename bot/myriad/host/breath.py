"""The clock of somebody who has no air."""

import msgspec
from msgspec.structs import replace

from bot.dice.die import Outcome
from bot.game.markup import bold
from bot.myriad.attack.damage import airtight
from bot.myriad.catalogue.powers import Rule
from bot.myriad.fight.conditions import inflict
from bot.myriad.fight.progress import bare_roll
from bot.myriad.scene import Scene
from bot.myriad.sheet.sheet import Sheet
from bot.myriad.terms import Status

ROUNDS_A_MINUTE = 10
HELD_FOR = 2 * ROUNDS_A_MINUTE
FATAL_AFTER = 4 * ROUNDS_A_MINUTE
_SENSELESS = frozenset({Status.UNCONSCIOUS, Status.DYING})


class Breath(msgspec.Struct, frozen=True, omit_defaults=True):
    held: int = 0
    senseless: int = 0
    """Rounds, as `held` is."""


def needs_air(sheet: Sheet) -> bool:
    return not (sheet.gone or airtight(sheet) or sheet.follows(Rule.MACHINE))


def go_without(
    scene: Scene, sheet: Sheet, breath: Breath, *, exerted: bool = False, reeled: bool = False
) -> Breath:
    """One round. Somebody who `reeled` was Reeling when their turn came."""
    if not needs_air(sheet):
        return Breath()
    if sheet.has(_SENSELESS):
        if breath.senseless + 1 >= FATAL_AFTER:
            inflict(scene, sheet, Status.DEAD)
            scene.say(f"{sheet.name} has suffocated, and is {bold('Dead')}.")
        return replace(breath, senseless=breath.senseless + 1)
    if reeled:
        _gasp(scene, sheet, Status.UNCONSCIOUS, "body")
        return Breath(HELD_FOR)
    if exerted or breath.held >= HELD_FOR:
        _gasp(scene, sheet, Status.REELING, "body", "endurance")
    return Breath(breath.held + 1)


def _gasp(scene: Scene, sheet: Sheet, fate: Status, *traits: str) -> None:
    result, dice = bare_roll(scene, sheet, *traits)
    if result.outcome is Outcome.BOTCH:
        inflict(scene, sheet, fate)
        scene.say(f"{sheet.name} gasps for air, and is {bold(fate.label)} ({dice})")


def state_of(sheet: Sheet, breath: Breath) -> str:
    if sheet.has(_SENSELESS):
        return f"{sheet.name} has {FATAL_AFTER - breath.senseless} of {FATAL_AFTER} rounds to live."
    left = HELD_FOR - breath.held
    held = f"has breath for {left} of {HELD_FOR} rounds" if left > 0 else "is out of breath"
    return f"{sheet.name} {held}."
