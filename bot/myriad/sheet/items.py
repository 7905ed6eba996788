"""A thing that a character owns, and its condition."""

from enum import auto

import msgspec

from bot.dice.die import Die, Pool
from bot.myriad.catalogue.books import GEAR
from bot.myriad.catalogue.gear import AnyGear, Weapon
from bot.myriad.terms import Heat, Role, Word


class Where(Word):
    CARRIED = auto()
    HIDDEN = auto()
    STORED = auto()
    """Left at home or on the ship: it weighs nothing, and is not to hand in a fight."""
    THROWN = auto()
    """Lying somewhere until the fight is over."""
    WORN = auto()
    GOOD_HAND = auto()
    OFF_HAND = auto()
    BOTH_HANDS = auto()


IN_HAND = frozenset({Where.GOOD_HAND, Where.OFF_HAND, Where.BOTH_HANDS})


class Item(msgspec.Struct, frozen=True, omit_defaults=True):
    id: str = ""
    """Its id in the catalogue."""
    own: AnyGear | None = None
    """What it is, if it is not in the catalogue."""
    copy: int = 1
    count: int = 1
    where: Where = Where.CARRIED
    heat: Heat = Heat.COOL
    fired: int = 0
    decay: int = 0
    """Sizes that its Decay dice have lost."""
    quality: int = 100
    """Below 100 it is broken, and this is how far its repair has come."""
    defective: bool = False

    @property
    def gear(self) -> AnyGear:
        return self.own or GEAR[self.id]

    @property
    def name(self) -> str:
        """Unique on its sheet."""
        return self.gear.name if self.copy == 1 else f"{self.gear.name} {self.copy}"

    @property
    def broken(self) -> bool:
        return self.quality < 100

    @property
    def empty(self) -> bool:
        gear = self.gear
        return isinstance(gear, Weapon) and 0 < gear.uses <= self.fired

    @property
    def fault(self) -> str:
        """Why it cannot be used now."""
        if self.broken:
            return "broken"
        if self.heat is Heat.OVER_HEATED:
            return Heat.OVER_HEATED.value
        return "empty" if self.empty else ""

    @property
    def function_dice(self) -> Pool:
        function = self.gear.function
        if function is None:
            return ()
        sizes = [sides - 2 * self.decay for sides in function.dice]
        return tuple(
            Die(sides, function.kind.label, Role.FUNCTION) for sides in sizes if sides >= 4
        )

    @property
    def ammunition(self) -> str:
        gear = self.gear
        if not isinstance(gear, Weapon) or not gear.uses:
            return ""
        left = max(0, gear.uses - self.fired)
        if gear.capacity and left:
            return f"Capacity {'High' if left > 1 else 'Low'}"
        return f"{left} of {gear.uses} shots" if left else "empty"

    @property
    def condition(self) -> list[str]:
        notes = [
            self.heat.value if self.heat is not Heat.COOL else "",
            self.ammunition if self.fired else "",
            f"broken, {self.quality}%" if self.broken else "",
            "Decayed" if self.decay and not self.broken else "",
            "Defective" if self.defective else "",
        ]
        return [note for note in notes if note]
