"""Stunt attacks: an attack that does something special, and ends the turn Reeling."""

from enum import auto

from msgspec.structs import replace

from bot.game.markup import bold
from bot.game.names import Names
from bot.game.reply import Refusal, Reply
from bot.myriad.attack.arms import fire
from bot.myriad.attack.state import Side
from bot.myriad.catalogue.gear import Change, Damage, Label, Quirk
from bot.myriad.catalogue.modifying import changed_weapon
from bot.myriad.fight.conditions import changes, inflict
from bot.myriad.scene import Scene
from bot.myriad.sheet.belongings import in_hand
from bot.myriad.sheet.parts import Arm
from bot.myriad.sheet.sheet import Sheet
from bot.myriad.terms import Status, Word
from bot.myriad.variants.settings import STUNT_ATTACKS, require


class Stunt(Word):
    DISARM = auto()
    DISARM_OFF_HAND = "disarm off hand"
    KNOCKOUT = "knockout stunt"
    """By itself, Knockout is a Brawling move."""
    BULLS_EYE = "bull's-eye"
    SINGLE_SHOT = "single shot"
    COUP = auto()


STUNT_NAMES = Names(((stunt.value, stunt) for stunt in Stunt), [("bullseye", Stunt.BULLS_EYE)])
_DISARMING = Change(kinds=(Damage.WEAK,), quirks=frozenset({Quirk.DISARMS}))
_CHANGES = {
    Stunt.DISARM: _DISARMING,
    Stunt.DISARM_OFF_HAND: replace(_DISARMING, quirks=_DISARMING.quirks | {Quirk.PICKS_OFF_HAND}),
    Stunt.KNOCKOUT: Change(kinds=(Damage.WEAK, Damage.SUBDUAL)),
    Stunt.BULLS_EYE: Change(quirks=frozenset({Quirk.FINDS_WEAK_POINT})),
    Stunt.SINGLE_SHOT: Change(quirks=frozenset({Quirk.SAVES_AMMUNITION})),
    Stunt.COUP: Change(),
}


def _check(scene: Scene, sheet: Sheet, arm: Arm, stunt: Stunt, target: Sheet) -> None:
    """Other rules count on the disarm, so it needs no variant."""
    weapon = arm.weapon
    if Quirk.DISARMS not in _CHANGES[stunt].quirks:
        require(scene.call, STUNT_ATTACKS)
    elif not in_hand(target):
        scene.forbid(sheet, f"cannot disarm {target.name}, who holds nothing.")
    if weapon.effect.blast:
        raise Refusal("A Blast is too broad for a stunt attack.")
    if stunt is Stunt.KNOCKOUT and "fighting" not in weapon.dice:
        scene.forbid(sheet, "needs a Fighting attack for a knockout.")
    if stunt is Stunt.SINGLE_SHOT and not (Label.FIREARM in weapon.labels and weapon.capacity):
        scene.forbid(sheet, "needs a Firearm with a Capacity for a single shot.")
    if stunt is Stunt.COUP and (target.inanimate or not target.helpless):
        raise Refusal(f"A coup is for somebody helpless, and {bold(target.name)} is not.")
    if stunt is Stunt.COUP and not scene.call.is_host:
        scene.forbid(sheet, f"needs the Host's consent to finish {target.name} off.")


def as_a_stunt(
    scene: Scene, sheet: Sheet, arm: Arm, side: Side, stunt: Stunt, target: Sheet
) -> Side:
    assert side.weapon
    _check(scene, sheet, arm, stunt, target)
    weapon = changed_weapon(side.weapon, _CHANGES[stunt])
    scene.say(f"{sheet.name} makes it a stunt: {stunt.removesuffix(' stunt')}")
    return replace(side, weapon=weapon, effect=weapon.effect, reels=True)


def finish_off(scene: Scene, sheet: Sheet, arm: Arm, side: Side, target: Sheet) -> Reply:
    """A coup takes no roll."""
    left = fire(scene, sheet, scene.fresh(sheet).arm(arm.name) or arm, side)
    result = changes(target, inflict(scene, target, Status.DEAD)) or "nothing new"
    inflict(scene, sheet, Status.REELING)
    scene.lead(f"{bold(sheet.name)} finishes {bold(target.name)} off: {bold(result)}")
    scene.lines += filter(None, [f"{sheet.name} is sent Reeling", left])
    return scene.reply()
