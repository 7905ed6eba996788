"""Getting within reach as part of an attack."""

from msgspec.structs import replace

from bot.dice.die import Roll
from bot.game.markup import bold, typed
from bot.game.reply import Choice
from bot.myriad.attack.arms import reach
from bot.myriad.attack.state import Side
from bot.myriad.catalogue.attack_powers import Approach, Modify
from bot.myriad.catalogue.powers import Use
from bot.myriad.fight.state import distance, set_distance
from bot.myriad.fight.turns import immobile
from bot.myriad.gifts.situation import Situation, active, holding
from bot.myriad.rolls.pool import gather, usual, with_arm
from bot.myriad.rolls.result import against_target, shown
from bot.myriad.scene import Scene
from bot.myriad.sheet import movement
from bot.myriad.sheet.parts import Arm
from bot.myriad.sheet.sheet import Sheet
from bot.myriad.terms import HELD, Purpose, Range, Status

_TO_CHARGE = {Range.NEAR: 3, Range.SHORT: 6}
"""What a Scramble must beat."""
_METRES = {Range.NEAR: 3, Range.SHORT: 10}


def approach(scene: Scene, sheet: Sheet, side: Side, situation: Situation) -> Side | None:
    """Make the move that a declared gift adds to the attack. A charge may fall short."""
    moves, target = active(sheet, Approach, situation), situation.foe
    if not (moves and target):
        return side
    (at, move), now = moves[0], situation.at or distance(scene.table, sheet.id, target.id)
    name = sheet.gifts[at].name
    if now > (furthest := move.reach.shifted(sheet.size)):
        scene.forbid(sheet, f"'s {name} reaches only {furthest.label}.", secret=True)
    now = now.shifted(-sheet.size)  # As it seems to a creature of that Size.
    if sheet.has(HELD | {Status.DOWN}) or immobile(sheet):
        scene.forbid(sheet, "cannot move to the target.")
    dash = movement.dash(sheet) // movement.scale(sheet)
    rolls = move.by == "charge" and now in _TO_CHARGE and dash < _METRES[now]
    if rolls:
        faces = scene.cup.roll(gather(sheet, usual(Purpose.SCRAMBLE)))
        result = against_target(faces, _TO_CHARGE[now])
        scene.rolls.append(Roll("test", sheet.name, faces, *result, _TO_CHARGE[now]))
        scene.say(f"{name} vs {_TO_CHARGE[now]}: {shown(faces, _TO_CHARGE[now])}")
        if not result.won:
            short = Range.NEAR.shifted(sheet.size)
            set_distance(scene.table, sheet.id, target.id, short)
            scene.lead(
                f"{bold(sheet.name)}'s charge {bold('falls short')} of {target.name}, "
                f"at {short.label}."
            )
            return None
    else:
        scene.say(f"{sheet.name} closes in with {name}")
    set_distance(scene.table, sheet.id, target.id, Range.CLOSE)
    return replace(side, reels=side.reels or move.by == "run")


def out_of_reach(
    scene: Scene, sheet: Sheet, arm: Arm, target: Sheet, furthest: Range, told: Range | None
) -> None:
    """Refuse, with a button for each way of closing the gap."""
    line, actor, name = scene.call.line, f"as {typed(sheet.name)}", typed(target.name)
    at = told or distance(scene.table, sheet.id, target.id)
    words = {"Dash and attack": "dash"} if at <= Range.SHORT and at.shifted(-1) <= furthest else {}
    if not sheet.hosted:
        situation = with_arm(Purpose.ATTACK, arm)
        gifts = [
            n for n, move in holding(sheet, Approach, situation, Use.DECLARE) if at <= move.reach
        ]
        longer = holding(sheet, Modify, situation, Use.DECLARE)
        gifts += [n for n, power in longer if at <= reach(sheet, arm).shifted(power.change.strike)]
        words |= {sheet.gifts[n].name: typed(sheet.gifts[n].name) for n in gifts}
    choices = [
        Choice(label, f"{line.text[: line.end]} {word} {line.text[line.end :]}".strip())
        for label, word in words.items()
    ]
    choices += [Choice(f"Dash to {target.name}", f"{actor} dash to {name}")] * (at <= Range.SHORT)
    choices.append(Choice(f"Run to {target.name}", f"{actor} run to {name}"))
    reason = f"'s {arm.name} reaches {furthest.label}, and {target.name} is at {at.label}."
    scene.forbid(sheet, reason, [] if told else choices)
