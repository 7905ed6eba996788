"""Keeps each fight's tracker message true, in the background, so that no reply waits for it."""

import asyncio
import hashlib
import logging
from contextlib import suppress
from dataclasses import dataclass

import discord

from bot.discord.delivery import Delivery
from bot.discord.letters import letters
from bot.discord.text import first_page
from bot.discord.voices import Voice
from bot.discord.whereabouts import shard_of, spot_by_id
from bot.game.game import Board
from bot.game.markup import code
from bot.game.reply import TRACKER, Reply
from bot.store.rows import Post
from bot.table.service import Tables

BETWEEN_EDITS = 1.25
"""Seconds. Changes that come faster are merged, which stays under five edits in five seconds."""

_MORE = f"…and more: {code('tracker')} lists everyone."
_log = logging.getLogger(__name__)


@dataclass
class _Wanted:
    voice: Voice
    repost: bool = False


class Trackers:
    def __init__(self, client: discord.Client, tables: Tables, delivery: Delivery) -> None:
        self._client = client
        self._tables = tables
        self._store = tables.store
        self._delivery = delivery
        self._wanted: dict[str, _Wanted] = {}
        self._workers: dict[str, asyncio.Task[None]] = {}
        self._pauses: dict[str, asyncio.Event] = {}
        self._timers: dict[str, asyncio.TimerHandle] = {}
        self._due: set[str] = set()

    def refresh(self, table: str, voice: Voice, *, repost: bool = False) -> None:
        earlier = self._wanted.get(table)
        if not (earlier and earlier.repost) or repost:
            self._wanted[table] = _Wanted(voice, repost)
        if table not in self._workers:
            self._pauses[table] = asyncio.Event()
            self._workers[table] = asyncio.create_task(self._work(table))

    def show_now(self, table: str, voice: Voice) -> None:
        """Repost the tracker as somebody's reply, which does not wait out the pause."""
        self.refresh(table, voice, repost=True)
        self._pauses[table].set()

    async def catch_up(self, shard: int) -> None:
        """After a restart: mend trackers that the last process left behind, and wind the clocks."""
        for post in await self._store.posts_on(TRACKER):
            if shard_of(post.table, self._client.shard_count or 1) == shard:
                self.refresh(post.table, self._voice_at(post))
                await asyncio.sleep(0.05)

    async def finish(self) -> None:
        while self._workers:
            await asyncio.wait(self._workers.values())

    async def replace_deleted(self, message: int) -> None:
        post = await self._store.post_at(message)
        if post and post.topic == TRACKER:
            self.refresh(post.table, self._voice_at(post), repost=True)

    def close(self) -> None:
        for timer in self._timers.values():
            timer.cancel()
        for worker in self._workers.values():
            worker.cancel()

    def _voice_at(self, post: Post) -> Voice:
        return Voice(self._client, spot_by_id(self._client, post.channel))

    async def _work(self, table: str) -> None:
        try:
            while wanted := self._wanted.pop(table, None):
                self._pauses[table].clear()
                try:
                    await self._bring_up_to_date(table, wanted)
                except discord.HTTPException as error:
                    _log.warning("Discord refused the tracker of table %s: %s", table, error)
                except Exception:
                    _log.exception("The tracker of table %s could not be updated", table)
                with suppress(TimeoutError):
                    async with asyncio.timeout(BETWEEN_EDITS):
                        await self._pauses[table].wait()
        finally:
            del self._workers[table], self._pauses[table]

    async def _bring_up_to_date(self, table: str, wanted: _Wanted) -> None:
        if table in self._due:
            self._due.remove(table)
            lapsed = await self._tables.tick(table)
            with suppress(discord.HTTPException):  # The next claim still needs its clock.
                await self._delivery.deliver(wanted.voice, lapsed, "", alone=False)
        board, deadline = await self._tables.outlook(table)
        self._wind(table, deadline, wanted.voice)
        old = await self._store.post(table, TRACKER)
        if board:
            await self._show(table, board, old, wanted)
        elif old:
            await self._store.drop_post(table, TRACKER)
            await self._delivery.delete(old)

    async def _show(self, table: str, board: Board, old: Post | None, wanted: _Wanted) -> None:
        digest = hashlib.blake2s(board.text.encode(), digest_size=8).hexdigest()
        in_place = old if old and old.phase == board.phase else None
        if in_place and in_place.digest == digest and not wanted.repost:
            return
        prompt = in_place.prompt if in_place else await self._tables.offer(table, board.choices)
        letter = letters(Reply(first_page(board.text, _MORE), choices=board.choices), prompt)[0]
        spot = wanted.voice.spot
        stays = old if (in_place and not wanted.repost) or not spot.posts else None
        if stays and await self._delivery.edit(stays, letter):
            where = stays.channel, stays.message
            await self._store.keep_post(Post(table, TRACKER, *where, board.phase, prompt, digest))
        elif message := await wanted.voice.send(letter):
            post = Post(table, TRACKER, spot.channel, message, board.phase, prompt, digest)
            await self._store.keep_post(post)
            if old:
                await self._delivery.delete(old)
            if spot.pins:
                with suppress(discord.HTTPException):  # It works as well unpinned.
                    await self._delivery.message(post).pin()

    def _wind(self, table: str, deadline: float | None, voice: Voice) -> None:
        if timer := self._timers.pop(table, None):
            timer.cancel()
        if deadline is not None:
            wait = max(0, deadline - self._tables.clock())
            self._timers[table] = asyncio.get_running_loop().call_later(
                wait, self._ring, table, voice
            )

    def _ring(self, table: str, voice: Voice) -> None:
        self._due.add(table)
        self.refresh(table, voice)
