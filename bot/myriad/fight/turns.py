"""Who may act, and what an action uses up."""

from msgspec.structs import replace

from bot.game.call import Call
from bot.game.markup import bold, code, counted, listed, typed
from bot.game.records import Draft
from bot.game.reply import Choice, Refusal, Reply
from bot.myriad.attack.state import awaiting_defence
from bot.myriad.catalogue.powers import Rule
from bot.myriad.catalogue.turn_powers import ExtraAction, Handling
from bot.myriad.fight.allowance import Occasion, Payment, occasions, payment, turn_of, watched
from bot.myriad.fight.bonds import is_led
from bot.myriad.fight.conditions import NO_FOCUS_TURN, cure, inflict
from bot.myriad.fight.state import COMBATANTS, FIGHT, Combatant, Turn, distance, the_fight, update
from bot.myriad.gifts.charges import names_at, set_exhausted
from bot.myriad.gifts.extra_actions import NOTHING_SPECIAL, Deed, in_reserve, still_open
from bot.myriad.gifts.situation import Situation
from bot.myriad.rolls.attempt import LATEST
from bot.myriad.scene import Scene
from bot.myriad.sheet.movement import lost_bearings
from bot.myriad.sheet.sheet import CAST, Sheet
from bot.myriad.terms import (
    AFRAID,
    HELD,
    HELPLESS,
    RAGING,
    Action,
    Purpose,
    Range,
    Status,
    in_order,
)

MOVES = frozenset({Action.DASH, Action.SCRAMBLE, Action.RUN, Action.STRIDE, Action.HIDE})
_UPRIGHT = frozenset({Action.DASH, Action.SCRAMBLE, Action.RUN})
_STUNTS = frozenset(
    {Action.HIDE, Action.RUN, Action.STUNT}
    | {Action.REASON, Action.SCARE, Action.TAUNT, Action.TRICK}
)
_PREVENTED_BY = {
    Action.ATTACK: AFRAID,
    Action.RALLY: AFRAID | RAGING | {Status.CONFUSED},
    **dict.fromkeys(MOVES, HELD),
    **dict.fromkeys(_UPRIGHT, HELD | {Status.DOWN}),
}
_UNBIDDEN = frozenset({Action.GUARD, Action.RECOVER, Action.STAND_UP})
_IMMOBILE = 3
"""Burdens under which nobody moves or dodges."""


def in_the_fight(table: Draft, sheet: Sheet) -> Combatant:
    the_fight(table)
    combatant = table.get(COMBATANTS, sheet.id)
    if combatant is None:
        join = Choice(f"{sheet.name} joins", f"join {typed(sheet.name)}")
        raise Refusal(f"{bold(sheet.name)} is not in the fight.", choices=[join])
    return combatant


def take_mark(call: Call, sheet: Sheet) -> Sheet:
    """Read whom a combatant aims at."""
    target = CAST.take(call)
    if in_the_fight(call.table, target).id == in_the_fight(call.table, sheet).id:
        raise Refusal("Name somebody else to aim at.", call.words.span)
    return target


def on_the_scene(table: Draft, sheet: Sheet, other: Sheet) -> None:
    """Whoever acts on a combatant must be one, or their actions would be free."""
    if table.has(COMBATANTS, other.id):
        in_the_fight(table, sheet)


def on_turn(table: Draft, combatant: Combatant) -> bool:
    fight = table.get(FIGHT)
    return fight is not None and fight.slot(combatant) == fight.up and not combatant.turn.ended


def immobile(sheet: Sheet) -> bool:
    return sheet.burdens >= _IMMOBILE


def hindrance(table: Draft, sheet: Sheet, wanted: Action | Deed) -> str:
    """Why an action is not open to a character now, going on from their name."""
    deed = Deed(wanted) if isinstance(wanted, Action) else wanted
    action, combatant = deed.action, table.get(COMBATANTS, sheet.id)
    blocking = sheet.statuses & (HELPLESS | _PREVENTED_BY.get(action, frozenset()))
    if action is Action.RALLY and sheet.follows(Rule.RALLIES_WHILE_PANICKED):
        blocking -= {Status.PANICKED}
    if blocking := blocking | (lost_bearings(sheet) if action is Action.DASH else frozenset()):
        return f"is {in_order(blocking)[0]}, and cannot {action.label}."
    if action in MOVES and (immobile(sheet) or (action is Action.DASH and sheet.burdens)):
        return f"carries too much to {action.label}."
    if combatant is None:
        return ""
    if awaiting_defence(table, sheet.id):
        return f"is being attacked, and must {code('dodge')} or {code('counter')} first."
    if action in MOVES and any(each.holder == sheet.id for each in table.all(COMBATANTS)):
        return f"is holding someone, and cannot move. {code('release')} is free."
    paid = payment(table, sheet, combatant, deed)
    if paid is None:
        return _unpaid(table, sheet, combatant, action)
    if action in paid.after.taken[:-1]:
        return _repeated(action)
    if paid.occasion is Occasion.OWN_TURN:
        return _within_turn(sheet, combatant, deed, paid.after)
    idle_aim = action is Action.AIM and not could_attack(sheet, paid.after)
    return "cannot Aim as an interrupt: it would end at once." if idle_aim else ""


def _repeated(action: Action) -> str:
    return f"has already used {action.label} this turn. Each action must be different."


def _unpaid(table: Draft, sheet: Sheet, combatant: Combatant, action: Action) -> str:
    for _, turn in occasions(table, sheet, combatant):
        if action in turn.taken and in_reserve(sheet, turn):
            return _repeated(action)
    if combatant.turn.started:
        return "has no actions left this turn."
    return "must wait for their turn. Only Focus allows an interrupt."


def could_attack(sheet: Sheet, turn: Turn) -> bool:
    extra = any(each.action is Action.ATTACK for _, each in still_open(sheet, turn))
    return bool(turn.left or extra or in_reserve(sheet, turn))


def _within_turn(sheet: Sheet, combatant: Combatant, deed: Deed, after: Turn) -> str:
    if after.ended:  # Only a gift that follows on from a stunt gets this far.
        return ""
    if Status.REELING in sheet.statuses:
        return "" if deed.action is Action.RECOVER else "is Reeling, and must Recover first."
    if combatant.must_focus and not sheet.has(NO_FOCUS_TURN):
        return "has been reasoned with, and must take a Focus turn."
    must_attack = sheet.has(RAGING) and not sheet.has(AFRAID) and Action.ATTACK not in after.taken
    if must_attack and (deed.risky or deed.action in _STUNTS or not could_attack(sheet, after)):
        return f"is {in_order(sheet.statuses & RAGING)[0]}, and must keep an action to Attack."
    return ""


def start_turn(scene: Scene, sheet: Sheet) -> Combatant:
    """A turn begins with its first action, since a side's members go in any order."""
    combatant = in_the_fight(scene.table, sheet)
    if not combatant.turn.started:
        rebuffed = tuple(each for each in combatant.rebuffed if each[0] is not Purpose.SPOT)
        turn = turn_of(scene.table, sheet, combatant)
        update(
            scene.table,
            sheet.id,
            turn=turn,
            must_focus=False,
            lure=None,
            suppressing="",
            rallied=(),
            rebuffed=rebuffed,
        )
        cure(scene, sheet, [Status.GUARDING, Status.FOCUSED])
    return in_the_fight(scene.table, sheet)


def act(
    scene: Scene,
    sheet: Sheet,
    action: Action,
    *,
    risky: bool = False,
    situation: Situation | None = None,
    handling: Handling | None = None,
) -> Sheet:
    """Spend an action: the turn's, a gift's, or Focus to interrupt. Outside a fight it is free."""
    table, sheet = scene.table, scene.fresh(sheet)
    deed = Deed(action, situation or NOTHING_SPECIAL, handling, risky)
    if reason := hindrance(table, sheet, deed):
        recover = Status.REELING in sheet.statuses and not hindrance(table, sheet, Action.RECOVER)
        choices = [Choice("Recover", f"as {typed(sheet.name)} recover")] if recover else []
        scene.forbid(sheet, reason, choices)
    combatant = table.get(COMBATANTS, sheet.id)
    if combatant is None:
        return sheet
    paid = payment(table, sheet, combatant, deed)
    _be_ordered(scene, sheet, action)
    table.put(LATEST, sheet.id, None)
    running = None if action in MOVES - {Action.RUN} else combatant.running
    update(table, sheet.id, free_equip=False, sweep=None, running=running)
    if action in MOVES - {Action.HIDE}:
        update(table, sheet.id, shelter=0)
    if not (paid and paid.occasion is Occasion.INTERRUPT_GOING_ON):
        end_interrupt(table)
    if paid:  # The Host can allow an action that nothing pays for.
        _pay(scene, sheet, paid)
    foe = deed.situation.foe if action is Action.ATTACK else None
    attack = (sheet.id, foe.id) if foe else None
    table.put(FIGHT, 0, replace(the_fight(table), begun=True, latest_attack=attack))
    if foe:
        _alert_leaders(scene, sheet)
    return cure(scene, sheet, [Status.HIDDEN] if action in MOVES else [])


def _pay(scene: Scene, sheet: Sheet, paid: Payment) -> None:
    table = scene.table
    if paid.occasion is Occasion.OWN_TURN:
        start_turn(scene, sheet)
        update(table, sheet.id, turn=paid.after)
    else:
        table.put(FIGHT, 0, replace(the_fight(table), interrupt=(sheet.id, paid.after)))
    if paid.occasion is Occasion.NEW_INTERRUPT:
        update(table, sheet.id, aim=0)
        cure(scene, sheet, [Status.FOCUSED])
        scene.say(f"{sheet.name} spends Focus to interrupt.")
    if paid.gift is None:
        return
    name = sheet.gifts[paid.gift].name
    if paid.exhausts:
        scene.put(set_exhausted(scene.fresh(sheet), [paid.gift], to=True))
        gain = "to interrupt" if paid.occasion is Occasion.WATCH else "for an extra action"
        scene.say(f"{sheet.name} exhausts {name} {gain}.")
    else:
        scene.say(f"{name} makes the {paid.after.taken[-1].label} an extra action.")
    if any(at == paid.gift and extra.loud for at, extra in sheet.powers(ExtraAction)):
        scene.say("It is Loud.")
        for other in table.all(COMBATANTS):
            if distance(table, sheet.id, other.id) <= Range.LONG:
                cure(scene, scene.sheet(other.id), [Status.ASLEEP])


def _alert_leaders(scene: Scene, attacker: Sheet) -> None:
    for combatant in scene.table.all(COMBATANTS):
        leader = scene.sheet(combatant.id)
        if watched(scene.table, leader, combatant) and not (leader.hosted or leader.helpless):
            command = f"attack {typed(attacker.name)}"
            scene.say(f"{leader.name} can interrupt, with {code(command)}.")
            scene.offer(leader, f"{leader.name} interrupts", command)


def end_interrupt(table: Draft) -> None:
    fight = the_fight(table)
    if fight.interrupt:
        update(table, fight.interrupt[0], aim=0)
        table.put(FIGHT, 0, replace(fight, interrupt=None))


def _be_ordered(scene: Scene, sheet: Sheet, action: Action) -> None:
    """One Control action of its master's pays for all that a companion does in a turn."""
    master = scene.table.get(COMBATANTS, sheet.bond.master) if sheet.bond else None
    if (
        master
        and is_led(sheet)
        and action not in _UNBIDDEN
        and Action.CONTROL not in master.turn.taken
    ):
        scene.say(
            f"{act(scene, scene.sheet(master.id), Action.CONTROL).name} takes a Control action."
        )


def stunt(scene: Scene, sheet: Sheet, action: Action) -> Sheet:
    """An action that sends its user Reeling, and so ends the turn."""
    sheet = act(scene, sheet, action, risky=True)
    if scene.table.get(COMBATANTS, sheet.id) is None:
        return sheet
    after = inflict(scene, sheet, Status.REELING)
    fallen = " and Down" if Status.DOWN in after.statuses - sheet.statuses else ""
    scene.say(f"The stunt leaves {sheet.name} Reeling{fallen}.")
    return after


def stop_acting(scene: Scene, sheet: Sheet) -> None:
    """End the interrupt that a character is making, or else their turn."""
    interrupt = the_fight(scene.table).interrupt
    if interrupt and interrupt[0] == sheet.id:
        over = sheet.id, replace(interrupt[1], ended=True)
        scene.table.put(FIGHT, 0, replace(the_fight(scene.table), interrupt=over))
    elif in_the_fight(scene.table, sheet).turn.started:
        end_turn(scene, sheet)


def end_turn(scene: Scene, sheet: Sheet) -> None:
    turn = replace(start_turn(scene, sheet).turn, ended=True)
    update(scene.table, sheet.id, turn=turn, aim=0, sweep=None, free_equip=False)
    scene.table.put(FIGHT, 0, replace(the_fight(scene.table), begun=True))


def offer_the_rest(scene: Scene, character: int) -> None:
    """A player's menu does not refresh, so offer a new one for as long as their turn goes on."""
    combatant = scene.table.get(COMBATANTS, character)
    if combatant and combatant.turn.left and on_turn(scene.table, combatant):
        sheet = scene.sheet(character)
        if not (sheet.hosted or sheet.helpless or scene.call.crowd):
            scene.offer(sheet, "My Turn", "turn")


def what_is_left(scene: Scene, sheet: Sheet) -> str:
    """Offer what remains of a turn after an action, and give the words that tell of it."""
    offer_the_rest(scene, sheet.id)
    table = scene.table
    combatant = table.get(COMBATANTS, sheet.id)
    if combatant is None or not combatant.turn.started or not on_turn(table, combatant):
        return ""
    if left := combatant.turn.left:
        return f" ({counted(left, 'action')} left)"
    gifts = [] if sheet.hosted else extras_left(CAST.get(table, sheet.id), combatant.turn)
    return f" (turn over, but for {listed(gifts, 'or')})" if gifts else " (turn over)"


def extras_left(sheet: Sheet, turn: Turn) -> list[str]:
    """The gifts that could still add an action. Standing up is no use to those on their feet."""
    only_if = {Action.STAND_UP: Status.DOWN, Action.RECOVER: Status.REELING}
    useful = [
        at
        for at, extra in still_open(sheet, turn)
        if extra.action not in only_if or only_if[extra.action] in sheet.statuses
    ]
    return list(dict.fromkeys(names_at(sheet, [*in_reserve(sheet, turn), *useful])))


def done(scene: Scene, sheet: Sheet, what: str) -> Reply:
    scene.lead(f"{bold(sheet.name)} {what}.{what_is_left(scene, sheet)}")
    return scene.reply()
