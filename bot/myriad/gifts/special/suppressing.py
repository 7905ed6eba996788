"""Suppressive fire: one attack on everyone in a zone, and on whoever crosses it afterwards."""

from msgspec.structs import replace

from bot.game.call import Call
from bot.game.command import Commands
from bot.game.markup import bold, code, listed
from bot.game.reader import Missing
from bot.game.reply import Refusal, Reply
from bot.myriad.attack.arms import reach
from bot.myriad.attack.flow import begin
from bot.myriad.attack.orders import AttackLine, plain_line
from bot.myriad.attack.sides import striking
from bot.myriad.attack.state import Clash, Exchange, Side
from bot.myriad.catalogue.special_powers import Suppress
from bot.myriad.fight.state import Cover, distance, update
from bot.myriad.fight.turns import act, in_the_fight, on_turn, stop_acting
from bot.myriad.gifts.charges import pay
from bot.myriad.gifts.invoking import invoked
from bot.myriad.gifts.special.wielding import check_targets, wielded
from bot.myriad.scene import Scene, everyone
from bot.myriad.sheet.parts import Arm
from bot.myriad.sheet.sheet import CAST, Sheet
from bot.myriad.terms import Action, Range

commands: Commands[Call] = Commands("Attacks")
_DEPTH = Range.LONG


@invoked(Suppress)
def _lay_down_fire(scene: Scene, sheet: Sheet, at: int, power: Suppress) -> Reply:
    line = plain_line(scene.call, sheet)
    arm = wielded(scene, sheet, power, line.arms)
    sheet = scene.put(pay(act(scene, sheet, Action.STUNT, risky=True), at, power))
    clashes = _volley(scene, sheet, arm, line)
    stop_acting(scene, sheet)
    update(scene.table, sheet.id, suppressing=arm.name)
    scene.say(f"Until their next turn, {sheet.name} can {code('suppress')} whoever crosses it.")
    whom = listed([clash.defender.name for clash in clashes]) or "an empty zone"
    title = f"{bold(sheet.name)} lays down {sheet.gifts[at].name} on {bold(whom)} with {arm.name}"
    return begin(scene, Exchange(scene.table.new_id(), title, clashes, stunt=sheet.id))


@commands.add("suppress", "TARGET [at RANGE] [OPTIONS]", "suppress Mercenary 2", completes=everyone)
def suppress(call: Call) -> Reply:
    """Attack somebody who crosses the zone of your Suppression Fire. It costs no action."""
    scene, sheet = Scene(call), CAST.actor(call)
    own, line = in_the_fight(call.table, sheet), plain_line(call, sheet)
    arm = sheet.arm(own.suppressing)
    if arm is None or (on_turn(call.table, own) and not own.turn.started):
        raise Refusal(f"{bold(sheet.name)} has no zone under fire.")
    if not line.targets:
        raise Missing("Say who crosses the zone.")
    clashes = _volley(scene, sheet, arm, line)
    whom = listed([clash.defender.name for clash in clashes])
    title = f"{bold(sheet.name)} fires on {bold(whom)}, crossing the zone, with {arm.name}"
    return begin(scene, Exchange(call.table.new_id(), title, clashes))


def _volley(scene: Scene, sheet: Sheet, arm: Arm, line: AttackLine) -> tuple[Clash, ...]:
    table, targets = scene.table, line.distinct_targets
    check_targets(scene, sheet, targets)
    if not targets:
        return ()
    depth = min(_DEPTH, reach(sheet, arm))
    for target in targets:
        if (line.at or distance(table, sheet.id, target.id)) > depth:
            scene.forbid(sheet, f"'s zone ends at {depth.label}, short of {target.name}.")
        if in_the_fight(table, target).cover is Cover.TOTAL:
            scene.forbid(sheet, f"cannot hit {target.name}, who is behind total cover.")
    side = striking(scene, sheet, arm, line.wish)
    assert side.weapon
    effect = replace(side.weapon.effect, sweep=None)
    side = replace(side, weapon=replace(side.weapon, effect=effect), effect=effect, volley=True)
    aim = in_the_fight(table, sheet).aim
    return tuple(
        Clash(side, Side(each.id, each.name), at=line.at, aimed=each.id == aim) for each in targets
    )
