"""What gifts cost in play: the clicks that an attack needs, and its time with 40 gifts and none.

    python -m benchmarks.gifts [--fights N] [--count N]

Clicks: three random starting characters fight four Typical enemies under the default settings.
Everyone attacks in turn, and each question gets a random answer. Every press counts, whoever makes
it, until the attack asks nothing more.

Time: one attack that hits and wounds, on real SQLite, by a character with no gifts and by several
with 40 random ones. Any claim is passed, and that is part of the time.
"""

import argparse
import asyncio
import random
import tempfile
import time
from collections import deque
from pathlib import Path
from statistics import median, quantiles

from bot.games import GAMES
from bot.myriad.catalogue.books import CAREERS, GIFTS, LEGACIES
from bot.store.opening import open_store
from bot.table.service import Tables
from bot.terminal import door

ROUNDS = 4
GIFTED = 40
BUILDS = 10
PLAYERS = {"ann": "Vex", "bob": "Kess", "cat": "Orn"}
ENEMIES = ["Grix", "Mog", "Zed", "Tull"]


class Play:
    def __init__(self, store, face):
        self.tables = Tables(store, GAMES, face)

    async def attempt(self, line):
        return await self.tables.say(door.request(line))

    async def say(self, *lines):
        for line in lines:
            answer = await self.attempt(line)
            assert answer.ok, (line, answer)
        return answer

    async def see_through(self, answer, choose):
        """Answer an attack's questions until there are none, and count the presses."""
        clicks = 0
        while asked := [said for said in answer.said if questions(said)]:
            option = choose(questions(asked[0]))
            answer = await self.tables.press(door.request("@hal "), asked[0].prompt, option)
            assert answer.ok, answer
            clicks += 1
        return clicks


def questions(said):
    choices = enumerate(said.reply.choices)
    return {at: choice.command for at, choice in choices if choice.about.startswith("attack")}


async def fight(store, seed):
    """The clicks of each attack in one fight, and whether it was on a player."""
    pick = random.Random(seed)
    play = Play(store, lambda sides: pick.randint(1, sides))
    await play.say("@hal host", f"@hal fight start {pick.choice(['close', 'near'])}")
    for player, name in PLAYERS.items():
        await play.say(f"@{player} char new random named {name}", f"@{player} join")
    for name in ENEMIES:
        origin = " ".join(pick.choice([*each.values()]).name for each in (LEGACIES, CAREERS))
        await play.say(f"@hal spawn typical {origin} named {name}")
    await play.say("@hal initiative ready")
    clicks, heroes = [], [*PLAYERS.values()]
    for side, foes in [(heroes, ENEMIES), (ENEMIES, heroes)] * ROUNDS:
        for name in side:
            await play.attempt(f"@hal as {name} recover")
            answer = await play.attempt(f"@hal as {name} attack {pick.choice(foes)}")
            if answer.ok:
                presses = await play.see_through(answer, lambda asks: pick.choice([*asks]))
                clicks.append((presses, foes is heroes))
        await play.attempt("@hal next")
    return clicks


class Duel(Play):
    def __init__(self, store):
        self._faces, self.times = deque(), []
        super().__init__(store, lambda _: self._faces.popleft() if self._faces else 2)

    async def set_up(self, gifts, seed):
        await self.say("@hal host", "@ann char new Vex human soldier")
        for gift in (await self.say("@ann sheet")).said[0].reply.data["gifts"]:
            await self.say(f"@hal as Vex allow gift remove {gift}")
        active = [gift.name for gift in GIFTS.values() if gift.powers]
        random.Random(seed).shuffle(active)
        while gifts:
            gifts -= (await self.attempt(f"@hal as Vex allow gift add {active.pop()}")).ok
        await self.say(
            "@hal fight start close",
            "@ann join",
            "@hal spawn typical human laborer named Grix",
            "@hal initiative ready first players",
            "@hal status everyone -reeling -focused",
        )

    async def attack(self):
        self._faces.extend([4, 4])
        start = time.perf_counter()
        answer = await self.say("@hal as Vex allow attack Grix with punch")
        clicks = await self.see_through(answer, max)
        self.times.append(1000 * (time.perf_counter() - start))
        assert "Hurt" in (await self.say("@hal sheet Grix")).said[0].reply.text
        await self.say(*["@hal undo"] * (1 + clicks))


async def count_clicks(folder, fights):
    attacks = []
    for seed in range(fights):
        async with open_store(folder / f"fight{seed}.db") as store:
            attacks += await fight(store, seed)
    print("| Attacks | Number | Median clicks | 95th percentile | Most |\n|---|---|---|---|---|")
    for name, kinds in {"All": (False, True), "By players": [False], "On players": [True]}.items():
        clicks = [presses for presses, on_a_player in attacks if on_a_player in kinds]
        tail = quantiles(clicks, n=20)[-1]
        print(f"| {name} | {len(clicks)} | {median(clicks):g} | {tail:g} | {max(clicks)} |")


async def time_gifts(folder, count):
    ratios = []
    for seed in range(BUILDS):
        async with open_store(folder / f"a{seed}.db") as a, open_store(folder / f"b{seed}.db") as b:
            plain, gifted = Duel(a), Duel(b)
            await plain.set_up(0, seed)
            await gifted.set_up(GIFTED, seed)
            for duel in [plain, gifted] * count:
                await duel.attack()
            ratios.append(median(gifted.times) / median(plain.times))
    print(f"{GIFTED} gifts over none, {BUILDS} builds: median {median(ratios):.2f}x", end="")
    print(f", worst {max(ratios):.2f}x. With none, {median(plain.times):.1f} ms")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--fights", type=int, default=100)
    parser.add_argument("--count", type=int, default=50, help="timed attacks by each character")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(count_clicks(Path(scratch), options.fights))
        asyncio.run(time_gifts(Path(scratch), options.count))
