"""Every command of both games through every door, with the slowest named.

    python -m benchmarks.commands [--repeats N] [--slowest N] [--folder PATH]

Each command is tried at the prepared tables of `tests/sweep` until one of its examples is carried
out. One that never is gets timed on its refusal. The database is put back before every try. The
client shares a process with the imitation, and a time runs to the first reply, so it leaves out
work that is handed to a worker. Ratios are to `sum d6`, the least that is stored, by the same door.
"""

import argparse
import asyncio
import sqlite3
import tempfile
import time
from contextlib import closing
from pathlib import Path
from statistics import median, quantiles

import discord
import yarl

from bot.dice.source import random_source
from bot.discord import tracker
from bot.game import forecast
from bot.game.people import Member
from bot.game.reply import Choice, Uses
from bot.games import GAMES
from bot.store.opening import open_store
from bot.table.request import Place, Request
from bot.terminal import render
from bot.terminal.door import People
from tests.discord.conftest import Bot
from tests.imitation import Imitation
from tests.imitation.world.interactions import Interaction, Trigger
from tests.imitation.world.layout import Component
from tests.sweep.lines import VICTIM, addressed, commands
from tests.sweep.tables import HOME_MADE, SCRIPTS

DOORS = "terminal", "slash", "mention", "button"
LEAST = "sum d6"


class Scene:
    """One prepared table, to which the database can be put back."""

    def __init__(self, bot, guild, people, path):
        self._bot, self._path, self.people = bot, path, people
        self.channel = guild.text_channel("game")
        self._frozen = sqlite3.connect(":memory:")

    async def lay(self, script):
        for name, _, line in (line.partition(" ") for line in script.split("\n") if line):
            files = {"home.toml": HOME_MADE} if line == "homebrew add" else None
            self._message = await self.people[name].slash(self.channel, "do", line, files=files)
        await self._bot.settled()
        with closing(sqlite3.connect(self._path)) as database:
            database.backup(self._frozen)

    async def say(self, name, line):
        place = Place(str(self.channel.guild.id), str(self.channel.id))
        speaker = Member(str(self.people[name].id), name)
        return await self._bot.tables.say(Request(place, speaker, line, People()))

    async def rewind(self):
        await self._bot.settled()
        with closing(sqlite3.connect(self._path)) as database:
            self._frozen.backup(database)
        self._bot.tables._cache._tables.clear()
        self._bot.source = random_source(1)
        return (await self.say("hal", "char list")).table  # Which brings it into memory.

    async def time(self, door, name, line):
        table, person = await self.rewind(), self.people[name]
        prompt = await self._bot.tables.offer(table, [Choice("Go", line, Uses.MANY)])
        start = time.perf_counter()
        if door == "terminal":
            render.as_json(await self.say(name, line))
        elif door == "slash":
            await person.slash(self.channel, "do", line)
        elif door == "mention":
            await person.mention(self.channel, line)
        else:
            data = {"component_type": Component.BUTTON, "custom_id": f"rondo:{prompt}:0"}
            await Interaction(
                person, self.channel, Trigger.COMPONENT, data, self._message
            ).outcome()
        return 1000 * (time.perf_counter() - start)


async def carried_out(game, command, scenes):
    """A scene, a person and a line that work, or None."""
    for scene in scenes:
        for example in command.examples:
            line = addressed(example, scene.people["bob"], scene.channel)
            for name, text in (
                ("hal" if command.host else "ann", line),
                ("bob", line),
                ("hal", f"allow as {VICTIM[game]} {line}"),
            ):
                await scene.rewind()
                if (await scene.say(name, text)).ok:
                    return scene, name, text
    return None


async def measure(game, bot, guild, path, repeats):
    people = {name: guild.member(name) for name in ("hal", "ann", "bob")}
    scenes = []
    for script in (script for (each, _), script in SCRIPTS.items() if each == game):
        scenes.append(Scene(bot, guild, people, path))
        await scenes[-1].lay(script)
    times, refused = {}, 0
    for command in commands(game):
        found = await carried_out(game, command, scenes)
        refused += found is None
        scene, name, line = found or (scenes[0], "hal", command.examples[0])
        for door in DOORS:
            pairs = [
                (await scene.time(door, name, line), await scene.time(door, name, LEAST))
                for _ in range(repeats)
            ]
            times.setdefault(door, {})[command.name] = [*map(median, zip(*pairs, strict=True))]
    return times, refused


def report(game, times, refused, slowest):
    print(f"\n{game}: {len(times['slash'])} commands, {refused} of them timed on a refusal\n")
    print(f"| Door | `{LEAST}`, ms | Median | 95th percentile | Slowest |\n|---|---|---|---|---|")
    for door, pairs in times.items():
        least = median(least for _, least in pairs.values())
        ratios = {name: took / least for name, (took, _) in pairs.items()}
        worst = sorted(ratios, key=ratios.get, reverse=True)[:slowest]
        named = ", ".join(f"`{name}` {ratios[name]:.1f}" for name in worst)
        spread = f"{median(ratios.values()):.1f} | {quantiles(ratios.values(), n=20)[-1]:.1f}"
        print(f"| {door} | {least:.1f} | {spread} | {named} |")


async def main(options, folder):
    async with Imitation(checks=False, edit_window=0.001) as fake:
        discord.http.Route.BASE = fake.api_url
        discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(fake.gateway_url)
        guild = fake.guild()
        for game in GAMES:
            path = folder / f"{game.id}.db"
            async with open_store(path) as store:
                bot = Bot(fake, store, GAMES, reads_chat=False)
                await bot.start()
                times, refused = await measure(game.id, bot, guild, path, options.repeats)
                await bot.stop()
            report(game.id, times, refused, options.slowest)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--repeats", type=int, default=5)
    parser.add_argument("--slowest", type=int, default=3, help="how many to name")
    parser.add_argument("--folder", help="where the database goes; its disk is part of the time")
    options = parser.parse_args()
    tracker.BETWEEN_EDITS, forecast.MOST_FIGHTS = 0, 1
    with tempfile.TemporaryDirectory(dir=options.folder) as scratch:
        asyncio.run(main(options, Path(scratch)))
