"""Grabs, what can follow from them, and getting free."""

from msgspec.structs import replace

from bot.game.call import Call
from bot.game.command import Commands
from bot.game.markup import bold, code
from bot.game.reply import Refusal, Reply
from bot.tristat.attack.arms import UNARMED, UNARMED_ATTACK, default_arm, discharge, take_arm
from bot.tristat.attack.declaring import launch
from bot.tristat.attack.landing import Softening, roll_damage
from bot.tristat.attack.modifiers import much_stronger, outhanded
from bot.tristat.attack.plan import read_plan
from bot.tristat.attack.state import Move
from bot.tristat.attack.striking import strike
from bot.tristat.catalogue.effects import Source
from bot.tristat.checks.values import skill_bonus
from bot.tristat.condition import Status
from bot.tristat.fight.conditions import alter, free, stat_check
from bot.tristat.fight.state import COMBATANTS, stance, the_fight, update
from bot.tristat.fight.turns import spend_action
from bot.tristat.scene import Scene
from bot.tristat.sheet import CAST, Sheet
from bot.tristat.suggesting import targets
from bot.tristat.terms import Figure, Stat

commands: Commands[Call] = Commands("Attacks")
_GRAPPLE = replace(UNARMED, specialisation="Grappling")
_MANOEUVRES = {
    Move.GRAB: ("grabs at", _GRAPPLE),
    Move.SNATCH: ("snatches at the weapon of", _GRAPPLE),
    Move.PIN: ("tries to pin", _GRAPPLE),
    Move.LOCK: ("tightens a lock on", replace(UNARMED, specialisation="Holds")),
    Move.THROW: ("tries to throw", replace(UNARMED, specialisation="Throws", damage=5)),
    Move.BITE: ("bites", replace(UNARMED, blunt=False)),
}


def _manoeuvre(call: Call, move: Move) -> Reply:
    scene, sheet = Scene(call), CAST.actor(call)
    plan = read_plan(call, sheet, move)
    target = plan.targets[0]
    if move is Move.GRAB:
        the_fight(call.table)
        if not all(call.table.has(COMBATANTS, each.id) for each in (sheet, target)):
            raise Refusal(f"Both must {code('join')} the fight first.")
    holds = stance(call.table, target.id).held_by == sheet.id
    if move in (Move.PIN, Move.LOCK, Move.THROW) and not holds:
        scene.forbid(sheet, f"must {code('grab')} {target.name} first.")
    if move is Move.PIN and much_stronger(target, sheet):
        scene.forbid(sheet, f"cannot pin {target.name}, who is much stronger.")
    if move is Move.THROW and sheet.condition.has(Status.PRONE):
        scene.forbid(sheet, "must be standing to throw anyone.")
    return launch(scene, plan, *_MANOEUVRES[move])


@commands.add("grab", "TARGET [OPTIONS]", "grab Thug 1", aliases=["grapple"], completes=targets)
def grab(call: Call) -> Reply:
    """Seize someone, who is then at -4 in melee and -8 with other attacks."""
    return _manoeuvre(call, Move.GRAB)


@commands.add("snatch", "TARGET [OPTIONS]", "snatch Thug 1", completes=targets)
def snatch(call: Call) -> Reply:
    """Grab at someone's weapon, at -2. They keep it with a Body check."""
    return _manoeuvre(call, Move.SNATCH)


@commands.add("pin", "TARGET [OPTIONS]", "pin Thug 1", completes=targets)
def pin(call: Call) -> Reply:
    """Pin someone whom you hold, so that they can neither attack nor defend."""
    return _manoeuvre(call, Move.PIN)


@commands.add("lock", "TARGET [OPTIONS]", "lock Thug 1", aliases=["choke"], completes=targets)
def lock(call: Call) -> Reply:
    """Deal your unarmed damage to someone whom you hold, with no check."""
    return _manoeuvre(call, Move.LOCK)


@commands.add("throw", "TARGET [OPTIONS]", "throw Thug 1", completes=targets)
def throw(call: Call) -> Reply:
    """Throw someone whom you hold to the ground, at +4 and for 5 more Maximum Damage."""
    return _manoeuvre(call, Move.THROW)


@commands.add("bite", "TARGET [OPTIONS]", "bite Thug 1", completes=targets)
def bite(call: Call) -> Reply:
    """Bite for half your Attack Combat Value. With fangs, use `attack` instead."""
    return _manoeuvre(call, Move.BITE)


@commands.add("release", "TARGET", "release Thug 1", aliases=["let go"], completes=targets)
def release(call: Call) -> Reply:
    """Give up your hold on someone's body or mind. It takes no action."""
    scene, target, sheet = Scene(call), CAST.take(call), CAST.actor(call)
    theirs = stance(call.table, target.id)
    if sheet.id not in (theirs.held_by, theirs.contact):
        raise Refusal(f"{bold(sheet.name)} has no hold on {target.name}.")
    if theirs.held_by == sheet.id:
        free(scene, target)
    if theirs.contact == sheet.id:
        update(call.table, target.id, contact=0)
    return Reply(f"{bold(sheet.name)} lets {target.name} go.")


@commands.add("escape", "[with WEAPON]", "escape", aliases=["break free"])
def escape(call: Call) -> Reply:
    """Struggle out of a grab in a contest of Body, or deal an attack's damage to a Tangle."""
    scene, sheet = Scene(call), CAST.actor(call)
    before = stance(call.table, sheet.id)
    if sheet.condition.tangle:
        return _cut_loose(scene, sheet)
    if not before.held_by:
        raise Refusal(f"Nobody holds {bold(sheet.name)}.")
    spend_action(scene, sheet)
    holder = scene.sheet(before.held_by)
    pinned = Source("pinned", -6 * sheet.condition.has(Status.PINNED))
    lead = _struggle(scene, sheet, pinned, outhanded(sheet, holder)) - _struggle(scene, holder)
    if lead > 0:
        update(call.table, sheet.id, counts=before.counts, held=before.held)
    if lead >= 0:
        free(scene, sheet)
    else:
        update(call.table, sheet.id, defences=before.defences + 1)
    result = "is still held" if lead < 0 else "breaks free" + ", and can still act" * (lead > 0)
    scene.lead(f"{bold(sheet.name)} {bold(result)}.")
    return scene.reply()


def _struggle(scene: Scene, sheet: Sheet, *hindrances: Source) -> int:
    skill = (*skill_bonus(sheet, UNARMED_ATTACK, "Grappling"), *sheet.sources(Figure.GRAPPLING))
    return stat_check(scene, sheet, "struggle", Stat.BODY, plus=(*skill, *hindrances)).margin


def _cut_loose(scene: Scene, sheet: Sheet) -> Reply:
    call = scene.call
    arm = take_arm(call, sheet) if call.words.keyword("with") else default_arm(call.table, sheet)
    spend_action(scene, sheet)
    discharge(scene, sheet, arm)
    damage = roll_damage(scene, strike(sheet, arm, Move.STRIKE, None), Move.STRIKE, Softening())
    left = max(sheet.condition.tangle - sum(damage.hits), 0)
    alter(scene, sheet, tangle=left)
    result = f"is still Tangled, in bonds with {left} Health" if left else bold("breaks free")
    scene.lead(f"{bold(sheet.name)} {result}.\nDamage with {arm.name}: {damage.account}")
    return scene.reply()
