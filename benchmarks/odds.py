"""Exact odds beside icepool's per-die arithmetic, with every cache cold.

    python -m benchmarks.odds [--count N]

Both are given the pools, and must give the same fractions. Each time is the best of N, and before
each the caches of icepool are emptied; our arithmetic has none. An attack is a tied or won roll
against a dodge, then damage, Soak and the ladder of wounds. The second table times whole commands.
"""

import argparse
import asyncio
import functools
import gc
import tempfile
import time
from fractions import Fraction
from itertools import cycle, islice
from pathlib import Path

import icepool

from bot.dice.die import Die, Rolled
from bot.games import GAMES
from bot.myriad.attack.damage import LADDER
from bot.myriad.attack.state import Blow, Side
from bot.myriad.catalogue.gear import Effect
from bot.myriad.odds import clashes, rolls, wounds
from bot.myriad.odds.handfuls import handful
from bot.myriad.rolls.attempt import Attempt, Throw
from bot.store.opening import open_store
from bot.table.service import Tables
from bot.terminal import door

DAMAGE = 2
RESULTS = ["no wound", *(status.label for status in LADDER)]
SET_UP = """\
@hal host
@ann char new Vex human soldier
@ann char item set magnum pistol in hand
@hal fight start
@ann join
@hal spawn typical human mercenary"""
COMMANDS = (
    "@ann odds d12 d10 2d8 d6",
    "@ann odds 100d12 favor",
    "@ann odds 20d12 20d10 20d8 20d6 20d4 favor vs 20d12 20d10 20d8 20d6 20d4",
    "@ann odds 100d12 favor vs 100d12",
    "@ann odds attack Mercenary 1",
    "@ann odds attack Mercenary 1 +20d12 -20d12 favor",
)


def faces(sides):
    return tuple(Rolled(Die(size, ""), 1) for size in sides)


def our_roll(mine, theirs=()):
    return rolls.results(Attempt(0, Throw("", mine), Throw("", theirs) if theirs else None))


def successes(results):
    return {result.won: chance for result, chance in results.items() if result.won}


def our_attack(mine, theirs, soak):
    effect = Effect(DAMAGE)
    hits = clashes.strikes(Side(1, "", effect=effect), handful(mine), Side(2, ""), handful(theirs))

    def land(strike):
        return Blow(2, effect, points=DAMAGE + strike.hit.successes + strike.fumbled, soak=soak)

    return {result: p for result, p in wounds.wounds(hits, land).items() if p}


def above(sides, bar):
    return sum((icepool.d(size) > bar for size in sides), icepool.Die([0]))


def best(sides):
    return icepool.highest(*map(icepool.d, sides))


def chances(die, leaving):
    return {n: Fraction(ways, die.denominator()) for n, ways in die.items() if n != leaving}


def their_count(mine):
    return chances(above(mine, 3), 0)


def their_contest(mine, theirs):
    won = best(theirs).map(lambda bar: above(mine, bar).map(lambda n: n + (n > 0 and bar == 1)))
    return chances(won, 0)


def their_attack(mine, theirs, soak):
    def points(bar):
        # Each die that is level with the bar counts 1, and each that is above it 100.
        dice = sum(icepool.d(size).map(lambda f: 100 * (f > bar) + (f == bar)) for size in mine)
        return dice.map(lambda n: (n // 100 or n) + DAMAGE + (bar == 1) if n else 0)

    dice = sum(icepool.d(size).map(lambda f: 100 * (f > 3) + (f > 1)) for size in soak)
    soaked = dice.map(lambda n: n // 100 if n else -1)

    def result(dealt, stopped):
        return RESULTS[min(6, max(0, dealt - stopped))] if dealt else "miss"

    return chances(icepool.map(result, best(theirs).map(points), soaked), "miss")


@functools.cache
def icepools_caches():
    wrapper = type(icepools_caches)
    found = [each for each in gc.get_objects() if type(each) is wrapper]
    return [each for each in found if each.__module__.startswith("icepool")]


def timed(count, reckon, *pools):
    times = []
    for _ in range(count):
        for cache in icepools_caches():
            cache.cache_clear()
        start = time.perf_counter()
        answer = reckon(*pools)
        times.append(1000 * (time.perf_counter() - start))
    return answer, min(times)


def beside_icepool(count):
    print("| Question | Dice a side | Ours, ms | icepool, ms | Times faster |")
    print("|---|---|---|---|---|")
    for dice in (5, 12):
        mine, theirs, soak = (
            list(islice(cycle(sides), dice))
            for sides in ((12, 10, 8, 8, 6), (10, 8, 8, 6, 4), (8, 6, 6, 4, 4))
        )
        for name, ours, icepools, pools in (
            ("count", our_roll, their_count, [mine]),
            ("contest", our_roll, their_contest, [mine, theirs]),
            ("attack", our_attack, their_attack, [mine, theirs, soak]),
        ):
            answer, our_time = timed(count, ours, *map(faces, pools))
            expected, their_time = timed(count, icepools, *pools)
            assert (successes(answer) if ours is our_roll else answer) == expected, name
            times = f"{our_time:.3f} | {their_time:.2f} | {their_time / our_time:.1f}"
            print(f"| {name} | {dice} | {times} |")


async def whole_commands(count, path):
    print("\n| Command | First time, ms | Best, ms |\n|---|---|---|")
    async with open_store(path) as store:
        tables = Tables(store, GAMES, lambda _: 2)
        for line in SET_UP.splitlines():
            assert (await tables.say(door.request(line))).ok
        for line in COMMANDS:
            times = []
            for _ in range(count):
                start = time.perf_counter()
                assert (await tables.say(door.request(line))).ok
                times.append(1000 * (time.perf_counter() - start))
            print(f"| `{line.partition(' ')[2]}` | {times[0]:.1f} | {min(times):.1f} |")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--count", type=int, default=20, help="tries at each question")
    tries = parser.parse_args().count
    beside_icepool(tries)
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(whole_commands(tries, Path(scratch) / "rondo.db"))
