"""Attacks that follow from something earlier, and cost no action."""

from msgspec.structs import replace

from bot.dice.die import Die, Outcome, Rolled
from bot.game.call import Call
from bot.game.cast import from_the_sheet
from bot.game.command import Commands
from bot.game.markup import bold
from bot.game.names import Names
from bot.game.reply import Refusal, Reply
from bot.myriad.attack.arms import can_throw, fault, is_ready, strike_range
from bot.myriad.attack.flow import begin
from bot.myriad.attack.friendly_fire import read_options, spare_friends
from bot.myriad.attack.sides import bare_handed, striking
from bot.myriad.attack.state import Clash, Exchange, Side, Window
from bot.myriad.attack.sweeping import sweep_targets
from bot.myriad.attack.targeting import caught
from bot.myriad.catalogue.attack_powers import Encore
from bot.myriad.catalogue.gear import Label, Quirk
from bot.myriad.completing import foes_first
from bot.myriad.fight.state import Sweep, distance, the_fight, update
from bot.myriad.fight.turns import in_the_fight
from bot.myriad.gifts.charges import pay
from bot.myriad.rolls.attempt import LATEST
from bot.myriad.rolls.wish import Wish
from bot.myriad.scene import Scene
from bot.myriad.sheet.belongings import hold
from bot.myriad.sheet.naming import arm_names, take_arm
from bot.myriad.sheet.parts import Arm
from bot.myriad.sheet.sheet import CAST, Sheet
from bot.myriad.terms import Purpose, Range

commands: Commands[Call] = Commands("Attacks")


@commands.add("sweep", "TARGET [with WEAPON] [OPTIONS]", "sweep Mercenary 2", completes=foes_first)
def sweep(call: Call) -> Reply:
    """After a hit with a Sweep weapon, go on to another target. It costs nothing.

    It also makes the further attack that a gift such as Mob Crusher allows. For Second Throw,
    `with` picks the weapon.
    """
    scene, sheet = Scene(call), CAST.actor(call)
    call.words.keyword("to")
    target, combatant = CAST.take(call), in_the_fight(call.table, sheet)
    ongoing = combatant.sweep and _with_the_weapon_named(scene, sheet, combatant.sweep)
    wish, insists = read_options(scene, sheet)
    arm = sheet.arm(ongoing.arm) if ongoing else None
    if not (ongoing and arm):
        raise Refusal(f"{bold(sheet.name)} has no Sweep to go on with.")
    in_the_fight(call.table, target)
    if all(each.id != target.id for each in sweep_targets(call.table, sheet, ongoing)):
        reason = f"within {ongoing.reach.label} of the last, within reach and in sight"
        scene.forbid(sheet, f"can Sweep only to a new target, {reason}.")
    update(call.table, sheet.id, sweep=None)
    side = (_encore if ongoing.encore else _swept_on)(scene, sheet, arm, ongoing, wish, target)
    bands = caught(scene, sheet, side, [target]) if ongoing.encore else {target.id: None}
    clashes = tuple(
        Clash(
            side,
            Side(other, scene.sheet(other).name),
            aimed=combatant.aim == other,
            from_centre=band,
        )
        for other, band in bands.items()
    )
    if not insists:
        spare_friends(scene, sheet, clashes, [target.id])
    verb = "attacks" if ongoing.encore else "Sweeps on to"
    title = f"{bold(sheet.name)} {verb} {bold(target.name)} with {arm.name}"
    return begin(scene, Exchange(call.table.new_id(), title, clashes, sweep=(sheet.id, ongoing)))


def _with_the_weapon_named(scene: Scene, sheet: Sheet, sweep: Sweep) -> Sweep:
    words, start = scene.call.words, scene.call.words.at
    throws = any(p.throw and sheet.gifts[at].id == sweep.encore for at, p in sheet.powers(Encore))
    with from_the_sheet(sheet):
        arm = words.maybe(arm_names(sheet)) if throws and words.keyword("with") else None
    if arm is None:
        words.at = start
        return sweep
    if not can_throw(arm):
        scene.forbid(sheet, f"'s {arm.name} is not a Thrown weapon that is to hand.", secret=True)
    return replace(sweep, arm=arm.name)


def _swept_on(
    scene: Scene, sheet: Sheet, arm: Arm, sweep: Sweep, wish: Wish, target: Sheet
) -> Side:
    """It is still the same attack, with whatever was declared for it."""
    side, weapon = striking(scene, sheet, arm, wish), sweep.weapon or arm.weapon
    steadied = [Die(8, "Recoil Damper")] if Quirk.DAMPED in weapon.quirks else []
    declared, extra = side.declared | sweep.declared, (*side.extra, *steadied)
    return replace(
        side, weapon=weapon, effect=weapon.effect, declared=declared, extra=extra, paid=True
    )


def _encore(scene: Scene, sheet: Sheet, arm: Arm, sweep: Sweep, wish: Wish, target: Sheet) -> Side:
    """A whole new attack, which spends what any attack does."""
    for at, power in sheet.powers(Encore):
        if sheet.gifts[at].id == sweep.encore:
            scene.say(f"{sheet.name} uses {sheet.gifts[at].name}")
            sheet = scene.put(pay(sheet, at, power))
    if arm.item and not is_ready(scene.table, sheet, arm):
        sheet = scene.put(hold(sheet, arm.item))
    far = distance(scene.table, sheet.id, target.id) > strike_range(sheet, arm)
    side = striking(scene, sheet, sheet.arm(arm.name) or arm, wish)
    return replace(side, thrown=Label.THROWN in arm.weapon.labels and (far or not sweep.struck))


@commands.add("hit back", "[WEAPON]", "hit back")
def hit_back(call: Call) -> Reply:
    """Counter somebody whom you have just caught stealing. Their roll stands as their dodge."""
    scene, sheet = Scene(call), CAST.actor(call)
    theft = call.table.get(LATEST, sheet.id)
    robbed = theft and theft.mine.purpose is Purpose.STEAL and theft.mine.character != sheet.id
    if not (theft and robbed) or theft.result.outcome not in (Outcome.FAILURE, Outcome.BOTCH):
        raise Refusal(f"{bold(sheet.name)} has caught nobody stealing.")
    thief = scene.sheet(theft.mine.character)
    call.words.keyword("with")
    arm = take_arm(call.words, sheet) if call.words else _readiest(scene, sheet, thief)
    if not is_ready(call.table, sheet, arm) or fault(call.table, sheet, arm, thief.id):
        scene.forbid(sheet, f"'s {arm.name} is not ready.", secret=True)
    for each in (sheet, thief):
        call.table.put(LATEST, in_the_fight(call.table, each).id, None)
    dodge = Side(thief.id, thief.name, faces=theft.mine.faces, fixed=True)
    clash = Clash(striking(scene, sheet, arm, Wish(sheet)), dodge, Window.DEFEND, dodge_only=True)
    title = f"{bold(sheet.name)} hits back at {bold(thief.name)} with {arm.name}"
    return begin(scene, Exchange(call.table.new_id(), title, (clash,)))


def _readiest(scene: Scene, sheet: Sheet, foe: Sheet) -> Arm:
    for arm in sheet.arms:
        in_hand = arm.item and arm.weapon.threat and is_ready(scene.table, sheet, arm)
        if in_hand and not fault(scene.table, sheet, arm, foe.id):
            return arm
    return bare_handed(scene, sheet, foe)


@commands.add(
    "enter",
    "BLAST",
    "enter smoke grenade",
    completes=lambda call: [zone.name for zone in the_fight(call.table).zones],
)
def enter(call: Call) -> Reply:
    """Walk into a Persistent Blast, and dodge the best die of the attack that left it."""
    scene, sheet, zones = Scene(call), CAST.actor(call), the_fight(call.table).zones
    in_the_fight(call.table, sheet)
    zone = call.words.take("a Blast that lingers here", Names((each.name, each) for each in zones))
    faces = (Rolled(Die(12, "lingering"), zone.face),)
    blast = Side(0, zone.name, effect=zone.effect, faces=faces, paid=True, fixed=True)
    clash = Clash(blast, Side(sheet.id, sheet.name), Window.DEFEND, Range.CLOSE, dodge_only=True)
    title = f"{bold(sheet.name)} enters the {zone.name}"
    return begin(scene, Exchange(call.table.new_id(), title, (clash,), zone=zone.name))
