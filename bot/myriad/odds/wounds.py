"""What a hit could come to, once it has been soaked."""

from collections.abc import Callable, Collection, Iterator
from fractions import Fraction

from msgspec.structs import replace

from bot.dice.die import Faces
from bot.dice.odds import standings
from bot.dice.source import Cup
from bot.myriad.attack import damage
from bot.myriad.attack.aftermath import blow_of
from bot.myriad.attack.blow import arrive, outfit_dice
from bot.myriad.attack.run import Run
from bot.myriad.attack.state import Blow
from bot.myriad.odds.clashes import Strike, Strikes, hits_on, rehearsal
from bot.myriad.odds.handfuls import handful
from bot.myriad.odds.rolls import glitch_chance
from bot.myriad.terms import PROPERTY_DAMAGE, USUAL_TARGET, Status

MISS, NO_WOUND = "miss", "no wound"
_RUNGS = tuple(dict.fromkeys((*damage.LADDER[:4], Status.SICK, *damage.LADDER, *PROPERTY_DAMAGE)))
_RESULTS = (MISS, NO_WOUND, *(status.label for status in _RUNGS))

Landing = Callable[[Strike], Blow | None]
"""A hit with its points worked out and its Soak rolled, unless it is stopped before that."""


def results(trial: Run, *, attacker: bool = False) -> dict[str, Fraction]:
    """The gravest wound that the defender could take, or the attacker from a counter."""
    chances = dict.fromkeys(_RESULTS, Fraction())
    for run, share, hits in hits_on(trial, attacker=attacker):
        for chance, land in _landings(run, hits, attacker=attacker):
            for result, part in wounds(hits, land).items():
                chances[result] += share * chance * part
    chances[MISS] = 1 - sum(chances.values(), Fraction())
    return {result: chance for result, chance in chances.items() if chance or result == MISS}


def _landings(run: Run, hits: Strikes, *, attacker: bool) -> Iterator[tuple[Fraction, Landing]]:
    """With the victim's outfit working, and with its Function dice failing."""
    side, other = run.clash.attacker, run.clash.defender
    side, other = (other, side) if attacker else (side, other)
    victim = run.scene.sheet(other.character)

    def blow(strike: Strike) -> Blow:
        struck = blow_of(run, run.clash, side, other, strike.hit)
        return replace(struck, botched=strike.fumbled)

    def landing(cup: Cup) -> Landing:
        def land(strike: Strike) -> Blow | None:
            trial = rehearsal(run)
            trial.scene.cup = cup
            trial.exchange.clashes, trial.exchange.blows = (), (blow(strike),)
            arrive(trial, victim)
            return trial.blow if trial.exchange.blows else None

        return land

    if hits.kinds:
        best = run.scene.cup
        fails = glitch_chance(best.roll(outfit_dice(run.table, blow(hits.kinds[0]), victim)))
        yield 1 - fails, landing(best)
        yield from [(fails, landing(Cup(lambda _: 1)))] if fails else []


def wounds(hits: Strikes, land: Landing) -> dict[str, Fraction]:
    """The chance of each result but a miss."""
    alike: dict[tuple[Faces, Faces], list[tuple[Blow, int]]] = {}
    stopped = 0
    for strike in hits.kinds:
        if blow := land(strike):
            alike.setdefault((blow.soak, blow.penalty), []).append((blow, strike.ways))
        else:
            stopped += strike.ways
    chances = {NO_WOUND: Fraction(stopped, hits.ways)}
    for (soak, penalty), blows in alike.items():
        soaks = _soaks(soak, penalty)
        total = hits.ways * sum(soaks.values())
        for result, ways in _after_soak(blows, soaks).items():
            chance = Fraction(ways, total)
            chances[result] = chances[result] + chance if result in chances else chance
    return chances


def _soaks(soak: Faces, penalty: Faces) -> dict[int, int]:
    """The ways to take off each number of points."""
    tally: dict[int, int] = {}
    for faces, against, ways in standings(handful(soak), handful(penalty), USUAL_TARGET):
        points = damage.soaked(faces, against)
        tally[points] = tally.get(points, 0) + ways
    return tally


def _after_soak(blows: list[tuple[Blow, int]], soaks: dict[int, int]) -> dict[str, int]:
    """The blows are one weapon's on one victim, so the same points make the same wounds."""
    before: dict[int, int] = {}
    for blow, ways in blows:
        points = damage.points_to_soak(blow)
        before[points] = before.get(points, 0) + ways
    left, top = [0] * (len(damage.LADDER) + 1), len(damage.LADDER)
    for points, ways in before.items():
        for soaked, soak_ways in soaks.items():
            left[min(max(points - soaked, 0), top)] += ways * soak_ways
    tally: dict[str, int] = {}
    for points, ways in enumerate(left):
        if ways:
            result = gravest(damage.wounds(blows[0][0], points))
            tally[result] = tally.get(result, 0) + ways
    return tally


def gravest(statuses: Collection[Status]) -> str:
    for status in reversed(_RUNGS):
        if status in statuses:
            return status.label
    return NO_WOUND
