"""What an attack's Abilities do besides its damage."""

from typing import NamedTuple

from bot.game.markup import bold
from bot.tristat.attack.arms import UNARMED_ATTACK
from bot.tristat.attack.state import Blow
from bot.tristat.catalogue.attacks import Ability, Attack, Bullet, Disability, Variant
from bot.tristat.catalogue.effects import Source
from bot.tristat.condition import DAY, HOUR, Burn, Status
from bot.tristat.fight import harm, switches
from bot.tristat.fight.conditions import afflict, alter, stat_check
from bot.tristat.fight.state import stance
from bot.tristat.fight.switches import switched
from bot.tristat.scene import Scene
from bot.tristat.sheet import Sheet
from bot.tristat.terms import Figure, Stat

_DRAINS = {
    Ability.DRAIN_BODY: Stat.BODY,
    Ability.DRAIN_MIND: Stat.MIND,
    Ability.DRAIN_SOUL: Stat.SOUL,
}
_BURNS_FOR = 5
_MOST_BURNS = 20


class Impact(NamedTuple):
    rolled: int
    """The percentage of Maximum Damage."""
    lost: int
    """Health Points."""
    penetrated: bool
    field_levels: int = 0
    """Those that were up when it struck."""


def follow(scene: Scene, blow: Blow, impact: Impact) -> None:
    arm, target = blow.attack, scene.sheet(blow.target)
    by_damage = switched(scene.table, switches.EFFECTS)
    level = impact.rolled // 10 if by_damage else arm.level
    if arm.count(Ability.BURNING) and impact.penetrated and arm.damage:
        burns = (*target.condition.burns, _burn(arm))
        alter(scene, target, burns=burns[-_MOST_BURNS:])
        scene.say(f"{target.name} is {bold('Burning')}.")
    for ability, stat in _DRAINS.items():
        if arm.count(ability):
            _drain(scene, blow, stat, level)
    if arm.count(Ability.DRAIN_ENERGY) and switched(scene.table, switches.ENERGY):
        amount = impact.lost or impact.rolled * impact.penetrated
        scene.say(f"{target.name} loses {amount} Energy.")
        harm.tire(scene, target, amount)
    if arm.count(Ability.TANGLE) and level:
        alter(scene, target, tangle=max(target.condition.tangle, 10 * level))
        scene.say(f"{target.name} is {bold('Tangled')}, in bonds with {10 * level} Health.")
    if (vampiric := arm.count(Ability.VAMPIRIC)) and impact.lost:
        attacker = scene.sheet(blow.attacker)
        scene.say(f"{attacker.name} feeds on the lost Health.")
        harm.mend(scene, attacker, impact.lost, -attacker.health if vampiric > 1 else 0)
    if not scene.fresh(target).condition.helpless:
        _resist(scene, target, arm, level)
    if arm.count(Ability.QUAKE):
        scene.say(f"The ground splits {fissure(impact.rolled)} m deep.")
    if switched(scene.table, switches.KNOCKBACK) and (arm.blunt or arm.count(Ability.KNOCKBACK)):
        _knock_back(scene, blow, impact)


def _burn(arm: Attack) -> Burn:
    if Variant.SLOW_BURN in arm.variants:
        return Burn(-(-arm.damage // 5), every=DAY)
    if Variant.HOURLY_BURN in arm.variants:
        return Burn(-(-arm.damage // 10), every=HOUR)
    return Burn(-(-arm.damage // (4 if arm.bullet is Bullet.INCENDIARY else 10)), _BURNS_FOR)


def touch_back(scene: Scene, blow: Blow) -> None:
    """An Aura or an Offensive Force Field harms whoever lays a bare hand on its owner."""
    target, attacker = scene.sheet(blow.target), scene.sheet(blow.attacker)
    if blow.attack.skill != UNARMED_ATTACK:
        return
    harmful = [arm for arm in target.attacks if not arm.count(Disability.NO_DAMAGE)]
    amounts = [arm.damage for arm in harmful if arm.count(Ability.AURA)]
    if target.figure(Figure.OFFENSIVE_FIELD):
        amounts.append(harm.field_strength(target) // 2)
    for amount in filter(None, amounts):
        scene.say(f"Touching {target.name} hurts.")
        harm.suffer(scene, scene.fresh(attacker), amount, direct=False)


def fissure(damage: int) -> int:
    return 1 << min(max(damage // 20 - 1, 0), 20)


def _drain(scene: Scene, blow: Blow, stat: Stat, level: int) -> None:
    lost = harm.drain(scene, scene.sheet(blow.target), stat, level)
    attacker = scene.sheet(blow.attacker)
    if blow.attack.count(Ability.VAMPIRIC) and (own := attacker.condition.drained).get(stat):
        alter(scene, attacker, drained={**own, stat: max(own[stat] - lost, 0)})


def _resist(scene: Scene, target: Sheet, arm: Attack, level: int) -> None:
    trials = (
        (Ability.FLARE, Stat.BODY, 2 - 2 * arm.count(Ability.FLARE), Status.BLINDED),
        (Ability.IRRITANT, Stat.BODY, 0, Status.IRRITATED),
        (Ability.INCAPACITATING, arm.resisted_by, 4, Status.INCAPACITATED),
    )
    for ability, stat, modifier, status in trials:
        if arm.count(ability):
            name = ability.title()
            plus = [Source(name, modifier - level), *target.sources(Figure.RESISTANCE, ability)]
            made = stat_check(scene, target, f"check against {name}", stat, plus=plus)
            if not made.passed:
                afflict(
                    scene, target, status, 0 if status is Status.INCAPACITATED else -made.margin
                )


def _knock_back(scene: Scene, blow: Blow, impact: Impact) -> None:
    target, attacker, arm = scene.sheet(blow.target), scene.sheet(blow.attacker), blow.attack
    metres = impact.rolled << max(arm.count(Ability.KNOCKBACK) - 1, 0)
    if attacker.figure(Figure.ACV_KNOCKBACK):
        metres += attacker.acv * (2 if blow.strikes[0].critical else 1)
    metres -= target.stat(Stat.BODY) + target.figure(Figure.IMMOVABLE)
    metres -= 0 if target.figure(Figure.FULL_IMPACT) else harm.STEP * impact.field_levels
    metres //= 2 if stance(scene.table, target.id).guard else 1
    if metres > 0:
        scene.say(f"{target.name} is knocked back {bold(f'{metres} m')}.")
