"""The hooks of gifts that make, merge or borrow: companions, and gifts that bring other gifts."""

from bot.myriad.catalogue.gear import Sides
from bot.myriad.catalogue.powers import Power
from bot.myriad.terms import Range


class Companion(Power, frozen=True):
    """Invoking it brings a character to the table, who stays for as long as the gift does."""


class Ally(Companion, frozen=True, tag="ally"):
    pass


class Gang(Companion, frozen=True, tag="gang"):
    legacy: str
    career: str


class Pet(Companion, frozen=True, tag="pet"):
    creature: str
    rebuilt: bool = False


class Leitmotif(Companion, frozen=True, tag="leitmotif"):
    creature: str


class Lend(Power, frozen=True, tag="lend"):
    """Somebody has another gift while this holds. If this `exhausts`, using that one spends it."""

    gift: str = ""
    """The gift that was chosen, unless this names one."""
    to: str = ""
    """The gift whose companion receives it. Otherwise the holder does."""
    minor: bool = False
    """Never a Major gift."""
    once_invoked: bool = False


class Unleash(Power, frozen=True, tag="unleash"):
    """Invoking it starts the loans that wait for that."""


class Send(Power, frozen=True, tag="send"):
    """A Control action sends a Leitmotif at a foe this far from it."""

    reach: Range


class Ride(Power, frozen=True, tag="ride"):
    pass


class Limit(Power, frozen=True, tag="limit"):
    """No die of the roll is larger than the holder's best in a skill."""

    skill: str


class Flank(Power, frozen=True, tag="flank"):
    """Allies who attack a foe this near to the holder add these dice, or else their Tactics."""

    reach: Range
    dice: tuple[Sides, ...] = ()


class Betray(Power, frozen=True, tag="betray"):
    """Dice for anyone who rolls one of these skills against the holder."""

    skills: frozenset[str]
    dice: tuple[Sides, ...]


class EatBrain(Power, frozen=True, tag="eat-brain"):
    """A kill with the gift's own attack leaves the victim's memories in the gift."""

    not_legacies: frozenset[str]
    not_gifts: frozenset[str]


class Recall(Power, frozen=True, tag="recall"):
    pass


class Combine(Power, frozen=True, tag="combine"):
    pass


class Fission(Power, frozen=True, tag="fission"):
    pieces: int


class Contagion(Power, frozen=True, tag="contagion"):
    pass


CompanionPower = (
    Ally
    | Gang
    | Pet
    | Leitmotif
    | Lend
    | Unleash
    | Send
    | Ride
    | Limit
    | Flank
    | Betray
    | EatBrain
    | Recall
    | Combine
    | Fission
    | Contagion
)
