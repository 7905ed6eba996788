"""Text-to-reply time for never-repeated rolls, storage aside, beside Avrae's d20.

    python -m benchmarks.rolls [--d20 PYTHON]

d20 pins an old lark, so it runs in an environment of its own. The two take turns, a batch at a
time, and each counts only its own CPU time.
"""

import argparse
import asyncio
import random
import subprocess
import time
from statistics import median

from bot.dice.source import random_source
from bot.game.markdown import markdown
from bot.game.records import Records
from bot.games import GAMES
from bot.table.service import Tables
from bot.terminal import door

D20_BY_UV = ["uv", "run", "--no-project", "--isolated", "--with", "d20==1.1.2", "python"]
D20_BATCHES = """
import sys, time, d20
roller = d20.Roller()
for count in map(int, sys.stdin):
    start = time.process_time()
    for _ in range(count):
        roller._parse_cache.clear()
        str(roller.roll("(1d8,1d6,1d12)kh1"))
    print((time.process_time() - start) / count, flush=True)
"""
BATCH = 100
SIZES = ["d4", "d6", "d8", "d10", "d12"]
TRAITS = ["body", "speed", "mind", "will"]
SKILLS = ["athletics", "fighting", "shooting", "tactics", "negotiation", "questioning"]


def loose(count):
    return lambda pick: pick.choices(SIZES, k=count)


def from_the_sheet(traits, skills, bonuses):
    return lambda pick: [
        *pick.sample(TRAITS, traits),
        *pick.sample(SKILLS, skills),
        *(f"+{size}" for size in pick.choices(SIZES, k=bonuses)),
    ]


CASES = {
    "3 loose dice, no character": (0, loose(3)),
    "12 loose dice, no character": (0, loose(12)),
    "Trait, skill and bonus, table of 1": (1, from_the_sheet(1, 1, 1)),
    "Trait, skill and bonus, table of 200": (200, from_the_sheet(1, 1, 1)),
    "3 Traits, 4 skills, 4 bonuses, table of 1": (1, from_the_sheet(3, 4, 4)),
    "3 Traits, 4 skills, 4 bonuses, table of 200": (200, from_the_sheet(3, 4, 4)),
}


def bare_check(pick):
    return ["vs", str(pick.randint(2, 99)), f"{pick.randint(-9, 9):+}"]


def skill_check(pick):
    stat, difficulty = pick.choice(["body", "mind", "soul"]), pick.choice(["easy", "difficult"])
    return [stat, "computers", "networks", difficulty, f"{pick.randint(-9, 9):+}"]


CHECKS = {
    "Tri-Stat: vs 7 +2, no character": (0, bare_check),
    "Tri-Stat: Skill check of 5 parts, table of 1": (1, skill_check),
    "Tri-Stat: Skill check of 5 parts, table of 200": (200, skill_check),
}
MYRIAD = [], ["char new Hero{} human soldier", "char set athletics 2"]
TRI_STAT = (
    ["@hal host", "@hal table system tristat d8"],
    ["char new Hero{}", "char set computers 2 networks"],
)


def requests(terms):
    """Rolls of which no two are the same text, by their dice and their mix of capitals."""
    pick, seen = random.Random(1), set()
    while True:
        text = " ".join(["roll", *terms(pick)])
        text = "".join(char.upper() if pick.random() < 0.5 else char for char in text)
        if text not in seen:
            seen.add(text)
            yield door.request(text)


async def table_of(tables, characters, game=MYRIAD):
    records, (lines, for_each) = Records(), game
    for number in range(characters):
        speaker = f"@p{number} " if number else ""
        lines = [*lines, *(speaker + line.format(number) for line in for_each)]
    for line in lines:
        call = tables.call(door.request(line), "table", records)
        ok, reply = await tables.dispatcher.run(call)
        assert ok, reply.text
        records.apply(call.table.writes())
        records.revision += 1
    return records


async def time_batch(tables, records, rolls):
    batch = [next(rolls) for _ in range(BATCH)]
    start = time.process_time()
    for request in batch:
        ok, reply = await tables.dispatcher.run(tables.call(request, "table", records))
        markdown(reply.text)
        assert ok, reply.text
    return (time.process_time() - start) / BATCH


async def measure(time_d20, batches):
    tables = Tables(None, GAMES, random_source())
    print(f"{'':46}{'Rondo':>9}{'d20':>9}{'ratio':>7}")
    for name, (characters, terms) in (CASES | CHECKS).items():
        game = TRI_STAT if name in CHECKS else MYRIAD
        records, rolls = await table_of(tables, characters, game), requests(terms)
        pairs = [(await time_batch(tables, records, rolls), time_d20()) for _ in range(batches)]
        ours, theirs = (median(times) * 1e6 for times in zip(*pairs, strict=True))
        ratio = median(mine / other for mine, other in pairs)
        print(f"{name:46}{ours:6.0f} µs{theirs:6.0f} µs{ratio:7.2f}")


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--d20", metavar="PYTHON", help="an interpreter that has d20 1.1.2")
    parser.add_argument("--batches", type=int, default=30, choices=range(1, 101), metavar="1-100")
    options = parser.parse_args()
    command = [*([options.d20] if options.d20 else D20_BY_UV), "-c", D20_BATCHES]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as d20:

        def time_d20():
            print(BATCH, file=d20.stdin, flush=True)
            return float(d20.stdout.readline())

        asyncio.run(measure(time_d20, options.batches))


if __name__ == "__main__":
    main()
