"""Both sides of a clash roll their dice."""

from msgspec.structs import replace

from bot.dice.die import Faces, Pool
from bot.game.markup import bold
from bot.myriad.attack import defences, second_chances
from bot.myriad.attack.pools import attack_pool, defence_pool
from bot.myriad.attack.run import Run
from bot.myriad.attack.sides import declaring, side_of
from bot.myriad.attack.specials import BEFORE_DICE
from bot.myriad.attack.state import Side, Window
from bot.myriad.catalogue.gear import Effect, Quirk
from bot.myriad.fight.bonds import rush
from bot.myriad.fight.conditions import cure
from bot.myriad.fight.state import COMBATANTS
from bot.myriad.fight.turns import immobile
from bot.myriad.gifts.charges import spend_recalled
from bot.myriad.rolls.pool import usual
from bot.myriad.rolls.result import throw
from bot.myriad.rolls.wish import Wish
from bot.myriad.sheet.belongings import in_hand, put_away
from bot.myriad.sheet.sheet import CAST, Sheet
from bot.myriad.terms import USUAL_TARGET, Purpose, Status
from bot.myriad.variants.gunfire import too_fast_to_dodge
from bot.myriad.vehicles.protection import evasive_dice


def defend(run: Run, defence: defences.Defence, wish: Wish) -> None:
    """Both sides roll."""
    table, clash = run.table, run.clash
    attacker, sheet = clash.attacker, run.scene.sheet(clash.defender.character)
    holding = (own := table.get(COMBATANTS, attacker.character)) and own.holder == sheet.id
    if defence.arm is None and holding and attacker.effect and attacker.effect.escapes:
        cure(run.scene, run.scene.sheet(attacker.character), [Status.GRAPPLED])
        run.conclude(f"{bold(attacker.name)} breaks free: {sheet.name} lets go.")
        run.exchange.clashes = run.exchange.clashes[1:]
        return
    for prelude in BEFORE_DICE:
        prelude(run)
    if not clash.defender.fixed:
        clash = replace(clash, defender=_defending(run, sheet, defence, wish))
    if not clash.dodge_only:
        rush(table, sheet, attacker.character)
    favor = attacker.favor and not attacker.fixed
    faces = attacker.faces + thrown(run, attacker, attack_pool(table, clash), favor=favor)
    run.clash = replace(clash, attacker=replace(attacker, faces=faces), window=Window.ROLLED)
    roll_defence(run, run.clash.defender)


def _defending(run: Run, sheet: Sheet, defence: defences.Defence, wish: Wish) -> Side:
    arm, attack = defence.arm, run.clash.attacker.effect
    if arm is None and (sheet.helpless or immobile(sheet)):
        return Side(sheet.id, sheet.name, passive=not evasive_dice(run.table, sheet))
    quirks = arm.weapon.quirks if arm else frozenset()
    if Quirk.EQUALIZES in quirks:
        sheet = run.scene.put(put_away(sheet, in_hand(sheet)))
    wish.gifts += [defence.gift.id] if defence.gift else []
    wish.dice += run.clash.defender.extra
    side = declaring(run.scene, sheet, arm, wish, defences.situation_for(run.table, run.clash, arm))
    run.hear()
    if Quirk.REDIRECTS in quirks and attack:
        return replace(side, effect=Effect(attack.damage, attack.flat, attack.kinds, attack.tags))
    return side


def thrown(run: Run, side: Side, pool: Pool, *, favor: bool) -> Faces:
    faces = throw(run.scene.cup, pool, favor=favor)
    spend_recalled(run.scene, side.character, faces)
    sheet = run.table.get(CAST.shelf, side.character)
    return second_chances.backfires_rolled_again(run.scene, sheet, faces) if sheet else faces


def roll_defence(run: Run, side: Side) -> None:
    run.rolled = True
    if not side.fixed:
        pool = defence_pool(run.table, run.clash, side)
        other = run.clash.defender if side is run.clash.attacker else run.clash.attacker
        pinned = not (side.weapon or side.passive) and too_fast_to_dodge(run.table, other)
        faces = thrown(run, side, pool, favor=side.favor)
        run.put(side, replace(side, faces=faces, floor=USUAL_TARGET if pinned else 0))


def dodge_instead(run: Run, side: Side) -> None:
    """For a side whose weapon has failed."""
    sheet = run.scene.sheet(side.character)
    dodging = replace(
        side_of(sheet, None, usual(Purpose.DODGE)),
        favor=side.favor,
        passive=sheet.helpless,
        reels=side.reels,
    )
    run.put(side, dodging)
    roll_defence(run, dodging)
