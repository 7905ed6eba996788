"""Who is ready when a fight starts, and which side goes first."""

from collections.abc import Sequence

from msgspec.structs import replace

from bot.dice.die import Outcome, best
from bot.game.call import Call
from bot.game.command import Commands
from bot.game.markup import bold, code
from bot.game.names import Names
from bot.game.reply import Refusal, Reply
from bot.myriad.crowd import named_characters
from bot.myriad.fight.conditions import NO_FOCUS, cure, inflict
from bot.myriad.fight.phases import announce, first_slot
from bot.myriad.fight.state import (
    COMBATANTS,
    FIGHT,
    INITIATIVE,
    Readiness,
    the_fight,
    update,
)
from bot.myriad.fight.turns import in_the_fight
from bot.myriad.gifts.charges import AT_INITIATIVE, of_kinds, recharged, set_exhausted
from bot.myriad.rolls.attempt import Attempt, consequence_of, offer_claims, plainly, settle
from bot.myriad.rolls.result import Result, shown
from bot.myriad.scene import Scene, everyone
from bot.myriad.sheet.belongings import hold, in_hand, main_weapon, put_away
from bot.myriad.sheet.sheet import Sheet
from bot.myriad.terms import Purpose, Recharge, Status

commands: Commands[Call] = Commands("Fight")

AMBUSH = 0
_AMBUSHERS_COUNT = 12
_FOOTINGS = Names(
    [("ready", 3), ("surprised", 5), ("off guard", 7), ("ambush", AMBUSH)],
    [("surprise", 5), ("ambushing", AMBUSH), ("vs 3", 3), ("vs 5", 5), ("vs 7", 7)],
)
_BRINGS: dict[Readiness | None, tuple[Status, ...]] = {
    Readiness.BOTCHED: (Status.REELING,),
    Readiness.FOCUSED: (Status.FOCUSED,),
}
_SAID = {
    Readiness.BOTCHED: "botch, Reeling",
    Readiness.UNREADY: "Unready",
    Readiness.READY: "Ready",
    Readiness.FOCUSED: "Ready with Focus",
}


@commands.add(
    "initiative",
    "ready|surprised|off guard|ambush [NAMES] [first SIDE]",
    "initiative ambush Players",
    "initiative surprised Enemies first Enemies",
    "initiative ready",
    aliases=["init"],
    host=True,
    slash=True,
    completes=lambda call: [*(entry.name for entry in _FOOTINGS.entries), "first", *everyone(call)],
)
def initiative(call: Call) -> Reply:
    """Roll initiative against 3, 5 or 7, for those named or for all who have not rolled.

    Ambushers are Ready without a roll, and go first; they may risk `initiative ready` instead. The
    Players go first unless you say otherwise.
    """
    scene, fight = Scene(call), the_fight(call.table)
    orders, first = _read_orders(call, Names((side, side) for side in fight.sides))
    for target, named in orders or ([] if first and _everyone_rolled(call) else [(3, [])]):
        if target == AMBUSH and not named:
            raise Refusal(f"Say who ambushes, like {code('initiative ambush Players')}.")
        _roll_for(scene, named or _yet_to_roll(scene), target)
        if target == AMBUSH and not (first or fight.begun):
            first = in_the_fight(call.table, named[0]).side
    _set_order(scene, first)
    return scene.reply()


def _read_orders(call: Call, sides: Names[str]) -> tuple[list[tuple[int, list[Sheet]]], str]:
    """Each target with those who roll against it, the unnamed rest last, and the first side."""
    words = call.words
    orders: list[tuple[int, list[Sheet]]] = []
    first = ""
    while words:
        if words.keyword("first"):
            first = words.take("a side", sides)
            continue
        named = named_characters(call, words, exactly=True)
        if named and words.keyword("first", "go first", "goes first"):
            first = in_the_fight(call.table, named[0]).side
            continue
        footing = words.maybe(_FOOTINGS)
        if footing is None and not named:
            words.reject("ready, surprised, off guard or ambush", _FOOTINGS)
        at = words.at
        named = named or named_characters(call, words, exactly=True)
        if words.at > at and words.next_is_last("first"):
            words.at, named = at, named if footing == AMBUSH else []
        orders.append((3 if footing is None else footing, named))
    if sum(not named for target, named in orders if target != AMBUSH) > 1:
        raise Refusal(f"Say who is which, like {code('initiative ready Vex surprised Enemies')}.")
    return sorted(orders, key=lambda order: not order[1]), first


def _everyone_rolled(call: Call) -> bool:
    return all(combatant.readiness for combatant in call.table.all(COMBATANTS))


def _yet_to_roll(scene: Scene) -> list[Sheet]:
    combatants = scene.table.all(COMBATANTS)
    if not combatants:
        raise Refusal(f"Nobody is in the fight yet. {code('join')} or {code('spawn')} first.")
    waiting = [each for each in combatants if each.readiness is None]
    if not waiting and the_fight(scene.table).begun:
        raise Refusal("Everyone has rolled, and the fight has begun. Name anyone who rolls again.")
    return [scene.sheet(each.id) for each in waiting or combatants]


def _roll_for(scene: Scene, sheets: Sequence[Sheet], target: int) -> None:
    scene.say("Ambush:" if target == AMBUSH else f"Initiative vs {target}:")
    for sheet in sheets:
        in_the_fight(scene.table, sheet)
        if sheet.helpless:
            update(scene.table, sheet.id, readiness=Readiness.UNREADY)
            scene.say(f"{bold(sheet.name)}: Unready, being helpless")
        elif target == AMBUSH:
            _become(scene, sheet, Readiness.READY, _AMBUSHERS_COUNT)
        else:
            attempt = replace(
                plainly(scene, sheet, Purpose.INITIATIVE, "rolls initiative"), target=target
            )
            attempt = settle(scene, attempt)
            scene.lines[-1] += f" ({shown(attempt.mine.faces, target)})"
            if attempt.result.won < 2:
                offer_claims(scene, attempt, named=True)


def _readiness(result: Result) -> Readiness:
    if result.outcome is Outcome.BOTCH:
        return Readiness.BOTCHED
    return (Readiness.UNREADY, Readiness.READY, Readiness.FOCUSED)[min(result.won, 2)]


@consequence_of(Purpose.INITIATIVE)
def _rolled(scene: Scene, attempt: Attempt, before: Attempt | None) -> None:
    sheet = scene.sheet(attempt.mine.character)
    _become(scene, sheet, _readiness(attempt.result), best(attempt.mine.faces))
    if before:
        _set_order(scene, "", quietly=True)


def _become(scene: Scene, sheet: Sheet, readiness: Readiness, count: int) -> None:
    earlier = in_the_fight(scene.table, sheet).readiness
    sheet = cure(scene, sheet, _BRINGS.get(earlier, ()))
    if readiness is Readiness.FOCUSED and sheet.has(NO_FOCUS):
        readiness = Readiness.READY
    ready = readiness in (Readiness.READY, Readiness.FOCUSED)
    if readiness is Readiness.BOTCHED:
        sheet = set_exhausted(sheet, of_kinds(sheet, [Recharge.ACTION], exhausted=False), to=True)
    else:
        sheet = recharged(sheet, AT_INITIATIVE)
    arm = main_weapon(sheet) if ready else None
    if arm and arm.item and not in_hand(sheet):
        sheet = hold(sheet, arm.item)
    sheet = scene.put(sheet if ready else put_away(sheet, in_hand(sheet)))
    inflict(scene, sheet, *_BRINGS.get(readiness, ()))
    update(scene.table, sheet.id, readiness=readiness, count=count, free_equip=ready)
    scene.say(f"{bold(sheet.name)}: {_SAID[readiness]}")


def _set_order(scene: Scene, first: str, *, quietly: bool = False) -> None:
    table, fight = scene.table, the_fight(scene.table)
    if fight.begun:
        if first:
            raise Refusal(f"The fight has begun, so only {code('next')} changes sides.")
        return
    sides = (first, *(side for side in fight.sides if side != first)) if first else fight.sides
    fight = replace(fight, sides=sides, individual=INITIATIVE.of(table) == "individual")
    up = first_slot(table, fight)
    table.put(FIGHT, 0, replace(fight, up=up, phase=fight.phase if quietly else table.new_id()))
    if not quietly:
        scene.lead(announce(scene))
