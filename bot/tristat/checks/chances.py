"""Every way that a check can fall."""

from collections import defaultdict
from fractions import Fraction

from msgspec.structs import replace

from bot.dice.die import Rolled
from bot.tristat.checks.check import Check


def totals(sides: int) -> list[tuple[tuple[int, int], Fraction]]:
    """Two faces for each total, and its chance."""
    return [
        ((total // 2, total - total // 2), Fraction(sides - abs(total - sides - 1), sides**2))
        for total in range(2, 2 * sides + 1)
    ]


def throws(check: Check) -> list[tuple[Check, Fraction]]:
    die = check.faces[0].die
    return [
        (replace(check, faces=tuple(Rolled(die, face) for face in faces)), chance)
        for faces, chance in totals(die.sides)
    ]


def margins(check: Check) -> dict[int, Fraction]:
    chances = defaultdict[int, Fraction](Fraction)
    for thrown, chance in throws(check):
        chances[thrown.margin] += chance
    return chances


def passing(check: Check) -> Fraction:
    return sum((chance for thrown, chance in throws(check) if thrown.passed), Fraction())
