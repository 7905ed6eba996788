"""Gifts that roll as a turn starts.

A turn starts only with its first action, so they roll as the phase opens, before anyone chooses.
"""

from collections.abc import Iterable

from msgspec.structs import replace

from bot.dice.die import Die, Roll, best
from bot.game.markup import bold
from bot.myriad.catalogue.turn_powers import ExtraAction, SelfRally
from bot.myriad.fight.conditions import changes, cure
from bot.myriad.fight.state import COMBATANTS, Combatant, distance, update
from bot.myriad.rolls.pool import named_dice
from bot.myriad.rolls.result import against_target, shown
from bot.myriad.scene import Scene
from bot.myriad.sheet.sheet import Sheet
from bot.myriad.terms import USUAL_TARGET, Action, Range


def open_turns(scene: Scene, combatants: Iterable[Combatant]) -> None:
    for combatant in combatants:
        sheet, turn, rolls = scene.sheet(combatant.id), combatant.turn, len(scene.rolls)
        if turn.opened or turn.started or sheet.helpless:
            continue
        for at, rally in sheet.powers(SelfRally):
            if not rally.shared or _has_a_fellow(scene, sheet, combatant.side, rally.shared):
                _rally(scene, scene.fresh(sheet), sheet.gifts[at].name, rally)
        whims = [at for at, extra in sheet.powers(ExtraAction) if extra.on_a_whim]
        whim = _whim(scene, sheet, sheet.gifts[whims[0]].name) if whims else None
        if len(scene.rolls) > rolls:
            update(scene.table, sheet.id, turn=replace(turn, opened=True, whim=whim))


def _has_a_fellow(scene: Scene, sheet: Sheet, side: str, gift: str) -> bool:
    def choices(holder: Sheet) -> set[str]:
        return {owned.choice.casefold() for owned in holder.gifts if owned.id == gift}

    allies = (scene.sheet(each.id) for each in scene.table.all(COMBATANTS) if each.side == side)
    return any(
        choices(sheet) & choices(ally) and distance(scene.table, sheet.id, ally.id) <= Range.SHORT
        for ally in allies
        if ally.id != sheet.id and not ally.gone
    )


def _rally(scene: Scene, sheet: Sheet, gift: str, rally: SelfRally) -> None:
    troubles = [status for status in rally.cures_one if status in sheet.statuses]
    if not troubles:
        return
    faces = scene.cup.roll([Die(rally.die, gift)])
    result = against_target(faces, USUAL_TARGET)
    scene.rolls.append(Roll("test", sheet.name, faces, *result))
    change = changes(sheet, cure(scene, sheet, troubles[:1] if result.won else []))
    outcome = change or f"still {troubles[0].label}"
    scene.say(f"{sheet.name} is {bold(outcome)} ({shown(faces, USUAL_TARGET)})")


def _whim(scene: Scene, sheet: Sheet, gift: str) -> Action:
    mind, will = (scene.cup.roll(named_dice(sheet, [trait])) for trait in ("mind", "will"))
    scene.rolls.append(Roll("whim", sheet.name, (*mind, *will)))
    lead = best(mind) - best(will)
    action = Action.AIM if lead < 0 else Action.GUARD if lead else Action.RECOVER
    dice = f"Mind {best(mind)}, Will {best(will)}"
    scene.say(f"{sheet.name}'s {gift}: an extra {bold(action.label)} this turn ({dice})")
    return action
