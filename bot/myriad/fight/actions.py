"""The actions of a turn that need no roll."""

from collections.abc import Sequence

from bot.game.call import Call
from bot.game.cast import from_the_sheet
from bot.game.command import Commands
from bot.game.markup import bold, code, listed, typed
from bot.game.names import Names
from bot.game.reply import Choice, Refusal, Reply
from bot.myriad.catalogue.gear import Label
from bot.myriad.catalogue.powers import Rule
from bot.myriad.completing import foes_first
from bot.myriad.fight.ammunition import needs_reloading, refill
from bot.myriad.fight.conditions import NO_FOCUS_TURN, cure, inflict, mark
from bot.myriad.fight.state import COMBATANTS, the_fight, update
from bot.myriad.fight.turns import (
    act,
    done,
    end_turn,
    in_the_fight,
    on_turn,
    stunt,
    take_mark,
)
from bot.myriad.gifts.charges import confirm_loss, names_at, of_kinds, set_exhausted
from bot.myriad.gifts.regenerating import mendable, regenerate
from bot.myriad.gifts.restoring import replenish
from bot.myriad.scene import Scene
from bot.myriad.sheet.belongings import in_hand
from bot.myriad.sheet.naming import gift_words, take_gift
from bot.myriad.sheet.sheet import CAST, Sheet
from bot.myriad.terms import Action, Recharge, Status, in_order
from bot.myriad.vehicles.boarding import mounting_stunt
from bot.myriad.vehicles.driving import drive
from bot.myriad.vehicles.state import at_the_controls

commands: Commands[Call] = Commands("Turn")

_RECHARGED_BY = {
    Recharge.HIDE: f"a {code('hide')} stunt",
    Recharge.GUARD: f"a {code('guard')} action",
    Recharge.REST: f"a {code('rest')}",
    Recharge.CHAPTER: f"a new {code('chapter')}",
    Recharge.FIX: f"an hour's {code('fix')}",
}


@commands.add("aim", "TARGET", "aim at Mercenary 1", completes=foes_first)
def aim(call: Call) -> Reply:
    """Gain a d8 to attack one target this turn."""
    scene, sheet = Scene(call), CAST.actor(call)
    in_the_fight(call.table, sheet)
    call.words.keyword("at")
    target = take_mark(call, sheet)
    act(scene, sheet, Action.AIM)
    update(call.table, sheet.id, aim=target.id)
    for bow in filter(needs_reloading, in_hand(sheet)):
        nocks = Label.ARCHERY in bow.gear.labels and sheet.follows(Rule.AIMS_ON_THE_DRAW)
        if nocks and refill(scene, sheet, bow):
            scene.say(f"{bow.name} is reloaded in the same action.")
    return done(scene, sheet, f"aims at {bold(target.name)}")


@commands.add("guard", "[GIFT]", "guard", completes=gift_words)
def guard(call: Call) -> Reply:
    """Gain a d8 to every defence until your next turn starts. It recharges one X: Guard gift."""
    scene, sheet = Scene(call), CAST.actor(call)
    in_the_fight(call.table, sheet)
    inflict(scene, act(scene, sheet, Action.GUARD), Status.GUARDING)
    recharge_one(scene, sheet, named_gift(call, sheet, Recharge.GUARD))
    return done(scene, sheet, "guards")


def named_gift(call: Call, sheet: Sheet, kind: Recharge) -> Sequence[int]:
    """The exhausted gifts of a kind, or just the one that the command names next."""
    spent = of_kinds(sheet, [kind], exhausted=True)
    names = Names((sheet.gifts[at].name, [at]) for at in spent)
    with from_the_sheet(sheet):
        return call.words.maybe(names) or spent


def recharge_one(scene: Scene, sheet: Sheet, places: Sequence[int]) -> None:
    scene.put(set_exhausted(scene.fresh(sheet), places[:1], to=False))
    if places and not sheet.hosted:
        scene.say(f"{sheet.gifts[places[0]].name} is recharged.")


@commands.add("focus")
def focus(call: Call) -> Reply:
    """Take a Focus turn instead of acting.

    Focus buys one action at any time, or a third action on your next turn.
    """
    scene, sheet = Scene(call), CAST.actor(call)
    combatant = in_the_fight(call.table, sheet)
    if blocking := sheet.statuses & NO_FOCUS_TURN:
        scene.forbid(sheet, f"is {in_order(blocking)[0]}, and cannot Focus.")
    if not on_turn(call.table, combatant) or combatant.turn.taken:
        scene.forbid(sheet, "can Focus only with a whole turn of their own.")
    end_turn(scene, sheet)
    mark(scene, sheet, Status.FOCUSED)
    if any(each.unseen_by and each.side != combatant.side for each in call.table.all(COMBATANTS)):
        scene.offer(sheet, "Look for the Hidden", "spot")
    return done(scene, sheet, "takes a Focus turn")


@commands.add("recover")
def recover(call: Call) -> Reply:
    """Stop Reeling. It must be your first action."""
    scene, sheet = Scene(call), CAST.actor(call)
    spent = of_kinds(sheet, [Recharge.RECOVER], exhausted=True)
    if Status.REELING not in sheet.statuses and not (spent or mendable(sheet)):
        raise Refusal(f"{bold(sheet.name)} is not Reeling.")
    regenerate(scene, cure(scene, act(scene, sheet, Action.RECOVER), [Status.REELING]))
    recharge_one(scene, sheet, spent)
    return done(
        scene, sheet, "recovers from Reeling" if Status.REELING in sheet.statuses else "recovers"
    )


@commands.add("recharge", "[GIFT]", "recharge", completes=gift_words)
def recharge(call: Call) -> Reply:
    """Recharge one gift.

    X: Action takes an action, X: Focus takes your Focus, and X: Special has its own rule.
    """
    scene, sheet = Scene(call), CAST.actor(call)
    at = _gift_to_recharge(call, sheet)
    confirm_loss(scene, sheet, at, "recharge")
    if reply := replenish(scene, sheet, at):
        return reply
    kind = sheet.gifts[at].recharge
    assert kind
    fighting = call.table.get(COMBATANTS, sheet.id) is not None
    if kind is Recharge.ACTION:
        act(scene, sheet, Action.RECHARGE)
    elif kind is Recharge.RECOVER:
        cure(scene, act(scene, sheet, Action.RECOVER), [Status.REELING])
    elif kind is Recharge.FOCUS and fighting:
        if Status.FOCUSED not in sheet.statuses:
            scene.forbid(sheet, "needs Focus to recharge an X: Focus gift.", secret=True)
        cure(scene, sheet, [Status.FOCUSED])
    elif kind in _RECHARGED_BY and (fighting or kind not in (Recharge.HIDE, Recharge.GUARD)):
        reason = f"'s {sheet.gifts[at].name} recharges with {_RECHARGED_BY[kind]}."
        scene.forbid(sheet, reason, secret=True)
    scene.put(set_exhausted(scene.fresh(sheet), [at], to=False))
    return done(
        scene, sheet, f"recharges {'a gift' if sheet.hosted else bold(sheet.gifts[at].name)}"
    )


def _gift_to_recharge(call: Call, sheet: Sheet) -> int:
    if call.words:
        places = take_gift(call.words, sheet)
        spent = [at for at in places if sheet.gifts[at].exhausted][:1]
        reason = f"{bold(sheet.gifts[places[0]].name)} is not exhausted."
    else:
        spent = of_kinds(sheet, [Recharge.ACTION, Recharge.FOCUS], exhausted=True)
        reason = f"{bold(sheet.name)} has no exhausted X: Action or X: Focus gift."
    names = list(dict.fromkeys(names_at(sheet, spent)))
    if len(names) == 1:
        return spent[0]
    choices = [Choice(name, f"as {typed(sheet.name)} recharge {typed(name)}") for name in names]
    with from_the_sheet(sheet):
        raise Refusal(f"Recharge {listed(names, 'or')}?" if names else reason, choices=choices)


@commands.add("control")
def control(call: Call) -> Reply:
    """Spend an action on a door, a radio, a vehicle or a pet. Say which in a comment.

    At a vehicle's controls, with no comment, it is `drive`.
    """
    scene, sheet = Scene(call), CAST.actor(call)
    if at_the_controls(sheet) and not call.line.comment:
        return drive(call)
    in_the_fight(call.table, sheet)
    update(call.table, sheet.id, controlled=the_fight(call.table).round)
    return done(scene, act(scene, sheet, Action.CONTROL), "takes a Control action")


@commands.add("stunt", "[mount|dismount]", "stunt # bolt the door")
def other_stunt(call: Call) -> Reply:
    """Do something daring that has no command of its own. It sends you Reeling."""
    scene, sheet = Scene(call), CAST.actor(call)
    in_the_fight(call.table, sheet)
    for verb in ("mount", "dismount"):
        if call.words.keyword(verb):
            mounting_stunt(scene, sheet)
            return done(scene, sheet, f"{verb}s")
    return done(scene, stunt(scene, sheet, Action.STUNT), "tries a stunt")
