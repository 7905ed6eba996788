"""Whether a gift's power holds for the roll, the attack or the event at hand.

What a power asks of the sheet alone is settled by `Sheet.powers`.
"""

from collections.abc import Iterator, Sequence
from typing import TypeVar

import msgspec

from bot.myriad.catalogue.gear import Quirk, Weapon
from bot.myriad.catalogue.origins import GiftLabel
from bot.myriad.catalogue.powers import Cause, Flag, Power, Rule, Use, When
from bot.myriad.sheet.items import Item
from bot.myriad.sheet.sheet import Sheet
from bot.myriad.terms import Purpose, Range, Status

P = TypeVar("P", bound=Power)


class Situation(msgspec.Struct, frozen=True):
    purpose: Purpose
    names: Sequence[str] = ()
    """The Traits and skills that are rolled."""
    weapon: Weapon | None = None
    foe_rolls: frozenset[str] = frozenset()
    item: Item | None = None
    declared: frozenset[str] = frozenset()
    """The gifts that were named for it, and are paid for."""
    favor: bool = False
    own_rolls: frozenset[str] = frozenset()
    foe: Sheet | None = None
    at: Range | None = None
    aimed: bool = False
    guarding_allies: int = 0
    successes: int = 0
    area: bool = False
    cause: Cause | None = None
    results: frozenset[Status] = frozenset()
    wounds: frozenset[Status] = frozenset()
    opposed: bool = True
    limit: int = 12
    """The largest die that its command allows."""


def holds(sheet: Sheet, at: int, power: Power, situation: Situation) -> bool:
    when = power.when
    if when is None:
        return True
    if when.charged and sheet.gifts[at].exhausted and not power.exhausts:
        return False
    if when.rolls and situation.purpose not in when.rolls:
        return False
    if when.skills and when.skills.isdisjoint(situation.names):
        return False
    return (
        _of_the_roll(when, situation, sheet.gifts[at].choice)
        and _of_the_weapon(when, situation)
        and _of_the_foe(when, situation)
        and _of_the_hit(when, situation)
    )


def _of_the_roll(when: When, situation: Situation, choice: str) -> bool:
    return not (
        (when.chosen_skill and choice not in situation.names)
        or (when.opposed and not situation.opposed)
        or (when.favor and not situation.favor)
        or (when.own_rolls and when.own_rolls.isdisjoint(situation.own_rolls))
        or (when.with_gifts and when.with_gifts.isdisjoint(situation.declared))
    )


def _of_the_weapon(when: When, situation: Situation) -> bool:
    weapon, item = situation.weapon, situation.item
    if weapon is None:
        traits = when.natural or when.escapes or when.capacity or when.function or when.heavy
        return not (when.weapon or when.weapon_ids or traits)
    ids = (weapon.id, item.rounds if item else "")
    return not (
        (when.weapon and when.weapon.isdisjoint(weapon.labels))
        or not when.not_weapon.isdisjoint(weapon.labels)
        or (when.weapon_ids and not any(key.startswith(tuple(when.weapon_ids)) for key in ids))
        or (when.natural and not (weapon.gift or weapon.is_move))
        or (when.escapes and not weapon.effect.escapes)
        or (when.capacity and not weapon.capacity)
        or (when.heavy and Quirk.HEAVY not in weapon.quirks)
        or (when.splash and not weapon.effect.splash)
        or (when.function and all(each.kind is not when.function for each in weapon.functions))
    )


def _of_the_foe(when: When, situation: Situation) -> bool:
    foe, at = situation.foe, situation.at
    return not (
        (when.foe_statuses and not (foe and foe.has(when.foe_statuses)))
        or (when.foe_rolls and when.foe_rolls.isdisjoint(situation.foe_rolls))
        or (when.foe_is and not (foe and when.foe_is == _nature(foe)))
        or (when.within and not (at and at <= when.within))
        or (when.beyond and not (at and at > when.beyond))
        or (when.aimed and not situation.aimed)
        or (when.each_foe and foe is None)
    )


def _nature(sheet: Sheet) -> str:
    if sheet.inanimate:
        return "object"
    return "" if any(GiftLabel.CYBERNETIC in g.gift.labels for g in sheet.gifts) else "flesh"


def _of_the_hit(when: When, situation: Situation) -> bool:
    return not (
        (when.successes and when.successes != situation.successes)
        or (when.area is not None and when.area is not situation.area)
        or (when.causes and situation.cause not in when.causes)
        or (when.results and when.results.isdisjoint(situation.results))
        or (when.wounds and when.wounds.isdisjoint(situation.wounds))
    )


def holding(sheet: Sheet, hook: type[P], situation: Situation, use: Use) -> Iterator[tuple[int, P]]:
    """The powers of one use that could be called on now."""
    for at, power in sheet.powers(hook):
        if power.use is use and holds(sheet, at, power, situation):
            yield at, power


def active(sheet: Sheet, hook: type[P], situation: Situation) -> list[tuple[int, P]]:
    """The powers that act now: those that are always on, and those that were declared."""
    found = list(holding(sheet, hook, situation, Use.ALWAYS)) if sheet.powers(hook) else []
    for key in sorted(situation.declared):
        copies = [at for at, owned in enumerate(sheet.gifts) if owned.id == key]
        for power in sheet.gifts[copies[0]].gift.powers if copies else ():
            if isinstance(power, hook) and power.use is not Use.ALWAYS and sheet.suits(power):
                fitting = [at for at in copies if holds(sheet, at, power, situation)]
                single = power.exhausts or power.once
                found += [(at, power) for at in (fitting[:1] if single else fitting)]
    return found


def allows(sheet: Sheet, rule: Rule, situation: Situation) -> bool:
    """For a rule that is switched only in some situations, or only when declared."""
    return any(flag.rule is rule for _, flag in active(sheet, Flag, situation))
