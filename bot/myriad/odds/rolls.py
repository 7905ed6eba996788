"""The odds of a test or a contest."""

from collections.abc import Iterator
from fractions import Fraction

from bot.dice.die import Die, Faces, Outcome, Rolled
from bot.dice.odds import Handful, Standing, showing, standings
from bot.myriad.odds.handfuls import handful, unglitched
from bot.myriad.rolls.attempt import Attempt
from bot.myriad.rolls.result import Result
from bot.myriad.terms import Purpose, Role

_GLITCH: Faces = (Rolled(Die(0, "", Role.FUNCTION), 1),)


def results(attempt: Attempt, *, favor: bool = False) -> dict[Result, Fraction]:
    """What could come of throwing this attempt's dice afresh."""
    mine = handful(attempt.mine.faces, favor=favor)
    theirs = handful(attempt.theirs.faces if attempt.theirs else attempt.penalty)
    tally: dict[Result, int] = {}
    for faces, against, ways in _throws(attempt, mine, theirs, favor=favor):
        result = attempt.read(faces, against)
        tally[result] = tally.get(result, 0) + ways
    total = mine.ways * theirs.ways
    return {result: Fraction(ways, total) for result, ways in tally.items() if ways}


def _throws(attempt: Attempt, mine: Handful, theirs: Handful, *, favor: bool) -> Iterator[Standing]:
    faces, floor = attempt.mine.faces, 1 if attempt.theirs else attempt.target
    if attempt.rote:
        return ((faces, showing(best), ways * mine.ways) for best, ways in theirs.bests())
    if attempt.mine.purpose is not Purpose.ATTACK:
        return standings(mine, theirs, floor)
    whole = unglitched(faces, favor=favor)
    botches = mine.count(1, 1) - whole.count(1, 1)
    spoiled = mine.ways - whole.whole() - botches
    glitches = [
        (_GLITCH, (), botches * theirs.ways),
        (_GLITCH + showing(2), (), spoiled * theirs.ways),
    ]
    return iter([*standings(whole, theirs, floor), *glitches])


def glitch_chance(faces: Faces, *, favor: bool = False) -> Fraction:
    dice = unglitched(faces, favor=favor)
    return 1 - Fraction(dice.whole(), dice.ways)


def outcomes(chances: dict[Result, Fraction]) -> dict[str, Fraction]:
    return {
        outcome.value: sum((p for r, p in chances.items() if r.outcome is outcome), Fraction())
        for outcome in Outcome
    }
