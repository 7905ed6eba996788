"""Slow recovery from wounds and addiction, and what bad medicine leaves behind."""

from msgspec.structs import replace

from bot.dice.die import Roll
from bot.game.markup import bold
from bot.game.records import Shelf
from bot.myriad.fight.conditions import SLOW_TO_HEAL, changes, cure, inflict
from bot.myriad.rolls.pool import named_dice
from bot.myriad.rolls.result import Result, against_target, shown
from bot.myriad.scene import Scene
from bot.myriad.sheet.sheet import Sheet
from bot.myriad.terms import USUAL_TARGET, Status

WANTS = Shelf("myriad.wants", dict[str, int])
"""The hours that each character has gone without water, food and sleep."""
_SIDE_EFFECTS = {0: (Status.FATIGUED, Status.ADDICTED), 1: (Status.FATIGUED,)}


def heal(scene: Scene, sheet: Sheet, percent: int) -> None:
    progress = min(100, sheet.healing + percent)
    sheet = scene.put(replace(scene.fresh(sheet), healing=progress))
    if progress < 100:
        scene.say(f"{sheet.name} is {progress}% healed.")
    else:
        healed = cure(scene, sheet, SLOW_TO_HEAL)
        scene.say(f"{sheet.name}: {bold(changes(sheet, healed))}")


def wean(scene: Scene, sheet: Sheet, percent: int) -> None:
    progress = min(100, sheet.detox + percent)
    sheet = scene.put(replace(scene.fresh(sheet), detox=progress))
    cure(scene, sheet, [Status.ADDICTED] if progress == 100 else [])
    scene.say(f"{sheet.name} is {progress}% clean.")


def bare_roll(scene: Scene, sheet: Sheet, *traits: str) -> tuple[Result, str]:
    faces = scene.cup.roll(named_dice(sheet, traits))
    result = against_target(faces, USUAL_TARGET)
    scene.rolls.append(Roll("test", sheet.name, faces, *result))
    return result, shown(faces, USUAL_TARGET)


def come_down(scene: Scene, sheet: Sheet) -> Sheet:
    """Five minutes after bad medicine."""
    if not sheet.drugged:
        return sheet
    sheet = scene.put(replace(scene.fresh(sheet), drugged=False))
    if sheet.gone:
        return sheet
    result, dice = bare_roll(scene, sheet, "body", "will")
    after = inflict(scene, sheet, *_SIDE_EFFECTS.get(result.won, ()))
    outcome = bold(changes(sheet, after) or "no harm done")
    scene.say(f"{sheet.name}'s medicine wears off: {outcome} ({dice})")
    return after
