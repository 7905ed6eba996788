"""The real client, in this process, connected to the imitation with a Host and two players."""

import asyncio
import contextlib
import itertools
import logging
import time

import discord
import pytest

from bot.dice.source import random_source
from bot.discord import catching_up, outbox, tracker
from bot.discord.client import Rondo
from bot.game.people import Member
from bot.games import GAMES
from bot.table.request import Place, Request
from bot.table.service import Tables
from bot.terminal.door import People


async def _at_once(shard, *, initial):
    """discord.py would wait five seconds before every identify but the first."""


class Bot:
    """`source` rolls the dice, and `skew` is added to the clock. Only the store survives a stop."""

    def __init__(self, fake, store, games, reads_chat):
        self.source = random_source(1)
        self.time, self.skew = time.time, 0
        self.options = {"commands_a_minute": 0}
        self._fake, self._store, self.games, self._reads_chat = fake, store, games, reads_chat

    async def start(self):
        self.tables = Tables(
            self._store,
            self.games,
            lambda sides: self.source(sides),
            clock=lambda: self.time() + self.skew,
        )
        self.client = Rondo(self.tables, reads_chat=self._reads_chat, **self.options)
        self.client._connection.guild_ready_timeout = 0.01
        self.client._hooks["before_identify"] = _at_once
        await self.client.login(self._fake.token)
        self._connection = asyncio.create_task(self.client.connect())
        await self._fake.ready()
        await self.client.wait_until_ready()

    async def stop(self):
        await self._handled()
        await self.client.close()
        with contextlib.suppress(discord.ConnectionClosed):
            await self._connection

    async def restart(self):
        await self.stop()
        await self.start()

    async def data(self, channel, person, text):
        """The `data` of a command's reply, which Discord is never sent."""
        place, speaker = Place(str(channel.guild.id), str(channel.id)), Member(str(person.id), "")
        answer = await self.tables.say(Request(place, speaker, text, People()))
        return answer.said[0].reply.data

    async def settled(self):
        """Wait until every event has been dealt with, and every tracker is up to date."""
        await self._handled()
        while workers := list(self.client._trackers.workers.values()):
            await asyncio.wait(workers)
            await self._handled()

    async def outbox_emptied(self):
        await self.settled()
        await asyncio.wait_for(asyncio.shield(self.client._outbox._worker), 10)
        assert not await self.rows("outbox")

    async def rows(self, table):
        return list(await self._store.run(f"SELECT * FROM {table}"))

    async def _handled(self):
        await self._fake.caught_up()
        names = ("discord.py: on_", "CommandTree-invoker")
        if handlers := [task for task in asyncio.all_tasks() if task.get_name().startswith(names)]:
            await asyncio.wait(handlers, timeout=5)


@pytest.fixture
def settings():
    """Arguments for the imitation. A test parametrizes this to change them."""
    return {}


@pytest.fixture
def games():
    return GAMES


@pytest.fixture
def imitated(settings):
    return {"edit_window": 0.01} | settings


@pytest.fixture
async def bot(fake, guild, store, games, settings, monkeypatch, caplog):
    """Fails the test if an error is logged. One that expects an error calls `caplog.clear()`."""
    monkeypatch.setattr(tracker, "BETWEEN_EDITS", 0.005)
    monkeypatch.setattr(catching_up, "BETWEEN_TABLES", 0.001)
    monkeypatch.setattr(outbox, "FIRST_PAUSE", 0.005)
    monkeypatch.setattr(outbox, "BETWEEN_PARCELS", 0.001)
    bot = Bot(fake, store, games, settings.get("message_content", False))
    await bot.start()
    yield bot
    await bot.stop()
    records = [*caplog.get_records("setup"), *caplog.get_records("call"), *caplog.records]
    assert not [record.getMessage() for record in records if record.levelno >= logging.ERROR]


@pytest.fixture
async def fight(bot, channel, hal, ann):
    """Ann's Vex, with a raygun in hand and the first turn, against Hal's two mercenaries."""
    await hal.slash(channel, "do", "host")
    await ann.slash(channel, "do", "char new Vex human soldier")
    await ann.slash(channel, "do", "char item add raygun pistol")
    await ann.slash(channel, "do", "char item set raygun pistol in hand")
    await hal.slash(channel, "do", "fight start")
    await ann.slash(channel, "do", "join")
    await hal.slash(channel, "do", "spawn 2 typical human mercenary")
    await hal.slash(channel, "do", "initiative ready")
    await hal.slash(channel, "do", "status everyone -reeling -focused")
    await bot.settled()


@pytest.fixture
async def attack(fight, bot, channel, hal):
    """An attack that awaits Ann's defence. Its dice show 4, 4, 4, and all later ones show 1."""
    await hal.slash(channel, "do", "next")
    await bot.settled()
    faces = itertools.chain([4, 4, 4], itertools.repeat(1))
    bot.source = lambda sides: next(faces)
    return await hal.slash(channel, "do", "as Mercenary 1 attack Vex")
