"""Initiative, and the count down through each round."""

from collections.abc import Sequence

from msgspec.structs import replace

from bot.dice.die import Roll
from bot.game.call import Call
from bot.game.command import Commands
from bot.game.crowd import roll_call
from bot.game.markup import bold, code, mention
from bot.game.people import PACE
from bot.game.reply import Choice, Refusal, Reply, Uses
from bot.tristat.attack.flow import settle
from bot.tristat.attack.state import EXCHANGES, MISSES
from bot.tristat.checks.check import spend_reroll, two_dice
from bot.tristat.condition import Status
from bot.tristat.fight import switches
from bot.tristat.fight.lingering import end_round
from bot.tristat.fight.order import order_of
from bot.tristat.fight.state import (
    COMBATANTS,
    CROWDS,
    FIGHT,
    FIRST,
    Combatant,
    Fight,
    stance,
    the_fight,
    update,
    yet_to_act,
)
from bot.tristat.fight.switches import switched
from bot.tristat.scene import Scene, everyone
from bot.tristat.sheet import CAST, Sheet
from bot.tristat.terms import Figure

commands: Commands[Call] = Commands("Fight")


def spread(initiative: int, actions: int) -> tuple[int, ...]:
    """The counts on which that many actions fall."""
    return tuple(-(-initiative * (actions - taken) // actions) for taken in range(actions))


def _roll(scene: Scene, sheet: Sheet, modifier: int = 0) -> int:
    faces = two_dice(scene)
    dice = sum(each.face for each in faces)
    update(scene.table, sheet.id, dice=dice)
    total = dice + sheet.acv + sheet.figure(Figure.INITIATIVE)
    scene.rolls.append(Roll("initiative", sheet.name, faces, total=total + modifier))
    return total + modifier


def _place(scene: Scene, sheet: Sheet, initiative: int, carried: int = 0) -> None:
    actions = 1 + max(sheet.figure(Figure.ACTIONS), 0)
    together = switched(scene.table, switches.EXTRA_ATTACKS)
    counts = (initiative,) * actions if together else spread(initiative, actions)
    counts = tuple(sorted((*(FIRST,) * carried, *counts[carried:]), reverse=True))[:actions]
    update(scene.table, sheet.id, initiative=initiative, counts=counts, held=0)


def _say_order(scene: Scene, sheets: Sequence[Sheet]) -> None:
    totals = ((stance(scene.table, sheet.id).initiative or 0, sheet) for sheet in sheets)
    scene.say(f"Initiative: {' · '.join(order_of(totals))}")


def _new_round(scene: Scene, modifiers: dict[int, int]) -> None:
    table, fight = scene.table, the_fight(scene.table)
    scene.say(bold(f"Round {fight.round + 1}"))
    table.put(FIGHT, 0, Fight(fight.round + 1, FIRST + 1))
    table.clear(MISSES)
    placed = []
    for combatant in table.all(COMBATANTS):
        sheet = scene.sheet(combatant.id)
        sheet = end_round(scene, sheet) if fight.round else sheet
        table.put(COMBATANTS, sheet.id, _refreshed(stance(table, sheet.id)))
        if sheet.condition.has(Status.DEAD):
            continue
        kept = combatant.initiative if switched(table, switches.ORDER) or not fight.round else None
        total = _roll(scene, sheet, modifiers.get(sheet.id, 0)) if kept is None else kept
        _place(scene, sheet, total, combatant.held)
        placed += [] if sheet.condition.helpless else [sheet]
    if placed:
        _say_order(scene, placed)
    count_down(scene)


def _refreshed(combatant: Combatant) -> Combatant:
    return replace(
        combatant,
        counts=(),
        held=0,
        last_gasp=False,
        defences=0,
        defenceless=False,
        deflected=None,
        in_mind=False,
        paired=False,
        assisting=None,
    )


def count_down(scene: Scene) -> bool:
    """Go on to the next count, once all on this one have acted and been answered."""
    table, fight = scene.table, scene.table.get(FIGHT)
    if not (fight and fight.round) or table.all(EXCHANGES) or any(yet_to_act(table, fight.count)):
        return False
    for fallen in table.all(COMBATANTS):
        if fallen.last_gasp:
            update(table, fallen.id, last_gasp=False)
    count = max((each.counts[0] for _, each in yet_to_act(table)), default=None)
    if count is None:
        return False
    fight = replace(fight, count=count, run_out=False)
    table.put(FIGHT, 0, fight)
    up = list(yet_to_act(table, count))
    for _, each in up:
        if each.stance_from < fight.round:
            update(table, each.id, guard=0, overreached=False)
    sheets = [sheet for sheet, _ in up]
    if PACE.of(table) == "post":
        scene.pings += dict.fromkeys(sheet.owner for sheet in sheets if not sheet.hosted)
    called = "".join(f" {mention(user)}" for user in scene.pings)
    scene.say(f"{fight.moment}: {roll_call(sheets, 'acts', 'act at once')}.{called}")
    scene.choices.append(Choice("My Turn", "turn", Uses.MANY))
    return True


def _runs_out(scene: Scene) -> bool:
    """Hand the round to the Host, once. By then its tracker is far up the channel."""
    table, fight = scene.table, scene.table.get(FIGHT)
    if (
        not (fight and fight.round)
        or fight.run_out
        or table.all(EXCHANGES)
        or any(yet_to_act(table))
    ):
        return False
    table.put(FIGHT, 0, replace(fight, run_out=True))
    scene.say(f"Round {fight.round} has no count left.")
    scene.choices.append(Choice("Next round (Host)", "next", Uses.MANY, about=fight.moment))
    return True


def upkeep(call: Call) -> list[Reply]:
    if not call.table.changes_play:
        return []
    scene, settled = Scene(call), settle(call)
    return [*settled, scene.reply()] if count_down(scene) or _runs_out(scene) else settled


@commands.add(
    "initiative",
    "[NAMES] [+N | -N | is N]",
    "initiative",
    "initiative Kira +2",
    "initiative Kira is 18",
    aliases=["init"],
    host=True,
    completes=everyone,
)
def initiative(call: Call) -> Reply:
    """Roll Initiative for everyone who has none, which begins the first round.

    Name characters to give them a modifier, to roll for them again, or to set their total.
    """
    scene, fight, words = Scene(call), the_fight(call.table), call.words
    named = CROWDS.named_characters(call, words)
    total = words.take_number("Initiative", 0, 999) if named and words.keyword("is") else None
    modifier = (words.number("The modifier", -99, 99) or 0) if named and total is None else 0
    for sheet in named:
        if not call.table.has(COMBATANTS, sheet.id):
            raise Refusal(f"{bold(sheet.name)} is not in the fight.")
    late = [scene.sheet(each.id) for each in call.table.all(COMBATANTS) if each.initiative is None]
    fighting = call.table.all(COMBATANTS)
    if not (named or late) and (fight.round or not fighting):
        raise Refusal(
            f"Everyone has an Initiative. {code('next round')} rolls it again."
            if fight.round
            else f"Nobody is in the fight. {code('join')} comes first."
        )
    if not fight.round and total is None:
        for sheet in named:
            update(call.table, sheet.id, initiative=None)
        _new_round(scene, {sheet.id: modifier for sheet in named})
        return scene.reply()
    for sheet in named or late:
        before = stance(call.table, sheet.id)
        update(call.table, sheet.id, dice=0)
        _place(scene, sheet, _roll(scene, sheet, modifier) if total is None else total)
        if fight.round and before.initiative is not None:
            counts = stance(call.table, sheet.id).counts
            left = counts[max(len(counts) - len(before.counts), 0) :]
            update(call.table, sheet.id, counts=left, held=before.held)
    _say_order(scene, named or late)
    return scene.reply()


@commands.add("reroll initiative")
def reroll_initiative(call: Call) -> Reply:
    """Spend a Divine Relationship re-roll on your Initiative, before you act on it."""
    scene, sheet = Scene(call), CAST.actor(call)
    own = stance(call.table, sheet.id)
    if own.initiative is None or not own.dice:
        raise Refusal(f"{bold(sheet.name)} has rolled no Initiative.")
    if len(own.counts) <= max(sheet.figure(Figure.ACTIONS), 0):
        scene.forbid(sheet, "has already acted on that Initiative.")
    spend_reroll(scene, sheet)
    usual = own.dice + sheet.acv + sheet.figure(Figure.INITIATIVE)
    total = _roll(scene, sheet, own.initiative - usual)
    if total > own.initiative:
        _place(scene, sheet, total, own.counts.count(FIRST))
    else:
        update(call.table, sheet.id, dice=own.dice)
    kept = bold(f"keeps {max(total, own.initiative)}")
    scene.say(f"{bold(sheet.name)} re-rolls Initiative {own.initiative}, gets {total} and {kept}.")
    return scene.reply()


@commands.add("next", "[round]", "next", "next round", host=True, slash=True)
def go_on(call: Call) -> Reply:
    """Skip whoever is up. After the last count, or with `round`, begin a new round."""
    scene, fight, table = Scene(call), the_fight(call.table), call.table
    whole_round = call.words.keyword("round")
    if call.about and call.about != fight.moment:
        raise Refusal("The fight has moved on since that button was offered.")
    if not table.all(COMBATANTS):
        raise Refusal(f"Nobody is in the fight. {code('join')} comes first.")
    if table.all(EXCHANGES):
        raise Refusal(
            f"An attack awaits its defence. {code('defend')} answers it for anyone.",
            choices=[Choice("Show it", "waiting")],
        )
    if fight.round and not whole_round:
        for _, each in list(yet_to_act(table, fight.count)):
            update(table, each.id, counts=tuple(c for c in each.counts if c < fight.count))
        if count_down(scene):
            return scene.reply()
    _new_round(scene, {})
    return scene.reply()
