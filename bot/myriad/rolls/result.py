"""What the faces mean, and how they are shown."""

from typing import NamedTuple

from msgspec.structs import replace

from bot.dice.die import Faces, Outcome, Pool, best
from bot.dice.source import Cup
from bot.game.markup import BOLD, END_BOLD, counted
from bot.myriad.terms import Role

_FRAGILE = (Role.FUNCTION, Role.GLITCHED)
_RANKS = {Outcome.BOTCH: 0, Outcome.FAILURE: 1, Outcome.TIE: 2, Outcome.SUCCESS: 3}


class Result(NamedTuple):
    outcome: Outcome
    successes: int

    @property
    def rank(self) -> int:
        return _RANKS[self.outcome] * 1000 + self.successes

    @property
    def won(self) -> int:
        """The successes of a roll that succeeded."""
        return self.successes if self.outcome is Outcome.SUCCESS else 0

    def __str__(self) -> str:
        if self.outcome is Outcome.SUCCESS:
            return counted(self.successes, "success", "successes")
        return self.outcome.value


def throw(cup: Cup, pool: Pool, *, favor: bool = False) -> Faces:
    """Favor rolls one 1 again: the one with the most sides."""
    faces = cup.roll(pool)
    if not favor:
        return faces
    ones = [at for at, rolled in enumerate(faces) if rolled.face == 1]
    if not ones:
        return faces
    at = max(ones, key=lambda at: faces[at].die.sides)
    again = faces[at].rerolled(cup.face(faces[at].die.sides))
    if again.die.role == Role.FUNCTION:  # The new face counts, but the Glitch stands.
        again = replace(again, die=replace(again.die, role=Role.GLITCHED))
    return (*faces[:at], again, *faces[at + 1 :])


def botched(faces: Faces) -> bool:
    return best(faces) == 1


def glitched(faces: Faces) -> bool:
    fragile = [rolled for rolled in faces if rolled.die.role in _FRAGILE]
    return bool(fragile) and any(r.face == 1 or r.die.role == Role.GLITCHED for r in fragile)


def above(faces: Faces, target: int) -> int:
    return len([rolled for rolled in faces if rolled.face > target])


def against_target(faces: Faces, target: int) -> Result:
    top = best(faces)
    if top == 1:
        return Result(Outcome.BOTCH, 0)
    if top > target:
        return Result(Outcome.SUCCESS, above(faces, target))
    return Result(Outcome.TIE if faces and top == target else Outcome.FAILURE, 0)


def by_rote(faces: Faces, target: int) -> Result:
    successes = above(faces, target) // 2
    return Result(Outcome.SUCCESS if successes else Outcome.FAILURE, successes)


def against_dice(mine: Faces, theirs: Faces) -> Result:
    top, target = best(mine), best(theirs)
    if top == 1:
        return Result(Outcome.BOTCH, 0)
    if top > target:
        return Result(Outcome.SUCCESS, above(mine, max(target, 1)) + botched(theirs))
    if top == target and mine:
        return Result(Outcome.TIE, above(mine, target - 1))
    return Result(Outcome.FAILURE, 0)


def shown(faces: Faces, target: int) -> str:
    """Each die with its source. Those above the target are bold."""
    parts = []
    for rolled in faces:
        die, face = rolled.die, rolled.face
        was = f"{rolled.was}→" if rolled.was else ""
        source = f"{die.source} " if die.source != LOOSE else ""
        value = f"{BOLD}{face}{END_BOLD}" if face > target else face
        parts.append(f"{source}d{die.sides}: {was}{value}")
    return " · ".join(parts) or "no dice"


LOOSE = "loose"
"""The source of a die that was simply typed."""
