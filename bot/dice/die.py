"""A die before and after it is rolled, and the record of a roll."""

from enum import StrEnum
from operator import attrgetter

import msgspec

MOST_DICE = 100
_FACE: "attrgetter[int]" = attrgetter("face")


class Die(msgspec.Struct, frozen=True, gc=False):
    sides: int
    source: str
    """Where the die came from, as a player reads it."""
    role: str = ""
    """The game's own class for the source, for rules that act on some dice only."""

    def sized(self, sides: int) -> "Die":
        return Die(sides, self.source, self.role)


class Rolled(msgspec.Struct, frozen=True, gc=False, omit_defaults=True):
    die: Die
    face: int
    was: int = 0
    """The face before a re-roll."""

    def rerolled(self, face: int) -> "Rolled":
        return Rolled(self.die, face, self.was or self.face)


Pool = tuple[Die, ...]
Faces = tuple[Rolled, ...]


class Outcome(StrEnum):
    SUCCESS = "success"
    TIE = "tie"
    FAILURE = "failure"
    BOTCH = "botch"


class Roll(msgspec.Struct, frozen=True, omit_defaults=True):
    kind: str
    who: str
    dice: Faces
    outcome: Outcome | None = None
    successes: int | None = None
    target: int | None = None
    total: int | None = None
    margin: int | None = None


def best(faces: Faces) -> int:
    return max(map(_FACE, faces)) if faces else 0
