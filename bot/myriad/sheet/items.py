"""A thing that a character owns, and its condition."""

from decimal import Decimal
from enum import auto

import msgspec
from msgspec.structs import replace

from bot.dice.die import Die, Pool
from bot.myriad.catalogue.books import GEAR, GOODS
from bot.myriad.catalogue.gear import AnyGear, Glitch, Quirk, Weapon
from bot.myriad.catalogue.modifying import modified
from bot.myriad.terms import Heat, Role, Word


class Where(Word):
    CARRIED = auto()
    HIDDEN = auto()
    STORED = auto()
    """Left at home or on the ship: it weighs nothing, and is not to hand in a fight."""
    THROWN = auto()
    """Lying somewhere until the fight is over."""
    FITTED = auto()
    """To the item that `mount` names."""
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
    polarized: bool = False
    """An aimed shot has earned its next Cool-down roll a d6."""
    fired: int = 0
    spent: int = 0
    """Bullets, where they are counted."""
    decay: int = 0
    """Sizes that its Decay dice have lost."""
    quality: int = 100
    """Below 100 it is broken, and this is how far its repair has come."""
    work: Decimal = Decimal()
    """Notes' worth of repair, beyond its `quality`."""
    defective: bool = False
    stripped: bool = False
    """An outfit that is no longer Airtight or Fireproof."""
    strained: tuple[str, ...] = ()
    """The gifts that were exhausted in this outfit, and have not been fixed."""
    mods: tuple[str, ...] = ()
    rounds: str = ""
    """The special ammunition that it is loaded with."""
    mount: str = ""
    unpaid: bool = False
    """Its player simply wrote it down."""

    @property
    def base(self) -> AnyGear:
        return self.own or GEAR[self.id]

    @property
    def gear(self) -> AnyGear:
        if not (self.mods or self.rounds):
            return self.own or GEAR[self.id]
        return modified(self.base, tuple(GOODS[key] for key in (*self.mods, self.rounds) if key))

    @property
    def name(self) -> str:
        """Unique on its sheet."""
        return self.base.name if self.copy == 1 else f"{self.base.name} {self.copy}"

    @property
    def broken(self) -> bool:
        return self.quality < 100

    @property
    def needs_repair(self) -> bool:
        return self.broken or bool(self.decay) or self.defective or self.stripped

    def repaired(self) -> "Item":
        return replace(self, quality=100, work=Decimal(), decay=0, defective=False, stripped=False)

    @property
    def expired(self) -> bool:
        """Its Decay dice have dwindled to nothing."""
        return bool(self.decay) and all(d.source != Glitch.DECAY.label for d in self.function_dice)

    @property
    def empty(self) -> bool:
        gear = self.gear
        return isinstance(gear, Weapon) and 0 < gear.uses <= self.fired

    @property
    def fault(self) -> str:
        """Why it cannot be used now."""
        if self.broken:
            return "broken"
        if isinstance(gear := self.gear, Weapon) and gear.quirks:
            if Quirk.PEACE_BOUND in gear.quirks:
                return "peace-bound"
            if Quirk.ATTACHED in gear.quirks and not self.mount:
                return "not fitted to anything"
        if self.heat is Heat.OVER_HEATED:
            return Heat.OVER_HEATED.value
        return "empty" if self.empty else ""

    @property
    def function_dice(self) -> Pool:
        return tuple(
            Die(sides - lost, function.kind.label, Role.FUNCTION)
            for function in self.gear.functions
            for sides in function.dice
            if sides - (lost := 2 * self.decay * (function.kind is Glitch.DECAY)) >= 4
        )

    @property
    def bullets(self) -> int:
        """How many are left, if it has a Capacity."""
        gear = self.gear
        if not isinstance(gear, Weapon) or (self.empty and not self.spent):
            return 0
        return max(0, gear.bullets - (self.spent or self.fired * gear.volley))

    @property
    def ammunition(self) -> str:
        gear = self.gear
        if not isinstance(gear, Weapon) or not gear.uses:
            return ""
        if self.spent and self.bullets:
            return f"{self.bullets} of {gear.bullets} bullets"
        left = max(0, gear.uses - self.fired)
        if gear.capacity and left:
            return f"Capacity {'High' if left > 1 else 'Low'}"
        return f"{left} of {gear.uses} shots" if left else "empty"

    @property
    def condition(self) -> list[str]:
        notes = [
            self.heat.value if self.heat is not Heat.COOL else "",
            self.ammunition if self.fired or self.spent else "",
            f"broken, {self.quality}%" if self.broken else "",
            "Decayed" if self.decay and not self.broken else "",
            "burned through" if self.stripped else "",
            "Defective" if self.defective else "",
            GOODS[self.rounds].name if self.rounds else "",
        ]
        return [note for note in notes if note]
