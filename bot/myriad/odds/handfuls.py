"""A pool as the arithmetic sees it."""

from collections.abc import Iterable

from bot.dice.die import Die, Faces, Rolled
from bot.dice.odds import NO_DICE, Handful
from bot.myriad.catalogue.gear import Glitch
from bot.myriad.terms import Role


def handful(faces: Faces, *, favor: bool = False) -> Handful:
    """These dice thrown afresh."""
    return Handful([rolled.die.sides for rolled in faces], favor=favor) if faces else NO_DICE


def covering(dice: Iterable[Die]) -> Faces:
    """Cover wins a tie whatever it shows, so a throw that stands for others must have it."""
    return tuple([Rolled(die, 1) for die in dice if die.role == Role.COVER])


def unglitched(faces: Faces, *, favor: bool = False, rerolls_backfire: bool = False) -> Handful:
    """The same, counting only the throws without a Glitch."""
    fragile = [at for at, rolled in enumerate(faces) if rolled.die.role == Role.FUNCTION]
    mended = [
        at for at in fragile if rerolls_backfire and faces[at].die.source == Glitch.BACKFIRE.label
    ]
    sides = [rolled.die.sides for rolled in faces]
    return Handful(sides, favor=favor, fragile=fragile, mended=mended)
