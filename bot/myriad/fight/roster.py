"""Starting and ending a fight, and who is in it."""

from collections.abc import Sequence

from msgspec.structs import replace

from bot.game.call import Call
from bot.game.command import Commands
from bot.game.crowd import ENEMIES, PLAYERS
from bot.game.markup import bold, code, counted
from bot.game.names import Names
from bot.game.reply import Choice, Refusal, Reply, Uses
from bot.myriad.attack.flow import close_all
from bot.myriad.crowd import roll_call, subjects
from bot.myriad.fight.aftercare import take_stock
from bot.myriad.fight.bonds import companions
from bot.myriad.fight.boons import SUFFERED
from bot.myriad.fight.conditions import let_go
from bot.myriad.fight.extras import clear_old_extras, offer_the_edited
from bot.myriad.fight.initiative import offer_initiative
from bot.myriad.fight.phases import check_phase, first_slot
from bot.myriad.fight.progress import come_down
from bot.myriad.fight.state import (
    COMBATANTS,
    FIGHT,
    FIGHTS,
    INITIATIVE,
    MOST_SIDES,
    SCENERY,
    Combatant,
    Fight,
    stand_by,
    the_fight,
    update,
)
from bot.myriad.fight.turns import in_the_fight
from bot.myriad.gifts.charges import set_exhausted
from bot.myriad.host.offstage import LURKERS
from bot.myriad.rolls.attempt import LATEST
from bot.myriad.scene import Scene, everyone
from bot.myriad.sheet.items import Where
from bot.myriad.sheet.sheet import CAST, Sheet
from bot.myriad.terms import HELD, RANGE_NAMES, Heat, Range, Status
from bot.myriad.variants.long_rounds import measure_round

commands: Commands[Call] = Commands("Fight")
LONGEST_SIDE = 20

ENDS_WITH_THE_FIGHT = HELD | {
    Status.REELING,
    Status.FOCUSED,
    Status.GUARDING,
    Status.HIDDEN,
    Status.PANICKED,
    Status.VULNERABLE,
    Status.DOWN,
}


@commands.add(
    "fight start",
    "[RANGE]",
    "fight start",
    "fight start near",
    aliases=["start fight", "fight begin"],
    host=True,
    slash=True,
)
def start(call: Call) -> Reply:
    """Begin a fight in this channel, at Short range unless you name another."""
    return invite(open_fight(call))


def open_fight(call: Call) -> Scene:
    scene = Scene(call)
    call.words.keyword("at")
    distance = call.words.maybe(RANGE_NAMES) or Range.SHORT
    individual = INITIATIVE.of(call.table) == "individual"
    fight = Fight(call.table.new_id(), (PLAYERS, ENEMIES), (0, PLAYERS), individual)
    FIGHTS.begin(call.table, replace(fight, distance=distance))
    measure_round(call.table)
    scene.say(f"{bold('A fight begins')}, at {distance.label} range.")
    clear_old_extras(scene)
    for side, inanimate in ((ENEMIES, False), (SCENERY, True)):
        if waiting := [s for s in CAST.all(call.table) if s.extra and s.inanimate is inanimate]:
            enter(scene, waiting, side)
    offer_the_edited(scene)
    return scene


def invite(scene: Scene) -> Reply:
    scene.say(
        f"Players {code('join')}. The Host can {code('spawn')}, then roll {code('initiative')}."
    )
    scene.choices.insert(0, Choice("Join", "join", Uses.MANY))
    if scene.table.all(COMBATANTS):
        offer_initiative(scene)
    return scene.reply()


def read_side(call: Call) -> str:
    """A side that exists, or after `side` the name of a new one. Empty if none is named."""
    words, fight = call.words, call.table.get(FIGHT)
    explicit = words.keyword("side", "on side", "for", "on")
    sides = Names((side, side) for side in (fight.sides if fight else (PLAYERS, ENEMIES)))
    words.skip_article(sides)
    side = words.exactly(sides) if explicit else words.maybe(sides)
    if side or not explicit:
        return side or ""
    side = words.free_text("the side's name")
    if len(side) > LONGEST_SIDE:
        raise Refusal(f"A side's name can have at most {LONGEST_SIDE} characters.", words.span)
    CAST.check_name(call.table, side)
    return side[0].upper() + side[1:]


def enter(scene: Scene, sheets: Sequence[Sheet], side: str) -> None:
    table, fight = scene.table, the_fight(scene.table)
    if side not in fight.sides:
        if len(fight.sides) >= MOST_SIDES:
            raise Refusal(f"A fight can have at most {MOST_SIDES} sides.")
        scene.call.require_host("add a side")
        table.put(FIGHT, 0, replace(fight, sides=(*fight.sides, side)))
    along = [each for sheet in sheets if sheet.company for each in companions(table, sheet.id)]
    sheets = [*sheets, *(each for each in along if not each.gone and each not in sheets)]
    for sheet in sheets:
        combatant = table.get(COMBATANTS, sheet.id)
        table.put(COMBATANTS, sheet.id, replace(combatant or Combatant(sheet.id, side), side=side))
        leader = sheet.bond.master if sheet.bond and sheet.bond.led else 0
        if not combatant and table.has(COMBATANTS, leader):
            update(table, sheet.id, follows=leader)
        if sheet.extra:
            scene.put(replace(scene.fresh(sheet), fought=True))
    FIGHTS.check_size(table)
    fight = the_fight(table)
    if not fight.begun and any(each.readiness for each in table.all(COMBATANTS)):
        table.put(FIGHT, 0, replace(fight, up=first_slot(table, fight)))
    scene.say(f"{roll_call(sheets, 'joins', 'join')} the {side}.")


@commands.add(
    "join",
    "[NAMES] [side SIDE]",
    "join Vex side Smugglers",
    "join",
    aliases=["join fight", "join the fight"],
    slash=True,
    completes=CAST.controlled_names,
)
def join(call: Call) -> Reply:
    """Bring your character into the fight, at its start or later, or move it to another side."""
    scene, fight = Scene(call), the_fight(call.table)
    sheets, side = _joining(call, fight), read_side(call)
    late = fight.begun and not all(call.table.has(COMBATANTS, sheet.id) for sheet in sheets)
    has_players = any(not sheet.hosted for sheet in CAST.all(call.table))
    groups: dict[str, list[Sheet]] = {}
    for sheet in sheets:
        present = call.table.get(COMBATANTS, sheet.id)
        usual = _usual_side(sheet, has_players=has_players)
        if present and side and side != present.side and fight.begun:
            call.require_host("move someone to another side")
        if sheet.bond and (master := call.table.get(COMBATANTS, sheet.bond.master)):
            usual = master.side
        elif sheet.bond and any(each.id == sheet.bond.master for each in sheets):
            continue
        groups.setdefault(side or (present.side if present else usual), []).append(sheet)
    for name, members in groups.items():
        enter(scene, members, name)
    if late:
        scene.say(f"The Host can roll for them with {code('initiative')}.")
        offer_initiative(scene)
    return scene.reply()


def _usual_side(sheet: Sheet, *, has_players: bool) -> str:
    """At a table without players, the Host's own heroes stand in for them."""
    if sheet.inanimate:
        return SCENERY
    return ENEMIES if sheet.hosted and (has_players or sheet.rank) else PLAYERS


def _joining(call: Call, fight: Fight) -> list[Sheet]:
    if call.words.keyword("everyone", "all"):
        return FIGHTS.outsiders(call, (each for each in CAST.all(call.table) if not each.gone))
    at_a_side = call.words.peek(Names((side, side) for side in fight.sides))
    return [CAST.actor(call)] if at_a_side else subjects(call, exactly=False)


@commands.add(
    "leave", "[NAMES]", "leave", "leave Mercenary 2", aliases=["flee"], completes=everyone
)
def leave(call: Call) -> Reply:
    """Take a character out of the fight."""
    scene, sheets = Scene(call), subjects(call, exactly=False)
    for sheet in sheets:
        rolled = in_the_fight(call.table, sheet).readiness
        if (rolled or the_fight(call.table).begun) and not call.is_host:
            scene.forbid(sheet, "can leave a fight that has begun only if the Host agrees.")
    withdraw(call, *(sheet.id for sheet in sheets))
    scene.say(f"{roll_call(sheets, 'leaves', 'leave')} the fight.")
    return scene.reply()


def withdraw(call: Call, *characters: int) -> None:
    """Take characters out of any fight, with their companions."""
    scene, table = Scene(call), call.table
    for character in characters:
        table.put(LATEST, character, None)
        table.put(SUFFERED, character, None)
    leaving = {each for each in characters if table.has(COMBATANTS, each)}
    if not leaving:
        return
    withdraw(call, *(each.id for master in leaving for each in companions(table, master)))
    for other in table.all(COMBATANTS):
        if other.follows in leaving and other.id not in leaving:
            stand_by(table, other.id, other.follows)
    for character in sorted(leaving):
        let_go(scene, character)
        scene.put(cooled_off(scene.sheet(character)))
        table.put(COMBATANTS, character, None)
    for other in table.all(COMBATANTS):
        if not leaving.isdisjoint((other.aim, other.behind, *other.ranges)):
            update(
                table,
                other.id,
                aim=0 if other.aim in leaving else other.aim,
                behind=0 if other.behind in leaving else other.behind,
                ranges={key: band for key, band in other.ranges.items() if key not in leaving},
            )


def cooled_off(sheet: Sheet) -> Sheet:
    """A character without what ends when a fight does. Wounds, ammunition and charges last."""
    items = tuple(
        replace(
            item,
            heat=Heat.COOL,
            polarized=False,
            where=Where.CARRIED if item.where is Where.THROWN else item.where,
        )
        for item in sheet.items
    )
    fleeting = [at for at, owned in enumerate(sheet.gifts) if owned.stake and owned.stake.fleeting]
    sheet = set_exhausted(sheet, fleeting, to=False)
    return replace(
        sheet,
        statuses=sheet.statuses - ENDS_WITH_THE_FIGHT,
        items=items,
        advice="",
        bad_footing=False,
    )


def travelling(sheet: Sheet) -> Sheet:
    """A character without what ties it to this table."""
    return replace(
        cooled_off(sheet),
        assists=(),
        swimming=False,
        gravity=1.0,
        bond=None,
        ride=None,
        company=frozenset(),
        extra=False,
        fought=False,
    )


@commands.add("fight end", aliases=["end fight", "fight stop"], host=True)
def end(call: Call) -> Reply:
    """End the fight. Heat, Reeling, Focus, Guard, panic and holds end with it."""
    scene, fight = Scene(call), the_fight(call.table)
    check_phase(call, fight)
    close_all(scene)
    fighters = [scene.sheet(combatant.id) for combatant in call.table.all(COMBATANTS)]
    FIGHTS.end(call.table)
    call.table.clear(LURKERS)
    call.table.clear(LATEST)
    call.table.clear(SUFFERED)
    scene.say(f"{bold('The fight is over')}, after {counted(fight.round, 'round')}.")
    take_stock(scene, [come_down(scene, scene.put(cooled_off(sheet))) for sheet in fighters])
    return scene.reply()
