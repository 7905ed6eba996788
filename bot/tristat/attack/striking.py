"""The attack checks: from a plan to the blows that must be defended."""

from collections.abc import Sequence

from msgspec.structs import replace

from bot.game.markup import code
from bot.tristat.attack.arms import arms_of, disable, discharge, maximum_damage
from bot.tristat.attack.modifiers import attack_value, crowd_penalty
from bot.tristat.attack.plan import Option, Plan, eased
from bot.tristat.attack.state import MISSES, Blow, Intent, Miss, Move, Strike
from bot.tristat.catalogue.attacks import Ability, Attack, Disability
from bot.tristat.catalogue.effects import Source
from bot.tristat.characters.budget import spent
from bot.tristat.checks.check import Check, check
from bot.tristat.checks.values import COMBAT, skill_bonus, stat_value
from bot.tristat.fight.conditions import tell
from bot.tristat.fight.harm import tire
from bot.tristat.fight.state import COMBATANTS, FIGHT, stance, update
from bot.tristat.fight.switches import ENERGY, switched
from bot.tristat.scene import Scene
from bot.tristat.sheet import Sheet
from bot.tristat.terms import Figure, Stat

MOST_HITS = 10


def strike(sheet: Sheet, arm: Attack, move: Move, made: Check | None, ranks: int = 0) -> Strike:
    maximum, added = maximum_damage(sheet, arm), sheet.acv
    if move is Move.MIND:
        return Strike(sheet.id, arm, 0, stat_value(sheet, Stat.MIND, Stat.SOUL).amount)
    if move is Move.LEAP:
        maximum += 5 + sum(each.amount for each in skill_bonus(sheet, "acrobatics"))
    if move is Move.BITE and not arm.damage:
        maximum, added = 0, added // 2
    margin, natural = (made.margin, made.critical) if made else (0, False)
    hits = min(max(margin, 1), MOST_HITS) if arm.count(Ability.AUTO_FIRE) else 1
    critical = natural or move is Move.WEAK_POINT
    return Strike(sheet.id, arm, maximum, max(added, 0), margin, critical, natural, ranks, hits)


def attack_check(scene: Scene, sheet: Sheet, arm: Attack, parts: Sequence[Source]) -> Check:
    made = check(scene, scene.fresh(sheet), parts, (COMBAT, arm.skill), kind="attack")
    tell(scene, sheet, "attack", made)
    if arm.count(Disability.UNRELIABLE) and made.total == 2 * made.faces[0].die.sides:
        disable(scene, sheet, arm.source, "jammed")
        scene.say(f"{arm.name} jams.")
    return made


def falls_short(scene: Scene, attacker: Sheet, target: Sheet, arm: Attack, move: Move) -> None:
    """What follows when an attack misses or is avoided."""
    own, fight = stance(scene.table, attacker.id), scene.table.get(FIGHT)
    if fight and move is Move.LEAP:
        update(scene.table, attacker.id, overreached=True, stance_from=fight.round)
    if fight and arm.count(Ability.HOMING) and own.homing != (0, "", fight.round):
        update(scene.table, attacker.id, homing=(target.id, arm.name, fight.round))
        scene.say(f"It comes back next round, with {code('attack TARGET again')}.")


def spread_over(arm: Attack) -> int:
    """How many targets an attack covers with no penalty."""
    if arm.count(Ability.AREA_EFFECT):
        return 1000
    spreading = arm.count(Ability.SPREADING)
    return 1 + (arm.level << (spreading - 1) if spreading else 0)


def _volley(
    scene: Scene, plan: Plan, arm: Attack, targets: Sequence[Sheet], extra: Sequence[Source] = ()
) -> list[Blow]:
    """One check, against one target or several."""
    sheet, parts, ranks = plan.attacker, [*attack_value(scene, plan, arm, targets), *extra], 0
    if len(targets) > spread_over(arm):
        own, *theirs = (spent(scene.table, each).character for each in (sheet, *targets))
        parts.append(Source("targets", crowd_penalty(own, theirs)))
        ranks = 2
    if blasts := arm.count(Ability.AREA_EFFECT):
        scene.say(f"Area: {arm.radius or arm.level << (blasts - 1)} m around {targets[0].name}.")
    made = None if plan.move is Move.LOCK else attack_check(scene, sheet, arm, parts)
    if made and not made.passed:
        falls_short(scene, sheet, targets[0], arm, plan.move)
        if scene.fresh(sheet).rerolls_left:
            miss = Miss(made, arm, plan.intent, tuple(each.id for each in targets), ranks)
            scene.table.put(MISSES, sheet.id, miss)
            if not sheet.hosted:
                scene.offer(sheet, "Re-roll the attack", "reroll attack")
        return []
    return blows_on(targets, strike(sheet, arm, plan.move, made, ranks), plan.intent)


def blows_on(targets: Sequence[Sheet], hit: Strike, intent: Intent) -> list[Blow]:
    return [Blow(each.id, (hit,), intent, each is targets[0]) for each in targets]


def _paired(scene: Scene, plan: Plan) -> list[Blow]:
    first, second = plan.targets[0], plan.targets[-1]
    penalty = eased(plan.attacker, "two weapons", 8 if first is second else 12, Figure.TWO_WEAPONS)
    pairs = zip(plan.arms, (first, second), strict=True)
    return [blow for arm, each in pairs for blow in _volley(scene, plan, arm, [each], [penalty])]


def _team(scene: Scene, plan: Plan) -> list[tuple[Sheet, Attack]]:
    team = [(plan.attacker, plan.arms[0])]
    for each in scene.table.all(COMBATANTS):
        if each.assisting and each.assisting[0] == plan.attacker.id:
            ally = scene.sheet(each.id)
            update(scene.table, ally.id, assisting=None)
            if arm := arms_of(ally).get(each.assisting[1]):
                discharge(scene, ally, arm)
                team.append((ally, arm))
    if len(team) == 1:
        scene.forbid(plan.attacker, f"has nobody to strike with. An ally says {code('combine')}.")
    return team


def _combined(scene: Scene, plan: Plan) -> list[Blow]:
    """Each rolls. Whoever misses only through the penalty lands a glancing blow alone."""
    team, target = _team(scene, plan), plan.targets[0]
    penalty = Source("combined", -2 * (len(team) - 1))
    joined, alone = [], []
    for sheet, arm in team:
        own = plan if sheet is plan.attacker else Plan(sheet, [target], plan.intent)
        made = attack_check(scene, sheet, arm, [*attack_value(scene, own, arm, [target]), penalty])
        if made.passed:
            joined.append(strike(sheet, arm, plan.move, made))
        elif made.total <= made.value - penalty.amount and not made.fumble:
            alone.append(Blow(target.id, (strike(sheet, arm, plan.move, made, 2),), plan.intent))
    if len(joined) > 1:
        plan.hinder("combined", len(joined))
    return ([Blow(target.id, tuple(joined), plan.intent)] if joined else []) + alone


def _combination(scene: Scene, plan: Plan) -> list[Blow]:
    """One roll on the lowest Attack Combat Value, for twice the damage of them all."""
    team, arm = _team(scene, plan), plan.arms[0]
    for sheet, _ in team:
        if sheet.figure(Figure.COMBINATION) < len(team) - 1:
            scene.forbid(sheet, "has too little Combination Attack for that.", secret=True)
        if switched(scene.table, ENERGY):
            tire(scene, sheet, 2 * len(team))
    lowest = min(sheet.acv for sheet, _ in team)
    made = attack_check(scene, plan.attacker, arm, [Source("lowest ACV", lowest), *plan.modifiers])
    plan.hinder("combination", len(team))
    maximum = 2 * sum(maximum_damage(*each) for each in team)
    hit = replace(strike(plan.attacker, arm, plan.move, made), maximum=maximum, added=lowest)
    return [Blow(plan.targets[0].id, (hit,), plan.intent)] if made.passed else []


def roll_attacks(scene: Scene, plan: Plan) -> list[Blow]:
    if scene.table.has(MISSES, plan.attacker.id):
        scene.table.put(MISSES, plan.attacker.id, None)
    if Option.COMBINATION in plan.options:
        return _combination(scene, plan)
    if Option.COMBINED in plan.options:
        return _combined(scene, plan)
    if len(plan.arms) > 1:
        return _paired(scene, plan)
    return _volley(scene, plan, plan.arms[0], plan.targets)
