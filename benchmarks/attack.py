"""A whole attack, from declaration to wounds, through a table on real SQLite.

    python -m benchmarks.attack [--count N] [--folder PATH]

An enemy attacks a player, who presses Dodge and then passes on each claim. The time covers those
commands with their commits. Drawing the tracker, which follows in the background, is timed apart.
The tables, four for each game, take turns with the same dice, and each attack is undone before
the next. Memory is the peak of what Python allocates to load the table and play one attack.
"""

import argparse
import asyncio
import tempfile
import time
import tracemalloc
from collections import deque
from contextlib import AsyncExitStack
from itertools import product
from pathlib import Path
from statistics import median, quantiles
from typing import NamedTuple

from bot.games import GAMES
from bot.store.opening import open_store
from bot.store.rows import Commit, LogEntry
from bot.table.service import Tables
from bot.terminal import door

COMBATANTS = (20, 200)
HISTORIES = (10_000, 100_000)
WARM_UP = 10
TABLE = door.PLACE.own_table
MYRIAD_SONG = """\
@hal host
@ann char new Vex human soldier
@ann char item set magnum pistol in hand
@hal fight start
@ann join
@hal spawn {enemies} typical human mercenary
@hal initiative ready first enemies
@hal status everyone -reeling -focused"""
TRI_STAT = """\
@hal host
@hal table system tristat d6
@ann char new Vex body 6 mind 5 soul 7, armour 1, ranged defence 1
@hal fight start
@ann join
@hal spawn 1 Mercenary body 6 mind 6 soul 6, gun combat 1 with medium pistol
{squads}
@hal initiative"""
SQUAD = 25


class Script(NamedTuple):
    set_up: str
    faces: tuple[int, ...]
    """The attack hits, and the dodge fails."""
    result: str


GAME_SCRIPTS = {
    "Myriad Song": Script(MYRIAD_SONG, (5, 2, 2), "Hurt"),
    "Tri-Stat dX": Script(TRI_STAT, (2, 3, 6, 5), "damage"),
}


class Fight:
    def __init__(self, store, script):
        self._script = script
        self._faces = deque()
        self._tables = Tables(store, GAMES, lambda _: self._faces.popleft() if self._faces else 2)
        self.attacks, self.trackers = [], []

    async def say(self, line):
        answer = await self._tables.say(door.request(line))
        assert answer.ok, answer
        return answer.said[0]

    async def attack(self):
        self._faces.extend(self._script.faces)
        start, commands = time.perf_counter(), 1
        said = await self.say("@hal as Mercenary 1 attack Vex")
        while answers := [c for c in said.reply.choices if c.command in ("dodge", "pass")]:
            option = said.reply.choices.index(answers[0])
            (said,) = (await self._tables.press(door.request("@ann "), said.prompt, option)).said
            commands += 1
        wounded = time.perf_counter()
        await self._tables.outlook(TABLE)
        self.trackers.append(1000 * (time.perf_counter() - wounded))
        self.attacks.append(1000 * (wounded - start))
        assert self._script.result in said.reply.headline, said
        for _ in range(commands):
            await self.say("@hal undo")
        self.commands = commands


async def peak_memory(store, game):
    fight = Fight(store, GAME_SCRIPTS[game])
    tracemalloc.start()
    await fight.attack()
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak // 1024


async def prepare(store, game, combatants, history):
    text = "Vex rolls: 1 success vs 3\nBody d8: 5 · Athletics d6: 2 · bonus d12: 1"
    entries = [LogEntry(seq, f"event {seq}", text, None, "") for seq in range(1, history + 1)]
    await store.commit(Commit(TABLE, 0, "ann", entries))
    fight = Fight(store, GAME_SCRIPTS[game])
    sizes = (min(SQUAD, left) for left in range(combatants - 2, 0, -SQUAD))
    squads = "\n".join(f"@hal spawn {size} Guard" for size in sizes)
    for line in (
        GAME_SCRIPTS[game].set_up.format(enemies=combatants - 1, squads=squads).splitlines()
    ):
        await fight.say(line)
    return fight


async def main(count, folder):
    async with AsyncExitStack() as stack:
        fights, stores = {}, {}
        for number, size in enumerate(product(GAME_SCRIPTS, COMBATANTS, HISTORIES)):
            store = await stack.enter_async_context(open_store(folder / f"{number}.db"))
            fights[size], stores[size] = await prepare(store, *size), store
        for _, fight in product(range(WARM_UP + count), fights.values()):
            await fight.attack()
        memory = {size: await peak_memory(store, size[0]) for size, store in stores.items()}
    print("| Game | Combatants | Log | Commands | Attack, ms: p50 (p95) | Tracker, ms | KiB |")
    print("|---|---|---|---|---|---|---|")
    for size, fight in fights.items():
        times = fight.attacks[WARM_UP:]
        attack = f"{median(times):.1f} ({quantiles(times, n=20)[-1]:.1f})"
        tracker = f"{median(fight.trackers[WARM_UP:]):.1f}"
        print(
            "|", " | ".join(map(str, (*size, fight.commands, attack, tracker, memory[size]))), "|"
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--count", type=int, default=200, help="attacks at each table")
    parser.add_argument("--folder", help="where the databases go; its disk is part of the time")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory(dir=options.folder) as scratch:
        asyncio.run(main(options.count, Path(scratch)))
