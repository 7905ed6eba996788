"""Where faces come from."""

import random
from collections.abc import Callable, Iterable

from bot.dice.die import Die, Faces, Rolled

Source = Callable[[int], int]
"""Gives one face of a die with this many sides."""


def random_source(seed: int | None = None) -> Source:
    """The operating system's randomness, or a repeatable stream for a seed."""
    below = (random.SystemRandom() if seed is None else random.Random(seed)).randrange
    return lambda sides: below(sides) + 1


class Cup:
    """Rolls the dice of one command, and remembers whether there were any."""

    __slots__ = ("_source", "used")

    def __init__(self, source: Source) -> None:
        self._source = source
        self.used = False

    def face(self, sides: int) -> int:
        self.used = True
        return self._source(sides)

    def roll(self, pool: Iterable[Die]) -> Faces:
        source = self._source
        faces = tuple([Rolled(die, source(die.sides)) for die in pool])
        if faces:
            self.used = True
        return faces
