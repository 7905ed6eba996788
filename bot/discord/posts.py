"""Posts public replies, and keeps one message for each topic, showing its newest stage."""

import asyncio
import logging
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple
from weakref import WeakValueDictionary

import discord
from msgspec.structs import replace

from bot.discord.letters import Letter, letters, note
from bot.discord.mishaps import TROUBLE, may_pass
from bot.discord.voices import Voice, permitted
from bot.discord.whereabouts import spot_by_id
from bot.game.markup import mention
from bot.game.reply import Reply
from bot.store.rows import Post, Unavailable
from bot.store.store import Store
from bot.table.request import Said

_log = logging.getLogger(__name__)


class _Shown(NamedTuple):
    turn: int
    post: Post
    letter: Letter
    open: bool


@dataclass
class _Topic:
    """Lives for as long as any reply on it is on its way."""

    table: str
    name: str
    turns: int = 0
    shown: _Shown | None = None
    touched: set[tuple[int, int]] = field(default_factory=set)
    """The messages that have been edited or deleted, each with the turn that did it."""
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)


class Stage(NamedTuple):
    topic: _Topic
    turn: int


class Posts:
    def __init__(self, client: discord.Client, store: Store) -> None:
        self._client = client
        self._store = store
        self._topics: WeakValueDictionary[tuple[str, str], _Topic] = WeakValueDictionary()

    def stage(self, table: str, reply: Reply) -> Stage | None:
        """A reply's place among those on its topic. Take it as soon as the reply is committed."""
        if not reply.topic:
            return None
        topic = self._topics.setdefault((table, reply.topic), _Topic(table, reply.topic))
        topic.turns += 1
        return Stage(topic, topic.turns)

    async def publish(
        self,
        voice: Voice,
        said: Said,
        stage: Stage | None,
        pings: Sequence[str],
        *,
        pressed: bool = False,
        asked_for: bool = False,
    ) -> None:
        """Whoever asked is answered at once. Only the tidying up waits for other stages."""
        reply, message = said.reply, None
        pages = letters(reply, said.prompt, pings)
        if stage is None:
            await _post(voice, pages)
            return
        editable = len(pages) == 1 and not reply.repost
        if editable and pressed and (message := await voice.rewrite(pages[0], private=False)):
            stage.topic.touched.add((message, stage.turn))
        # An interaction that has expired can no longer be answered, only shown its effect.
        unanswerable = editable and pressed and not voice.whispers
        if message is None and asked_for and not unanswerable:
            message = await _post(voice, pages)
        async with stage.topic.lock:
            await self._take_turn(voice, reply, stage, pages, message, editable=editable)
            shown = stage.topic.shown
            edited = shown and (shown.post.message, stage.turn) in stage.topic.touched
            await self._mend(voice, stage.topic)
        if edited and pings:  # An edit notifies nobody.
            await voice.send(note(_addressed(reply, pings), pings))

    def message(self, post: Post) -> discord.PartialMessage:
        return self._client.get_partial_messageable(post.channel).get_partial_message(post.message)

    async def edit(self, post: Post, letter: Letter) -> bool:
        """False if the message is gone, or cannot be edited where it is."""
        spot = spot_by_id(self._client, post.table, post.channel)
        if not spot.sees:
            return False
        try:
            await self.message(post).edit(**permitted(letter, spot).as_edit())
        except discord.HTTPException as error:
            if may_pass(error):
                raise
            if isinstance(error, discord.NotFound | discord.Forbidden):
                await self._remember(post, keep=False)
            return False
        return True

    async def delete(self, post: Post) -> None:
        if spot_by_id(self._client, post.table, post.channel).sees:
            with suppress(*TROUBLE):
                await self.message(post).delete()

    async def _take_turn(
        self,
        voice: Voice,
        reply: Reply,
        stage: Stage,
        pages: Sequence[Letter],
        message: int | None,
        *,
        editable: bool,
    ) -> None:
        """Make this stage's message the topic's, unless a later stage has got there first."""
        topic, turn = stage
        post = Post(topic.table, topic.name, voice.spot.channel, message or 0)
        if topic.shown and topic.shown.turn > turn:
            if message and message != topic.shown.post.message:
                await self.delete(post)
            return
        old = None if reply.opens else await self._store.post(topic.table, topic.name)
        if not message and editable and old and await self.edit(old, pages[0]):
            post = old
            topic.touched.add((old.message, turn))
        elif not message:
            post = replace(post, message=await _post(voice, pages) or 0)
        stays_open = bool(post.message and reply.choices and not reply.closes)
        if post != old if stays_open else old:
            await self._remember(post, keep=stays_open)
        if post.message:
            topic.shown = _Shown(turn, post, pages[-1], stays_open)
            if old and old.message != post.message:
                topic.touched.add((old.message, turn))
                await self.delete(old)

    async def _mend(self, voice: Voice, topic: _Topic) -> None:
        """Requests that were under way together may have reached Discord in any order."""
        shown = topic.shown
        if shown is None or shown.turn < topic.turns:
            return
        rivals = {each for each in topic.touched if each[0] == shown.post.message}
        rivals.discard((shown.post.message, shown.turn))
        topic.touched -= rivals
        if not rivals or await self.edit(shown.post, shown.letter):
            return
        if message := await voice.send(shown.letter):
            post = replace(shown.post, channel=voice.spot.channel, message=message)
            topic.shown = shown._replace(post=post)
            await self._remember(post, keep=shown.open)

    async def _remember(self, post: Post, *, keep: bool) -> None:
        """The reply is out, and its buttons work, even if its message cannot be noted."""
        store = self._store
        try:
            await (store.keep_post(post) if keep else store.drop_post(post.table, post.topic))
        except Unavailable as trouble:
            _log.warning("A message of table %s was not noted: %s", post.table, trouble)


async def _post(voice: Voice, pages: Sequence[Letter]) -> int | None:
    message = None
    for page in pages:
        message = await voice.send(page)
    return message


def _addressed(reply: Reply, users: Sequence[str]) -> str:
    """The lines of a reply that speak to these people."""
    mentions = [mention(user) for user in users]
    lines = [line for line in reply.text.split("\n") if any(each in line for each in mentions)]
    return "\n".join(lines) or " ".join(mentions)
