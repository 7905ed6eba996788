"""Claims on an attack's roll that do more than change its dice."""

from msgspec.structs import replace

from bot.dice.die import Faces
from bot.game.markup import bold
from bot.myriad.attack import scoring
from bot.myriad.attack.aftermath import spend
from bot.myriad.attack.arms import fault, glitch, reach, strike_range, used
from bot.myriad.attack.pools import range_of
from bot.myriad.attack.run import Run
from bot.myriad.attack.sides import striking
from bot.myriad.attack.state import Side, Window
from bot.myriad.catalogue.attack_powers import Approach, FailSafe, SecondTry
from bot.myriad.catalogue.gear import Glitch, Label
from bot.myriad.catalogue.powers import Cost, Rule
from bot.myriad.gifts import claims
from bot.myriad.gifts.charges import pay
from bot.myriad.gifts.situation import Situation, active
from bot.myriad.rolls.result import glitched
from bot.myriad.rolls.wish import Wish
from bot.myriad.scene import Scene
from bot.myriad.sheet.belongings import in_hand, with_item
from bot.myriad.sheet.parts import Arm
from bot.myriad.sheet.sheet import Sheet
from bot.myriad.terms import Role
from bot.myriad.variants.bullets import with_bullets_spent


def backfires_rolled_again(scene: Scene, sheet: Sheet, faces: Faces) -> Faces:
    if not (glitched(faces) and sheet.follows(Rule.REROLLS_BACKFIRE)):
        return faces
    return tuple(
        rolled.rerolled(scene.cup.face(rolled.die.sides))
        if rolled.face == 1 and rolled.die.source == Glitch.BACKFIRE.label
        else rolled
        for rolled in faces
    )


def _other_arm(run: Run, sheet: Sheet, side: Side) -> Arm | None:
    clash, at = run.clash, range_of(run.table, run.clash)
    ready = (
        arm
        for arm in sheet.arms
        if arm.item in in_hand(sheet) and arm.name != side.arm and not arm.weapon.launcher
        if at <= reach(sheet, arm) and not fault(run.table, sheet, arm, clash.defender.character)
    )
    return next(ready, None) if side is clash.attacker and len(run.exchange.clashes) == 1 else None


def offers_to(run: Run, sheet: Sheet, side: Side, situation: Situation) -> list[claims.Offer]:
    failed = {rolled.die.source for rolled in side.faces if glitched((rolled,))}
    offers = claims.offers_of(sheet, situation, FailSafe) if failed == {Glitch.DECAY.label} else []
    again = claims.offers_of(sheet, situation, SecondTry)
    return offers + (again if again and _other_arm(run, sheet, side) else [])


def can_pay(offer: claims.Offer) -> bool:
    item = offer.situation.item
    return offer.power.cost is not Cost.AMMUNITION or not (item is None or item.empty)


def could_matter(offer: claims.Offer, side: Side, other: Side) -> bool:
    won = scoring.hit_by(side, other) and not scoring.hit_by(other, side)
    return isinstance(offer.power, FailSafe) or not won


def paid(scene: Scene, side: Side, offer: claims.Offer) -> Side:
    """The first shot's own ammunition is taken last, so the weapon still fires when empty."""
    item = offer.situation.item
    if offer.power.cost is not Cost.AMMUNITION or item is None:
        return side
    left = with_bullets_spent(scene.table, item, replace(used(item), heat=item.heat))
    scene.put(with_item(scene.sheet(side.character), left))
    return replace(side, allowed=True)


def claim(run: Run, sheet: Sheet, side: Side, offer: claims.Offer) -> None:
    arm, clash = _other_arm(run, sheet, side), run.clash
    sheet = run.scene.put(pay(sheet, offer.at, offer.power))
    said = f"{bold(sheet.name)} claims {offer.name}"
    if isinstance(offer.power, FailSafe):
        _glitch(run, side)
        run.note(f"{said}, and it fires all the same")
        faults = (Role.FUNCTION, Role.GLITCHED)
        faces = (
            replace(r, die=replace(r.die, role="")) if r.die.role in faults else r
            for r in side.faces
        )
        run.put(side, replace(side, faces=tuple(faces), allowed=True))
        return
    assert arm
    run.note(*scoring.lines(clash), f"{said}, and tries again with {arm.name}")
    run.scene.rolls += scoring.records(clash) if run.rolled else []
    for each in (clash.attacker, clash.defender):
        if each.weapon:
            (_glitch if glitched(each.faces) else spend)(run, each)
    afresh = striking(run.scene, run.scene.fresh(sheet), arm, Wish(sheet))
    far = range_of(run.table, clash) > strike_range(sheet, arm)
    rushed = any(move.by == "run" for _, move in active(sheet, Approach, offer.situation))
    afresh = replace(
        afresh, thrown=far and Label.THROWN in arm.weapon.labels, reels=afresh.reels or rushed
    )
    defender = Side(clash.defender.character, clash.defender.name)
    run.clash = replace(
        clash, attacker=afresh, defender=defender, window=Window.DEFEND, asked=False
    )
    run.rolled = False


def _glitch(run: Run, side: Side) -> None:
    sheet = run.scene.sheet(side.character)
    if item := sheet.item(side.arm):
        run.note(glitch(run.scene, sheet, item, side.faces))
