"""What has befallen a character, besides lost Health and Energy. It outlasts a fight."""

from enum import StrEnum, auto

import msgspec

from bot.game.names import Names
from bot.tristat.terms import Stat

HOUR, DAY = 60, 1440


class Status(StrEnum):
    DEAD = auto()
    DYING = auto()
    """Has a mortal wound."""
    UNCONSCIOUS = auto()
    BROKEN = auto()
    """Has lost a mind combat."""
    INCAPACITATED = auto()
    SHOCKED = auto()
    PINNED = auto()
    SURPRISED = auto()
    BLINDED = auto()
    IRRITATED = auto()
    PRONE = auto()
    INVISIBLE = auto()
    CONTROLLED = auto()
    """Under Mind Control."""

    @property
    def label(self) -> str:
        return self.capitalize()


STATUS_NAMES = Names(
    ((status.label, status) for status in Status),
    [("stunned", Status.SHOCKED), ("blind", Status.BLINDED)],
)
HELPLESS = frozenset(
    (
        *(Status.DEAD, Status.DYING, Status.UNCONSCIOUS),
        *(Status.BROKEN, Status.INCAPACITATED, Status.SHOCKED),
    )
)


class Burn(msgspec.Struct, frozen=True):
    damage: int
    rounds: int = 0
    every: int = 0
    """The minutes between the pangs of one that lasts until it is thrown off."""


class Condition(msgspec.Struct, frozen=True, omit_defaults=True):
    statuses: dict[Status, int] = {}
    """The rounds that each has left, counting this one, or 0 until it is removed."""
    drained: dict[Stat, int] = {}
    stun: int = 0
    """The lost Health that comes back by the minute, and cannot kill."""
    stubborn: int = 0
    """The lost Health that Healing and Regeneration cannot restore."""
    incurable: int = 0
    """The lost Health that rest cannot restore either."""
    bleeding: int = 0
    """Untreated critical injuries."""
    dressed: int = 0
    """Critical injuries that have had first aid, and await surgery."""
    burns: tuple[Burn, ...] = ()
    tangle: int = 0
    """The Health of whatever entangles the character."""
    field_down: bool = False
    field_lost: int = 0
    """Levels knocked off the Force Field."""
    fired: dict[str, int] = {}
    """Limited Shots used, by the attack's name."""
    unusable: dict[str, str] = {}
    """Why an attack cannot be made, by its name: dropped, jammed or broken."""
    cured: int = 0
    """The Health that Healing has given today."""
    rested: int = 0
    """Minutes that have not yet added up to a day."""

    @property
    def helpless(self) -> bool:
        return not HELPLESS.isdisjoint(self.statuses)

    def has(self, status: Status) -> bool:
        return status in self.statuses

    @property
    def labels(self) -> list[str]:
        """What anyone can see, worst first."""
        if self.has(Status.DEAD):
            return [Status.DEAD.label]
        others = {"Tangled": self.tangle, "Burning": self.burns, "Bleeding": self.bleeding}
        shown = [status.label for status in Status if status in self.statuses]
        return shown + [label for label, present in others.items() if present]
