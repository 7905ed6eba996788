"""The hooks of gifts that their holder sets off on purpose."""

from enum import auto
from typing import Literal

from bot.game.entry import Model
from bot.myriad.catalogue.gear import Effect, Label, Sides, Tier
from bot.myriad.catalogue.powers import Power
from bot.myriad.terms import Action, Purpose, Range, Status, Word


class Timing(Word):
    ANY_TIME = auto()
    OWN_TURN = auto()
    TURN_START = auto()
    FOCUSED = auto()
    AT_LEISURE = auto()
    """It takes too long for a fight."""


class Invoked(Power, frozen=True, kw_only=True):
    """What invoking a gift takes, and what it rolls."""

    action: Action | None = None
    stunt: bool = False
    timing: Timing = Timing.ANY_TIME
    option: str = ""
    """Where a gift does several things: the word after its name that picks this one."""
    roll: tuple[str, ...] = ()
    dice: tuple[Sides, ...] = ()
    purpose: Purpose = Purpose.GIFT
    """Other gifts know the roll by this. No two rolls of one gift share it."""


class Shift(Invoked, frozen=True, tag="shift"):
    """The holder's statuses change. They do so too after a blow whose Soak claimed the gift."""

    cures: frozenset[Status] = frozenset()
    gains: tuple[Status, ...] = ()
    remedies: frozenset[Status] = frozenset()
    """Statuses that it is plainly worth using on, as the holder's turn comes."""


class Benefit(Model, frozen=True):
    """What one success can buy."""

    ends: Status | None = None
    gives: Status | None = None
    recharges: str = ""
    heals: bool = False
    tells: str = ""
    """Something that the Host settles."""
    within: Range | None = None
    optional: bool = False
    """It is never taken without being chosen."""


class Menu(Invoked, frozen=True, tag="menu"):
    """A roll whose successes buy benefits. It exhausts, if at all, with the first of them."""

    benefits: tuple[Benefit, ...]
    medical: bool = False
    """For one living patient at Close range. Otherwise a success buys one of each, for any ally."""
    side_effects: bool = False


class Nurse(Invoked, frozen=True, tag="nurse"):
    """Each success is progress in healing, once between a patient's rests."""


class Hearten(Invoked, frozen=True, tag="hearten"):
    """The best die is how many of a group stop being Panicked."""

    most: int


class Barb(Power, frozen=True, tag="barb"):
    """A successful Taunt also does this to its target."""

    effect: Effect


class Restore(Invoked, frozen=True, tag="restore"):
    """Recharges other gifts: all of them, or one for each success."""

    family: str
    """How their ids begin, or a label of theirs."""
    per_success: bool = False


class Find(Model, frozen=True):
    successes: int
    tier: Tier
    """This tier, or a lower one."""
    count: int = 1
    mods: int = 0


class Rummage(Invoked, frozen=True, tag="rummage"):
    """The roll decides which weapons can be produced."""

    label: Label
    finds: tuple[Find, ...]


class Produce(Invoked, frozen=True, tag="produce"):
    """Readies any one weapon with this label."""

    label: Label


class Mend(Invoked, frozen=True, tag="mend"):
    """A success undoes a weapon's Breakdown."""

    label: Label


class Brew(Invoked, frozen=True, tag="brew"):
    """A success turns the load in a weapon into special ammunition."""

    rounds: str


class Replenish(Invoked, frozen=True, tag="replenish"):
    """How an X: Special gift recharges."""

    spends: str = ""
    dismantles: int = 0
    """Items, Affordable or better, that are used up."""
    returns: bool = False
    """The holder teleports to the place that was memorized."""


class Trial(Invoked, frozen=True, tag="trial"):
    """A roll whose meaning is the Host's to tell."""

    deed: str


class Assist(Invoked, frozen=True, tag="assist"):
    """The holder's next roll gains the dice."""


class Lure(Invoked, frozen=True, tag="lure"):
    """Until the holder's next turn, foes have concealment against attacking anyone else."""

    within: Range


class Rift(Invoked, frozen=True, tag="rift"):
    """Somebody has d12 cover and d12 concealment until the phase ends."""

    within: Range


class Teleport(Invoked, frozen=True, tag="teleport"):
    reach: Range


class Prepare(Invoked, frozen=True, tag="prepare"):
    """Betters the holder's next Rondo power."""

    adds: Literal["bands", "passengers", "walls"]
    backlash: Effect | None = None


class Reach(Invoked, frozen=True, tag="gate"):
    """One attack with a small or natural weapon, from afar and around cover."""

    reach: Range


class Dazzle(Invoked, frozen=True, tag="dazzle"):
    """An attack on a crowd of those who can see the holder."""

    weapon: str


class Memorize(Invoked, frozen=True, tag="memorize"):
    """Notes a place to return to."""


ActionPower = (
    Shift
    | Menu
    | Nurse
    | Hearten
    | Barb
    | Restore
    | Rummage
    | Produce
    | Mend
    | Brew
    | Replenish
    | Trial
    | Assist
    | Lure
    | Rift
    | Teleport
    | Prepare
    | Reach
    | Dazzle
    | Memorize
)
