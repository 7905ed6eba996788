"""What somebody brings to a clash: a weapon as their gifts leave it, and what they declare."""

from collections.abc import Sequence

from msgspec.structs import replace

from bot.dice.die import Die, Pool
from bot.game.markup import listed
from bot.game.reply import Refusal
from bot.myriad.attack.arms import effect_of, fault, hampered, held_threat, is_ready, sprung
from bot.myriad.attack.state import Side
from bot.myriad.catalogue.attack_powers import FailSafe, Modify
from bot.myriad.catalogue.gear import Glitch, Quirk, Weapon
from bot.myriad.catalogue.modifying import changed_weapon
from bot.myriad.catalogue.powers import Cost, Rule
from bot.myriad.catalogue.turn_powers import Event
from bot.myriad.gifts.declaring import declare
from bot.myriad.gifts.situation import Situation, active, allows
from bot.myriad.gifts.triggers import set_off
from bot.myriad.rolls.pool import usual, with_arm
from bot.myriad.rolls.wish import Wish
from bot.myriad.scene import Scene
from bot.myriad.sheet.belongings import with_item
from bot.myriad.sheet.parts import Arm
from bot.myriad.sheet.sheet import Sheet
from bot.myriad.terms import Heat, Purpose, Range, Role

MOST_EXTRA_DICE = 20
DEFECT = Die(6, "Defective", Role.DEFECTIVE)


def bare_handed(scene: Scene, sheet: Sheet, target: Sheet) -> Arm:
    """The best attack that needs no weapon and spends no gift."""
    usable = [
        arm
        for arm in sheet.arms
        if not (arm.item or arm.weapon.proxy or (arm.weapon.effect.escapes and arm.weapon.is_move))
        and not (arm.weapon.effect.blast or Quirk.COUNTER_ONLY in arm.weapon.quirks)
        and is_ready(scene.table, sheet, arm)
        and not fault(scene.table, sheet, arm, target.id)
    ]

    def merit(arm: Arm) -> tuple[bool, bool, int]:
        return not sheet.exhausts(arm), not arm.weapon.is_move, arm.weapon.effect.damage or 0

    if not usable:
        raise Refusal(f"{sheet.name} has nothing to attack with.")
    return max(usable, key=merit)


def modifiers(sheet: Sheet, situation: Situation) -> list[tuple[int, Modify]]:
    """Of a gift's options, only the one that was picked."""
    return [
        (at, power)
        for at, power in active(sheet, Modify, situation)
        if not power.option or f"{sheet.gifts[at].id} {power.option}" in situation.declared
    ]


def weapon_of(sheet: Sheet, weapon: Weapon, situation: Situation) -> Weapon:
    for _, power in modifiers(sheet, situation):
        weapon = changed_weapon(weapon, power.change)
    return replace(weapon, effect=effect_of(sheet, weapon.effect))


def handicaps(sheet: Sheet, arm: Arm) -> Pool:
    """The penalty dice that come with a weapon."""
    wrong_hand = [Die(12, "off hand", Role.PENALTY)] if hampered(sheet, arm) else []
    return (*wrong_hand, *([DEFECT] if arm.item and arm.item.defective else []))


def side_of(sheet: Sheet, arm: Arm | None, situation: Situation) -> Side:
    """With the gifts that the situation has declared. Nothing is paid, so it can be tried out."""
    side = Side(sheet.id, sheet.name, declared=situation.declared)
    if arm is None:
        return replace(side, wins_ties=allows(sheet, Rule.WINS_TIED_DODGES, situation))
    weapon = weapon_of(sheet, arm.weapon, replace(situation, foe=None))
    heavy = Quirk.HEAVY in weapon.quirks and not allows(
        sheet, Rule.STEADIES_HEAVY_WEAPONS, situation
    )
    return replace(
        side,
        arm=arm.name,
        weapon=weapon,
        effect=weapon.effect,
        penalty=handicaps(sheet, arm),
        reels=heavy,
    )


def facing(purpose: Purpose, arm: Arm | None, foe: Sheet | None, at: Range | None) -> Situation:
    return replace(with_arm(purpose, arm) if arm else usual(Purpose.DODGE), foe=foe, at=at)


def declaring(
    scene: Scene, sheet: Sheet, arm: Arm | None, wish: Wish, situation: Situation
) -> Side:
    """An attack, a counter or a dodge, with everything that the command adds to it paid for."""
    situation = declare(scene, sheet, wish.gifts, replace(situation, favor=wish.favor))
    side = side_of(sheet, arm, situation)
    penalty = tuple(replace(die, role=Role.PENALTY) for die in wish.penalty)
    check_room(wish.dice, penalty)
    side = replace(
        side,
        extra=tuple(wish.dice),
        penalty=penalty + side.penalty,
        favor=wish.favor,
        limit=wish.limit,
        allowed=scene.call.allowed,
    )
    if arm is None:
        return side
    for at, _ in active(sheet, FailSafe, situation):
        if not (arm.item and arm.item.expired):
            name = sheet.gifts[at].name
            scene.forbid(sheet, f"can claim {name} once a Decay die shows 1.", secret=True)
        side = replace(side, allowed=True)
    if Quirk.SPRING_LOADED in arm.weapon.quirks and situation.purpose is Purpose.COUNTER:
        held = held_threat(sheet, arm)
        side = side if held and situation.at and situation.at <= held else sprung(side)
    powers = modifiers(sheet, replace(situation, foe=None))
    if names := list(dict.fromkeys(sheet.gifts[at].name for at, _ in powers)):
        scene.say(f"{sheet.name} uses {listed(names)}")
    scene.lines += set_off(scene, sheet, Event.STRIKES, situation)
    return _paid_for(scene, sheet, arm, side, [power.cost for _, power in powers if power.cost])


def striking(scene: Scene, sheet: Sheet, arm: Arm, wish: Wish) -> Side:
    return declaring(scene, sheet, arm, wish, with_arm(Purpose.ATTACK, arm))


def _paid_for(scene: Scene, sheet: Sheet, arm: Arm, side: Side, costs: list[Cost]) -> Side:
    item = arm.item
    if costs.count(Cost.OVERHEAT) > 1 or costs.count(Cost.SWEEP) > 1:
        scene.forbid(sheet, "can pay that cost for only one gift at a time.", secret=True)
    if Cost.SWEEP in costs and not arm.weapon.effect.sweep:
        scene.forbid(sheet, f"'s {arm.name} has no Sweep to give up.", secret=True)
    if Cost.OVERHEAT in costs:
        if not (item and item.gear.cool_down and item.heat is Heat.COOL):
            scene.forbid(sheet, f"'s {arm.name} must be Cool for that.", secret=True)
        if item and item.gear.cool_down:
            scene.put(with_item(scene.fresh(sheet), replace(item, heat=Heat.OVER_HEATED)))
        side = replace(side, allowed=True)
    # Two doublings make triple the dice.
    dice = [d for d in (item.function_dice if item else ()) if d.source == Glitch.BREAKDOWN.label]
    extra = (*side.extra, *dice * costs.count(Cost.DOUBLE_BREAKDOWN))
    return replace(side, extra=extra, weakened=Cost.DAMAGE in costs)


def check_room(*pools: Sequence[Die]) -> None:
    if any(len(pool) > MOST_EXTRA_DICE for pool in pools):
        raise Refusal(f"An attack or a defence can have at most {MOST_EXTRA_DICE} extra dice.")
