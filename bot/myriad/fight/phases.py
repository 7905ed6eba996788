"""The end of a turn, the end of a side's phase, and whose go it is next."""

from collections.abc import Callable

from msgspec.structs import replace

from bot.game.call import Call
from bot.game.cast import answerers, is_away
from bot.game.command import Commands
from bot.game.markup import bold, code, listed, mention
from bot.game.people import PACE
from bot.game.records import Draft
from bot.game.reply import Choice, Refusal, Reply
from bot.myriad.attack.flow import close_claims, overtaken
from bot.myriad.attack.state import cease_fire, volleys
from bot.myriad.crowd import folded, roll_call, subjects
from bot.myriad.fight.bonds import is_led
from bot.myriad.fight.conditions import cure
from bot.myriad.fight.maintenance import maintain
from bot.myriad.fight.opening import open_turns
from bot.myriad.fight.state import (
    COMBATANTS,
    FIGHT,
    SCENERY,
    Combatant,
    Fight,
    Slot,
    Turn,
    the_fight,
    update,
)
from bot.myriad.fight.turns import end_interrupt, end_turn, in_the_fight
from bot.myriad.gifts.shifting import take_remedies
from bot.myriad.rolls.attempt import LATEST
from bot.myriad.scene import Scene, everyone
from bot.myriad.sheet.sheet import CAST, Sheet
from bot.myriad.terms import Action, Status
from bot.myriad.variants.long_rounds import measure_round

commands: Commands[Call] = Commands("Fight")


EndOfTurn = Callable[[Scene, Combatant], None]
_END_OF_TURN: list[EndOfTurn] = []


def at_end_of_turn(sequel: EndOfTurn) -> EndOfTurn:
    """It is given the combatant with the turn that has just closed."""
    _END_OF_TURN.append(sequel)
    return sequel


EndOfRound = Callable[[Scene], None]
_END_OF_ROUND: list[EndOfRound] = []


def at_end_of_round(sequel: EndOfRound) -> EndOfRound:
    _END_OF_ROUND.append(sequel)
    return sequel


def _slots(table: Draft, fight: Fight) -> list[Slot]:
    """Those with anyone alive in them, in their order of play."""
    living = [each for each in table.all(COMBATANTS) if not CAST.get(table, each.id).gone]
    living = [each for each in living if not CAST.get(table, each.id).inanimate]
    return sorted({fight.slot(each) for each in living}, key=fight.order)


def first_slot(table: Draft, fight: Fight) -> Slot:
    slots = _slots(table, fight)
    return slots[0] if slots else (0, fight.sides[0])


def those_up(table: Draft, fight: Fight) -> list[Combatant]:
    return [each for each in table.all(COMBATANTS) if fight.slot(each) == fight.up]


def yet_to_act(table: Draft, fight: Fight) -> list[Sheet]:
    sheets = [CAST.get(table, each.id) for each in those_up(table, fight) if each.turn.left]
    return [
        sheet for sheet in sheets if not (sheet.helpless or is_led(sheet) or is_away(table, sheet))
    ]


def whose_go(fight: Fight) -> str:
    count, side = fight.up
    kind = "Long round" if fight.long else "Round"
    return f"{kind} {fight.round}: {side}{f' at {count}' if count else ''} to act"


def announce(scene: Scene) -> str:
    """The line that opens a phase. At the pace of posts it pings those who are up."""
    table, fight = scene.table, the_fight(scene.table)
    line = bold(whose_go(fight))
    up = yet_to_act(table, fight)
    if fight.individual and up:
        line += f" ({listed(folded(sheet.name for sheet in up), most=8)})"
    if PACE.of(table) == "post":
        pinged = dict.fromkeys(user for sheet in up for user in answerers(table, sheet))
        scene.pings += pinged
        line += "".join(f" {mention(user)}" for user in pinged)
    return line


@commands.add("done", "[NAMES]", "done", aliases=["end turn"], slash=True, completes=everyone)
def done(call: Call) -> Reply:
    """End your turn. Using your last action does that by itself."""
    scene, fight, sheets = Scene(call), the_fight(call.table), subjects(call, exactly=False)
    for sheet in sheets:
        if fight.slot(in_the_fight(call.table, sheet)) != fight.up:
            raise Refusal(f"It is not {bold(sheet.name)}'s turn.")
        if not sheet.helpless:
            end_turn(scene, sheet)
    scene.say(f"{roll_call(sheets, 'is', 'are')} done.")
    if not call.crowd:  # Each of a crowd would name a different rest.
        rest = listed(folded(sheet.name for sheet in yet_to_act(call.table, fight)))
        scene.say(f"Still to act: {rest}." if rest else "That is everyone on this side.")
    return scene.reply()


def _close_turn(scene: Scene, combatant: Combatant) -> None:
    """A turn that is passed over still comes and goes, but it does not use up Focus."""
    turn, character = combatant.turn, combatant.id
    if not turn.started:
        cure(scene, scene.sheet(character), [Status.GUARDING])
        update(scene.table, character, must_focus=False, lure=None, rallied=(), suppressing="")
    if 0 < combatant.aloft < the_fight(scene.table).round:
        update(scene.table, character, aloft=0)
        scene.say(f"{scene.sheet(character).name} has not flown this turn, and {bold('falls')}.")
    for sequel in _END_OF_TURN:
        sequel(scene, combatant)
    running = combatant.running if Action.RUN in turn.taken else None
    update(
        scene.table, character, turn=Turn(), aim=0, sweep=None, free_equip=False, running=running
    )


def _wait_for_mobs(call: Call) -> None:
    """A question that no longer stands holds nobody up: it lapses before the phase ends."""
    if any(not overtaken(call.table, exchange) for exchange, _ in volleys(call.table)):
        call.forbid(f"A mob has attacks still to make. {code('waiting')} shows who must answer.")
        cease_fire(call.table)


def check_phase(call: Call, fight: Fight) -> None:
    """A button of the Host's belongs to the phase in which it was offered."""
    if call.about and call.about != str(fight.phase):
        raise Refusal("That phase is already over.")


def _offer_the_end(scene: Scene) -> None:
    """Whether the fight goes on is for the Host to say: more may be on their way."""
    table = scene.table
    people = [each for each in table.all(COMBATANTS) if not scene.sheet(each.id).inanimate]
    standing = {each.side for each in people if not scene.sheet(each.id).helpless}
    if len(standing) == 1 < len({each.side for each in people}):
        scene.say(f"Only the {standing.pop()} are left standing.")
        phase = str(the_fight(table).phase)
        scene.choices.append(Choice("End the fight (Host)", "fight end", about=phase))


@commands.add("next", host=True, slash=True)
def next_side(call: Call) -> Reply:
    """Move the fight on to whoever acts next.

    This side's phase ends, and its maintenance is run.
    """
    scene, table, fight = Scene(call), call.table, the_fight(call.table)
    check_phase(call, fight)
    _wait_for_mobs(call)
    close_claims(scene)
    table.clear(LATEST)
    end_interrupt(table)
    ending = those_up(table, fight)
    idle = {each.id for each in ending if not each.turn.started}
    if skipped := folded(sheet.name for sheet in yet_to_act(table, fight) if sheet.id in idle):
        scene.say(f"Passed over: {listed(skipped)}.")
    for combatant in ending:
        _close_turn(scene, combatant)
    later = [slot for slot in _slots(table, fight) if fight.order(slot) > fight.order(fight.up)]
    if not later:
        _close_round(scene, ending)
    elif not fight.individual:
        maintain(scene, [each.id for each in ending])
    fight, slots = the_fight(table), later or _slots(table, fight) or [fight.up]
    fight = replace(fight, up=slots[0], phase=table.new_id(), begun=True, latest_attack=None)
    table.put(FIGHT, 0, fight)
    if not later:
        _open_round(scene)
    up = those_up(table, the_fight(table))
    open_turns(scene, up)
    take_remedies(scene, [each.id for each in up])
    scene.lead(announce(scene))
    _offer_the_end(scene)
    return scene.reply()


def _close_round(scene: Scene, last: list[Combatant]) -> None:
    """The scenery is maintained with the last side, or everyone at once if sides take no turns."""
    for combatant in scene.table.all(COMBATANTS):
        if combatant.turn.started:  # They acted, and then changed side or count.
            _close_turn(scene, combatant)
    due = scene.table.all(COMBATANTS)
    if not the_fight(scene.table).individual:
        due = [*last, *(each for each in due if each.side == SCENERY)]
    maintain(scene, list(dict.fromkeys(each.id for each in due)))
    for sequel in _END_OF_ROUND:
        sequel(scene)


def _open_round(scene: Scene) -> None:
    table, fight = scene.table, the_fight(scene.table)
    table.put(FIGHT, 0, replace(fight, round=fight.round + 1))
    measure_round(table)
    for sheet in CAST.all(table):
        if sheet.advice:
            scene.put(replace(sheet, advice=""))
