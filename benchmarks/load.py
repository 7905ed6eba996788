"""Rondo under load beside a bare discord.py bot: start-up, latency, throughput and memory.

    python -m benchmarks.load [--tables N] [--commands N] [--folder PATH]

Each bot runs in its own process, against an imitation of Discord with ten tables to a server. All
of Rondo's tables are stored, with an evening behind them. The bots take turns: some tables play
an evening (`benchmarks.evenings`) with Rondo, and the bare bot is then sent the same events. Each
evening is at a table that is not yet in memory. Two commands in three are slash commands, the
rest mentions, and attacks are answered by button. Memory is read from /proc, so it needs Linux.
"""

import argparse
import asyncio
import gc
import random
import re
import tempfile
import time
from collections import Counter
from contextlib import AsyncExitStack
from itertools import cycle, islice
from pathlib import Path
from statistics import median, quantiles
from typing import NamedTuple

from benchmarks.evenings import ANSWERS, EVENINGS, PEOPLE
from benchmarks.rivals import BOTS, SETTLE, started
from benchmarks.stock import stock
from tests.imitation import Imitation
from tests.imitation.world.interactions import Interaction, Trigger
from tests.imitation.world.layout import Component

TABLES_IN_A_SERVER = 10
IN_FLIGHT = 32
STARTS = 7
EVENINGS_ONE_AT_A_TIME = 40
EVENINGS_IN_A_TURN = 4 * IN_FLIGHT


class Step(NamedTuple):
    person: str
    door: str
    text: str


class Table:
    def __init__(self, guild, evening):
        self.channel = guild.text_channel("game")
        self.people = {name: guild.member(name) for name in PEOPLE}
        self.evening = evening
        self.reply = None

    def stored(self):
        key = f"{self.channel.guild.id}/{self.channel.id}"
        return key, self.evening, [person.id for person in self.people.values()]

    async def take(self, step):
        person = self.people[step.person]
        if step.door == "slash":
            self.reply = await person.slash(self.channel, "do", step.text)
        elif step.door == "mention":
            self.reply = await person.mention(self.channel, step.text)
        else:
            data = {"component_type": Component.BUTTON, "custom_id": step.text}
            pressed = Interaction(person, self.channel, Trigger.COMPONENT, data, self.reply)
            self.reply = await pressed.outcome()

    def steps(self, pick):
        """Its evening, with a press for each question that Rondo asks."""
        for line in EVENINGS[self.evening].play:
            yield Step(line.person, pick.choice(["slash", "slash", "mention"]), line.text)
            while answers := [b for b in self.reply.buttons if b.label.startswith(ANSWERS)]:
                asked = (n for n, p in self.people.items() if p.mention in self.reply.content)
                yield Step(next(asked, "hal"), "button", answers[0].custom_id)


class Side:
    """One bot, its imitation of Discord, and its measurements."""

    def __init__(self, fake, tables):
        guilds = [fake.guild() for _ in range(tables // TABLES_IN_A_SERVER)]
        self.fake, self.process = fake, None
        self.tables = [Table(guilds[n % len(guilds)], n % len(EVENINGS)) for n in range(tables)]
        self.starts, self.latencies, self.rates, self.memory = [], [], [], []

    async def play(self, scripts, in_flight):
        """Play each table's steps. Returns them, and keeps how long they took."""
        taken, waiting = {number: [] for number in scripts}, iter(scripts.items())

        async def seat():
            for number, steps in waiting:
                for step in steps:
                    start = time.perf_counter()
                    await self.tables[number].take(step)
                    taken[number].append(step)
                    if in_flight == 1:
                        self.latencies.append((step.door, 1000 * (time.perf_counter() - start)))
                        await asyncio.sleep(SETTLE)

        start = time.perf_counter()
        await asyncio.gather(*(seat() for _ in range(in_flight)))
        if in_flight > 1:
            self.rates.append(sum(map(len, taken.values())) / (time.perf_counter() - start))
            self.memory.append(resident(self.process))
        self.fake.requests.clear()
        return taken


def resident(process):
    status = Path(f"/proc/{process.pid}/status").read_text()
    return int(re.search(r"VmRSS:\s*(\d+)", status)[1]) / 1024


async def start(stack, side, folder, command):
    """From the start of the process to its first answer."""
    begun = time.perf_counter()
    side.process = await stack.enter_async_context(started(side.fake, folder, command))
    await side.fake.ready()
    await side.tables[0].take(Step("ann", "slash", "roll perception"))
    side.starts.append(time.perf_counter() - begun)


async def take_turns(bare, rondo, numbers, in_flight, pick):
    taken = await rondo.play({n: rondo.tables[n].steps(pick) for n in numbers}, in_flight)
    await asyncio.sleep(0 if in_flight == 1 else 1.5)  # The last trackers are not the bare bot's.
    await bare.play(taken, in_flight)
    return sum(map(len, taken.values()))


async def measure(tables, commands, folder):
    async with AsyncExitStack() as stack:
        sides = {}
        for name in BOTS:
            fake = Imitation(checks=False, patience=30, deadline=30, edit_window=0.001)
            sides[name] = Side(await stack.enter_async_context(fake), tables)
        bare, rondo = sides.values()
        await stock(folder / "rondo.db", [table.stored() for table in rondo.tables])
        gc.disable()  # The imitation's own pauses are neither bot's.
        for _, (name, side) in zip(range(2 * STARTS), cycle(sides.items()), strict=False):
            async with AsyncExitStack() as briefly:
                await start(briefly, side, folder, BOTS[name])
        for name, side in sides.items():
            await start(stack, side, folder, BOTS[name])
        await asyncio.sleep(3)  # discord.py waits two seconds for more servers.
        numbers, pick, done = cycle(range(tables)), random.Random(1), 0
        for number in islice(numbers, EVENINGS_ONE_AT_A_TIME):
            await take_turns(bare, rondo, [number], 1, pick)
        while done < commands:
            turn = list(islice(numbers, EVENINGS_IN_A_TURN))
            done += await take_turns(bare, rondo, turn, IN_FLIGHT, pick)
    print(f"{tables:,} tables, {done:,} commands under load")
    print(dict(Counter(door for door, _ in rondo.latencies)), "one at a time")
    report(bare, rondo)


def report(bare, rondo):
    def latencies(side, only=None):
        return [took for door, took in side.latencies if only in (None, door)]

    figures = {
        "Start-up, s": lambda side: median(side.starts[1:]),  # The first compiles and syncs.
        "p50, ms": lambda side: median(latencies(side)),
        "p50 by slash, ms": lambda side: median(latencies(side, "slash")),
        "p50 by mention, ms": lambda side: median(latencies(side, "mention")),
        "p50 by button, ms": lambda side: median(latencies(side, "button")),
        "p99, ms": lambda side: quantiles(latencies(side), n=100)[-1],
        f"Commands a second, {IN_FLIGHT} in flight": lambda side: median(side.rates),
        "Memory a quarter through, MiB": lambda side: side.memory[len(side.memory) // 4],
        "Memory half way, MiB": lambda side: side.memory[len(side.memory) // 2],
        "Memory at the end, MiB": lambda side: side.memory[-1],
    }
    print("| | Bare bot | Rondo | Ratio |\n|---|---|---|---|")
    for name, figure in figures.items():
        theirs, ours = figure(bare), figure(rondo)
        print(f"| {name} | {theirs:.2f} | {ours:.2f} | {ours / theirs:.2f} |")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--tables", type=int, default=10_000)
    parser.add_argument("--commands", type=int, default=100_000)
    parser.add_argument("--folder", help="where the database goes; its disk is part of the time")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory(dir=options.folder) as scratch:
        asyncio.run(measure(options.tables, options.commands, Path(scratch).resolve()))
