"""The hooks of the few attacks that have a module of their own."""

from typing import Literal

from bot.myriad.catalogue.action_powers import Invoked
from bot.myriad.catalogue.gear import Effect, Sides, Splash
from bot.myriad.catalogue.powers import Power


class Suppress(Invoked, frozen=True, tag="suppress"):
    """Attack everyone in a zone, and then whoever crosses it."""


class Rig(Invoked, frozen=True, tag="rig"):
    """A weapon becomes a trap, which attacks with the power's `roll`."""

    wary: tuple[str, ...]
    """Gifts that each give a d12 to evade it or to disarm it."""
    tricky: tuple[Sides, ...]
    """What disarming it is rolled against."""


class Strategy(Invoked, frozen=True, tag="strategy"):
    """The roll's successes are a pool for those who were briefed."""

    most: int


class Barrier(Invoked, frozen=True, tag="barrier"):
    """A column that shelters those beside it."""

    effect: Effect
    """On somebody who stands where it rises."""


class Breach(Invoked, frozen=True, tag="breach"):
    """Destroys a barrier: one that it is invoked on, or one that an aimed target is behind."""


class Overload(Power, frozen=True, tag="overload"):
    """A hit strains all of its victim's gear."""

    burst: Splash
    """Around whoever it Overkills, and whoever that Overkills in turn."""


class Castle(Power, frozen=True, tag="castle"):
    """A wound from the gift's attack swaps the places of attacker and victim."""


class FollowUp(Power, frozen=True, tag="follow-up"):
    """After a hit with one of the gift's attacks, what it seized is hurled at somebody."""

    after: str
    weapon: str
    hurls: Literal["weapon", "victim"]
    """A counter strikes this, and not the attacker."""
    needs_armed: bool = False
    fuses: bool = False
    """If just one of two who collide is struck down, the other is Entangled."""


SpecialPower = Suppress | Rig | Strategy | Barrier | Breach | Overload | Castle | FollowUp
