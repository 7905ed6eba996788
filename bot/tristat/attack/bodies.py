"""What an unusual body makes of a blow: Insubstantial, Damage Conversion and a Bane."""

from collections.abc import Iterable, Sequence

from bot.game.markup import bold, counted
from bot.tristat.attack.arms import UNARMED_ATTACK
from bot.tristat.attack.defending import is_mental
from bot.tristat.attack.state import Blow
from bot.tristat.catalogue.attacks import Ability, Attack, Variant
from bot.tristat.fight import harm
from bot.tristat.scene import Scene
from bot.tristat.sheet import Sheet
from bot.tristat.terms import Figure

_DENSITIES = {
    "paper": 2,
    "cloth": 2,
    "wood": 4,
    "flesh": 6,
    "concrete": 6,
    "earth": 6,
    "iron": 8,
    "steel": 8,
    "lead": 10,
    "gold": 10,
    "energy": 12,
}
"""The Level of Insubstantial that passes through each."""
_FIREARMS = ("gun-combat", "heavy-weapons")
_UNCONVERTED = (
    *(Ability.DRAIN_BODY, Ability.DRAIN_MIND, Ability.DRAIN_SOUL, Ability.DRAIN_ENERGY),
    *(Ability.BURNING, Ability.FLARE, Ability.INCAPACITATING, Ability.IRRITANT),
    *(Ability.MIND_OR_SOUL, Ability.STUN, Ability.TANGLE),
)


def _substance(blow: Blow) -> str:
    arm = blow.attack
    if blow.intent.form in _DENSITIES:
        return blow.intent.form
    if arm.skill == UNARMED_ATTACK and not arm.item:
        return "flesh"
    if Variant.ENERGY_BASED in arm.variants or (arm.level and not arm.item):
        return "energy"
    return "lead" if arm.skill in _FIREARMS else "steel"


def passes_through(target: Sheet, blow: Blow) -> bool:
    if is_mental(blow) or blow.attack.count(Ability.AFFECTS_INCORPOREAL):
        return False
    return target.figure(Figure.INSUBSTANTIAL) >= _DENSITIES[_substance(blow)]


def convert(scene: Scene, target: Sheet, arm: Attack, passages: Sequence[harm.Passage]) -> None:
    """What a Force Field stops is never converted."""
    if target.hosted or any(map(arm.count, _UNCONVERTED)):
        return
    amount = sum(each.through for each in passages)
    if target.figure(Figure.CONVERSION_BEFORE_ARMOUR):
        amount += sum(each.armour for each in passages)
    if points := amount // 20 * target.figure(Figure.CONVERSION):
        scene.say(f"{target.name} converts it to {bold(counted(points, 'Character Point'))}.")


def touch_with_bane(scene: Scene, target: Sheet, forms: Iterable[str]) -> None:
    """A blow that reaches the skin is a round's exposure to what it is made of."""
    if amount := max((target.figure(Figure.BANE, form) for form in forms), default=0):
        scene.say(f"It is {target.name}'s Bane.")
        harm.suffer(scene, target, amount, direct=True)
