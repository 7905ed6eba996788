"""Who is ready when a fight starts, and which side goes first."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from bot.dice.die import Outcome, best
from bot.game.call import Call
from bot.game.command import Commands
from bot.game.markup import bold, code, listed
from bot.game.names import Names
from bot.game.reply import Choice, Refusal, Reply, Uses
from bot.myriad.catalogue.powers import Flag, Rule
from bot.myriad.catalogue.turn_powers import Event
from bot.myriad.crowd import gathered, named_characters, stem_and_number
from bot.myriad.fight.bonds import is_led
from bot.myriad.fight.conditions import NO_FOCUS, cure, inflict
from bot.myriad.fight.opening import open_turns
from bot.myriad.fight.phases import announce, first_slot, those_up
from bot.myriad.fight.state import (
    COMBATANTS,
    FIGHT,
    INITIATIVE,
    Readiness,
    the_fight,
    update,
)
from bot.myriad.fight.turns import in_the_fight
from bot.myriad.gifts.charges import (
    AT_INITIATIVE,
    ask_about_stakes,
    of_kinds,
    recharged,
    set_exhausted,
)
from bot.myriad.gifts.triggers import set_off
from bot.myriad.rolls.attempt import LATEST, Attempt
from bot.myriad.rolls.chances import offer_claims
from bot.myriad.rolls.pool import usual
from bot.myriad.rolls.result import Result, shown
from bot.myriad.rolls.telling import consequence_of, settle
from bot.myriad.rolls.trying import plainly
from bot.myriad.scene import Scene, everyone
from bot.myriad.sheet.belongings import hold, in_hand, main_weapon, put_away
from bot.myriad.sheet.parts import Order
from bot.myriad.sheet.sheet import CAST, Sheet
from bot.myriad.terms import Purpose, Recharge, Status
from bot.myriad.variants.long_rounds import measure_round

commands: Commands[Call] = Commands("Fight")
_THE_UNROLLED = "unrolled"

AMBUSH, _READY = 0, 3
"""Targets for initiative. Ambushers need no roll."""
_AMBUSHERS_COUNT = 12
_A_MOB = 4
"""This many namesakes share a line for each result."""
_FOOTINGS = Names(
    [("ready", _READY), ("surprised", 5), ("off guard", 7), ("ambush", AMBUSH)],
    [("surprise", 5), ("ambushing", AMBUSH), ("vs 3", _READY), ("vs 5", 5), ("vs 7", 7)],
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
    """Roll initiative, for those named or for all who have not rolled.

    It is against 3, 5 or 7. Ambushers are Ready without a roll, and go first; they may risk
    `initiative ready` instead. The Players go first unless you say otherwise.
    """
    scene, fight = Scene(call), the_fight(call.table)
    orders, first = _read_orders(call, Names((side, side) for side in fight.sides))
    only_reordering = first and all(each.readiness for each in call.table.all(COMBATANTS))
    if not (orders or only_reordering):
        orders = [(_READY, [])]
    for target, named in orders:
        if target == AMBUSH and not named:
            raise Refusal(f"Say who ambushes, like {code('initiative ambush Players')}.")
        _roll_for(scene, named or _yet_to_roll(scene), target)
        if target == AMBUSH and not (first or fight.begun):
            first = in_the_fight(call.table, named[0]).side
    _set_order(scene, first)
    waiting = [] if the_fight(call.table).begun else _unrolled(scene)
    if waiting := [sheet for sheet in waiting if not (sheet.inanimate or sheet.helpless)]:
        scene.say(f"Yet to roll: {listed(gathered(sheet.name for sheet in waiting))}.")
        for footing in ("ready", "surprised"):
            offer_initiative(scene, f"They are {footing}", footing)
    return scene.reply()


def offer_initiative(scene: Scene, label: str = "Roll initiative", footing: str = "ready") -> None:
    """Unlike the typed command, the button never has anybody roll again."""
    button = Choice(f"{label} (Host)", f"initiative {footing}", Uses.MANY, about=_THE_UNROLLED)
    scene.choices.append(button)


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
        orders.append((_READY if footing is None else footing, named))
    if sum(not named for target, named in orders if target != AMBUSH) > 1:
        raise Refusal(f"Say who is which, like {code('initiative ready Vex surprised Enemies')}.")
    return sorted(orders, key=lambda order: not order[1]), first


def _rollers(scene: Scene) -> list[Sheet]:
    sheets = (scene.sheet(each.id) for each in scene.table.all(COMBATANTS))
    return [sheet for sheet in sheets if not is_led(sheet)]


def _unrolled(scene: Scene) -> list[Sheet]:
    return [each for each in _rollers(scene) if in_the_fight(scene.table, each).readiness is None]


def _yet_to_roll(scene: Scene) -> list[Sheet]:
    combatants = _rollers(scene)
    if not combatants:
        raise Refusal(f"Nobody is in the fight yet. {code('join')} or {code('spawn')} first.")
    waiting = _unrolled(scene)
    if not waiting and scene.call.about == _THE_UNROLLED:
        raise Refusal("Everyone has rolled.")
    if not waiting and the_fight(scene.table).begun:
        raise Refusal("Everyone has rolled, and the fight has begun. Name anyone who rolls again.")
    return waiting or combatants


def _roll_for(scene: Scene, sheets: Sequence[Sheet], target: int) -> None:
    scene.say("Ambush:" if target == AMBUSH else f"Initiative vs {target}:")
    kin = Counter(stem_and_number(sheet.name)[0] for sheet in sheets if sheet.hosted)
    mobs: dict[tuple[str, str], dict[str, str]] = {}
    for sheet in sheets:
        in_the_fight(scene.table, sheet)
        stem, said, faces = stem_and_number(sheet.name)[0], len(scene.lines), ""
        in_a_mob = sheet.hosted and kin[stem] >= _A_MOB
        if sheet.helpless:
            update(scene.table, sheet.id, readiness=Readiness.UNREADY)
            if not sheet.inanimate:
                scene.say(f"{bold(sheet.name)}: Unready, being helpless")
        elif target == AMBUSH:
            _become(scene, sheet, Readiness.READY, _AMBUSHERS_COUNT)
        else:
            attempt = replace(
                plainly(scene, sheet, Purpose.INITIATIVE, "rolls initiative"), target=target
            )
            attempt = settle(scene, attempt)
            faces = "·".join(str(rolled.face) for rolled in attempt.mine.faces)
            scene.lines[-1] += "" if in_a_mob else f" ({shown(attempt.mine.faces, target)})"
            if attempt.result.won < 2:
                offer_claims(scene, attempt, named=True)
        if in_a_mob and said < len(scene.lines):
            state = scene.lines.pop().removeprefix(f"{bold(sheet.name)}: ")
            mobs.setdefault((stem, state), {})[sheet.name] = faces
        if in_the_fight(scene.table, sheet).readiness is not Readiness.BOTCHED:
            ask_about_stakes(scene, sheet, AT_INITIATIVE)
    for (_, state), rolls in mobs.items():
        dice = ", ".join(filter(None, rolls.values()))
        scene.say(f"{bold(', '.join(gathered(rolls)))}: {state}{f' ({dice})' if dice else ''}")


def spring_out(scene: Scene, sheets: Sequence[Sheet]) -> None:
    """Those who come out of hiding are Ready, as ambushers are."""
    _roll_for(scene, sheets, AMBUSH)


def _readiness(result: Result) -> Readiness:
    if result.outcome is Outcome.BOTCH:
        return Readiness.BOTCHED
    return (Readiness.UNREADY, Readiness.READY, Readiness.FOCUSED)[min(result.won, 2)]


@consequence_of(Purpose.INITIATIVE)
def _rolled(scene: Scene, attempt: Attempt, before: Attempt | None) -> None:
    sheet = scene.sheet(attempt.mine.character)
    _become(scene, sheet, _readiness(attempt.result), best(attempt.mine.faces))
    if _may_brawl(scene, sheet, attempt):
        if main_weapon(sheet) is None or _always_brawls(sheet):
            _brawl(scene, sheet)
            scene.lines[-1] += f", and takes {bold('Focus')} in place of a weapon"
        elif not sheet.hosted:
            scene.offer(sheet, f"{sheet.name}: Focus, unarmed", "focus unarmed")
    if before:
        _set_order(scene, "", quietly=True)


def _may_brawl(scene: Scene, sheet: Sheet, roll: Attempt | None) -> bool:
    one_success = roll and roll.mine.purpose is Purpose.INITIATIVE and roll.result.won == 1
    untouched = in_the_fight(scene.table, sheet).free_equip and not scene.fresh(sheet).has(NO_FOCUS)
    return bool(one_success and untouched and sheet.follows(Rule.FOCUSES_UNARMED))


def _always_brawls(sheet: Sheet) -> bool:
    places = (at for at, flag in sheet.powers(Flag) if flag.rule is Rule.FOCUSES_UNARMED)
    return any(sheet.gifts[at].order is Order.ALWAYS for at in places)


def _brawl(scene: Scene, sheet: Sheet) -> None:
    sheet = inflict(scene, sheet, Status.FOCUSED)
    scene.put(put_away(sheet, in_hand(sheet)))
    update(scene.table, sheet.id, readiness=Readiness.FOCUSED, free_equip=False)


@commands.add("focus unarmed")
def focus_unarmed(call: Call) -> Reply:
    """With Brawling Focus and one success at initiative, start with Focus in place of a weapon."""
    scene, sheet = Scene(call), CAST.actor(call)
    if not _may_brawl(scene, sheet, call.table.get(LATEST, sheet.id)):
        reason = "needs Brawling Focus, and one success on the initiative just rolled."
        scene.forbid(sheet, reason, secret=True)
    _brawl(scene, sheet)
    scene.say(f"{bold(sheet.name)} takes {bold('Focus')} in place of a weapon.")
    return scene.reply()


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
    renewed = [at for at, owned in enumerate(sheet.gifts) if owned.gift.recharges_at_initiative]
    sheet = set_exhausted(sheet, renewed, to=False)
    arm = main_weapon(sheet) if ready else None
    if arm and arm.item and not in_hand(sheet):
        sheet = hold(sheet, arm.item)
    sheet = scene.put(sheet if ready else put_away(sheet, in_hand(sheet)))
    inflict(scene, sheet, *_BRINGS.get(readiness, ()))
    update(scene.table, sheet.id, readiness=readiness, count=count, free_equip=ready)
    scene.lines += set_off(scene, sheet, Event.BATTLE_STARTS, usual(Purpose.INITIATIVE))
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
    measure_round(table)
    if not quietly:
        open_turns(scene, [each for each in those_up(table, the_fight(table)) if each.readiness])
        scene.lead(announce(scene))
