"""What somebody else's gift has left in an attack's way: a lure, a rift, an adviser's secret."""

from collections.abc import Sequence

from bot.dice.die import Die
from bot.game.records import Draft
from bot.myriad.catalogue.books import GIFTS
from bot.myriad.catalogue.powers import Sense
from bot.myriad.fight.state import COMBATANTS, FIGHT, distance
from bot.myriad.rolls.pool import insider_dice
from bot.myriad.sheet.sheet import CAST, Sheet
from bot.myriad.terms import Role, Status


def in_a_rift(table: Draft, sheet: Sheet) -> bool:
    combatant, fight = table.get(COMBATANTS, sheet.id), table.get(FIGHT)
    return bool(combatant and fight and combatant.rift == fight.phase)


def _lured(table: Draft, attacker: Sheet, target: Sheet) -> bool:
    own, at = table.get(COMBATANTS, attacker.id), distance(table, attacker.id, target.id)
    if own is None or Status.BLINDED in attacker.statuses:
        return False
    return all(sense.reach < at for _, sense in attacker.powers(Sense)) and any(
        each.side != own.side
        and each.id != target.id
        and distance(table, each.id, attacker.id) <= each.lure
        and not CAST.get(table, each.id).helpless
        for each in table.all(COMBATANTS)
        if each.lure
    )


def hindering(
    table: Draft, attacker: Sheet, target: Sheet, roles: frozenset[str], unseen: Sequence[Die]
) -> list[Die]:
    """The target's concealment, which does not stack, and an Insider's die against advice."""
    source = "rift" if in_a_rift(table, target) else _lured(table, attacker, target) and "lure"
    dice = [Die(12, source, Role.CONCEALMENT)] if source else list(unseen)
    advised = attacker.advice and "tactics" in roles
    return dice + insider_dice(target, [GIFTS[attacker.advice]] if advised else [])
