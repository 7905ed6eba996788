"""A blow that gets past the defence: its damage, and whatever else it was meant to do."""

from typing import NamedTuple

from bot.dice.die import Faces, Roll
from bot.game.markup import counted
from bot.tristat.attack import bodies, specials
from bot.tristat.attack.arms import disable, held_arm, is_melee, maximum_damage
from bot.tristat.attack.defending import Barrier
from bot.tristat.attack.state import Blow, Move, Strike
from bot.tristat.catalogue.attacks import Ability, Disability
from bot.tristat.catalogue.gear import damage_to_destroy
from bot.tristat.checks.check import spend_reroll, two_dice
from bot.tristat.condition import Status
from bot.tristat.fight import harm, switches
from bot.tristat.fight.conditions import afflict, free, stat_check
from bot.tristat.fight.state import stance, update
from bot.tristat.fight.switches import switched
from bot.tristat.levels import level_of
from bot.tristat.scene import Scene
from bot.tristat.sheet import Sheet
from bot.tristat.terms import Figure, Stat


class Softening(NamedTuple):
    """What a defence has done short of avoiding the blow."""

    ranks: int = 0
    hits: int = 0
    halved: bool = False
    barrier: Barrier | None = None


class Damage(NamedTuple):
    hits: list[int]
    rolled: int
    """The first hit, before the Attack Combat Value."""
    account: str


def destroys(damage: int, rating: int, penetrating: int = 0) -> bool:
    """Whether one hit is enough to destroy an object."""
    return damage > 0 and damage >= damage_to_destroy(rating, penetrating)


def _damage_dice(scene: Scene, sheet: Sheet) -> Faces:
    """A standing order re-rolls half damage or less."""
    faces = two_dice(scene)
    total = sum(each.face for each in faces)
    if (
        sheet.rerolls_damage
        and sheet.rerolls_left
        and total > level_of(scene.table).damage_bands[1]
    ):
        spend_reroll(scene, sheet)
        scene.say(f"{sheet.name} re-rolls a damage roll of {total}.")
        return min(faces, two_dice(scene), key=lambda dice: sum(each.face for each in dice))
    return faces


def roll_damage(scene: Scene, strike: Strike, move: Move, soft: Softening) -> Damage:
    sheet, dice = scene.sheet(strike.attacker), ""
    quarters = 4
    certain = strike.critical or move is Move.VITAL or switched(scene.table, switches.DAMAGE)
    if strike.maximum and not certain:
        faces = _damage_dice(scene, sheet)
        total = sum(each.face for each in faces)
        quarters -= sum(total > band for band in level_of(scene.table).damage_bands)
        scene.rolls.append(Roll("damage", sheet.name, faces, total=total))
        dice = f"{faces[0].face} + {faces[1].face} gives "
    quarters = max(quarters - strike.ranks - soft.ranks, 0)
    times = 2 if strike.critical else 1
    rolled = -(-strike.maximum * times * quarters // 4)
    further = [-(-strike.attack.damage * quarters // 4)] * (strike.hits - soft.hits - 1)
    hits = [rolled + strike.added, *further]
    share = f"{dice}{25 * quarters * times}%"
    if sheet.hosted:
        account = f"{share}, for {hits[0]}" if strike.maximum else str(hits[0])
    else:
        account = f"{share} of {strike.maximum}, " * bool(strike.maximum)
        account += f"{'Mind/Soul' if move is Move.MIND else 'ACV'} {strike.added:+}"
    account += f", then {counted(len(further), 'hit')} of {further[0]}" if further else ""
    return Damage(hits, rolled, account)


def land(scene: Scene, blow: Blow, soft: Softening) -> str:
    """Carry the blow out, and give its result in a few words."""
    target, move = scene.sheet(blow.target), blow.intent.move
    if bodies.passes_through(target, blow):
        return "passes through"
    specials.touch_back(scene, blow)
    match move:
        case Move.TOUCH:
            bodies.touch_with_bane(scene, target, _forms(blow))
            return "touched"
        case Move.GRAB:
            update(scene.table, target.id, held_by=blow.attacker)
            return "grabbed"
        case Move.PIN | Move.TRIP:
            afflict(scene, target, Status.PINNED if move is Move.PIN else Status.PRONE)
            return "pinned" if move is Move.PIN else "tripped"
        case Move.DISARM | Move.SNATCH:
            return _disarm(scene, target, contested=is_melee(blow.attack))
        case Move.MIND:
            return _batter_mind(scene, target, blow)
        case _:
            return _unharmed(target, blow) or _hurt(scene, target, blow, soft)


def _forms(blow: Blow) -> list[str]:
    """What it harms with, for protection that guards against only some things."""
    return [*filter(None, (blow.intent.form, blow.attack.form, "melee" * is_melee(blow.attack)))]


def _unharmed(target: Sheet, blow: Blow) -> str:
    immune = any(target.figure(Figure.IMMUNITY, form) for form in _forms(blow))
    spared = blow.attack.count(Ability.TARGETED) == 1 and not blow.intent.targeted
    return "no effect" if immune or spared else ""


def _disarm(scene: Scene, target: Sheet, *, contested: bool) -> str:
    if contested and stat_check(scene, target, "grip", Stat.BODY).passed:
        update(scene.table, target.id, unsteady=True)
        return "keeps hold, off balance"
    if arm := held_arm(scene.table, target):
        disable(scene, target, arm.source, "dropped")
    return "disarmed"


def _batter_mind(scene: Scene, target: Sheet, blow: Blow) -> str:
    amount = max(blow.strikes[0].added - 10 * target.figure(Figure.MIND_SHIELD), 0)
    if switched(scene.table, switches.ENERGY):
        left = harm.tire(scene, target, amount).energy_left
    else:
        left = harm.wound(scene, target, amount).health_left
    if left <= 0:
        afflict(scene, target, Status.BROKEN)
    return f"{amount} psychic damage"


def _hurt(scene: Scene, target: Sheet, blow: Blow, soft: Softening) -> str:
    arm, intent = blow.attack, blow.intent
    rolls = [roll_damage(scene, each, intent.move, soft) for each in blow.strikes]
    if arm.count(Disability.NO_DAMAGE):
        specials.follow(scene, blow, specials.Impact(rolls[0].rolled, 0, True))
        return "hit"
    hits = [sum(each.hits[0] for each in rolls), *(hit for each in rolls for hit in each.hits[1:])]
    hits = [hit * (2 if intent.targeted else 1) // (2 if soft.halved else 1) for hit in hits]
    hits = [min(hit, intent.at_most) for hit in hits] if intent.at_most else hits
    account = " and ".join(each.account for each in rolls)
    account += ", doubled" * intent.targeted + ", halved" * soft.halved
    account += f", pulled to {intent.at_most}" if intent.at_most else ""
    at, levels = len(scene.lines), harm.field_levels(target)
    if soft.barrier:
        if destroys(max(hits), soft.barrier.rating, arm.count(Ability.PENETRATING_ARMOUR)):
            if soft.barrier.owned:
                disable(scene, target, soft.barrier.name, "broken")
            scene.say(f"{target.name}'s {soft.barrier.name} is destroyed.")
        hits = [max(hit - soft.barrier.rating, 0) for hit in hits]
        account += ", blocked" if target.hosted else f", {soft.barrier.name} −{soft.barrier.rating}"
    armour = harm.armour_of(target, *_forms(blow), gap=intent.move is Move.GAP)
    passages = [harm.protect(scene, target, hit, arm, armour, *_forms(blow)) for hit in hits]
    bullets = f", {arm.bullet} bullets" if arm.bullet else ""
    scene.lines.insert(at, f"Damage: {account}{harm.stopped(target, passages)}{bullets}")
    through = sum(each.through for each in passages)
    _snap(scene, blow, passages[0].armour)
    lost = _suffer(scene, target, blow, through)
    bodies.convert(scene, target, arm, passages)
    if through and not arm.focus:
        bodies.touch_with_bane(scene, target, _forms(blow))
    impact = specials.Impact(rolls[0].rolled, lost, through > 0, levels)
    specials.follow(scene, blow, impact)
    if intent.linked and through:
        lost += _linked(scene, target, blow)
    _shift_holds(scene, target, blow, lost)
    if not target.hosted:
        scene.say(f"{target.name}: {harm.vitals(scene, scene.fresh(target))}")
    return f"{'critical hit, ' * blow.strikes[0].critical}{lost or 'no'} damage"


def _suffer(scene: Scene, target: Sheet, blow: Blow, amount: int) -> int:
    move, form = blow.intent.move, blow.intent.form
    if absorbed := 0 if blow.attack.focus else min(amount, target.figure(Figure.ABSORPTION)):
        floor = -target.health if target.figure(Figure.ABSORPTION_OVERFLOWS) else 0
        harm.mend(scene, target, absorbed, floor)
        scene.say(f"{target.name} absorbs {absorbed}.")
    amount -= absorbed
    amount = max(amount + target.figure(Figure.DAMAGE_TAKEN), 0) if amount else 0
    amount *= 2 if form and target.figure(Figure.ACHILLES_HEEL, form) else 1
    if move is Move.WEAK_POINT and blow.strikes[0].natural:
        amount = max(scene.fresh(target).health_left, 0)
        afflict(scene, target, Status.UNCONSCIOUS)
    elif move is Move.KNOCKOUT and amount:
        if not stat_check(scene, target, "check to stay awake", Stat.BODY).passed:
            afflict(scene, target, Status.UNCONSCIOUS)
        amount //= 10
    harm.injure(scene, target, amount, blow.attack)
    return amount


def _linked(scene: Scene, target: Sheet, blow: Blow) -> int:
    """It hits by itself, and Armour is no help."""
    arm, attacker = blow.intent.linked, scene.sheet(blow.attacker)
    assert arm
    with_bonuses = arm.count(Ability.LINKED) > 1
    maximum, added = (
        (maximum_damage(attacker, arm), attacker.acv) if with_bonuses else (arm.damage, 0)
    )
    second = Strike(attacker.id, arm, maximum, max(added, 0))
    damage = roll_damage(scene, second, Move.STRIKE, Softening())
    amount = 0 if arm.count(Disability.NO_DAMAGE) else damage.hits[0]
    scene.say(f"{arm.name} follows{f': {damage.account}' if amount else '.'}")
    harm.injure(scene, target, amount, arm)
    impact = specials.Impact(damage.rolled, amount, True)
    specials.follow(scene, Blow(target.id, (second,), blow.intent), impact)
    return amount


def _snap(scene: Scene, blow: Blow, stopped: int) -> None:
    first, arm = blow.strikes[0], blow.attack
    if is_melee(arm) and arm.toughness and not first.critical and destroys(stopped, arm.toughness):
        disable(scene, scene.sheet(first.attacker), arm.source, "broken")
        scene.say(f"{arm.name} snaps.")


def _shift_holds(scene: Scene, target: Sheet, blow: Blow, lost: int) -> None:
    attacker = scene.sheet(blow.attacker)
    if blow.intent.move is Move.THROW:
        free(scene, target)
        afflict(scene, target, Status.PRONE)
    if stance(scene.table, attacker.id).held_by == target.id and lost >= target.stat(Stat.BODY):
        free(scene, attacker)
        scene.say(f"{attacker.name} breaks free.")
