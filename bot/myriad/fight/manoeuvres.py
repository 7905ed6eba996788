"""What gifts add to a move. None of it is an action."""

from msgspec.structs import replace

from bot.game.call import Call
from bot.game.command import Commands
from bot.game.markup import bold, listed
from bot.game.reply import Refusal, Reply
from bot.myriad.catalogue.powers import Figure, Rule
from bot.myriad.catalogue.turn_powers import Flight
from bot.myriad.completing import foes_first
from bot.myriad.fight.allowance import occasions
from bot.myriad.fight.conditions import inflict
from bot.myriad.fight.state import COMBATANTS, distance, set_distance, the_fight, update
from bot.myriad.fight.turns import MOVES, in_the_fight
from bot.myriad.scene import Scene
from bot.myriad.sheet.sheet import CAST, Sheet
from bot.myriad.terms import Action, Range, Status

commands: Commands[Call] = Commands("Turn")


def _just_did(scene: Scene, sheet: Sheet) -> set[Action]:
    turns = occasions(scene.table, sheet, in_the_fight(scene.table, sheet))
    return {action for _, turn in turns for action in turn.taken[-1:] if not sheet.helpless}


@commands.add("shove", "NAME [cornered]", "shove Mercenary 1", completes=foes_first)
def shove(call: Call) -> Reply:
    """With Line Breaker, push a Reeling foe out of the way of the move that you have just made.

    One who is `cornered` is knocked Down instead.
    """
    scene, sheet = Scene(call), CAST.actor(call)
    foe, cornered = CAST.take(call), call.words.keyword("cornered")
    if in_the_fight(call.table, foe).id == sheet.id:
        raise Refusal("Name somebody else to shove.")
    if not sheet.follows(Rule.BREAKS_LINES):
        scene.forbid(sheet, "has no gift for shoving through a line.", secret=True)
    if MOVES.isdisjoint(_just_did(scene, sheet)):
        scene.forbid(sheet, "can shove only as part of a move. Move first.")
    if Status.REELING not in foe.statuses:
        scene.forbid(sheet, f"can shove only the Reeling, and {foe.name} is not.")
    outcome = "pushed 1 m"
    if foe.figure(Figure.FOOTING) > 0:
        outcome = "not moved"
    elif cornered:
        inflict(scene, foe, Status.DOWN)
        outcome = "Down"
    elif distance(call.table, sheet.id, foe.id) is Range.CLOSE:
        set_distance(call.table, sheet.id, foe.id, Range.NEAR)
    scene.say(f"{bold(sheet.name)} shoves {foe.name}, who is {bold(outcome)}.")
    return scene.reply()


@commands.add("fly", aliases=["hover"])
def fly(call: Call) -> Reply:
    """Say that the move you have just made was through the air. Fly each turn, `land`, or fall."""
    scene, sheet = Scene(call), CAST.actor(call)
    ways = [action for _, flight in sheet.powers(Flight) for action in flight.by]
    if _just_did(scene, sheet).isdisjoint(ways):
        moves = listed([action.label for action in dict.fromkeys(ways)], "or")
        reason = f"flies only as part of a {moves}. Move first." if ways else "cannot fly."
        scene.forbid(sheet, reason, secret=True)
    update(call.table, sheet.id, aloft=the_fight(call.table).round)
    scene.say(f"{bold(sheet.name)} is aloft.")
    return scene.reply()


@commands.add("swim")
def swim(call: Call) -> Reply:
    """Say that you are in the water until you `land`. It matters to the Aquatic.

    To get anywhere in deep water, `swim across` or `swim up`.
    """
    scene, sheet = Scene(call), CAST.actor(call)
    scene.put(replace(sheet, swimming=True))
    scene.say(f"{bold(sheet.name)} is in the water.")
    return scene.reply()


@commands.add("land")
def land(call: Call) -> Reply:
    """Come down from the air, or out of the water."""
    scene, sheet = Scene(call), CAST.actor(call)
    combatant = call.table.get(COMBATANTS, sheet.id)
    if not (sheet.swimming or (combatant and combatant.aloft)):
        raise Refusal(f"{bold(sheet.name)} is already on the ground.")
    update(call.table, sheet.id, aloft=0)
    scene.put(replace(sheet, swimming=False))
    scene.say(f"{bold(sheet.name)} is on the ground.")
    return scene.reply()
