"""Kills the real process under load, and audits its database against a ledger of what was sent.

Each command has a number of its own and moves a random amount in two records at once.
"""

import asyncio
import contextlib
import itertools
import json
import random
import re
import shutil
import sqlite3
from collections import Counter
from dataclasses import dataclass, field
from subprocess import DEVNULL

from tests.discord.acting import chat, unawaited
from tests.discord.process import running

PEOPLE_AT_A_TABLE = 3
LONGEST_LIFE = 0.4
"""Seconds under load."""

_NUMBER = re.compile(r"“command (\d+)”")


@dataclass
class Recipe:
    game: str
    setting_up: list
    command: str
    figure: str
    signs: dict
    """Which way a command moves each character's figure."""
    amounts: list
    """They keep the figure within its limits for hundreds of kills."""


RECIPES = [
    Recipe(
        "table system myriad",
        ["char new Vex human soldier", "money +900000", "char new Bo human soldier"],
        "as Vex give {} notes to Bo",
        "money",
        {"Vex": -1, "Bo": 1},
        [*range(1, 10)],
    ),
    Recipe(
        "table system tristat d8",
        ["char new Vex", "char new Bo"],
        "award Vex, Bo {} character",
        "advancement",
        {"Vex": 1, "Bo": 1},
        [*range(-9, 0), *range(1, 10)],
    ),
]


@dataclass
class Table:
    channel: object
    people: list
    recipe: Recipe
    start: dict = field(default_factory=dict)
    amounts: dict = field(default_factory=dict)
    """By the command's number."""
    logged: set = field(default_factory=set)

    @property
    def key(self):
        return f"{self.channel.guild.id}/{self.channel.id}"

    def figures(self, database):
        rows = database.execute(
            "SELECT record FROM records WHERE table_key = ? AND shelf LIKE '%.character'",
            [self.key],
        )
        sheets = [json.loads(record) for (record,) in rows]
        return {sheet["name"]: int(sheet.get(self.recipe.figure, 0)) for sheet in sheets}

    def acknowledged(self):
        replies = [message.text for message in self.channel.history if message.author.bot]
        return _numbers(replies)

    def audit(self, database):
        rows = database.execute("SELECT text FROM log WHERE table_key = ?", [self.key])
        logged, acknowledged = _numbers(text for (text,) in rows), self.acknowledged()
        assert set(logged.values()) <= {1}, "a command acted twice"
        assert set(acknowledged.values()) <= {1}, "a command was answered twice"
        assert self.logged <= logged.keys(), "a stored command has gone"
        assert acknowledged.keys() <= logged.keys(), "an acknowledged command is lost"
        self.logged = set(logged)
        moved = sum(self.amounts[number] for number in logged)
        owed = {name: self.start[name] + sign * moved for name, sign in self.recipe.signs.items()}
        assert self.figures(database) == owed, "the records and the log disagree"
        (log,), (undo,) = (
            database.execute(f"SELECT max(seq) FROM {each} WHERE table_key = ?", [self.key])
            for each in ("log", "changes")
        )
        assert log == undo, "the last command has no undo image"


def _numbers(texts):
    return Counter(int(number) for text in texts for number in _NUMBER.findall(text))


class Killings:
    def __init__(self, fake, folder, seed, servers=4):
        self._fake, self._folder, self._random = fake, folder, random.Random(seed)
        self._numbers = itertools.count()
        self._events = []
        self.tables = []
        for recipe in itertools.islice(itertools.cycle(RECIPES), servers):
            guild = fake.guild()
            people = [guild.member(f"host{number}") for number in range(PEOPLE_AT_A_TABLE)]
            self.tables.append(Table(guild.channel, people, recipe))

    async def set_up(self):
        async with self._running():
            for table in self.tables:
                first, *others = table.people
                hosting = ["host", *(f"host add {other.mention}" for other in others)]
                for line in *hosting, table.recipe.game:
                    await first.slash(table.channel, "do", line)
                player = table.channel.guild.member("ann")
                for line in table.recipe.setting_up:
                    await player.slash(table.channel, "do", line)
                await first.slash(table.channel, "do", table.recipe.command.format(5000))
        with self._remains() as database:
            for table in self.tables:
                table.start = table.figures(database)

    async def kill(self):
        """One life of the bot, which begins with the last chat of the life before, sent again."""
        async with asyncio.TaskGroup() as group:
            async with self._running():
                for event in self._events[-PEOPLE_AT_A_TABLE * len(self.tables) :]:
                    await self._fake.redeliver(event)
                seats = [(table, person) for table in self.tables for person in table.people]
                typing = [group.create_task(self._keep_typing(*seat)) for seat in seats]
                before = len(self._fake.messages) + len(seats)
                await self._fake.until(lambda: len(self._fake.messages) > before)
                await asyncio.sleep(self._random.uniform(0, LONGEST_LIFE))
            for task in typing:
                task.cancel()
        with self._remains() as database:
            assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
            for table in self.tables:
                table.audit(database)

    def totals(self):
        return {
            "sent": sum(len(table.amounts) for table in self.tables),
            "stored": sum(len(table.logged) for table in self.tables),
            "acknowledged": sum(len(table.acknowledged()) for table in self.tables),
        }

    async def _keep_typing(self, table, person):
        fake, channel = self._fake, table.channel
        while True:
            number, amount = next(self._numbers), self._random.choice(table.recipe.amounts)
            table.amounts[number] = amount
            text = f"{table.recipe.command.format(amount)} # command {number}"
            if self._random.random() < 0.5:
                reply = await unawaited(person, channel, text).outcome()
            else:
                asked = await chat(fake, person, channel, text)
                self._events.append(fake.gateway.last)
                channel.awaiting_reply[asked] = asyncio.get_running_loop().create_future()
                reply = await channel.awaiting_reply[asked]
            assert _numbers([reply.text]) == {number: 1}, reply

    @contextlib.asynccontextmanager
    async def _running(self):
        async with running(self._fake, self._folder, output=DEVNULL):
            await self._fake.ready()
            yield

    @contextlib.contextmanager
    def _remains(self):
        """A copy, so that it is the bot that has to recover the files which it left."""
        copies = self._folder / "remains"
        shutil.rmtree(copies, ignore_errors=True)
        copies.mkdir()
        for name in "rondo.db", "rondo.db-wal":
            shutil.copy(self._folder / name, copies)
        with contextlib.closing(sqlite3.connect(copies / "rondo.db")) as database:
            yield database
