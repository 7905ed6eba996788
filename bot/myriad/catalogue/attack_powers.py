"""The hooks that act in an attack. A gift's own attacks are weapons that name the gift."""

from enum import auto
from typing import Literal

from bot.myriad.catalogue.gear import Change, Damage, Effect, Tag
from bot.myriad.catalogue.powers import Power
from bot.myriad.terms import Range, Status, Word


class Modify(Power, frozen=True, tag="modify"):
    """Changes the holder's attack or counter. A claim is offered on a hit, before Soak."""

    change: Change
    option: str = ""
    """Where a gift offers a choice: the word after its name that picks this one."""


class Approach(Power, frozen=True, tag="approach"):
    """The attack includes a move to its target."""

    reach: Range
    by: Literal["charge", "run"]


class Twin(Power, frozen=True, tag="twin"):
    """One action attacks with two weapons."""

    one_handed: bool = False


class Encore(Power, frozen=True, tag="encore"):
    """Once an attack is over, another may follow it for no action."""

    throw: bool = False
    """It is another throw, at anyone. Otherwise it is the same attack, on somebody new."""


class Riposte(Power, frozen=True, tag="riposte"):
    """A dodge that wins is a hit."""

    effect: Effect


class Decap(Power, frozen=True, tag="decap"):
    """Reload an empty weapon for no action, by rolling its Breakdown dice."""


class SecondTry(Power, frozen=True, tag="second-try"):
    """The attack's outcome is cancelled, and it is made afresh with the other hand's weapon."""


class FailSafe(Power, frozen=True, tag="fail-safe"):
    """A Glitch does its harm to the weapon, which fires all the same."""


class Weaken(Power, frozen=True, tag="weaken"):
    """Damage taken becomes Weak."""


class Absorb(Power, frozen=True, tag="absorb"):
    """Points off the damage taken. One that is always on acts before Soak, and may be negative."""

    points: int


class Invulnerable(Power, frozen=True, tag="invulnerable"):
    points: int


class Toll(Word):
    WEAPON = auto()
    OUTFIT = auto()


class Save(Power, frozen=True, tag="save"):
    """Edits the results of a blow from an attack."""

    cancels: frozenset[Status] = frozenset()
    turns: dict[Status, tuple[Status, ...]] = {}
    toll: Toll | None = None
    """What is lost or broken in the holder's place."""
    hazards: bool = False
    """It works against hazards too."""


class Intercept(Power, frozen=True, tag="intercept"):
    """Take a Near ally's place as the target."""


class Brace(Power, frozen=True, tag="brace"):
    """When an attack on the holder is declared."""

    cures: frozenset[Status] = frozenset()
    turns: dict[Status, tuple[Status, ...]] = {}
    gains: tuple[Status, ...] = ()
    draws: bool = False
    """A weapon is ready in time to counter."""


class Immunity(Power, frozen=True, tag="immunity"):
    tags: tuple[Tag, ...] = ()
    kinds: tuple[Damage, ...] = ()
    statuses: tuple[Status, ...] = ()


AttackPower = (
    Modify
    | Approach
    | Twin
    | Encore
    | Riposte
    | Decap
    | SecondTry
    | FailSafe
    | Weaken
    | Absorb
    | Invulnerable
    | Save
    | Intercept
    | Brace
    | Immunity
)
