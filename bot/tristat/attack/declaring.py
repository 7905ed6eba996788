"""`attack`: what may be declared, what it costs, and the exchange that it opens."""

from collections.abc import Sequence

from msgspec.structs import replace

from bot.game.call import Call
from bot.game.command import Commands
from bot.game.crowd import roll_call
from bot.game.markup import bold, code, listed, typed
from bot.game.reply import Choice, Refusal, Reply
from bot.tristat.attack import flow
from bot.tristat.attack.arms import UNARMED, arms_of, default_arm, discharge, is_melee
from bot.tristat.attack.defending import repeat_penalty
from bot.tristat.attack.plan import Option, Plan, read_plan
from bot.tristat.attack.state import EXCHANGES, MISSES, Blow, Exchange, Move
from bot.tristat.attack.striking import blows_on, roll_attacks, strike
from bot.tristat.catalogue.attacks import Ability, Attack, Disability
from bot.tristat.checks.check import rerolled
from bot.tristat.condition import Status
from bot.tristat.fight.conditions import starts, tell, use_up_push
from bot.tristat.fight.deeds import attacks
from bot.tristat.fight.state import FIGHT, stance, update
from bot.tristat.fight.turns import has_action, hosts_up, require_able, spend_action
from bot.tristat.scene import Scene
from bot.tristat.sheet import CAST, Sheet
from bot.tristat.suggesting import targets, targets_then_weapons
from bot.tristat.terms import Figure

commands: Commands[Call] = Commands("Attacks")
MOST_OPEN = 50
_MOST_OFFERED = 9
_CANNOT_BE_PULLED = (Ability.AREA_EFFECT, Ability.AUTO_FIRE, Ability.SPREADING)


def _attacker(call: Call, verb: str) -> Sheet:
    """A Host means their one character who is up, and is asked if another is up or in use."""
    up, in_use = hosts_up(call), CAST.acting(call)
    if not up or call.allowed or (in_use and has_action(call.table, in_use)):
        return CAST.actor(call)
    if in_use is None and len(up) == 1:
        return up[0]
    command = f"{verb} {call.rest()}" + f" # {call.line.comment}" * bool(call.line.comment)
    offered = [*up[:_MOST_OFFERED], *filter(None, [in_use])]
    choices = [Choice(each.name, f"as {typed(each.name)} {command}") for each in offered]
    raise Refusal(f"Who attacks? {roll_call(up, 'is', 'are')} up.", choices=choices)


@commands.add(
    "attack",
    "TARGETS [with WEAPON [and WEAPON]] [OPTIONS] [+N | -N]",
    "attack Thug 1",
    "attack Thug 1 with unarmed vital +2",
    aliases=["atk", "shoot", "hit"],
    slash=True,
    completes=targets_then_weapons,
)
def attack(call: Call) -> Reply:
    """Attack one target or several, who then defend.

    One aim: `gap`, `vital`, `weak point`, `disarm`, `trip`, `knockout`, `touch` or `leap`.
    Manner: `total`, `trick 4`, `pull 5`, `thrown`, `heavy 2`, `scope`, `combined`, `combination`,
    `plus LINKED`, `again`. Circumstance: `far`, `very far`, `running`, `sprinting`, `riding`,
    `riding fast`, `driving`, `swimming`, `indirect`, `indirect unseen`, `dark`, `cover 4`,
    `speed 500`, `unaware`. Nature: `form fire`, `targeted`, `blunt`.
    """
    sheet = _attacker(call, "attack")
    if not call.words and (choices := attacks(call.table, sheet)):
        raise Refusal(f"Whom does {bold(sheet.name)} attack?", choices=choices)
    return launch(Scene(call), read_plan(call, sheet, Move.STRIKE), "attacks")


@commands.add("punch", "TARGET [OPTIONS]", "punch Thug 1", aliases=["kick"], completes=targets)
def punch(call: Call) -> Reply:
    """Attack unarmed, whatever weapons you have."""
    plan = read_plan(call, _attacker(call, "punch"), Move.STRIKE)
    if plan.arms:
        raise Refusal(f"That is unarmed. For a weapon, say {code('attack TARGET with WEAPON')}.")
    plan.arms = [UNARMED]
    return launch(Scene(call), plan, "attacks")


@commands.add("reroll attack")
def reroll_attack(call: Call) -> Reply:
    """Spend a Divine Relationship re-roll on the attack that you have just missed with."""
    scene, sheet, table = Scene(call), CAST.actor(call), call.table
    miss = table.get(MISSES, sheet.id)
    if miss is None or not all(table.has(CAST.shelf, each) for each in miss.targets):
        raise Refusal(f"{bold(sheet.name)} has no miss that can be re-rolled.")
    require_able(scene, sheet)
    made = tell(scene, sheet, "attack", rerolled(scene, sheet, miss.check)[1])
    targets, blows = [scene.sheet(each) for each in miss.targets], []
    if made.passed:
        table.put(MISSES, sheet.id, None)
        update(table, sheet.id, overreached=False, homing=None)
        hit = strike(sheet, miss.attack, miss.intent.move, made, miss.ranks)
        blows = blows_on(targets, hit, miss.intent)
    title = f"{bold(sheet.name)} re-rolls against {roll_call(targets)}"
    return _opened(scene, title, blows)


def _opened(scene: Scene, title: str, blows: Sequence[Blow]) -> Reply:
    results = () if blows else (("", "a miss"),)
    exchange = Exchange(scene.table.new_id(), title, tuple(blows), results)
    return replace(flow.proceed(scene, exchange), opens=True)


def launch(scene: Scene, plan: Plan, verb: str, arm: Attack | None = None) -> Reply:
    """Make the attack. A manoeuvre gives its own `arm`, which goes unnamed."""
    sheet, table = plan.attacker, scene.table
    if len(table.all(EXCHANGES)) >= MOST_OPEN:
        raise Refusal(f"{MOST_OPEN} attacks await a defence. {code('defend')} answers one.")
    prepare(scene, plan, arm)
    powers = (each for each in sheet.working() if each.name == plan.arms[0].name)
    if (power := next(powers, None)) and not starts(scene, sheet, power):
        scene.put(replace(scene.fresh(sheet), condition=sheet.condition, spent=sheet.spent))
        return scene.reply()
    means = "" if arm else f" with {listed([each.name for each in plan.arms])}"
    title = f"{bold(sheet.name)} {verb} {roll_call(plan.targets)}{means}"
    blows = roll_attacks(scene, plan)
    use_up_push(scene, sheet)
    update(table, sheet.id, aim=0, unsteady=False)
    if not (arm or plan.heavy):
        update(table, sheet.id, weapon=plan.arms[0].name)
    return _opened(scene, title, blows)


def prepare(scene: Scene, plan: Plan, arm: Attack | None = None) -> None:
    """Everything before the dice: the weapon is settled, the rules checked, the cost paid."""
    sheet, table = plan.attacker, scene.table
    if arm and plan.arms:
        raise Refusal("That manoeuvre takes no weapon.")
    if Option.AGAIN in plan.options:
        _home_in(scene, plan)
    plan.arms = [_wielded(plan, each) for each in plan.arms or [arm or default_arm(table, sheet)]]
    _check_shape(plan)
    _check_rules(scene, plan)
    if Option.AGAIN not in plan.options:
        _pay(scene, plan)
    unaware, targeted = Option.UNAWARE in plan.options, Option.TARGETED in plan.options
    plan.intent = replace(plan.intent, unaware=unaware, targeted=targeted)


def _wielded(plan: Plan, arm: Attack) -> Attack:
    """The attack as it is used this time."""
    if plan.heavy:
        thrown = replace(UNARMED, skill="thrown-weapons", specialisation="", disabilities={})
        return replace(thrown, name="a heavy object", damage=10 * plan.heavy)
    if Option.THROWN in plan.options:
        if not is_melee(arm) or arm is UNARMED:
            raise Refusal(f"Only a melee weapon needs {code('thrown')}.")
        rest = {each: n for each, n in arm.disabilities.items() if each is not Disability.MELEE}
        arm = replace(arm, damage=arm.damage // 2, disabilities=rest)
    return replace(arm, blunt=True) if Option.BLUNT in plan.options else arm


def _check_shape(plan: Plan) -> None:
    """What no ruling could make sense of."""
    team = plan.options & {Option.COMBINED, Option.COMBINATION}
    if len(plan.arms) > 1 and (len(plan.targets) > 2 or team or plan.heavy):
        raise Refusal("Two weapons strike one target or two, and join no other kind of attack.")
    if len(plan.targets) > 1 and (team or plan.move is not Move.STRIKE):
        raise Refusal("That kind of attack has one target.")
    if len(team) > 1:
        raise Refusal(f"An attack is {code('combined')} or a {code('combination')}, not both.")


def _may_know(scene: Scene, target: Sheet) -> bool:
    """A refusal must not tell a player what is on one of the Host's sheets."""
    return scene.call.is_host or not target.hosted


def _check_rules(scene: Scene, plan: Plan) -> None:
    sheet, arm, target, move = plan.attacker, plan.arms[0], plan.targets[0], plan.move
    own, theirs = stance(scene.table, sheet.id), stance(scene.table, target.id)
    unaware = Option.UNAWARE in plan.options or target.condition.has(Status.SURPRISED)
    dead = next((each for each in plan.targets if each.condition.has(Status.DEAD)), None)
    own_blast = arm.count(Ability.AREA_EFFECT)
    linked = plan.intent.linked
    open_faults = {
        "is Pinned, and cannot attack.": sheet.condition.has(Status.PINNED)
        and move is not Move.MIND,
        "cannot be their own target.": sheet.id in [t.id for t in plan.targets] and not own_blast,
        f"would be attacking {dead.name if dead else ''}, who is Dead.": dead,
        "has used two weapons already this round.": len(plan.arms) > 1 and own.paired,
        f"can knock out only a target who is {code('unaware')}, with a blunt melee attack.": (
            move is Move.KNOCKOUT and not (unaware and is_melee(arm) and arm.blunt)
        ),
        f"must {code('prepare')} first, to lift it.": plan.heavy and own.side and not own.prepared,
        "needs the higher Initiative and a melee attack to leap.": move is Move.LEAP
        and not (
            is_melee(arm) and (not own.side or (own.initiative or 0) > (theirs.initiative or 0))
        ),
        f"knows of no Weak Point on {target.name}.": move is Move.WEAK_POINT
        and not (_may_know(scene, target) and target.figure(Figure.WEAK_POINT)),
    }
    sheet_faults = {
        "has no free defence to give to a Total Attack.": Option.TOTAL in plan.options
        and repeat_penalty(sheet, own.defences),
        "does not have Leap Attack.": move is Move.LEAP and not sheet.figure(Figure.LEAP_ATTACK),
        "needs a Flexible attack to trip.": move is Move.TRIP and not arm.count(Ability.FLEXIBLE),
        f"cannot pull the damage of {arm.name}.": plan.intent.at_most
        and any(map(arm.count, _CANNOT_BE_PULLED)),
        f"'s {arm.name} is not Targeted.": Option.TARGETED in plan.options
        and not arm.count(Ability.TARGETED),
        f"can add only a Linked attack with {code('plus')}.": linked
        and not linked.count(Ability.LINKED),
        f"'s {arm.name} is Linked, so it follows another with {code('plus')}.": arm.count(
            Ability.LINKED
        ),
    }
    for faults, secret in ((open_faults, False), (sheet_faults, True)):
        for reason, found in faults.items():
            if found:
                scene.forbid(sheet, reason, secret=secret)


def _pay(scene: Scene, plan: Plan) -> None:
    sheet, table = plan.attacker, scene.table
    spend_action(scene, sheet, mental=plan.move is Move.MIND)
    for arm in filter(None, (*plan.arms, plan.intent.linked)):
        discharge(scene, sheet, arm)
    own = stance(table, sheet.id)
    update(
        table,
        sheet.id,
        defences=own.defences + (Option.TOTAL in plan.options),
        paired=own.paired or len(plan.arms) > 1,
        prepared=0 if plan.heavy else own.prepared,
        homing=None if own.homing and not own.homing[0] else own.homing,
    )


def _home_in(scene: Scene, plan: Plan) -> None:
    """A Homing attack's one return costs nothing."""
    sheet, fight = plan.attacker, scene.table.get(FIGHT)
    target, name, fired_in = stance(scene.table, sheet.id).homing or (0, "", 0)
    arm = arms_of(sheet).get(name)
    chased = [each.id for each in plan.targets] == [target]
    if not (fight and arm and chased and fight.round == fired_in + 1) or plan.arms:
        raise Refusal(f"No Homing attack of {bold(sheet.name)}'s comes back like that this round.")
    plan.arms = [arm]
    update(scene.table, sheet.id, homing=(0, "", fight.round))
