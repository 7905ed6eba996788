"""Where a Sweep can go next. It is a follow-up command, so it holds nobody up."""

from bot.game.markup import typed
from bot.game.records import Draft
from bot.myriad.attack.aftermath import within
from bot.myriad.attack.arms import fault, is_ready, reach
from bot.myriad.attack.state import Exchange
from bot.myriad.fight.state import COMBATANTS, Cover, Sweep, distance, update
from bot.myriad.scene import Scene
from bot.myriad.sheet.parts import Arm
from bot.myriad.sheet.sheet import CAST, Sheet
from bot.myriad.terms import AFRAID, HELPLESS, Status

_MOST_SHOWN = 8
_CANNOT_GO_ON = HELPLESS | AFRAID | {Status.REELING}


def sweep_targets(table: Draft, sheet: Sheet, sweep: Sweep) -> list[Sheet]:
    arm = sheet.arm(sweep.arm)
    if arm is None or sheet.has(_CANNOT_GO_ON):
        return []
    if fault(table, sheet, arm, 0) if sweep.encore else not is_ready(table, sheet, arm):
        return []
    centre = sweep.struck[-1] if sweep.struck else sheet.id
    furthest = reach(sheet, Arm(sweep.weapon or arm.weapon, arm.item))
    return [
        CAST.get(table, other)
        for other, _ in within(table, centre, sweep.reach)
        if other not in (sheet.id, *sweep.struck) and distance(table, sheet.id, other) <= furthest
        if (target := table.get(COMBATANTS, other))
        and not (target.unseen_by or target.cover is Cover.TOTAL)
    ]


def offer_sweep(scene: Scene, exchange: Exchange) -> None:
    own = scene.table.get(COMBATANTS, exchange.sweep[0]) if exchange.sweep else None
    if not (own and exchange.sweep and exchange.struck):
        return
    sheet, sweep = scene.sheet(own.id), exchange.sweep[1]
    targets = sweep_targets(scene.table, sheet, sweep)
    update(scene.table, own.id, sweep=sweep if targets else None)
    foes = [
        target
        for target in targets
        if (other := scene.table.get(COMBATANTS, target.id)) and other.side != own.side
        if not target.helpless
    ]
    if foes:
        scene.say(f"{sheet.name} can {'attack again' if sweep.encore else 'Sweep on'}.")
    for foe in foes[:_MOST_SHOWN]:
        scene.offer(
            sheet,
            f"{'Attack' if sweep.encore else 'Sweep to'} {foe.name}",
            f"sweep {typed(foe.name)}",
        )
