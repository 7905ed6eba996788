"""What other combatants add to an attack or a dodge by threatening somebody."""

from collections.abc import Iterator

from bot.dice.die import Die
from bot.game.records import Draft
from bot.myriad.attack.arms import can_threaten, threats
from bot.myriad.catalogue.powers import Rule
from bot.myriad.fight.bonds import flanking
from bot.myriad.fight.state import COMBATANTS, distance
from bot.myriad.sheet.belongings import in_hand
from bot.myriad.sheet.sheet import CAST, Sheet
from bot.myriad.terms import Range, Status


def _allies(table: Draft, sheet: Sheet, but: Sheet) -> Iterator[Sheet]:
    if own := table.get(COMBATANTS, sheet.id):
        for other in table.all(COMBATANTS):
            if other.side == own.side and other.id != sheet.id and other.id != but.id:
                yield CAST.get(table, other.id)


def threatens(table: Draft, sheet: Sheet, target: Sheet) -> bool:
    """At Close range any weapon does."""
    at = distance(table, sheet.id, target.id)
    if at is Range.CLOSE and in_hand(sheet):
        return can_threaten(table, sheet, target)
    return bool(threats(table, sheet, target, at))


def is_flanked(table: Draft, target: Sheet, attacker: Sheet, arm: str, at: Range) -> bool:
    own, other = (table.get(COMBATANTS, each.id) for each in (attacker, target))
    if own and other and own.side == other.side:  # Allies do not threaten one another.
        return False
    if attacker.follows(Rule.FLANKS_ALONE):
        others = [each for each in threats(table, attacker, target, at) if each.item]
        if any(each.name != arm for each in others):
            return True
    if any(threatens(table, ally, target) for ally in _allies(table, attacker, target)):
        return True
    return any(not power.dice for _, power in flanking(table, attacker, target))


def guarding_allies(table: Draft, target: Sheet, attacker: Sheet) -> int:
    return sum(
        distance(table, ally.id, target.id) <= Range.NEAR and threatens(table, ally, target)
        for ally in _allies(table, attacker, target)
        if Status.GUARDING in ally.statuses
    )


def distracting_dice(table: Draft, attacker: Sheet, dodger: Sheet) -> list[Die]:
    # A Blast asks once for each target, and looking at sheets alone is several times as quick.
    if not any(sheet.follows(Rule.SHIELDS_OTHERS) for sheet in CAST.all(table)):
        return []
    return [
        Die(die.sides, f"{ally.name}'s Presence")
        for ally in _allies(table, dodger, attacker)
        if ally.follows(Rule.SHIELDS_OTHERS)
        if threatens(table, ally, attacker)
        for die in ally.dice["presence"]
    ]
