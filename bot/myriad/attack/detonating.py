"""An explosive with a radio detonator: one attack plants it, and another sets it off."""

from msgspec.structs import replace

from bot.game.call import Call
from bot.game.command import Commands
from bot.game.markup import bold, code
from bot.game.names import Names
from bot.game.reply import Refusal, Reply
from bot.myriad.attack.aftermath import MOST_ZONES, within
from bot.myriad.attack.arms import fault, fire, reach
from bot.myriad.attack.flow import begin
from bot.myriad.attack.friendly_fire import read_options, spare_friends
from bot.myriad.attack.sides import striking
from bot.myriad.attack.state import Clash, Exchange, Side
from bot.myriad.catalogue.gear import Quirk, Weapon
from bot.myriad.fight.state import COMBATANTS, FIGHT, Charge, distance, the_fight
from bot.myriad.fight.turns import act, in_the_fight
from bot.myriad.rolls.attempt import Attempt
from bot.myriad.rolls.pool import with_arm
from bot.myriad.rolls.telling import consequence_of, tell
from bot.myriad.rolls.trying import try_for
from bot.myriad.rolls.wish import Wish
from bot.myriad.scene import Scene
from bot.myriad.sheet.items import Item
from bot.myriad.sheet.parts import Arm
from bot.myriad.sheet.sheet import CAST, Sheet
from bot.myriad.terms import Action, Purpose, Range

commands: Commands[Call] = Commands("Attacks")


def plant(scene: Scene, sheet: Sheet, arm: Arm, target: Sheet, wish: Wish) -> Reply:
    far = distance(scene.table, sheet.id, target.id) > reach(sheet, arm)
    if state := fault(scene.table, sheet, arm, target.id) or ("does not reach" if far else ""):
        scene.forbid(sheet, f"'s {arm.name} {state}.")
    situation, deed = with_arm(Purpose.PLANT, arm), f"plants {arm.name} by {target.name}"
    attempt = try_for(scene, wish, Purpose.PLANT, deed, about=[target.id], situation=situation)
    grenade = arm.weapon.aliases[0] if arm.weapon.launcher else ""
    sheet = act(scene, sheet, Action.ATTACK, situation=with_arm(Purpose.ATTACK, arm))
    fire(scene, sheet, arm, Side(sheet.id, sheet.name, grenade=grenade))
    charge = replace(arm.weapon, name=grenade or arm.weapon.name, launcher=False)
    tell(scene, replace(attempt, things=(Item(own=charge),)))
    return scene.reply()


@consequence_of(Purpose.PLANT)
def _planted(scene: Scene, attempt: Attempt, before: Attempt | None) -> None:
    fight, weapon = scene.table.get(FIGHT), attempt.things[0].gear
    planter = scene.table.get(COMBATANTS, attempt.mine.character)
    if fight and planter and attempt.result.won and not (before and before.result.won):
        assert isinstance(weapon, Weapon)
        charges = (*fight.charges, Charge(weapon, attempt.about[0], planter.side))
        scene.table.put(FIGHT, 0, replace(fight, charges=charges[-MOST_ZONES:]))
        scene.say(f"It is in place. Anyone on that side can {code('detonate')} it.")


@commands.add("detonate", "[EXPLOSIVE] [OPTIONS]", "detonate")
def detonate(call: Call) -> Reply:
    """Set off an explosive that your side has planted. Successes add to its damage."""
    scene, sheet, fight = Scene(call), CAST.actor(call), the_fight(call.table)
    own = in_the_fight(call.table, sheet)
    ours = [
        each
        for each in fight.charges
        if each.side == own.side and call.table.has(COMBATANTS, each.by)
    ]
    if not ours:
        raise Refusal(f"Nobody on {bold(sheet.name)}'s side has planted an explosive.")
    names = Names((each.weapon.name, each) for each in reversed(ours))
    charge = call.words.maybe(names) or ours[0]
    wish, insists = read_options(scene, sheet)
    charges = list(fight.charges)
    charges.remove(charge)
    call.table.put(FIGHT, 0, replace(the_fight(call.table), charges=tuple(charges)))
    weapon = replace(
        charge.weapon,
        dice=("speed", "shooting"),
        effect=replace(charge.weapon.effect, flat=False),
        quirks=frozenset({Quirk.UNERRING}),
    )
    act(scene, sheet, Action.ATTACK, situation=with_arm(Purpose.ATTACK, Arm(weapon)))
    side = replace(striking(scene, scene.fresh(sheet), Arm(weapon), wish), arm="", paid=True)
    around = within(call.table, charge.by, weapon.effect.blast) if weapon.effect.blast else []
    clashes = tuple(
        Clash(side, Side(other, scene.sheet(other).name), from_centre=band, dodge_only=True)
        for other, band in [(charge.by, Range.CLOSE), *around]
    )
    if not insists:
        spare_friends(scene, sheet, clashes)
    title = f"{bold(sheet.name)} sets off the {weapon.name}"
    return begin(scene, Exchange(call.table.new_id(), title, clashes))
