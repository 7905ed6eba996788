"""How many fights a forecast plays, and what it costs the rolls at another table.

    python -m benchmarks.forecast [--turns N] [--folder PATH]

Four heroes meet six enemies. Another table rolls 100 times a second, on the same real SQLite.
Quiet spells and forecasts take turns, and a forecast's time includes starting its worker.
"""

import argparse
import asyncio
import tempfile
import time
from pathlib import Path
from statistics import median, quantiles

from msgspec.structs import replace

from bot.dice.source import random_source
from bot.game.forecast import SECONDS
from bot.games import GAMES
from bot.store.opening import open_store
from bot.table.request import Place
from bot.table.service import Tables
from bot.terminal import door

SET_UP = """\
@hal host
@ann char new Vex human soldier
@bob char new Bo human mercenary
@cy char new Cy human soldier
@di char new Di human mercenary
@hal encounter add Docks: 6 typical human outlaws"""
ROLL = replace(door.request("@eve roll d12 d8 d6"), place=Place("elsewhere", "table"))


async def rolls_during(tables, work):
    times, task = [], asyncio.create_task(work)
    while not task.done():
        start = time.perf_counter()
        await tables.say(ROLL)
        times.append(1000 * (time.perf_counter() - start))
        await asyncio.sleep(0.01)
    return times, task.result()


async def main(turns, folder):
    spells, fights = {"Quiet": [], "During a forecast": []}, []
    async with open_store(folder / "rondo.db") as store:
        tables = Tables(store, GAMES, random_source(1))
        for line in SET_UP.splitlines():
            assert (await door.say(tables, line)).ok, line
        for _ in range(turns):
            spells["Quiet"] += (await rolls_during(tables, asyncio.sleep(SECONDS)))[0]
            times, answer = await rolls_during(tables, door.say(tables, "@hal forecast Docks"))
            assert answer.ok, answer
            spells["During a forecast"] += times
            fights.append(answer.said[0].reply.data["fights"])
    print(f"Fights in {SECONDS:.0f} seconds: {', '.join(map(str, fights))}\n")
    print("| Another table | Rolls | p50, ms | p99, ms |\n|---|---|---|---|")
    for name, times in spells.items():
        print(
            f"| {name} | {len(times)} | {median(times):.2f} | {quantiles(times, n=100)[-1]:.2f} |"
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--turns", type=int, default=3, help="forecasts to run")
    parser.add_argument("--folder", help="where the database goes; its disk is part of the time")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory(dir=options.folder) as scratch:
        asyncio.run(main(options.turns, Path(scratch)))
