"""The tracker: the whole fight at a glance, from public facts only."""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby

from bot.game.call import Call
from bot.game.cast import controls, is_away
from bot.game.command import Commands
from bot.game.crowd import whose
from bot.game.game import Board
from bot.game.markup import bold, code, counted, listed
from bot.game.records import Draft
from bot.game.reply import TRACKER, Privacy, Reply
from bot.game.trackers import NOBODY_YET, buttons, rows
from bot.myriad.attack.state import EXCHANGES, Window
from bot.myriad.fight.phases import whose_go, yet_to_act
from bot.myriad.fight.sight import in_view
from bot.myriad.fight.state import (
    COMBATANTS,
    FIGHT,
    Combatant,
    Concealment,
    Cover,
    Fight,
    Turn,
    the_fight,
)
from bot.myriad.sheet.belongings import in_hand
from bot.myriad.sheet.items import IN_HAND
from bot.myriad.sheet.sheet import CAST, Sheet
from bot.myriad.terms import Heat, in_order
from bot.myriad.vehicles.state import vehicle_notes

commands: Commands[Call] = Commands("Fight")


def board(table: Draft) -> Board | None:
    fight = table.get(FIGHT)
    if fight is None:
        return None
    lines = [f"{bold(whose_go(fight))} · {fight.distance.label} range", awaited(table, fight)]
    combatants = sorted(table.all(COMBATANTS), key=lambda each: fight.order(fight.slot(each)))
    for (count, side), members in groupby(combatants, fight.slot):
        lines.append(bold(f"{count}: {side}" if count else side))
        sheets = ((CAST.get(table, each.id), each) for each in members)
        lines += rows((sheet.name, _notes(table, fight, sheet, each)) for sheet, each in sheets)
    lines += [f"Lingering: {zone.name}" for zone in fight.zones]
    choices = buttons(("recover", "guard", "done"), str(fight.phase))
    return Board("\n".join(lines), choices, str(fight.phase))


def awaited(table: Draft, fight: Fight) -> str:
    if not table.all(COMBATANTS):
        return NOBODY_YET
    asked = [(table.get(CAST.shelf, each.awaited), each.window) for each in table.all(EXCHANGES)]
    parts = [
        f"{whose([sheet])[0]} to {'defend' if window is Window.DEFEND else 'claim or pass'}"
        for sheet, window in asked
        if sheet
    ]
    answering = {sheet.id for sheet, _ in asked if sheet}
    parts += whose([sheet for sheet in yet_to_act(table, fight) if sheet.id not in answering])
    whom = listed(list(dict.fromkeys(parts)), most=8)
    if not (fight.begun or asked or any(each.readiness for each in table.all(COMBATANTS))):
        return f"Waiting for the Host to roll {code('initiative')}"
    return f"Waiting for {whom}" if whom else f"Waiting for the Host to say {code('next')}"


def _notes(table: Draft, fight: Fight, sheet: Sheet, combatant: Combatant) -> str:
    if sheet.gone:
        return bold(in_order(sheet.statuses)[0])
    notes = [bold(", ".join(in_order(sheet.shown_statuses)))] if sheet.shown_statuses else []
    if fight.slot(combatant) == fight.up and not sheet.helpless:
        notes.append(_progress(table, sheet, combatant.turn))
    if target := table.get(CAST.shelf, combatant.aim):
        notes.append(f"aiming at {target.name}")
    if shield := table.get(CAST.shelf, combatant.behind):
        notes.append(f"behind {shield.name}")
    notes += [f"{combatant.cover} cover"] if combatant.cover is not Cover.NONE else []
    if combatant.concealment is not Concealment.NONE:
        notes.append(f"{combatant.concealment} concealment")
    notes += ["aloft"] if combatant.aloft else ["in the water"] if sheet.swimming else []
    notes += vehicle_notes(table, sheet)
    notes += _gear(sheet)
    if not sheet.hosted and (spent := Counter(g.name for g in sheet.gifts if g.exhausted)):
        names = [name if copies == 1 else f"{name} ×{copies}" for name, copies in spent.items()]
        notes.append(f"exhausted: {', '.join(names)}")
    return " · ".join(notes)


def _progress(table: Draft, sheet: Sheet, turn: Turn) -> str:
    if not turn.left:
        return "done"
    if is_away(table, sheet):
        return "away"
    return f"{counted(turn.left, 'action')} left" if turn.started else "to act"


def _gear(sheet: Sheet) -> Iterator[str]:
    """What is in hand or warm. Of the Host's things, only heat can be seen."""
    for item in sheet.items:
        heat = [] if item.heat is Heat.COOL else [item.heat.value]
        if item.where in IN_HAND or (heat and (in_view(item) or not sheet.hosted)):
            condition = heat if sheet.hosted else item.condition
            yield f"{item.name} ({', '.join(condition)})" if condition else item.name


def _data(call: Call, fight: Fight) -> dict[str, object]:
    combatants = {}
    for combatant in call.table.all(COMBATANTS):
        sheet = CAST.get(call.table, combatant.id)
        known = not sheet.hosted or controls(call, sheet)
        combatants[sheet.name] = {
            "side": combatant.side,
            "statuses": in_order(sheet.shown_statuses),
            "exhausted": [owned.name for owned in sheet.gifts if owned.exhausted and known],
            "heat": {
                item.name: item.heat
                for item in sheet.items
                if item.gear.cool_down and (known or in_view(item))
            },
            "in_hand": [item.name for item in in_hand(sheet)],
            "acted": not combatant.turn.left,
            "cover": combatant.cover,
        }
    return {
        "round": fight.round,
        "side": fight.up[1],
        "range": fight.distance,
        "combatants": combatants,
    }


@commands.add("tracker", aliases=["fight", "fight status"], slash=True, look=True)
def tracker(call: Call) -> Reply:
    """Show the fight, and move its tracker to the bottom of the channel."""
    fight, shown = the_fight(call.table), board(call.table)
    assert shown
    return Reply(
        shown.text,
        choices=shown.choices,
        data=_data(call, fight),
        privacy=Privacy.QUIET,
        topic=TRACKER,
    )
