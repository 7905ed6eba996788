"""What pays for an action: the turn, a gift, or an interrupt."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from msgspec.structs import replace

from bot.game.records import Draft
from bot.myriad.catalogue.turn_powers import Watch
from bot.myriad.fight.state import Combatant, Turn, the_fight
from bot.myriad.gifts.extra_actions import Deed, granting, in_reserve
from bot.myriad.sheet.sheet import Sheet
from bot.myriad.terms import Action, Status

_AN_INTERRUPT = Turn(started=True, allowance=1)


class Occasion(Enum):
    OWN_TURN = auto()
    INTERRUPT_GOING_ON = auto()
    NEW_INTERRUPT = auto()
    WATCH = auto()


class Payment(NamedTuple):
    occasion: Occasion
    after: Turn
    """The turn or the interrupt, once the action is taken."""
    gift: int | None = None
    exhausts: bool = False


def turn_of(table: Draft, sheet: Sheet, combatant: Combatant) -> Turn:
    """The turn as it is, or as it would be once started."""
    if combatant.turn.started:
        return combatant.turn
    allowance = 2 + (Status.FOCUSED in sheet.statuses) + the_fight(table).long
    return replace(combatant.turn, started=True, allowance=allowance)


def occasions(table: Draft, sheet: Sheet, combatant: Combatant) -> Iterator[tuple[Occasion, Turn]]:
    """Each turn or interrupt in which a character might act now."""
    fight = the_fight(table)
    if fight.slot(combatant) == fight.up:
        yield Occasion.OWN_TURN, turn_of(table, sheet, combatant)
    if fight.interrupt and fight.interrupt[0] == sheet.id:
        turn = fight.interrupt[1]
        over = turn.ended or Status.REELING in sheet.statuses
        yield Occasion.INTERRUPT_GOING_ON, replace(turn, ended=over)
    if Status.FOCUSED in sheet.statuses:
        yield Occasion.NEW_INTERRUPT, _AN_INTERRUPT


def payment(table: Draft, sheet: Sheet, combatant: Combatant, deed: Deed) -> Payment | None:
    foe = deed.situation.foe
    if deed.action is Action.ATTACK and foe and watched(table, sheet, combatant) == foe.id:
        at, watch = sheet.powers(Watch)[0]
        after = replace(_AN_INTERRUPT, taken=(deed.action,), ended=True)
        return Payment(Occasion.WATCH, after, at, watch.exhausts)
    for occasion, turn in occasions(table, sheet, combatant):
        if deed.action in turn.taken and not turn.left:
            continue
        if paid := _within(sheet, occasion, turn, deed):
            return paid
    return None


def _within(sheet: Sheet, occasion: Occasion, turn: Turn, deed: Deed) -> Payment | None:
    """A gift is exhausted last of all, so until then it is kept in reserve."""
    gifts, after = granting(sheet, turn, deed), replace(turn, taken=(*turn.taken, deed.action))
    if gifts and not (gifts[0][1].exhausts and turn.left):
        at, extra = gifts[0]
        return Payment(occasion, replace(after, extras=turn.extras + 1), at, extra.exhausts)
    if turn.left:
        reserve = (*turn.reserve, *(sheet.gifts[at].id for at, _ in gifts[:1]))
        return Payment(occasion, replace(after, reserve=reserve))
    if spare := in_reserve(sheet, turn):
        reserve = tuple(key for key in turn.reserve if key != sheet.gifts[spare[0]].id)
        after = replace(after, extras=turn.extras + 1, reserve=reserve)
        return Payment(occasion, after, spare[0], exhausts=True)
    return None


def watched(table: Draft, sheet: Sheet, combatant: Combatant) -> int:
    """Whoever has just attacked an ally that this leader Rallied, if a gift can answer it."""
    fight = the_fight(table)
    if not (fight.latest_attack and combatant.rallied and sheet.powers(Watch)):
        return 0
    attacker, target = fight.latest_attack
    own_turn = fight.slot(combatant) == fight.up and combatant.turn.started and combatant.turn.left
    able = not (own_turn or Status.REELING in sheet.statuses or attacker == sheet.id)
    return attacker if able and target in combatant.rallied else 0
