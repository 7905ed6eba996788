"""The hooks that act on turns, actions and statuses."""

from enum import auto

from bot.myriad.catalogue.powers import Power
from bot.myriad.terms import Recharge, Status, Word


class Event(Word):
    STRIKES = auto()
    """The holder declares an attack or a counter."""
    HITS = auto()
    """The holder's blow has been applied to its victim, who is the foe."""
    HITS_A_CROWD = auto()
    """One attack of the holder's has hit three or more."""
    IS_HIT = auto()
    """A blow has been applied to the holder. Its source, if any, is the foe."""
    SEES_OVERKILL = auto()
    """Somebody Near has been Overkilled."""


class Trigger(Power, frozen=True, tag="trigger"):
    """On an event, statuses come and go."""

    on: Event
    cures: tuple[Status, ...] = ()
    cures_one: tuple[Status, ...] = ()
    """The first of these that the holder has."""
    gains: tuple[Status, ...] = ()
    foe_gains: tuple[Status, ...] = ()
    recharges_one: Recharge | None = None


TurnPower = Trigger
