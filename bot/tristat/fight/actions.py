"""What an action can be spent on besides an attack."""

from bot.game.call import Call
from bot.game.command import Commands
from bot.game.crowd import roll_call
from bot.game.markup import bold, code, counted, typed
from bot.game.reply import Refusal, Reply
from bot.tristat.attack.arms import default_arm, take_arm
from bot.tristat.catalogue.attacks import Variant
from bot.tristat.condition import Status
from bot.tristat.fight.conditions import alter, relieve
from bot.tristat.fight.state import COMBATANTS, CROWDS, FIGHT, stance, the_fight, update
from bot.tristat.fight.turns import hosts_up, require_able, spend_action
from bot.tristat.scene import Scene, everyone
from bot.tristat.sheet import CAST, Sheet
from bot.tristat.suggesting import targets
from bot.tristat.terms import Figure

commands: Commands[Call] = Commands("Turn")


def _those_up(call: Call) -> list[Sheet]:
    """Those named. A Host who names nobody means their own characters on this count."""
    the_fight(call.table)
    if not call.words and (up := hosts_up(call)):
        return up
    return CROWDS.subjects(call, exactly=False)


def _acting(call: Call) -> tuple[Scene, Sheet]:
    scene, sheet = Scene(call), CAST.actor(call)
    spend_action(scene, sheet)
    return scene, sheet


def _told(scene: Scene, sheet: Sheet, deed: str) -> Reply:
    scene.lead(f"{bold(sheet.name)} {deed}")
    return scene.reply()


@commands.add(
    "done", "[NAMES]", "done", aliases=["act", "end turn"], slash=True, completes=everyone
)
def done(call: Call) -> Reply:
    """Spend your action on something that needs no command, or on nothing."""
    scene, sheets = Scene(call), _those_up(call)
    for sheet in sheets:
        spend_action(scene, sheet, mental=True)
    scene.say(f"{roll_call(sheets, 'is', 'are')} done.")
    return scene.reply()


@commands.add("hold", "[NAMES]", "hold", aliases=["delay"], completes=everyone)
def hold(call: Call) -> Reply:
    """Keep your action for any later moment. If the round ends first, you lead the next."""
    scene, sheets = Scene(call), _those_up(call)
    for sheet in sheets:
        spend_action(scene, sheet, mental=True)
        update(call.table, sheet.id, held=stance(call.table, sheet.id).held + 1)
    scene.say(f"{roll_call(sheets, 'holds', 'hold')} an action.")
    return scene.reply()


@commands.add("guard", aliases=["total defence", "total defense"])
def guard(call: Call) -> Reply:
    """Give an action to Total Defence: +2 on defences until your turn next round."""
    now = the_fight(call.table).round
    scene, sheet = _acting(call)
    own = stance(call.table, sheet.id)
    given = own.guard * (own.stance_from == now) + 1
    update(call.table, sheet.id, guard=given, stance_from=now)
    return _told(scene, sheet, f"takes Total Defence: {2 * given:+} on defences.")


@commands.add("aim", "[at] TARGET", "aim at Thug 1", completes=targets)
def aim(call: Call) -> Reply:
    """Aim for a round, for +2 on a ranged attack. Defending or being hurt spoils it."""
    now = the_fight(call.table).round
    call.words.keyword("at")
    target = CAST.take(call)
    if target.id == CAST.actor(call).id:
        raise Refusal("Name somebody else to aim at.", call.words.span)
    scene, sheet = _acting(call)
    own = stance(call.table, sheet.id)
    since = own.aimed_in if own.aim == target.id else now
    update(call.table, sheet.id, aim=target.id, aimed_in=since, counts=(), held=0)
    return _told(scene, sheet, f"spends the round aiming at {target.name}.")


@commands.add("stand", aliases=["stand up", "get up"])
def stand(call: Call) -> Reply:
    """Get up from the ground."""
    scene, sheet = _acting(call)
    if not sheet.condition.has(Status.PRONE):
        raise Refusal(f"{bold(sheet.name)} is not Prone.")
    return _told(scene, relieve(scene, sheet, Status.PRONE), "stands up.")


@commands.add("prepare")
def prepare(call: Call) -> Reply:
    """Spend an action on readying a Slow attack."""
    the_fight(call.table)
    scene, sheet = _acting(call)
    spent = stance(call.table, sheet.id).prepared + 1
    update(call.table, sheet.id, prepared=spent)
    return _told(scene, sheet, f"has spent {counted(spent, 'action')} preparing an attack.")


@commands.add("reload", "[WEAPON]", "reload", aliases=["pick up", "unjam"])
def reload(call: Call) -> Reply:
    """Spend an action to reload a weapon, clear its jam, or pick it up."""
    scene, sheet = Scene(call), CAST.actor(call)
    was = sheet.condition
    wanting = [*was.unusable, *was.fired]
    name = take_arm(call, sheet).source if call.words else next(iter(wanting), "")
    if name not in wanting:
        raise Refusal(f"{bold(sheet.name)} has nothing there to reload, clear or pick up.")
    if was.unusable.get(name) == "broken":
        scene.forbid(sheet, f"'s {name} is broken.")
    power = next((arm for arm in sheet.attacks if arm.name == name and not arm.item), None)
    if power is None or name in was.unusable or Variant.QUICK_RELOAD in power.variants:
        scene, sheet = _acting(call)
    elif call.table.has(COMBATANTS, sheet.id) and Variant.INSTANT_RELOAD not in power.variants:
        scene.forbid(sheet, f"'s {name} takes minutes to reload.", secret=True)
    if name in was.unusable:
        alter(scene, sheet, unusable={k: why for k, why in was.unusable.items() if k != name})
    else:
        alter(scene, sheet, fired={k: shots for k, shots in was.fired.items() if k != name})
    return _told(scene, sheet, f"has {name} ready again.")


@commands.add("combine", "ALLY [with WEAPON]", "combine Kira", completes=everyone)
def combine(call: Call) -> Reply:
    """Give your action to an ally's `attack ... combined` later this round."""
    the_fight(call.table)
    leader, sheet = CAST.take(call), CAST.actor(call)
    arm = take_arm(call, sheet) if call.words.keyword("with") else default_arm(call.table, sheet)
    if leader.id == sheet.id or not call.table.has(COMBATANTS, leader.id):
        raise Refusal("Name somebody else who is in the fight.")
    scene, sheet = _acting(call)
    update(call.table, sheet.id, assisting=(leader.id, arm.name))
    then = code(f"as {typed(leader.name)} attack TARGET combined")
    return _told(scene, sheet, f"will strike with {leader.name}, at {then}.")


@commands.add("field regenerate")
def regenerate_field(call: Call) -> Reply:
    """Spend an action to restore a Level of a Regenerating Force Field."""
    scene, sheet = _acting(call)
    if not (sheet.figure(Figure.REGENERATING_FIELD) and sheet.condition.field_lost):
        scene.forbid(sheet, "has no Regenerating Force Field that lacks a Level.", secret=True)
    alter(scene, sheet, field_lost=max(sheet.condition.field_lost - 1, 0))
    return _told(scene, sheet, "restores a Level of Force Field.")


@commands.add("field", "up | down", "field down", aliases=["force field"])
def field(call: Call) -> Reply:
    """Raise or lower your Force Field. While it is down, it regains a Level each round."""
    scene, sheet, words = Scene(call), CAST.actor(call), call.words
    down = words.keyword("down", "off")
    if not (down or words.keyword("up", "on")):
        words.reject("up or down")
    require_able(scene, sheet)
    if sheet.figure(Figure.FIELD_LEVELS) <= (0 if down else sheet.condition.field_lost):
        scene.forbid(sheet, "has no Level of Force Field to use.", secret=True)
    fight, counts = call.table.get(FIGHT), stance(call.table, sheet.id).counts
    if fight and fight.round and not (counts and counts[0] >= fight.count):
        scene.forbid(sheet, "can switch a Force Field only as their turn begins.", secret=True)
    alter(scene, sheet, field_down=down)
    scene.say(f"{bold(sheet.name)}'s Force Field is {'down' if down else 'up'}.")
    return scene.about(sheet)
