"""Who may act, and what an action uses up."""

from msgspec.structs import replace

from bot.game.markup import bold, code, counted, typed
from bot.game.records import Draft
from bot.game.reply import Choice, Refusal
from bot.myriad.attack.state import awaiting_defence
from bot.myriad.fight.conditions import NO_FOCUS_TURN, cure, inflict
from bot.myriad.fight.state import COMBATANTS, FIGHT, Combatant, Turn, the_fight, update
from bot.myriad.rolls.attempt import LATEST
from bot.myriad.scene import Scene
from bot.myriad.sheet.sheet import Sheet
from bot.myriad.terms import AFRAID, HELD, HELPLESS, RAGING, Action, Purpose, Status, in_order

_MOVES = frozenset({Action.DASH, Action.SCRAMBLE, Action.RUN, Action.STRIDE, Action.HIDE})
_UPRIGHT = frozenset({Action.DASH, Action.SCRAMBLE, Action.RUN})
_STUNTS = frozenset(
    {Action.HIDE, Action.RUN, Action.STEAL, Action.STUNT}
    | {Action.REASON, Action.SCARE, Action.TAUNT, Action.TRICK}
)
_PREVENTED_BY = {
    Action.ATTACK: AFRAID,
    Action.RALLY: AFRAID | RAGING | {Status.CONFUSED},
    **dict.fromkeys(_MOVES, HELD),
    **dict.fromkeys(_UPRIGHT, HELD | {Status.DOWN}),
    Action.DASH: HELD | {Status.DOWN, Status.BLINDED, Status.CONFUSED},
}
_IMMOBILE = 3
"""Burdens under which nobody moves or dodges."""


def in_the_fight(table: Draft, sheet: Sheet) -> Combatant:
    the_fight(table)
    combatant = table.get(COMBATANTS, sheet.id)
    if combatant is None:
        join = Choice(f"{sheet.name} joins", f"join {typed(sheet.name)}")
        raise Refusal(f"{bold(sheet.name)} is not in the fight.", choices=[join])
    return combatant


def on_the_scene(table: Draft, sheet: Sheet, other: Sheet) -> None:
    """Whoever acts on a combatant must be one, or their actions would be free."""
    if table.has(COMBATANTS, other.id):
        in_the_fight(table, sheet)


def on_turn(table: Draft, combatant: Combatant) -> bool:
    fight = table.get(FIGHT)
    return fight is not None and fight.slot(combatant) == fight.up and not combatant.turn.ended


def turn_of(sheet: Sheet, combatant: Combatant) -> Turn:
    """The turn as it is, or as it would be once started."""
    if combatant.turn.started:
        return combatant.turn
    return Turn(started=True, allowance=3 if Status.FOCUSED in sheet.statuses else 2)


def immobile(sheet: Sheet) -> bool:
    return sheet.burdens >= _IMMOBILE


def hindrance(table: Draft, sheet: Sheet, action: Action, *, risky: bool = False) -> str:
    """Why an action is not open to a character now, going on from their name."""
    if blocking := sheet.statuses & (HELPLESS | _PREVENTED_BY.get(action, frozenset())):
        return f"is {in_order(blocking)[0]}, and cannot {action.label}."
    if action in _MOVES and (immobile(sheet) or (action is Action.DASH and sheet.burdens)):
        return f"carries too much to {action.label}."
    combatant = table.get(COMBATANTS, sheet.id)
    if combatant is None:
        return ""
    if awaiting_defence(table, sheet.id):
        return f"is being attacked, and must {code('dodge')} or {code('counter')} first."
    if action in _MOVES and any(each.holder == sheet.id for each in table.all(COMBATANTS)):
        return f"is holding someone, and cannot move. {code('release')} is free."
    if not (on_turn(table, combatant) and combatant.turn.left):
        return _out_of_turn(sheet, combatant, action)
    return _within_turn(sheet, combatant, action, last=risky or action in _STUNTS)


def _out_of_turn(sheet: Sheet, combatant: Combatant, action: Action) -> str:
    if Status.FOCUSED in sheet.statuses:
        return "cannot Aim as an interrupt: it would end at once." if action is Action.AIM else ""
    if combatant.turn.started:
        return "has no actions left this turn."
    return "must wait for their turn. Only Focus allows an interrupt."


def _within_turn(sheet: Sheet, combatant: Combatant, action: Action, *, last: bool) -> str:
    turn = turn_of(sheet, combatant)
    if Status.REELING in sheet.statuses:
        return "" if action is Action.RECOVER else "is Reeling, and must Recover first."
    if action in turn.taken:
        return f"has already used {action.label} this turn. Each action must be different."
    if combatant.must_focus and not sheet.has(NO_FOCUS_TURN):
        return "has been reasoned with, and must take a Focus turn."
    must_attack = sheet.has(RAGING) and not sheet.has(AFRAID) and Action.ATTACK not in turn.taken
    if must_attack and (last or turn.left == 1) and action is not Action.ATTACK:
        return f"is {in_order(sheet.statuses & RAGING)[0]}, and must keep an action to Attack."
    return ""


def start_turn(scene: Scene, sheet: Sheet) -> Combatant:
    """A turn begins with its first action, since a side's members go in any order."""
    combatant = in_the_fight(scene.table, sheet)
    if not combatant.turn.started:
        rebuffed = tuple(each for each in combatant.rebuffed if each[0] is not Purpose.SPOT)
        turn = turn_of(sheet, combatant)
        update(scene.table, sheet.id, turn=turn, must_focus=False, rebuffed=rebuffed)
        cure(scene, sheet, [Status.GUARDING, Status.FOCUSED])
    return in_the_fight(scene.table, sheet)


def act(scene: Scene, sheet: Sheet, action: Action, *, risky: bool = False) -> Sheet:
    """Spend an action: one of the turn's, or Focus to interrupt. Outside a fight it is free."""
    table, sheet = scene.table, scene.fresh(sheet)
    if reason := hindrance(table, sheet, action, risky=risky):
        recover = Status.REELING in sheet.statuses and not hindrance(table, sheet, Action.RECOVER)
        choices = [Choice("Recover", f"as {typed(sheet.name)} recover")] if recover else []
        scene.forbid(sheet, reason, choices)
    combatant = table.get(COMBATANTS, sheet.id)
    if combatant is None:
        return sheet
    table.put(FIGHT, 0, replace(the_fight(table), begun=True))
    table.put(LATEST, sheet.id, None)
    running = None if action in _MOVES - {Action.RUN} else combatant.running
    update(table, sheet.id, free_equip=False, sweep=None, running=running)
    if on_turn(table, combatant) and combatant.turn.left:
        turn = start_turn(scene, sheet).turn
        update(table, sheet.id, turn=replace(turn, taken=(*turn.taken, action)))
    elif Status.FOCUSED in sheet.statuses:
        update(table, sheet.id, aim=0)
        cure(scene, sheet, [Status.FOCUSED])
        scene.say(f"{sheet.name} spends Focus to interrupt.")
    return cure(scene, sheet, [Status.HIDDEN] if action in _MOVES else [])


def stunt(scene: Scene, sheet: Sheet, action: Action) -> Sheet:
    """An action that sends its user Reeling, and so ends the turn."""
    sheet = act(scene, sheet, action, risky=True)
    if scene.table.get(COMBATANTS, sheet.id) is None:
        return sheet
    after = inflict(scene, sheet, Status.REELING)
    fallen = " and Down" if Status.DOWN in after.statuses - sheet.statuses else ""
    scene.say(f"The stunt leaves {sheet.name} Reeling{fallen}.")
    return after


def end_turn(scene: Scene, sheet: Sheet) -> None:
    turn = replace(start_turn(scene, sheet).turn, ended=True)
    update(scene.table, sheet.id, turn=turn, aim=0, sweep=None, free_equip=False)
    scene.table.put(FIGHT, 0, replace(the_fight(scene.table), begun=True))


def what_is_left(table: Draft, sheet: Sheet) -> str:
    combatant = table.get(COMBATANTS, sheet.id)
    if combatant is None or not combatant.turn.started or not on_turn(table, combatant):
        return ""
    left = combatant.turn.left
    return f" ({counted(left, 'action')} left)" if left else " (turn over)"
