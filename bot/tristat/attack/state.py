"""An attack that has hit, saved until each of its targets has defended."""

from enum import StrEnum, auto

import msgspec

from bot.game.records import Shelf
from bot.tristat.catalogue.attacks import Attack
from bot.tristat.catalogue.effects import Source
from bot.tristat.checks.check import Check


class Move(StrEnum):
    """What an attack is meant to do."""

    STRIKE = auto()
    GAP = auto()
    VITAL = auto()
    WEAK_POINT = auto()
    KNOCKOUT = auto()
    DISARM = auto()
    TRIP = auto()
    TOUCH = auto()
    LEAP = auto()
    GRAB = auto()
    SNATCH = auto()
    PIN = auto()
    LOCK = auto()
    THROW = auto()
    BITE = auto()
    MIND = auto()

    @property
    def harms(self) -> bool:
        """Whether it deals physical damage."""
        holds = (Move.GRAB, Move.SNATCH, Move.PIN)
        return self not in (*holds, Move.DISARM, Move.TRIP, Move.TOUCH, Move.MIND)


class Defence(StrEnum):
    DODGE = auto()
    PARRY = auto()
    BLOCK = auto()
    NONE = auto()


class Strike(msgspec.Struct, frozen=True, omit_defaults=True):
    """One attacker's hit, before its damage is rolled."""

    attacker: int
    attack: Attack
    maximum: int
    """Maximum Damage, with its bonuses."""
    added: int
    """What is added after the percentage: the Attack Combat Value, as a rule."""
    margin: int = 0
    critical: bool = False
    natural: bool = False
    """The critical came from the dice."""
    ranks: int = 0
    """Quarters taken off the damage percentage."""
    hits: int = 1


class Intent(msgspec.Struct, frozen=True, omit_defaults=True):
    """What the attacker declared that bears on the defence and the damage."""

    move: Move = Move.STRIKE
    against: tuple[Source, ...] = ()
    """Modifiers to the defence."""
    unaware: bool = False
    at_most: int = 0
    """The damage to which the blow is pulled."""
    form: str = ""
    """Such as `fire`, for Optimised Armour, Immunity and an Achilles Heel."""
    targeted: bool = False
    linked: Attack | None = None


class Blow(msgspec.Struct, frozen=True, omit_defaults=True):
    """What one defence is made against. A combined attack has several strikes."""

    target: int
    strikes: tuple[Strike, ...]
    intent: Intent
    centre: bool = True
    """At the middle of an Area Effect."""
    protectors: tuple[int, ...] = ()
    """Those who have tried to defend the target."""

    @property
    def attack(self) -> Attack:
        return self.strikes[0].attack

    @property
    def attacker(self) -> int:
        return self.strikes[0].attacker

    def involves(self, character: int) -> bool:
        return character == self.target or any(s.attacker == character for s in self.strikes)


class Exchange(msgspec.Struct, frozen=True, omit_defaults=True):
    id: int
    title: str
    blows: tuple[Blow, ...] = ()
    """Those that await a defence."""
    results: tuple[tuple[str, str], ...] = ()
    """Each target's name, and what became of them."""
    lines: tuple[str, ...] = ()
    step: int = 0

    @property
    def topic(self) -> str:
        return f"attack {self.id}"

    @property
    def mark(self) -> str:
        return f"{self.topic} {self.step}"


class Miss(msgspec.Struct, frozen=True):
    """An attack that a re-roll could still save."""

    check: Check
    attack: Attack
    intent: Intent
    targets: tuple[int, ...]
    ranks: int


MISSES = Shelf("tristat.miss", Miss)
"""By attacker, until their next attack or the next round."""
EXCHANGES = Shelf("tristat.exchange", Exchange)
ORDERS = Shelf("tristat.orders", Defence)
"""Each character's standing order, if they are not to be asked."""
