"""Exact odds for pools that are read by their best die, and by how many dice beat a number.

Throws that no such rule can tell apart are counted together, and a game's own rules then read one
throw of each kind. Counts are polynomials, packed into one integer at a fixed width for each term.
"""

from collections.abc import Iterator, Sequence
from math import lcm, prod

from bot.dice.die import Die, Faces, Rolled

_ANY_DIE = Die(0, "")


class Handful:
    """Dice about to be thrown.

    A throw in which a `fragile` die shows 1 is left out of every count but `ways`. A `mended` die
    is fragile, but has a second try. With `favor` the largest die that shows 1 is thrown again,
    which is too late to save the throw if that die is of either kind.
    """

    __slots__ = ("_groups", "_order", "_second_tries", "_shares", "dice", "highest", "ways")

    def __init__(
        self,
        sides: Sequence[int],
        *,
        favor: bool = False,
        fragile: Sequence[int] = (),
        mended: Sequence[int] = (),
    ) -> None:
        """`fragile` holds places in `sides`, and `mended` some of those."""
        self.dice, self.highest = len(sides), max(sides, default=0)
        self._shares = lcm(*sides) if favor else 1
        groups: dict[tuple[int, bool], int] = {}
        self._groups = groups
        self._order: list[tuple[int, bool, bool]] = []
        self.ways, self._second_tries = self._shares * prod(sides), 1
        for at, size in enumerate(sides):
            kind = size, at in fragile
            groups[kind] = groups.get(kind, 0) + 1
        for at in mended:
            self.ways *= sides[at]
            self._second_tries *= sides[at] + 1
        if favor:
            self._order = [(size, at in fragile, at in mended) for at, size in enumerate(sides)]
            self._order.sort(key=lambda die: -die[0])

    def count(self, low: int, high: int, width: int = 0) -> int:
        """The throws with no die above `high`, by how many are above `low`, which is 1 or more."""
        if self._order:
            return self._favored(low, high, width)
        ways = self._second_tries
        for (size, fragile), dice in self._groups.items():
            if size <= low:
                ways *= (size - fragile) ** dice
            else:
                ways *= (low - fragile + ((size if size < high else high) - low << width)) ** dice
        return ways

    def _favored(self, low: int, high: int, width: int) -> int:
        """From the largest die down, since the first to show 1 is the one thrown again."""
        unspent, spent = 1, 0
        for size, fragile, mended in self._order:
            under = min(size, low)
            over = min(size, high) - under
            if not fragile:
                spent += unspent * (self._shares // size)
            spent = spent * (under - fragile) + (spent * over << width)
            unspent = unspent * (under - 1) + (unspent * over << width)
            if mended:
                spent, unspent = spent * (size + 1), unspent * size
        return spent + unspent * self._shares

    def at_most(self) -> list[int]:
        """For each number from 0 to the highest face, the throws with no die above it."""
        if not self.highest:
            return [1]
        return [0, *[self.count(face, face) for face in range(1, self.highest + 1)]]

    def bests(self) -> Iterator[tuple[int, int]]:
        """Each face that can be the best, with its throws. No dice have a best of 0."""
        before = 0
        for face, ways in enumerate(self.at_most()):
            if ways > before:
                yield face, ways - before
            before = ways

    def whole(self) -> int:
        """The throws that no fragile die spoils."""
        return self.count(self.highest, self.highest) if self.highest else 1


NO_DICE = Handful(())


Standing = tuple[Faces, Faces, int]
"""My faces and theirs in one throw that stands for a kind, and the ways of that kind.

It has only the dice that decide it.
"""


def showing(face: int, dice: int = 1) -> Faces:
    return (Rolled(_ANY_DIE, face),) * dice if face else ()


def standings(
    mine: Handful, theirs: Handful = NO_DICE, floor: int = 1, *, counted: bool = True
) -> Iterator[Standing]:
    """Every way to stand against the higher of their best die and `floor`.

    Kinds differ in whether my best is above that bar, level with it or below, in how many of my
    dice are above or level (if `counted`), in whether either best is 1, and in how theirs compares
    with the floor. Their ways are out of `mine.ways * theirs.ways`.
    """
    width = (mine.ways * theirs.ways).bit_length() if counted else 0
    top, ones = mine.highest, mine.count(1, 1)
    kinds: dict[tuple[bool, bool, bool], list[int]] = {}
    last = under = level = over = 0
    up_to = ones
    for best, ways in theirs.bests():
        bar = best if best > floor else floor
        if bar != last:
            under = up_to if bar == last + 1 else mine.count(max(1, bar - 1), max(1, bar - 1))
            last, up_to = bar, mine.count(bar, bar) if 1 < bar <= top else under
            level = mine.count(bar - 1, bar, width) - under if 1 < bar <= top else 0
            over = mine.count(bar, top, width) - up_to if bar < top else 0
        sums = kinds.setdefault((best > 1, best >= floor, best > floor), [0] * 5)
        sums[0] = best
        sums[1] += ways * ones
        sums[2] += ways * (under - ones)
        sums[3] += ways * level
        sums[4] += ways * over
    for best, lowest, below, level, over in kinds.values():
        bar, against = max(best, floor), showing(best)
        if lowest:
            yield showing(1, mine.dice), against, lowest
        if below:
            yield showing(2), against, below
        for face, packed in ((bar, level), (bar + 1, over)):
            die = showing(face)
            for dice, ways in _terms(packed, width):
                yield die * dice, against, ways


def beside(kept: Faces, mine: Handful, theirs: Handful, floor: int) -> Iterator[Standing]:
    """As `standings`, for dice that join some faces. Each best of theirs is then a kind."""
    for best, more in theirs.bests():
        against = showing(best)
        for faces, _, ways in standings(mine, floor=max(best, floor)):
            yield kept + faces, against, ways * more


def _terms(packed: int, width: int) -> list[tuple[int, int]]:
    """Those of a polynomial that has no constant term. At no width it is their sum."""
    if not width:
        return [(1, packed)] if packed else []
    terms, power, mask = [], 0, (1 << width) - 1
    while packed := packed >> width:
        power += 1
        if ways := packed & mask:
            terms.append((power, ways))
    return terms
