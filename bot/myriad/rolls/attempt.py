"""A test or a contest that has been rolled. It is kept while a claim could still change it."""

import msgspec

from bot.dice.die import Faces, Outcome, best
from bot.game.records import Shelf
from bot.myriad.catalogue.gear import Weapon
from bot.myriad.gifts import claims
from bot.myriad.gifts.situation import Situation
from bot.myriad.rolls.result import (
    Result,
    against_dice,
    against_target,
    by_rote,
    glitched,
)
from bot.myriad.sheet.items import Item
from bot.myriad.terms import USUAL_TARGET, Purpose, Range

PROGRESS_PER_SUCCESS = 5


class Throw(msgspec.Struct, frozen=True, omit_defaults=True):
    who: str
    faces: Faces
    character: int = 0
    purpose: Purpose = Purpose.TEST
    names: tuple[str, ...] = ()
    lucky: claims.Pick | None = None
    item: Item | None = None
    limit: int = 12

    @property
    def situation(self) -> Situation:
        gear = self.item.gear if self.item else None
        weapon = gear if isinstance(gear, Weapon) else None
        return Situation(self.purpose, self.names, weapon, item=self.item, limit=self.limit)


class Attempt(msgspec.Struct, frozen=True, omit_defaults=True):
    id: int
    mine: Throw
    theirs: Throw | None = None
    penalty: Faces = ()
    target: int = USUAL_TARGET
    need: int = 1
    rote: bool = False
    secret: str = ""
    """For a secret roll, the person who made it."""
    deed: str = ""
    """What the roller is doing, as it reads after their name."""
    about: tuple[int, ...] = ()
    """Whom it is done to: the present one first, then any that a Sweep has left behind."""
    things: tuple[Item, ...] = ()
    """What is being worked on, as it was before the roll."""
    spent: int = 0
    gift: str = ""
    """The gift that was invoked to make it."""
    noted: tuple[str, ...] = ()
    """What its consequence must remember: choices, and things that happen only once."""
    heading: tuple[Range, bool] | None = None
    """For a move: the range that it began at, and whether it is to close in."""
    progress: int | None = None
    again: tuple[str, str] | None = None
    """The command on each side of its progress."""

    @property
    def to_beat(self) -> int:
        return self._bar(self.theirs.faces if self.theirs else self.penalty)

    def _bar(self, against: Faces) -> int:
        if self.theirs:
            return best(against)
        return max(self.target, best(against)) if against else self.target

    @property
    def result(self) -> Result:
        return self.read(self.mine.faces, self.theirs.faces if self.theirs else self.penalty)

    def read(self, faces: Faces, against: Faces) -> Result:
        """What these faces would mean, against the other side's or those of the penalty dice."""
        if self.theirs:
            result = against_dice(faces, against)
        else:
            result = (by_rote if self.rote else against_target)(faces, self._bar(against))
        short = self.need > 1 and result.successes < self.need
        spoiled = self.mine.purpose is Purpose.ATTACK and glitched(faces)
        if (short or spoiled) and result.outcome is not Outcome.BOTCH:
            return Result(Outcome.FAILURE, 0 if spoiled else result.successes)
        return result

    def participants(self) -> list[Throw]:
        return [self.mine, self.theirs] if self.theirs else [self.mine]


LATEST = Shelf("myriad.attempt", Attempt, play=False)
"""Each character's latest roll."""


def mark(attempt: Attempt) -> str:
    """Ties a button to a roll as it stands now."""
    return f"roll {attempt.id}"
