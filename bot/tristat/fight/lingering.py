"""What a round's end does: burns, bleeding, spines, Regeneration, and a Force Field's recovery."""

from msgspec.structs import replace

from bot.tristat.condition import Burn, Status
from bot.tristat.fight.conditions import alter, wear_off
from bot.tristat.fight.harm import mend, suffer, wound
from bot.tristat.fight.state import stance
from bot.tristat.scene import Scene
from bot.tristat.sheet import Sheet
from bot.tristat.terms import Figure


def end_round(scene: Scene, sheet: Sheet) -> Sheet:
    was = sheet.condition
    if was.has(Status.DEAD):
        return sheet
    if (push := sheet.pushed) and push.rounds > 1:
        sheet = scene.put(replace(sheet, pushed=replace(push, rounds=push.rounds - 1)))
    elif push:
        sheet = wear_off(scene, sheet)
        scene.lines += [f"{sheet.name}'s push wears off."] * (not sheet.hosted)
    ended = [
        each for each, rounds in was.statuses.items() if rounds == 1 or each is Status.SURPRISED
    ]
    if was.statuses or was.burns or was.field_lost:
        sheet = alter(
            scene,
            sheet,
            statuses={s: max(n - 1, 0) for s, n in was.statuses.items() if s not in ended},
            burns=tuple(
                b if b.every else Burn(b.damage, b.rounds - 1)
                for b in was.burns
                if b.every or b.rounds > 1
            ),
            field_lost=max(was.field_lost - was.field_down, 0),
        )
    scene.lines += [f"{sheet.name} is no longer {status.label}." for status in ended]
    burning = sum(burn.damage for burn in was.burns if not burn.every)
    for cause, amount in (("burns", burning), ("bleeds", was.bleeding)):
        if amount:
            scene.say(f"{sheet.name} {cause} for {amount}.")
            sheet = wound(scene, sheet, amount)
    holder = stance(scene.table, sheet.id).held_by
    for spiny, other in ((sheet.id, holder), (holder, sheet.id)) if holder else ():
        if scene.sheet(spiny).figure(Figure.SPINES):
            suffer(scene, scene.sheet(other), scene.sheet(spiny).acv, direct=False)
    sheet = scene.fresh(sheet)
    if sheet.wounds > sheet.condition.stubborn and (rate := sheet.figure(Figure.REGENERATION)):
        wounds, sheet = sheet.wounds, mend(scene, sheet, rate, sheet.condition.stubborn)
        scene.lines += [] if sheet.hosted else [f"{sheet.name} regains {wounds - sheet.wounds}."]
    return sheet
