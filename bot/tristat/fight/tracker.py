"""The tracker: the whole fight at a glance, from public facts only."""

from msgspec.structs import replace

from bot.game.call import Call
from bot.game.command import Commands
from bot.game.crowd import whose
from bot.game.game import Board
from bot.game.markup import bold, code, listed
from bot.game.records import Draft
from bot.game.reply import TRACKER, Privacy, Reply, RuleRefusal
from bot.game.trackers import NOBODY_YET, buttons, reminder, rows
from bot.tristat.attack.arms import default_arm, take_arm
from bot.tristat.attack.flow import shown
from bot.tristat.attack.state import EXCHANGES
from bot.tristat.fight.deeds import attacks, deeds
from bot.tristat.fight.order import order_of
from bot.tristat.fight.state import (
    COMBATANTS,
    FIGHT,
    FIRST,
    Combatant,
    Fight,
    able,
    the_fight,
    yet_to_act,
)
from bot.tristat.fight.turns import hosts_up, spend_action
from bot.tristat.scene import Scene
from bot.tristat.sheet import CAST, Sheet

commands: Commands[Call] = Commands("Fight")


def board(table: Draft) -> Board | None:
    fight = table.get(FIGHT)
    if fight is None:
        return None
    fighters = [(CAST.get(table, each.id), each) for each in table.all(COMBATANTS)]
    to_come = ((n, sheet) for sheet, each in fighters if able(sheet, each) for n in each.counts)
    lines = [bold(fight.moment), awaited(table, fight), *(order_of(to_come) if fight.round else ())]
    for side in sorted({each.side for _, each in fighters}, reverse=True):
        lines.append(bold(side))
        lines += rows((s.name, _notes(table, s, each)) for s, each in fighters if each.side == side)
    choices = buttons(("done", "hold", "guard"), fight.moment)
    return Board("\n".join(lines), choices, str(fight.round))


def _notes(table: Draft, sheet: Sheet, own: Combatant) -> str:
    labels = sheet.condition.labels
    notes = [bold(", ".join(labels))] if labels else []
    if not sheet.hosted:
        notes.append(f"Health {sheet.health_left}/{sheet.health}")
    if sheet.condition.helpless:
        return " · ".join(notes)
    notes += ["hurt"] * (sheet.hosted and sheet.wounds > 0)
    notes += ["holding an action"] * bool(own.held) + ["Total Defence"] * bool(own.guard)
    notes += [f"defended ×{own.defences}"] if own.defences else []
    for doing, other in (("aiming at", own.aim), ("held by", own.held_by)):
        notes += [f"{doing} {CAST.get(table, other).name}"] if table.has(CAST.shelf, other) else []
    return " · ".join(notes)


def awaited(table: Draft, fight: Fight) -> str:
    if not table.all(COMBATANTS):
        return NOBODY_YET
    targets = {blow.target: None for each in table.all(EXCHANGES) for blow in each.blows}
    parts = [f"{who} to defend" for who in whose([CAST.get(table, each) for each in targets])]
    if fight.round:
        parts += whose([sheet for sheet, _ in yet_to_act(table, fight.count)])
    verb = code("next" if fight.round else "initiative")
    return f"Waiting for {listed(parts, most=8) or f'the Host to say {verb}'}"


@commands.add("tracker", aliases=["fight", "fight status"], slash=True, look=True)
def tracker(call: Call) -> Reply:
    """Show the fight, and move its tracker to the bottom of the channel."""
    fight, drawn = the_fight(call.table), board(call.table)
    assert drawn
    combatants = {}
    for each in call.table.all(COMBATANTS):
        sheet = CAST.get(call.table, each.id)
        combatants[sheet.name] = {
            "side": each.side,
            "statuses": sheet.condition.labels,
            "initiative": each.initiative,
            "counts": ["first" if count == FIRST else count for count in each.counts],
            "held": each.held,
            "defences": each.defences,
            "health": sheet.health_left if call.is_host or not sheet.hosted else None,
        }
    count = "first" if fight.count >= FIRST else fight.count
    data = {"round": fight.round, "count": count, "combatants": combatants}
    return Reply(drawn.text, (), drawn.choices, data, Privacy.QUIET, topic=TRACKER)


@commands.add("turn", "[with WEAPON]", "turn", aliases=["my turn"], look=True)
def turn(call: Call) -> Reply:
    """Say when you act, and offer a button for each usual action. The Host's is for who is up."""
    table, fight, up = call.table, the_fight(call.table), hosts_up(call)
    sheet = up[0] if up else CAST.actor(call)
    named = take_arm(call, sheet) if call.words.keyword("with") else None
    privacy = Privacy.SPEAKER_AND_HOSTS if sheet.hosted else Privacy.QUIET
    try:
        spend_action(Scene(call.rehearsal()), sheet)
    except RuleRefusal as refusal:
        return Reply(refusal.message, choices=refusal.choices, privacy=privacy)
    arm = named or default_arm(table, sheet)
    choices = [*attacks(table, sheet, named), *deeds(table, sheet, arm)]
    return Reply(
        f"{fight.moment}: {bold(sheet.name)} can act, and attacks with {arm.name}.",
        choices=[replace(each, actor=sheet.id) for each in choices],
        privacy=privacy,
        topic=f"turn {sheet.id}",
        opens=not named,
    )


@commands.add("waiting", look=True)
def waiting(call: Call) -> Reply:
    """Say whom the fight awaits, and post each open attack again."""
    fight, attacks = call.table.get(FIGHT), call.table.all(EXCHANGES)
    questions = (shown(Scene(call), each) for each in attacks)
    return reminder(awaited(call.table, fight) if fight else "", questions)
