"""Replies that Discord would not take yet. They wait in the database, and are tried again."""

import asyncio
import logging
from collections.abc import Sequence

import discord
import msgspec

from bot.discord.letters import sealed
from bot.discord.mishaps import TROUBLE, may_pass, report
from bot.discord.posts import Posts
from bot.discord.voices import Voice
from bot.discord.whereabouts import shard_of, spot_by_id
from bot.game.reply import Choice, File, Reply
from bot.store import outbox
from bot.store.rows import Unavailable, as_json
from bot.table.request import Said
from bot.table.service import Tables

KEPT_FOR = 24 * 3600
FIRST_PAUSE = 1.0
LONGEST_PAUSE = 60
BETWEEN_PARCELS = 0.1
"""Seconds. A backlog leaves most of Discord's 50 requests a second to those who are playing."""

_log = logging.getLogger(__name__)


class Parcel(msgspec.Struct, frozen=True, omit_defaults=True):
    """A reply as the whole channel may see it. Its fields are part of the database format."""

    channel: int
    stamp: int
    delivered: int
    prompt: str
    text: str
    choices: Sequence[Choice] = ()
    files: Sequence[File] = ()
    picture: str = ""
    topic: str = ""
    pings: Sequence[str] = ()
    sealed: bool = False


class Outbox:
    def __init__(self, client: discord.AutoShardedClient, tables: Tables, posts: Posts) -> None:
        self._client = client
        self._store = tables.store
        self._clock = tables.clock
        self._posts = posts
        self._worker: asyncio.Task[None] | None = None
        self._owing = False
        self._closed = False

    async def keep(self, table: str, speaker: str, parcels: Sequence[Parcel]) -> None:
        try:
            for parcel in parcels:
                await outbox.keep(self._store, table, speaker, self._clock(), as_json(parcel))
                _log.warning("A reply at table %s waits for Discord", table)
                self.wake()
        except Unavailable as trouble:
            _log.warning("A reply at table %s is only in its log: %s", table, trouble)

    def wake(self) -> None:
        self._owing = True
        if not self._closed and (self._worker is None or self._worker.done()):
            self._worker = asyncio.create_task(self._work())

    def close(self) -> None:
        self._closed = True
        if self._worker:
            self._worker.cancel()

    async def _work(self) -> None:
        pause = FIRST_PAUSE
        while self._owing:
            await asyncio.sleep(pause)
            self._owing = False
            try:
                cleared = await self._make_a_round()
            except Unavailable:
                cleared = False
            except Exception as error:
                report(error, "the outbox")
                cleared = False
            self._owing |= not cleared
            pause = FIRST_PAUSE if cleared else min(2 * pause, LONGEST_PAUSE)

    async def _make_a_round(self) -> bool:
        """Each is read just before it is sent, since its table may have been erased."""
        await outbox.expire(self._store, self._clock() - KEPT_FOR)
        stuck, number = set(), 0
        while waiting := await outbox.after(self._store, number):
            number, table, packed = waiting
            ours = shard_of(table, self._client.shard_count or 1) in self._client.shards
            if not ours or table in stuck:  # A table's replies stay in their order.
                continue
            if await self._is_done_with(table, packed):
                await outbox.drop(self._store, number)
            else:
                stuck.add(table)
            await asyncio.sleep(BETWEEN_PARCELS)
        return not stuck

    async def _is_done_with(self, table: str, packed: str) -> bool:
        try:
            await self._send(table, msgspec.json.decode(packed, type=Parcel))
        except TROUBLE as error:
            _log.warning("A late reply at table %s failed: %s", table, error)
            return not may_pass(error)
        except Unavailable:
            return False
        except Exception as error:
            report(error, f"a late reply at table {table}")
        return True

    async def _send(self, table: str, parcel: Parcel) -> None:
        if parcel.topic and await outbox.is_outdated(self._store, table, parcel.topic, parcel.text):
            return
        voice = Voice(self._client, spot_by_id(self._client, table, parcel.channel))
        voice.begin(parcel.stamp, parcel.delivered)
        if parcel.sealed:
            await voice.send(sealed(parcel.text, parcel.prompt))
            return
        reply = Reply(
            parcel.text,
            choices=parcel.choices,
            files=parcel.files,
            picture=parcel.picture,
            topic=parcel.topic,
        )
        stage = self._posts.stage(table, reply)
        await self._posts.publish(voice, Said(reply, parcel.prompt), stage, parcel.pings)
