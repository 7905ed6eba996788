"""Keeps each fight's tracker message true, in the background, so that no reply waits for it."""

import asyncio
import hashlib
import logging
from contextlib import suppress
from dataclasses import dataclass, field

import discord
import msgspec

from bot.discord.delivery import Delivery
from bot.discord.letters import Letter, letters
from bot.discord.mishaps import TROUBLE, may_pass, report
from bot.discord.posts import Posts
from bot.discord.text import first_page
from bot.discord.voices import Voice, new_stamp
from bot.discord.whereabouts import Spot, spot_by_id
from bot.game.game import Board
from bot.game.markup import code
from bot.game.reply import TRACKER, Reply
from bot.store.rows import Post, Unavailable
from bot.table.service import Tables

BETWEEN_EDITS = 1.25
"""Seconds. Changes that come faster are merged, which stays under five edits in five seconds."""
LONGEST_PAUSE = 60

_MORE = f"…and more: {code('tracker')} lists everyone."
_log = logging.getLogger(__name__)


@dataclass
class _Wanted:
    voice: Voice
    repost: bool = False
    stamp: int = field(default_factory=new_stamp)


def digest(board: Board) -> str:
    """Of its text, and after a space of its buttons, which can belong to one moment."""
    parts = (board.text.encode(), msgspec.json.encode(board.choices))
    return " ".join(hashlib.blake2s(part, digest_size=8).hexdigest() for part in parts)


class Trackers:
    def __init__(
        self, client: discord.Client, tables: Tables, posts: Posts, delivery: Delivery
    ) -> None:
        self.workers: dict[str, asyncio.Task[None]] = {}
        self._client = client
        self._tables = tables
        self._store = tables.store
        self._posts = posts
        self._delivery = delivery
        self._wanted: dict[str, _Wanted] = {}
        self._pauses: dict[str, asyncio.Event] = {}
        self._timers: dict[str, asyncio.TimerHandle] = {}
        self._due: set[str] = set()
        self._stopping = False
        tables.watchers.append(self._follow)

    def refresh(self, table: str, spot: Spot, *, repost: bool = False) -> None:
        self._want(table, _Wanted(Voice(self._client, spot), repost))

    def show_now(self, table: str, voice: Voice) -> None:
        """Repost the tracker as somebody's reply, which does not wait out the pause."""
        self._want(table, _Wanted(voice, repost=True))
        self._pauses[table].set()

    async def replace_deleted(self, message: int) -> None:
        post = await self._store.post_at(message)
        if post and post.topic == TRACKER:
            self.refresh(
                post.table, spot_by_id(self._client, post.table, post.channel), repost=True
            )

    def hurry(self) -> None:
        """Finish what is wanted with no pause or second try. The next start does the rest."""
        self._stopping = True
        for timer in self._timers.values():
            timer.cancel()
        for pause in self._pauses.values():
            pause.set()

    def close(self) -> None:
        self.hurry()
        with suppress(ValueError):  # The tables can outlive this client, which can close twice.
            self._tables.watchers.remove(self._follow)
        for worker in self.workers.values():
            worker.cancel()

    async def _follow(self, table: str) -> None:
        if post := await self._store.post(table, TRACKER):
            self.refresh(table, spot_by_id(self._client, post.table, post.channel))

    def _want(self, table: str, wanted: _Wanted) -> None:
        earlier = self._wanted.get(table)
        if wanted.repost or not (earlier and earlier.repost):
            self._wanted[table] = wanted
        if table not in self.workers:
            self._pauses[table] = asyncio.Event()
            self.workers[table] = asyncio.create_task(self._work(table))

    async def _work(self, table: str) -> None:
        pause = BETWEEN_EDITS
        try:
            while wanted := self._wanted.pop(table, None):
                self._pauses[table].clear()
                if await self._is_done_with(table, wanted) or self._stopping:
                    pause = BETWEEN_EDITS
                else:
                    pause, later = min(2 * pause, LONGEST_PAUSE), self._wanted.pop(table, wanted)
                    self._want(table, wanted)
                    self._want(table, later)
                with suppress(TimeoutError):
                    async with asyncio.timeout(0 if self._stopping else pause):
                        await self._pauses[table].wait()
        finally:
            del self.workers[table], self._pauses[table]

    async def _is_done_with(self, table: str, wanted: _Wanted) -> bool:
        try:
            await self._bring_up_to_date(table, wanted)
        except (*TROUBLE, Unavailable) as error:
            _log.warning("The tracker of table %s was not updated: %s", table, error)
            return not (isinstance(error, Unavailable) or may_pass(error))
        except Exception as error:
            report(error, f"the tracker of table {table}")
        return True

    async def _bring_up_to_date(self, table: str, wanted: _Wanted) -> None:
        if table in self._due:
            self._due.remove(table)
            lapsed = await self._tables.tick(table)
            with suppress(*TROUBLE):  # The next claim still needs its clock.
                voice = Voice(self._client, wanted.voice.spot)
                await self._delivery.deliver(voice, lapsed, "", alone=False)
        board, deadline = await self._tables.outlook(table)
        self._wind(table, deadline, wanted.voice.spot)
        old = await self._store.post(table, TRACKER)
        if board:
            await self._show(table, board, old, wanted)
        elif old:
            await self._store.drop_post(table, TRACKER)
            await self._posts.delete(old)

    async def _show(self, table: str, board: Board, old: Post | None, wanted: _Wanted) -> None:
        in_place = old if old and old.phase == board.phase else None
        spot, mark = wanted.voice.spot, digest(board)
        if (in_place and in_place.digest == mark and not wanted.repost) or not (old or spot.posts):
            return
        alike = in_place if in_place and in_place.digest.endswith(mark.split()[-1]) else None
        prompt = alike.prompt if alike else await self._tables.offer(table, board.choices)
        letter = letters(Reply(first_page(board.text, _MORE), choices=board.choices), prompt)[0]
        stays = old if (in_place and not wanted.repost) or not spot.posts else None
        if stays and await self._posts.edit(stays, letter):
            where = stays.channel, stays.message
            await self._store.keep_post(Post(table, TRACKER, *where, board.phase, prompt, mark))
        elif message := await self._post(letter, old, wanted):
            post = Post(table, TRACKER, spot.channel, message, board.phase, prompt, mark)
            await self._store.keep_post(post)
            if old:
                await self._posts.delete(old)
            if spot.pins:
                with suppress(*TROUBLE):  # It works as well unpinned.
                    await self._posts.message(post).pin()

    async def _post(self, letter: Letter, old: Post | None, wanted: _Wanted) -> int | None:
        wanted.voice.begin(wanted.stamp)
        try:
            return await wanted.voice.send(letter)
        except (discord.Forbidden, discord.NotFound):
            if old and old.channel == wanted.voice.spot.channel:  # Or every start would try again.
                await self._store.drop_post(old.table, TRACKER)
            raise

    def _wind(self, table: str, deadline: float | None, spot: Spot) -> None:
        if timer := self._timers.pop(table, None):
            timer.cancel()
        if deadline is not None and not self._stopping:
            wait = max(0, deadline - self._tables.clock())
            self._timers[table] = asyncio.get_running_loop().call_later(
                wait, self._ring, table, spot
            )

    def _ring(self, table: str, spot: Spot) -> None:
        self._due.add(table)
        self.refresh(table, spot)
