"""Which defences are legal, and which one a character picks when nobody is asked."""

from collections import Counter
from collections.abc import Callable
from fractions import Fraction
from math import prod
from typing import NamedTuple

from msgspec.structs import replace

from bot.dice.die import Pool
from bot.game.markup import typed
from bot.game.records import Draft
from bot.myriad.attack.arms import can_threaten, counters, fault, is_ready, threat_range
from bot.myriad.attack.pools import defence_pool, range_of
from bot.myriad.attack.sides import facing, side_of
from bot.myriad.attack.state import Clash
from bot.myriad.catalogue.attack_powers import FailSafe, Riposte
from bot.myriad.catalogue.gear import Label, Quirk
from bot.myriad.catalogue.powers import Dice, Flag, Rule, Use
from bot.myriad.fight.state import COMBATANTS, Cover
from bot.myriad.fight.turns import immobile
from bot.myriad.gifts.situation import Situation, allows, holding
from bot.myriad.sheet.belongings import in_hand
from bot.myriad.sheet.parts import Arm, Order, OwnedGift
from bot.myriad.sheet.sheet import CAST, Sheet
from bot.myriad.terms import RAGING, Purpose


class Defence(NamedTuple):
    """A counter with an arm, or a dodge, and a gift that it needs declared."""

    arm: Arm | None = None
    gift: OwnedGift | None = None
    costly: bool = False
    """It spends a gift or the weapons in hand, so only its player chooses it."""

    @property
    def button(self) -> tuple[str, str]:
        label = f"Counter: {self.arm.name}" if self.arm else "Dodge"
        command = f"counter {typed(self.arm.name)}" if self.arm else "dodge"
        if self.gift:
            return f"{label} ({self.gift.name})", f"{command} {typed(self.gift.name)}"
        return label, command


def situation_for(table: Draft, clash: Clash, arm: Arm | None) -> Situation:
    attacker = table.get(CAST.shelf, clash.attacker.character)
    return facing(Purpose.COUNTER, arm, attacker, range_of(table, clash))


def legal(table: Draft, clash: Clash) -> list[Defence]:
    """Dodges come first, then the counters from best to worst. The helpless have none."""
    defender = CAST.get(table, clash.defender.character)
    if defender.helpless or clash.defender.fixed:
        return []
    hits = _counters(table, clash, defender)
    if len(hits) > 1:
        hits.sort(key=lambda each: (each.costly, -_merit(table, clash, each)))
    must_counter = defender.has(RAGING) and any(not each.costly for each in hits)
    return [*([] if must_counter or immobile(defender) else _dodges(table, clash, defender)), *hits]


def _dodges(table: Draft, clash: Clash, sheet: Sheet) -> list[Defence]:
    """A free gift is part of the plain dodge, unless it gives up some dice for its own."""
    situation = situation_for(table, clash, None)
    free = [
        Defence(None, sheet.gifts[at])
        for at, p in holding(sheet, Dice, situation, Use.DECLARE)
        if not (p.exhausts or p.penalty)
    ]
    dodges, bare = [Defence()], Counter(_pool(table, clash, Defence()) if free else ())
    for each in free:
        pool = Counter(_pool(table, clash, each))
        if pool > bare:
            dodges[0] = each
        elif pool - bare:
            dodges.append(each)
    spiny = [] if clash.dodge_only else holding(sheet, Riposte, situation, Use.DECLARE)
    return [*dodges, *(Defence(None, sheet.gifts[at], costly=True) for at, _ in spiny)]


def _counters(table: Draft, clash: Clash, defender: Sheet) -> list[Defence]:
    attacker, weapon = table.get(CAST.shelf, clash.attacker.character), clash.attacker.weapon
    if clash.dodge_only or attacker is None or weapon is None or attacker.id == defender.id:
        return []
    combatant = table.get(COMBATANTS, attacker.id)
    sheltered = combatant is not None and combatant.cover is Cover.TOTAL
    if (
        weapon.resist
        or Quirk.UNANSWERABLE in weapon.quirks
        or (sheltered and Label.LOBBED in weapon.labels)
    ):
        return []
    if combatant and combatant.holder == defender.id and weapon.effect.escapes:
        return _against_an_escape(table, defender, attacker, combatant.held_with)
    sees, armed = can_threaten(table, defender, attacker), bool(attacker.item(clash.attacker.arm))
    proxies = [arm for arm in defender.arms if arm.weapon.proxy]
    found = [Defence(arm) for arm in proxies if not fault(table, defender, arm, attacker.id)]
    for arm in counters(table, defender, attacker, range_of(table, clash)):
        quirks, situation = arm.weapon.quirks, situation_for(table, clash, arm)
        if Quirk.EQUALIZES in quirks and not armed:
            continue
        costly = defender.exhausts(arm) or (Quirk.EQUALIZES in quirks and bool(in_hand(defender)))
        if sees or Quirk.SEES_ALL in quirks or allows(defender, Rule.COUNTERS_BLIND, situation):
            found.append(Defence(arm, costly=costly))
            continue
        flags = holding(defender, Flag, situation, Use.DECLARE)
        enabling = [defender.gifts[at] for at, flag in flags if flag.rule is Rule.COUNTERS_BLIND]
        found += [Defence(arm, gift, costly=True) for gift in enabling[:1]]
    return found + (_last_drops(table, clash, defender) if sees else [])


def _last_drops(table: Draft, clash: Clash, sheet: Sheet) -> list[Defence]:
    """Counters with a weapon that has Decayed away, which a gift can fire once more."""
    return [
        Defence(arm, sheet.gifts[at], costly=True)
        for arm in sheet.arms
        if arm.item and arm.item.expired and is_ready(table, sheet, arm)
        if (threat := threat_range(sheet, arm)) and range_of(table, clash) <= threat
        for at, _ in holding(sheet, FailSafe, situation_for(table, clash, arm), Use.CLAIM)
    ]


def _against_an_escape(table: Draft, holder: Sheet, held: Sheet, hold: str) -> list[Defence]:
    """Breaking free is threatened by the hold itself and by every Brawling move."""
    return [
        Defence(arm)
        for arm in (holder.arms if can_threaten(table, holder, held) else ())
        if arm.name == hold or _brawls(arm)
        if not fault(table, holder, arm, held.id, escaping=True)
    ]


def _brawls(arm: Arm) -> bool:
    weapon = arm.weapon
    special = weapon.effect.escapes or Quirk.EQUALIZES in weapon.quirks
    return weapon.is_move and Label.BRAWLING in weapon.labels and not special


def by_order(
    table: Draft,
    clash: Clash,
    options: list[Defence],
    order: Order,
    safety: Callable[[Defence], Fraction],
) -> Defence:
    """The Host's characters spend what they have. A player's standing order spends nothing."""
    hosted = CAST.get(table, clash.defender.character).hosted
    options = [each for each in options if hosted or not each.costly] or options[:1]
    dodges = [each for each in options if not each.arm]
    if len(dodges) > 1:
        dodges.sort(key=lambda each: (each.costly, safety(each)))
    hits = [each for each in options if each.arm]
    escaping = clash.attacker.effect is not None and clash.attacker.effect.escapes
    if not hits or (order is Order.DODGE and dodges):
        return dodges[-1] if dodges else Defence()
    if order is Order.COUNTER or not dodges or escaping:
        return hits[0]
    return max([*hits[:3], *dodges], key=safety)  # At equal odds it is better to hit back.


def tried(table: Draft, clash: Clash, defence: Defence) -> Clash:
    """The clash as it would be with this defence."""
    declared = frozenset([defence.gift.id] if defence.gift else [])
    situation = replace(situation_for(table, clash, defence.arm), declared=declared)
    sheet = CAST.get(table, clash.defender.character)
    return replace(clash, defender=side_of(sheet, defence.arm, situation))


def _pool(table: Draft, clash: Clash, defence: Defence) -> Pool:
    clash = tried(table, clash, defence)
    return defence_pool(table, clash, clash.defender)


def _merit(table: Draft, clash: Clash, defence: Defence) -> float:
    """Ranks counters by their own dice alone, so that their order tells nothing of the foe."""
    clash = tried(table, clash, defence)
    effect = clash.defender.effect
    harm = (effect.damage or 0) / 100 if effect else 0
    return _expected_best(defence_pool(table, clash, clash.defender)) + harm


def _expected_best(pool: Pool) -> float:
    return sum(1 - prod(min(1, face / die.sides) for die in pool) for face in range(12))
