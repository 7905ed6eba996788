"""`forecast`, and the plain way in which everyone fights during one."""

from msgspec.structs import replace

from bot.game.call import Call
from bot.game.command import Commands
from bot.game.forecast import MOST_ROUNDS, Ending, Policy, Sandbox, commission, take_fights
from bot.game.markup import code, quoted
from bot.game.people import SEATS
from bot.game.records import Draft
from bot.game.reply import Refusal, Reply
from bot.myriad.attack.state import EXCHANGES, Window
from bot.myriad.fight.ammunition import needs_reloading
from bot.myriad.fight.bonds import is_led
from bot.myriad.fight.phases import yet_to_act
from bot.myriad.fight.state import COMBATANTS, FIGHT, distance, the_fight
from bot.myriad.host.encounters import encounter_names, take_encounter
from bot.myriad.host.offstage import in_secret
from bot.myriad.sheet.belongings import in_hand
from bot.myriad.sheet.parts import Order, Orders
from bot.myriad.sheet.sheet import CAST, Sheet
from bot.myriad.terms import AFRAID, GONE, HELD, Range, Status
from grammar.words import Kind

commands: Commands[Call] = Commands("Fight")
_MOST_ANSWERS = 200
_DYING = GONE | {Status.DYING}
_FATES = {"Injured": _DYING | {Status.INJURED}, "Dying": _DYING, "Dead": GONE}


@commands.add(
    "forecast",
    "[ENCOUNTER] [FIGHTS]",
    "forecast",
    "forecast Docks",
    "forecast 100",
    host=True,
    look=True,
    completes=encounter_names,
)
def forecast(call: Call) -> Reply:
    """Play the present fight or a prepared encounter many times, and report in private.

    It gives each side's chance to win, the likely rounds and each hero's risk, and changes nothing.
    """
    with in_secret():
        named = call.words and call.words.next.kind is not Kind.NUMBER
        name = take_encounter(call).name if named else ""
        fights = take_fights(call)
        call.finish()
    if not (name or call.table.has(FIGHT)):
        raise Refusal(f"Start a fight first, or name one of your {code('encounters')}.")
    opening = [f"encounter start {quoted(name)}"] if name else []
    return commission(call, CAST.game, name, opening, fights)


def _fighters(table: Draft) -> list[tuple[str, Sheet]]:
    sheets = ((each.side, CAST.get(table, each.id)) for each in table.all(COMBATANTS))
    return [(side, sheet) for side, sheet in sheets if not sheet.inanimate]


def _standing(table: Draft) -> set[str]:
    return {side for side, each in _fighters(table) if not (each.helpless or each.has(AFRAID))}


def _prepare(box: Sandbox) -> list[str]:
    if all(sheet.hosted for _, sheet in _fighters(box.table)):
        in_use = {seat.active.get(CAST.game) for seat in box.table.all(SEATS) if not seat.away}
        for sheet in CAST.all(box.table):
            if sheet.id in in_use and not (sheet.hosted or sheet.gone):
                box.attempt("join", sheet.id)
    box.attempt("reveal")
    for _, sheet in _fighters(box.table):
        defence = sheet.orders.defence
        orders = Orders(
            Order.BEST if defence in (None, Order.ASK) else defence,
            Order.NEVER if sheet.orders.claims is Order.NEVER else Order.ALWAYS,
            Order.ALWAYS,
        )
        box.table.put(CAST.shelf, sheet.id, replace(sheet, orders=orders))
    if len(_standing(box.table)) < 2:
        raise Refusal("A forecast needs two sides that are able to fight.")
    return list(dict.fromkeys(side for side, _ in _fighters(box.table)))


def _play(box: Sandbox) -> Ending:
    _settle(box)
    if not (the_fight(box.table).begun or all(c.readiness for c in box.table.all(COMBATANTS))):
        box.attempt("initiative ready")
    first = the_fight(box.table).round
    while not _phase_decides(box):
        box.insist("next")
        _settle(box)
        if the_fight(box.table).round - first >= MOST_ROUNDS:
            break
    standing = _standing(box.table)
    return Ending(
        standing.pop() if len(standing) == 1 else "",
        min(MOST_ROUNDS, the_fight(box.table).round - first + 1),
        {
            sheet.name: [sheet.has(fate) for fate in _FATES.values()]
            for _, sheet in _fighters(box.table)
            if not (sheet.hosted or is_led(sheet))
        },
    )


def _phase_decides(box: Sandbox) -> bool:
    for sheet in yet_to_act(box.table, the_fight(box.table)):
        if len(_standing(box.table)) > 1:
            _take_turn(box, sheet.id)
    return len(_standing(box.table)) < 2


def _take_turn(box: Sandbox, actor: int) -> None:
    sheet = CAST.get(box.table, actor)
    for needed, line in (
        (Status.REELING in sheet.statuses, "recover"),
        (Status.DOWN in sheet.statuses, "stand"),
        (sheet.has(HELD), "break free"),
        (any(item.fault and needs_reloading(item) for item in in_hand(sheet)), "reload"),
    ):
        if needed:
            _act(box, actor, line)
    if not sheet.has(AFRAID) and (foe := _nearest_foe(box, actor)):
        name, gap = quoted(foe.name), distance(box.table, actor, foe.id)
        if not _act(box, actor, f"attack {name}") and gap > Range.CLOSE:
            _act(box, actor, f"{'dash' if gap is Range.NEAR else 'run'} to {name}")
            _act(box, actor, f"attack {name}")
    _act(box, actor, "guard")


def _nearest_foe(box: Sandbox, actor: int) -> Sheet | None:
    """Those who still fight come first. Allies spread themselves over equal choices."""
    table, fighters = box.table, _fighters(box.table)
    place, own = next(
        ((at, side) for at, (side, each) in enumerate(fighters) if each.id == actor), (0, "")
    )
    foes = [each for side, each in fighters if side != own and not each.helpless]
    ranks = [(each.has(AFRAID), distance(table, actor, each.id)) for each in foes]
    least = min(ranks, default=None)
    nearest = [each for each, rank in zip(foes, ranks, strict=True) if rank == least]
    return nearest[place % len(nearest)] if nearest else None


def _act(box: Sandbox, actor: int, line: str) -> bool:
    combatant = box.table.get(COMBATANTS, actor)
    done = bool(combatant and combatant.turn.left) and box.attempt(line, actor)
    _settle(box)
    return done


def _settle(box: Sandbox) -> None:
    """Answer whatever the standing orders have not."""
    for _ in range(_MOST_ANSWERS):
        if not (waiting := box.table.all(EXCHANGES)):
            return
        exchange = waiting[0]
        answers = ("dodge", "counter") if exchange.window is Window.DEFEND else ("pass",)
        if not any(box.attempt(line, exchange.awaited) for line in answers):
            return


POLICY = Policy(
    "Everyone recovers, stands and reloads as needed, closes in, attacks the nearest foe and "
    "guards, with the best defence and every claim. Nobody aims, takes cover, rallies or heals. "
    "A side loses when all of it is helpless, Panicked or Terrified.",
    tuple(_FATES),
    _prepare,
    _play,
)
