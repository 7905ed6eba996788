"""The end of a turn, the end of a side's phase, and whose go it is next."""

from msgspec.structs import replace

from bot.game.call import Call
from bot.game.command import Commands
from bot.game.markup import bold, listed, mention
from bot.game.people import HOSTS, PACE, seat_of
from bot.game.records import Draft
from bot.game.reply import Refusal, Reply
from bot.myriad.attack.flow import close_claims
from bot.myriad.crowd import folded, subjects
from bot.myriad.fight.conditions import cure
from bot.myriad.fight.maintenance import maintain
from bot.myriad.fight.state import (
    COMBATANTS,
    FIGHT,
    Combatant,
    Fight,
    Slot,
    Turn,
    the_fight,
    update,
)
from bot.myriad.fight.turns import in_the_fight, start_turn
from bot.myriad.rolls.attempt import LATEST
from bot.myriad.scene import Scene, everyone
from bot.myriad.sheet.sheet import CAST, Sheet
from bot.myriad.terms import Status

commands: Commands[Call] = Commands("Fight")


def _slots(table: Draft, fight: Fight) -> list[Slot]:
    """Those with anyone alive in them, in their order of play."""
    living = [each for each in table.all(COMBATANTS) if not CAST.get(table, each.id).gone]
    return sorted({fight.slot(each) for each in living}, key=fight.order)


def first_slot(table: Draft, fight: Fight) -> Slot:
    slots = _slots(table, fight) if fight.individual else []
    return slots[0] if slots else (0, fight.sides[0])


def those_up(table: Draft, fight: Fight) -> list[Combatant]:
    return [each for each in table.all(COMBATANTS) if fight.slot(each) == fight.up]


def yet_to_act(table: Draft, fight: Fight) -> list[Sheet]:
    sheets = [CAST.get(table, each.id) for each in those_up(table, fight) if each.turn.left]
    return [sheet for sheet in sheets if not (sheet.helpless or is_away(table, sheet))]


def is_away(table: Draft, sheet: Sheet) -> bool:
    return not sheet.hosted and seat_of(table, sheet.owner).away


def whose_go(fight: Fight) -> str:
    count, side = fight.up
    return f"Round {fight.round}: {side}{f' at {count}' if count else ''} to act"


def announce(scene: Scene) -> str:
    """The line that opens a phase. At the pace of posts it pings those who are up."""
    table, fight = scene.table, the_fight(scene.table)
    line = bold(whose_go(fight))
    if PACE.of(table) == "post":
        for sheet in yet_to_act(table, fight):
            scene.pings += table.all(HOSTS) if sheet.hosted else [sheet.owner]
        line += "".join(f" {mention(user)}" for user in dict.fromkeys(scene.pings))
    return line


@commands.add("done", "[NAMES]", "done", aliases=["end turn"], slash=True, completes=everyone)
def done(call: Call) -> Reply:
    """End your turn. Using your last action does that by itself."""
    scene, fight, sheets = Scene(call), the_fight(call.table), subjects(call, exactly=False)
    for sheet in sheets:
        if fight.slot(in_the_fight(call.table, sheet)) != fight.up:
            raise Refusal(f"It is not {bold(sheet.name)}'s turn.")
        if not sheet.helpless:
            turn = start_turn(scene, sheet).turn
            update(
                call.table, sheet.id, turn=replace(turn, ended=True), sweep=None, free_equip=False
            )
    call.table.put(FIGHT, 0, replace(fight, begun=True))
    names = listed([*map(bold, folded(sheet.name for sheet in sheets))])
    waiting = folded(sheet.name for sheet in yet_to_act(call.table, fight))
    scene.say(f"{names} {'is' if len(sheets) == 1 else 'are'} done.")
    scene.say(f"Still to act: {listed(waiting)}." if waiting else "That is everyone on this side.")
    return scene.reply()


@commands.add("next", host=True, slash=True)
def next_side(call: Call) -> Reply:
    """End this side's phase, run its maintenance, and go on to the next."""
    scene, table, fight = Scene(call), call.table, the_fight(call.table)
    if call.about and call.about != str(fight.phase):
        raise Refusal("That phase is already over.")
    close_claims(scene)
    table.clear(LATEST)
    if skipped := folded(sheet.name for sheet in yet_to_act(table, fight)):
        scene.say(f"Passed over: {listed(skipped)}.")
    ending = those_up(table, fight)
    for combatant in ending:
        if not combatant.turn.started:
            cure(scene, scene.sheet(combatant.id), [Status.GUARDING])
        update(table, combatant.id, turn=Turn(), aim=0, sweep=None, free_equip=False)
    later = [slot for slot in _slots(table, fight) if fight.order(slot) > fight.order(fight.up)]
    if not fight.individual:
        maintain(scene, [each.id for each in ending])
    elif not later:
        maintain(scene, [each.id for each in table.all(COMBATANTS)])
    fight, slots = the_fight(table), later or _slots(table, fight) or [fight.up]
    table.put(
        FIGHT,
        0,
        replace(
            fight, up=slots[0], round=fight.round + (not later), phase=table.new_id(), begun=True
        ),
    )
    scene.lead(announce(scene))
    return scene.reply()
