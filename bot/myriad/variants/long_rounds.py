"""Long rounds, for as long as most of a fight is far apart."""

from msgspec.structs import replace

from bot.game.records import Draft
from bot.myriad.fight.state import COMBATANTS, FIGHT, distance, the_fight
from bot.myriad.sheet.sheet import CAST
from bot.myriad.terms import Range
from bot.myriad.variants.settings import LONG_ROUNDS, is_on


def is_long(table: Draft) -> bool:
    fight = table.get(FIGHT)
    return fight is not None and fight.long


def times_as_far(table: Draft) -> int:
    return 3 if is_long(table) else 1


def _far_apart(table: Draft) -> bool:
    everyone = ((each, CAST.get(table, each.id)) for each in table.all(COMBATANTS))
    living = [each for each, sheet in everyone if not (sheet.gone or sheet.inanimate)]
    if len({each.side for each in living}) < 2:
        return the_fight(table).distance > Range.MEDIUM
    engaged = sum(
        any(o.side != each.side and distance(table, each.id, o.id) <= Range.MEDIUM for o in living)
        for each in living
    )
    return 2 * engaged <= len(living)


def measure_round(table: Draft) -> None:
    """Done as a round begins, so that everybody has the same length of turn."""
    long = is_on(table, LONG_ROUNDS) and _far_apart(table)
    table.put(FIGHT, 0, replace(the_fight(table), long=long))
