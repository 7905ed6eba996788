"""The hooks that act on turns, actions and statuses."""

from enum import auto

from bot.myriad.catalogue.gear import Sides
from bot.myriad.catalogue.powers import Power
from bot.myriad.terms import Action, Recharge, Status, Word


class Event(Word):
    BATTLE_STARTS = auto()
    """The holder's readiness has been settled."""
    STRIKES = auto()
    """The holder declares an attack or a counter."""
    HITS = auto()
    """The holder's blow has been applied to its victim, who is the foe."""
    HITS_A_CROWD = auto()
    """One attack of the holder's has hit three or more."""
    HIDES = auto()
    """The holder's Hide stunt has succeeded."""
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


class Handling(Word):
    """What an Equip action does."""

    DRAW = auto()
    SWAP = auto()
    """Draws one weapon, and puts another away to do so."""
    RELOAD = auto()


class Means(Word):
    """What bears a weapon."""

    IMPLANT = auto()
    OFF_HAND = auto()
    WALDO = auto()


class ExtraAction(Power, frozen=True, tag="extra-action"):
    """An action that uses none of those of a turn or an interrupt. It is never a stunt."""

    action: Action
    handling: Handling | None = None
    means: Means | None = None
    after_hiding: bool = False
    """Straight after a Hide that worked, though that has ended the turn."""
    on_a_whim: bool = False
    """Only if Mind and Will, rolled as the turn starts, pick this action."""
    loud: bool = False


class Watch(Power, frozen=True, tag="watch"):
    """Interrupt with an attack on whoever attacks an ally that the holder Rallied last turn."""


class SelfRally(Power, frozen=True, tag="self-rally"):
    """As the turn starts, a success on one die removes the first of these statuses."""

    die: Sides
    cures_one: tuple[Status, ...]
    shared: str = ""
    """A gift that an ally within Short range must have too, with the same choice."""


class Regenerate(Power, frozen=True, tag="regenerate"):
    """On a Recover, each success of Body and Will reaches one further along `cures`."""

    cures: tuple[Status, ...]
    hourly: int
    """Progress in healing for each hour of rest."""


class Flight(Power, frozen=True, tag="flight"):
    by: tuple[Action, ...]


class Implant(Power, frozen=True, tag="implant"):
    """The chosen weapon is part of the body, and is broken while the gift is exhausted."""


class Lack(Power, frozen=True, tag="lack"):
    """The holder's body cannot make these Brawling moves."""

    moves: tuple[str, ...]


TurnPower = ExtraAction | Watch | SelfRally | Regenerate | Flight | Implant | Lack | Trigger
