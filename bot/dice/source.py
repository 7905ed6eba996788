"""Where faces come from."""

import os
import random
import struct
from collections.abc import Callable, Iterable, Iterator

from bot.dice.die import Die, Faces, Rolled

Source = Callable[[int], int]
"""Gives one face of a die with this many sides."""

_DRAWS: int = 2**32


def random_source(seed: int | None = None) -> Source:
    """The operating system's randomness, or a repeatable stream for a seed."""
    draws = _draws(os.urandom if seed is None else random.Random(seed).randbytes)

    def face(sides: int) -> int:
        fair = _DRAWS - _DRAWS % sides  # The draws from here up would favour the low faces.
        while (draw := next(draws)) >= fair:
            pass
        return draw % sides + 1

    return face


def _draws(random_bytes: Callable[[int], bytes]) -> Iterator[int]:
    """Fetched in bulk, since a system call costs more than all the rest of rolling a die."""
    while True:
        yield from struct.unpack("<128I", random_bytes(512))


class Cup:
    """Rolls the dice of one command, and remembers them."""

    __slots__ = ("_source", "thrown", "used")

    def __init__(self, source: Source) -> None:
        self._source = source
        self.used = False
        self.thrown: list[Rolled] = []

    def face(self, sides: int) -> int:
        self.used = True
        return self._source(sides)

    def roll(self, pool: Iterable[Die]) -> Faces:
        source = self._source
        faces = tuple([Rolled(die, source(die.sides)) for die in pool])
        if faces:
            self.used = True
            self.thrown += faces
        return faces
