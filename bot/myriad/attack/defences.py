"""Which defences are legal, and which one a character picks when nobody is asked."""

from math import prod

from bot.dice.die import Pool
from bot.game.records import Draft
from bot.myriad.attack.arms import can_threaten, fault, threats
from bot.myriad.attack.pools import countering, defence_pool, range_of
from bot.myriad.attack.state import Clash
from bot.myriad.catalogue.gear import Label
from bot.myriad.fight.state import COMBATANTS, Cover
from bot.myriad.fight.turns import immobile
from bot.myriad.sheet.sheet import CAST, Arm, Order
from bot.myriad.terms import RAGING

Defence = Arm | None
"""A counter with this arm, or a dodge."""

_WORTH_OF_HITTING_BACK = 0.5
"""In pips of the best die: a counter is preferred to a dodge that is only this much better."""


def legal(table: Draft, clash: Clash) -> list[Defence]:
    """A dodge comes first, then the counters from best to worst. The helpless have none."""
    defender = CAST.get(table, clash.defender.character)
    if defender.helpless:
        return []
    counters = sorted(_counters(table, clash), key=lambda arm: -_merit(table, clash, arm))
    must_counter = counters and defender.has(RAGING)
    return [*([] if must_counter or immobile(defender) else [None]), *counters]


def _counters(table: Draft, clash: Clash) -> list[Arm]:
    attacker = table.get(CAST.shelf, clash.attacker.character)
    defender = CAST.get(table, clash.defender.character)
    if clash.dodge_only or attacker is None or attacker.id == defender.id:
        return []
    arm, combatant = attacker.arm(clash.attacker.arm), table.get(COMBATANTS, attacker.id)
    lobbed = arm is not None and Label.LOBBED in arm.weapon.labels
    if (arm and arm.weapon.resist) or (lobbed and combatant and combatant.cover is Cover.TOTAL):
        return []
    if not (arm and combatant and arm.weapon.effect.escapes):
        return threats(table, defender, attacker, range_of(table, clash))
    # Breaking free is threatened by the hold itself and by every Brawling move.
    return [
        each
        for each in (defender.arms if can_threaten(table, defender, attacker) else ())
        if each.name == combatant.held_with or _brawls(each)
        if not fault(table, defender, each, attacker.id, escaping=True)
    ]


def _brawls(arm: Arm) -> bool:
    return not arm.item and Label.BRAWLING in arm.weapon.labels and not arm.weapon.effect.escapes


def by_order(table: Draft, clash: Clash, options: list[Defence], order: Order) -> Defence:
    counters = [arm for arm in options if arm]
    escaping = clash.attacker.effect is not None and clash.attacker.effect.escapes
    if not counters or (order is Order.DODGE and None in options):
        return None
    if order is Order.COUNTER or None not in options or escaping:
        return counters[0]
    return max([None, counters[0]], key=lambda option: _merit(table, clash, option))


def _merit(table: Draft, clash: Clash, option: Defence) -> float:
    side = clash.defender
    if option:
        side = countering(side, CAST.get(table, side.character), option)
    pool = defence_pool(table, side, clash.attacker, frozenset(), range_of(table, clash))
    harm = (option.weapon.effect.damage or 0) / 100 + _WORTH_OF_HITTING_BACK if option else 0
    return _expected_best(pool) + harm


def _expected_best(pool: Pool) -> float:
    return sum(1 - prod(min(1, face / die.sides) for die in pool) for face in range(12))
