"""What somebody brings to a clash: a weapon, and the dice that they declare."""

from collections.abc import Sequence

from msgspec.structs import replace

from bot.dice.die import Die
from bot.game.reply import Refusal
from bot.myriad.attack.arms import effect_of, fault, is_ready
from bot.myriad.attack.pools import handicaps
from bot.myriad.attack.state import Side
from bot.myriad.gifts.declaring import declare
from bot.myriad.rolls.pool import with_arm
from bot.myriad.rolls.wish import Wish
from bot.myriad.scene import Scene
from bot.myriad.sheet.sheet import Arm, Sheet
from bot.myriad.terms import Purpose, Role

MOST_EXTRA_DICE = 20


def bare_handed(scene: Scene, sheet: Sheet, target: Sheet) -> Arm:
    usable = [
        arm
        for arm in sheet.arms
        if not (arm.item or arm.weapon.effect.escapes or arm.weapon.effect.blast)
        and is_ready(scene.table, sheet, arm)
        and not fault(scene.table, sheet, arm, target.id)
    ]
    return max(usable, key=lambda arm: (not arm.weapon.is_move, arm.weapon.effect.damage or 0))


def striking(scene: Scene, sheet: Sheet, arm: Arm, wish: Wish) -> Side:
    declared = declare(scene, sheet, wish.gifts, with_arm(Purpose.ATTACK, arm)).declared
    extra = tuple(wish.dice)
    penalty = (*(replace(die, role=Role.PENALTY) for die in wish.penalty), *handicaps(arm))
    check_room(extra, penalty)
    effect = effect_of(sheet, arm.weapon.effect)
    return Side(
        sheet.id,
        sheet.name,
        arm.name,
        effect,
        extra=extra,
        declared=declared,
        penalty=penalty,
        favor=wish.favor,
        limit=wish.limit,
    )


def check_room(*pools: Sequence[Die]) -> None:
    if any(len(pool) > MOST_EXTRA_DICE for pool in pools):
        raise Refusal(f"An attack or a defence can have at most {MOST_EXTRA_DICE} extra dice.")
