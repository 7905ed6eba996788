"""Whether a gift's power holds for the roll at hand."""

from collections.abc import Iterator, Sequence
from typing import TypeVar

import msgspec

from bot.myriad.catalogue.gear import Weapon
from bot.myriad.catalogue.powers import Power, Use
from bot.myriad.sheet.sheet import Sheet
from bot.myriad.terms import Purpose

P = TypeVar("P", bound=Power)


class Situation(msgspec.Struct, frozen=True):
    purpose: Purpose
    names: Sequence[str] = ()
    """The Traits and skills that are rolled."""
    weapon: Weapon | None = None
    foe_rolls: frozenset[str] = frozenset()


def holds(power: Power, sheet: Sheet, situation: Situation) -> bool:
    when = power.when
    if when is None:
        return True
    if when.rolls and situation.purpose not in when.rolls:
        return False
    weapon = situation.weapon
    return not (
        (when.skills and when.skills.isdisjoint(situation.names))
        or (when.weapon and not (weapon and when.weapon & weapon.labels))
        or (when.statuses and not sheet.has(when.statuses))
        or (when.foe_rolls and when.foe_rolls.isdisjoint(situation.foe_rolls))
    )


def holding(
    sheet: Sheet, hook: type[P], situation: Situation, use: Use = Use.ALWAYS
) -> Iterator[tuple[int, P]]:
    for at, power in sheet.powers(hook):
        if power.use is use and holds(power, sheet, situation):
            yield at, power
