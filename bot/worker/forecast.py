"""Plays a fight again and again, and sums up how it ended."""

import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from math import ceil, sqrt

from bot.game.errand import Forecast
from bot.game.forecast import MOST_ROUNDS, Ending, Policy
from bot.game.markup import bold, counted
from bot.game.odds import percent
from bot.game.reply import Refusal
from bot.table.errands import Report
from bot.worker.sandbox import OutOfTime, TableCopy

SECONDS_BETWEEN_REPORTS = 2
MOST_HEROES = 12
_Z = 1.96


def forecast(errand: Forecast) -> Iterator[Report]:
    box, endings = TableCopy(errand), list[Ending]()
    policy, reported = box.game.policy, time.monotonic()
    assert policy
    sides: Sequence[str] = ()
    with suppress(OutOfTime):
        for line in errand.opening:
            box.insist(line)
        sides = policy.prepare(box)
        start = box.table
        while len(endings) < errand.fights:
            box.table = start.copy()
            endings.append(policy.play(box))
            if (now := time.monotonic()) - reported >= SECONDS_BETWEEN_REPORTS:
                reported, left = now, counted(ceil(box.deadline - now), "second")
                played = counted(len(endings), "fight")
                yield Report(f"Played {played}, with up to {left} to go…", final=False)
    if not endings:
        raise Refusal("There was no time to play this fight out even once.")
    yield summary(errand.subject, policy, sides, endings)


def margin(count: int, fights: int) -> float:
    """The far end of Wilson's 95% interval, which is not 0 for what never happened."""
    share, pull = count / fights, _Z**2 / fights
    centre = (share + pull / 2) / (1 + pull)
    half = sqrt(pull * share * (1 - share) + pull**2 / 4) / (1 + pull)
    return abs(centre - share) + half


def summary(subject: str, policy: Policy, sides: Sequence[str], endings: list[Ending]) -> Report:
    fights = len(endings)

    def chance(count: int) -> str:
        return f"{percent(Fraction(count, fights))} ±{ceil(100 * margin(count, fights))}"

    winners = [each.winner for each in endings]
    wins = {side: winners.count(side) for side in (*sides, *winners) if side}
    rounds = sorted(each.rounds for each in endings)
    low, usual, high = (rounds[fights * tenths // 10] for tenths in (1, 5, 9))
    heroes = {
        name: {
            fate: sum(each.heroes[name][at] for each in endings if name in each.heroes)
            for at, fate in enumerate(policy.fates)
        }
        for name in endings[0].heroes
    }
    ranked = sorted(wins, key=lambda side: -wins[side])
    chances = " · ".join(f"{bold(side)} {chance(wins[side])}" for side in ranked)
    lines = [f"Chance to win{f' {subject}' if subject else ''}: {chances}"]
    if undecided := winners.count(""):
        lines.append(f"All sides beaten, or none in {MOST_ROUNDS} rounds: {chance(undecided)}")
    spread = f", and {low} to {high} in most fights" if low < high else ""
    lines.append(f"About {counted(usual, 'round')}{spread}.")
    for name, fates in list(heroes.items())[:MOST_HEROES]:
        risks = " · ".join(f"{fate} {chance(count)}" for fate, count in fates.items())
        lines.append(f"{bold(name)}: {risks}")
    if len(heroes) > MOST_HEROES:
        lines.append(f"Only the first {MOST_HEROES} heroes are shown.")
    lines.append(
        f"From {counted(fights, 'fight')}. ± is the 95% margin of error, in points. "
        "Each risk includes those after it."
    )
    data = {"fights": fights, "wins": wins, "rounds": usual, "heroes": heroes}
    return Report("\n".join([*lines, policy.summary]), data=data)
