"""The Check Value of an attack, and the hindrances that a defence shares."""

from collections.abc import Sequence

from bot.tristat.attack.arms import is_melee
from bot.tristat.attack.plan import Option, Plan, eased
from bot.tristat.attack.state import Move
from bot.tristat.catalogue.attacks import Ability, Attack, Disability
from bot.tristat.catalogue.effects import Source
from bot.tristat.checks.values import skill_bonus, stat_value
from bot.tristat.condition import Status
from bot.tristat.fight.state import FIGHT, stance
from bot.tristat.scene import Scene
from bot.tristat.sheet import Sheet
from bot.tristat.terms import Figure, Stat

GRAPPLES = (Move.GRAB, Move.PIN, Move.SNATCH)
_FLAT = {
    Move.KNOCKOUT: Source("knockout", -6),
    Move.TOUCH: Source("touch", 6),
    Move.THROW: Source("throw", 4),
    Move.SNATCH: Source("snatch", -2),
    Move.TRIP: Source("trip", -2),
}


def much_stronger(sheet: Sheet, other: Sheet) -> bool:
    body = sheet.stat(Stat.BODY) - other.stat(Stat.BODY)
    return body >= 4 or sheet.figure(Figure.SUPERSTRENGTH) > other.figure(Figure.SUPERSTRENGTH)


def outhanded(sheet: Sheet, grappler: Sheet) -> Source:
    spare = grappler.figure(Figure.HANDS) - sheet.figure(Figure.HANDS)
    return Source("fewer hands", -2 * min(max(spare, 0), 4))


def hindrances(scene: Scene, sheet: Sheet, *, melee: bool) -> list[Source]:
    """For being on the ground, entangled or held."""
    found = [Source("prone", -4)] * sheet.condition.has(Status.PRONE)
    found += [Source("tangled", -4)] * bool(sheet.condition.tangle)
    if holder := stance(scene.table, sheet.id).held_by:
        penalty = (4 if melee else 8) // (2 if much_stronger(sheet, scene.sheet(holder)) else 1)
        found.append(Source("held", -penalty))
    return found


def unseen(sheet: Sheet) -> bool:
    return sheet.condition.has(Status.INVISIBLE) or bool(sheet.figure(Figure.INVISIBLE))


def crowd_penalty(own_points: int, their_points: Sequence[int]) -> int:
    """For striking several at once. The target that would cost least is the free one."""
    costs = sorted(4 - 2 * min(max(own_points - each, 0) // 50, 2) for each in their_points)
    return -sum(costs[1:])


def _sight(plan: Plan, arm: Attack, targets: Sequence[Sheet]) -> Source:
    sheet, melee = plan.attacker, is_melee(arm)
    blind = sheet.condition.has(Status.BLINDED) or any(map(unseen, targets))
    if not (blind or (Option.DARK in plan.options and not arm.night_vision)):
        return Source("", 0)
    name = "unseen" if blind else "darkness"
    if melee:
        return Source(name, 0 if sheet.figure(Figure.BLIND_FIGHTING) else -4)
    return Source(
        name, -((8 if blind else 6) * max(2 - sheet.figure(Figure.BLIND_SHOOTING), 0) // 2)
    )


def _called(plan: Plan, target: Sheet, *, melee: bool) -> Source:
    match plan.move:
        case Move.GAP:
            return eased(plan.attacker, "gap", 4, Figure.ACCURACY)
        case Move.VITAL:
            return eased(plan.attacker, "vital spot", 8, Figure.ACCURACY)
        case Move.WEAK_POINT:
            size = min(max(target.figure(Figure.WEAK_POINT), 1), 3)
            return eased(plan.attacker, "weak point", 8 - 2 * size, Figure.ACCURACY)
        case Move.DISARM:
            return eased(plan.attacker, "disarm", 4 if melee else 8, Figure.ACCURACY)
        case _:
            return _FLAT.get(plan.move, Source("", 0))


def attack_value(scene: Scene, plan: Plan, arm: Attack, targets: Sequence[Sheet]) -> list[Source]:
    sheet, melee = plan.attacker, is_melee(arm)
    if plan.move is Move.MIND:
        return [stat_value(sheet, Stat.MIND, Stat.SOUL), *plan.modifiers]
    own, fight = stance(scene.table, sheet.id), scene.table.get(FIGHT)
    accuracy = 2 * (arm.count(Ability.ACCURATE) - arm.count(Disability.INACCURATE))
    parts = [
        stat_value(sheet, arm.focus) if arm.focus else Source("ACV", sheet.acv),
        *(skill_bonus(sheet, arm.skill, arm.specialisation) if arm.skill else ()),
        Source("accuracy", accuracy + arm.to_hit),
        Source("Homing", 4 * bool(arm.count(Ability.HOMING))),
        Source("Total Attack", 2 * (Option.TOTAL in plan.options)),
        Source("thrown", -4 * (Option.THROWN in plan.options)),
        Source("off balance", -4 * own.unsteady),
        *plan.modifiers,
    ]
    if not melee and fight and own.aim == targets[0].id and own.aimed_in < fight.round:
        parts.append(Source("aim", 3 if arm.scope or Option.SCOPE in plan.options else 2))
    if arm.focus:
        return parts
    size = min(
        each.figure(Figure.TO_BE_HIT) + (0 if melee else each.figure(Figure.TO_BE_SHOT))
        for each in targets
    )
    parts += [_called(plan, targets[0], melee=melee), _sight(plan, arm, targets)]
    parts += [Source("the target", size), *hindrances(scene, sheet, melee=melee)]
    return parts + (sheet.sources(Figure.GRAPPLING) if plan.move in GRAPPLES else [])
