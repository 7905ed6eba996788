"""Pearson's chi-squared test of the faces that dice have shown."""

from collections.abc import Sequence
from math import erfc, exp, lgamma, log, sqrt

LEAST_FOR_A_FACE = 5
"""With fewer rolls than this for each face, the test is not to be trusted."""


def can_judge(counts: Sequence[int]) -> bool:
    return sum(counts) >= LEAST_FOR_A_FACE * len(counts)


def as_uneven(dice: Sequence[Sequence[int]]) -> float:
    """The chance that fair dice stray at least this far from equal counts."""
    strayed = sum(len(die) * sum(n * n for n in die) / sum(die) - sum(die) for die in dice)
    freedom, half = sum(len(die) - 1 for die in dice), strayed / 2
    if half <= 0:
        return 1.0
    odd = freedom % 2
    powers = (step + odd / 2 for step in range(freedom // 2))
    series = sum(exp(power * log(half) - half - lgamma(power + 1)) for power in powers)
    return min(1.0, series + odd * erfc(sqrt(half)))
