"""Autocomplete over the full catalogue, and the commands that make and show characters.

    python -m benchmarks.autocomplete

From the text to the reply, storage aside. The goal for autocomplete is 5 ms a keystroke.
"""

import asyncio
import time
from statistics import median, quantiles

from msgspec.structs import replace

from bot.dice.source import random_source
from bot.game.records import Records
from bot.games import GAMES
from bot.myriad.catalogue.books import GEAR, GIFTS
from bot.table import completion
from bot.table.service import Tables
from bot.terminal import door

RUNS = 100
GIFT_NAMES = [gift.name for gift in GIFTS.values() if not (gift.choice or gift.gear)]
GEAR_NAMES = [gear.name for gear in GEAR.values()]
TYPED = {
    "lookup": [*GIFT_NAMES[::12], *GEAR_NAMES[::12], "no such thing at all"],
    "char gift add": GIFT_NAMES[::12],
    "buy": GEAR_NAMES[::12],
    "barter": [f"aramid for {name}" for name in GEAR_NAMES[::24]],
}
LARGE = [
    *(f"char gift add {name}" for name in GIFT_NAMES[:85]),
    *(f"char item add {name}" for name in GEAR_NAMES[:90]),
    *["money +1 # wages"] * 100,
]


class Table:
    def __init__(self):
        self.tables, self.records = Tables(None, GAMES, random_source(1)), Records()

    def call(self, line, upload=None):
        return self.tables.call(replace(door.request(line), upload=upload), "table", self.records)

    async def say(self, line, upload=None, *, keep=False):
        call = self.call(line, upload)
        ok, reply = await self.tables.dispatcher.run(call)
        assert ok, reply.text
        if keep:
            self.records.apply(call.table.writes())
            self.records.revision += 1
        return reply

    async def complete(self, line):
        call = self.call(line)
        return completion.complete(call, self.tables.dispatcher.verbs[call.game])


async def report(name, runs):
    times = []
    for run in runs:
        start = time.process_time()
        await run
        times.append((time.process_time() - start) * 1e3)
    worst = quantiles(times, n=100, method="inclusive")[-1]
    print(f"{name:34}{median(times):7.2f} ms{worst:7.2f} ms")


async def measure():
    table = Table()
    await table.say("char new Vex human soldier", keep=True)
    print(f"{'':34}{'median':>10}{'99th':>10}")
    for verb, names in TYPED.items():
        keystrokes = [f"{verb} {name[:typed]}" for name in names for typed in range(len(name) + 1)]
        await report(f"autocomplete: {verb}", map(table.complete, keystrokes))
    await report("lookup", (table.say(f'lookup "{name}"') for name in GIFT_NAMES))
    await report("char new", (table.say("char new Kit towser pilot") for _ in range(RUNS)))
    for size, lines in (("new", []), ("large", LARGE)):
        for line in lines:
            await table.say(line, keep=True)
        text = (await table.say("char export")).files[0].text
        file = text.replace("Name: Vex", "Name: Kit").encode()
        for line, upload in (("sheet", None), ("char export", None), ("char import", file)):
            await report(
                f"{line}, {size} character", (table.say(line, upload) for _ in range(RUNS))
            )


if __name__ == "__main__":
    asyncio.run(measure())
