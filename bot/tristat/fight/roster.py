"""Starting and ending a fight, and who is in it."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from bot.game.call import Call
from bot.game.command import Commands
from bot.game.crowd import ENEMIES, PLAYERS, roll_call
from bot.game.markup import bold, code, counted, listed
from bot.game.names import Names
from bot.game.reply import Choice, Refusal, Reply, Uses
from bot.tristat.attack.flow import settle
from bot.tristat.attack.state import EXCHANGES, MISSES, ORDERS
from bot.tristat.condition import Status
from bot.tristat.fight.conditions import alter, free, let_go, outlasting, wear_off
from bot.tristat.fight.deeds import first_aid
from bot.tristat.fight.extras import call_up_extras
from bot.tristat.fight.state import (
    COMBATANTS,
    CROWDS,
    FIGHTS,
    Combatant,
    Fight,
    stance,
    the_fight,
    update,
)
from bot.tristat.scene import Scene, everyone
from bot.tristat.sheet import CAST, Sheet

commands: Commands[Call] = Commands("Fight")
_SIDES = Names((side, side) for side in (PLAYERS, ENEMIES))


@commands.add("fight start", aliases=["start fight", "fight begin"], host=True, slash=True)
def start(call: Call) -> Reply:
    """Begin a fight in this channel."""
    FIGHTS.begin(call.table, Fight(round=0, count=0))
    scene = Scene(call)
    scene.say(bold("A fight begins."))
    if waiting := call_up_extras(scene):
        enter(scene, waiting, ENEMIES)
    scene.say(
        f"Players {code('join')}. "
        f"The Host can {code('join everyone')}, then roll {code('initiative')}."
    )
    scene.choices.append(Choice("Join", "join", Uses.MANY))
    return scene.reply()


def enter(scene: Scene, sheets: Sequence[Sheet], side: str) -> None:
    table = scene.table
    for sheet in sheets:
        combatant = table.get(COMBATANTS, sheet.id) or Combatant(sheet.id, side)
        table.put(COMBATANTS, sheet.id, replace(combatant, side=side))
    FIGHTS.check_size(table)
    scene.say(f"{roll_call(sheets, 'joins', 'join')} the {side}.")


@commands.add(
    "join",
    "[NAMES] [side SIDE]",
    "join",
    "join Kira side Enemies",
    slash=True,
    completes=CAST.controlled_names,
)
def join(call: Call) -> Reply:
    """Bring your character into the fight, at its start or later, among Players or Enemies."""
    scene, fight, table = Scene(call), the_fight(call.table), call.table
    if call.words.keyword("everyone", "all"):
        living = (each for each in CAST.all(table) if not each.condition.has(Status.DEAD))
        sheets = FIGHTS.outsiders(call, living)
    else:
        sheets = CROWDS.subjects(call, exactly=False)
    side = call.words.take("Players or Enemies", _SIDES) if call.words.keyword("side") else ""
    groups: dict[str, list[Sheet]] = {}
    for sheet in sheets:
        usual = stance(table, sheet.id).side or (ENEMIES if sheet.hosted else PLAYERS)
        groups.setdefault(side or usual, []).append(sheet)
    for name, members in groups.items():
        enter(scene, members, name)
    if fight.round and any(stance(table, sheet.id).initiative is None for sheet in sheets):
        scene.say(f"They act next round, or once the Host rolls their {code('initiative')}.")
    return scene.reply()


@commands.add("leave", "[NAMES]", "leave", aliases=["flee"], completes=everyone)
def leave(call: Call) -> Reply:
    """Take a character out of the fight. An attack that awaits them gets their usual defence."""
    scene, fight, sheets = Scene(call), the_fight(call.table), CROWDS.subjects(call, exactly=False)
    for sheet in sheets:
        if not call.table.has(COMBATANTS, sheet.id):
            raise Refusal(f"{bold(sheet.name)} is not in the fight.")
        if fight.round and not call.is_host:
            scene.forbid(sheet, "can leave a fight that has begun only if the Host agrees.")
    scene.also += settle(call, {sheet.id for sheet in sheets})
    for sheet in sheets:
        _step_out(scene, sheet)
    scene.say(f"{roll_call(sheets, 'leaves', 'leave')} the fight.")
    return scene.reply()


def _step_out(scene: Scene, sheet: Sheet) -> None:
    let_go(scene, sheet.id)
    free(scene, sheet)
    scene.table.put(COMBATANTS, sheet.id, None)
    for other in scene.table.all(COMBATANTS):
        if other.aim == sheet.id:
            update(scene.table, other.id, aim=0)


def dismiss(call: Call, followers: Iterable[Sheet]) -> None:
    for sheet in followers:
        withdraw(call, sheet.id)
        call.table.put(CAST.shelf, sheet.id, None)


def withdraw(call: Call, character: int) -> None:
    """Before a character is deleted. Its followers are built on its sheet, so they go too."""
    scene = Scene(call)
    dismiss(call, [each for each in CAST.all(call.table) if each.master == character])
    _step_out(scene, scene.sheet(character))
    call.table.put(ORDERS, character, None)
    for exchange in call.table.all(EXCHANGES):
        blows = tuple(blow for blow in exchange.blows if not blow.involves(character))
        call.table.put(EXCHANGES, exchange.id, replace(exchange, blows=blows) if blows else None)


@commands.add("fight end", aliases=["end fight", "fight stop"], host=True)
def end(call: Call) -> Reply:
    """End the fight, with its holds and whatever is counted in rounds. Wounds last."""
    scene, fight = Scene(call), the_fight(call.table)
    scene.also += settle(call, {each.id for each in CAST.all(call.table)})
    scene.say(f"{bold('The fight is over')}, after {counted(fight.round, 'round')}.")
    for combatant in call.table.all(COMBATANTS):
        sheet = wear_off(scene, scene.sheet(combatant.id))
        was = sheet.condition
        sheet = alter(
            scene,
            sheet,
            statuses=outlasting(was, Status.PINNED),
            unusable={name: why for name, why in was.unusable.items() if why != "dropped"},
            field_lost=0,
            field_down=was.field_down and not was.field_lost,
        )
        if sheet.condition.labels and not sheet.hosted:
            scene.say(f"{sheet.name} is still {listed(sheet.condition.labels)}.")
        if sheet.condition.has(Status.DYING) and not sheet.hosted:
            scene.say(f"Without {code('first aid')} now, {sheet.name} dies.")
            scene.choices.append(first_aid(sheet, Uses.MANY))
    call.table.clear(MISSES)
    FIGHTS.end(call.table)
    return scene.reply()
