"""A stored command through the imitation of Discord, beside a bare discord.py bot.

    python -m benchmarks.door [--count N] [--folder PATH]

Each bot runs in its own process, and they take turns, a command at a time. The time runs from the
event's dispatch to the reply's arrival, and Rondo's includes a commit that is flushed to the disk.
"""

import argparse
import asyncio
import tempfile
import time
from contextlib import AsyncExitStack
from pathlib import Path
from statistics import median, quantiles

from benchmarks.rivals import BOTS, SETTLE, started
from tests.imitation import Imitation

COMMANDS = {
    "roll": lambda turn: "roll body athletics vs 3 +d12",
    "change": lambda turn: f"status Vex {'+-'[turn % 2]}hurt",
}
DOORS = {
    "slash": lambda person, channel, text: person.slash(channel, "do", text),
    "mention": lambda person, channel, text: person.mention(channel, text),
}
WARM_UP = 50


async def seat(stack, folder, command):
    fake = await stack.enter_async_context(Imitation(checks=False))
    guild = fake.guild()
    ann = guild.member("ann")
    await stack.enter_async_context(started(fake, folder, command))
    await fake.ready()
    await ann.slash(guild.channel, "do", "char new Vex human soldier")
    return ann, guild.channel


async def compare(seats, ask, text, count):
    times = {name: [] for name in seats}
    for turn in range(WARM_UP + count):
        for name, (person, channel) in seats.items():
            start = time.perf_counter()
            reply = await ask(person, channel, text(turn))
            times[name].append(1000 * (time.perf_counter() - start))
            assert "Vex" in reply.text, reply
            assert not reply.ephemeral, reply
            await asyncio.sleep(SETTLE)
    return times["bare"][WARM_UP:], times["Rondo"][WARM_UP:]


def spread(times):
    return f"{median(times):.2f} ({quantiles(times, n=20)[-1]:.2f})"


async def main(count, folder):
    print("| Door | Command | Bare, ms: p50 (p95) | Rondo, ms: p50 (p95) | Ratio at p50 |")
    print("|---|---|---|---|---|")
    async with AsyncExitStack() as stack:
        seats = {name: await seat(stack, folder, command) for name, command in BOTS.items()}
        for door, ask in DOORS.items():
            for command, text in COMMANDS.items():
                bare, rondo = await compare(seats, ask, text, count)
                ratio = median(rondo) / median(bare)
                print(f"| {door} | {command} | {spread(bare)} | {spread(rondo)} | {ratio:.2f} |")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--count", type=int, default=500, help="commands for each row")
    parser.add_argument("--folder", help="where the database goes; its disk is part of the time")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory(dir=options.folder) as scratch:
        asyncio.run(main(options.count, Path(scratch).resolve()))
