"""The Discord client: turns each event into a request of a table, and delivers the answer."""

import asyncio
import logging
import re
from collections import OrderedDict
from collections.abc import Awaitable, Sequence
from contextlib import suppress

import discord
from msgspec.structs import replace

from bot.discord import whereabouts
from bot.discord.controls import form, read_press
from bot.discord.delivery import Delivery
from bot.discord.letters import letters, note
from bot.discord.slash import Tree, add_commands, sync_if_changed
from bot.discord.text import pages
from bot.discord.tracker import Trackers
from bot.discord.uploads import with_upload
from bot.discord.voices import InteractionVoice, Voice
from bot.game.errand import Errand
from bot.game.markup import code
from bot.game.reply import TRACKER, Refusal
from bot.store.rows import AlreadyDone
from bot.table.request import Answer, Request, Said
from bot.table.service import Tables

PREFIX = "!"
REMEMBERED_EVENTS = 4096
BROKEN = "Something went wrong on my side, and nothing was changed. Please try again."
UNDELIVERED = (
    f"That was carried out, but Discord refused my reply. {code('log')} shows what it did."
)

# Seconds for a file to arrive. A slash command has three in all, and cannot be deferred before its
# audience is known.
SLASH_PATIENCE = 2
CHAT_PATIENCE = 20
DRAIN_PATIENCE = 7
RESTARTING = "I am restarting, and have not done that. Please try again in a moment."

_log = logging.getLogger(__name__)


class Rondo(discord.AutoShardedClient):
    def __init__(
        self,
        tables: Tables,
        *,
        reads_chat: bool,
        shard_ids: Sequence[int] | None = None,
        shard_count: int | None = None,
        commands_a_minute: int = 0,
    ) -> None:
        intents = discord.Intents(guilds=True, messages=True, message_content=reads_chat)
        super().__init__(
            intents=intents,
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            shard_count=shard_count,
            shard_ids=list(shard_ids) if shard_ids else None,  # type: ignore[arg-type]
        )
        self._draining = False
        self._busy: set[asyncio.Task[object]] = set()
        self._tables = tables
        self._delivery = Delivery(self, tables.store)
        self._trackers = Trackers(self, tables, self._delivery)
        self._tree = Tree(self, self._seen)
        add_commands(self._tree, tables.dispatcher, self._on_slash, self._complete)
        self._recent: OrderedDict[int, None] = OrderedDict()

    async def setup_hook(self) -> None:
        await sync_if_changed(self._tree, self._tables.store)

    async def close(self) -> None:
        self._trackers.close()
        await super().close()

    async def drain(self, patience: float = DRAIN_PATIENCE) -> None:
        """Take no more commands, and wait for those that are under way."""
        self._draining = True
        with suppress(TimeoutError):
            async with asyncio.timeout(patience):
                while self._busy:
                    await asyncio.wait(self._busy)
                await self._trackers.finish()

    async def on_shard_ready(self, shard: int) -> None:
        await self._trackers.catch_up(shard)

    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        await self._trackers.replace_deleted(event.message_id)

    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        for message in event.message_ids:
            await self._trackers.replace_deleted(message)

    async def on_message(self, message: discord.Message) -> None:
        if message.author.bot or message.is_system() or not message.content or self.user is None:
            return
        me = rf"<@!?{self.user.id}>"
        text, mentions = re.subn(rf"^\s*{me}[,:]?|{me}\s*$", "", message.content, count=1)
        guild, channel, author = message.guild, message.channel, message.author
        addressed = bool(mentions) or guild is None
        if not (addressed or (self.intents.message_content and text.startswith(PREFIX))):
            return
        mine = theirs = discord.Permissions(read_message_history=True)
        if guild and isinstance(author, discord.Member):
            mine, theirs = channel.permissions_for(guild.me), channel.permissions_for(author)
        spot = whereabouts.spot(channel, mine)
        if not spot.posts:
            return  # A result that nobody can see must not be committed.
        request = Request(
            whereabouts.place(channel, guild.id if guild else None, author),
            whereabouts.member(author, theirs),
            text.strip() or "help",
            whereabouts.Mentions(author),
            str(message.id),
        )
        voice = Voice(self, spot, message if mine.read_message_history else None)
        if not self._seen(message.id) and await self._admit(voice):
            asking = self._say(request, message.attachments, CHAT_PATIENCE)
            answer = await _outcome(asking, voice)
            if answer and (addressed or answer.understood):  # The prefix may be another bot's too.
                await self._deliver(answer, request, voice)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        press = read_press(interaction)
        if press is None or self._seen(interaction.id):
            return
        request, voice = _request(interaction, ""), InteractionVoice(interaction)
        if not await self._admit(voice):
            return
        answer = await _outcome(self._tables.press(request, *press), voice)
        if answer and answer.form:
            await interaction.response.send_modal(form(press, answer.form))
        elif answer:
            await self._deliver(answer, request, voice)

    async def _on_slash(
        self, interaction: discord.Interaction, text: str, files: Sequence[discord.Attachment]
    ) -> None:
        request, voice = _request(interaction, text), InteractionVoice(interaction)
        if not await self._admit(voice):
            return
        if answer := await _outcome(self._say(request, files, SLASH_PATIENCE), voice):
            await self._deliver(answer, request, voice)

    async def _complete(self, interaction: discord.Interaction, text: str) -> Sequence[str]:
        return await self._tables.complete(_request(interaction, text))

    async def _say(
        self, request: Request, files: Sequence[discord.Attachment], patience: float
    ) -> Answer:
        return await self._tables.say(await with_upload(self._tables, request, files, patience))

    async def _deliver(self, answer: Answer, request: Request, voice: Voice) -> None:
        reply = answer.said[0].reply
        wants_tracker = reply.topic == TRACKER
        if wants_tracker and not voice.whispers:
            if len(pages(reply.text)) == 1:
                self._trackers.show_now(answer.table, voice)
                return
            # The whole listing comes first, and leaves the buttons to the tracker beneath it.
            answer = replace(answer, said=[Said(replace(reply, choices=()))])
        try:
            alone = request.place.channel == whereabouts.DM
            await self._delivery.deliver(voice, answer, request.speaker.id, alone=alone)
            if reply.errand:
                await self._fetch(reply.errand, answer.table, request, voice, alone=alone)
        except discord.HTTPException as error:
            _log.warning("Discord refused the reply to event %s: %s", request.event, error)
            if answer.ok:
                await _mutter(voice, UNDELIVERED)
        finally:
            if answer.changed or wants_tracker:
                self._trackers.refresh(answer.table, Voice(self, voice.spot), repost=wants_tracker)

    async def _fetch(
        self, errand: Errand, table: str, request: Request, voice: Voice, *, alone: bool
    ) -> None:
        """Discord has had its answer in time. Progress, and then the result, take its place."""

        async def progress(text: str) -> None:
            await voice.amend(note(text))

        answer = await self._tables.fetch(request, table, errand, progress)
        first, *more = letters(answer.said[0].reply)
        if more or not await voice.amend(first):
            await self._delivery.deliver(voice, answer, request.speaker.id, alone=alone)

    async def _admit(self, voice: Voice) -> bool:
        if self._draining:
            await _mutter(voice, RESTARTING)
        elif task := asyncio.current_task():
            self._busy.add(task)
            task.add_done_callback(self._busy.discard)
        return not self._draining

    def _seen(self, event: int) -> bool:
        """The store makes a change act once. This spares a look-up its second answer."""
        if event in self._recent:
            return True
        self._recent[event] = None
        if len(self._recent) > REMEMBERED_EVENTS:
            self._recent.popitem(last=False)
        return False


async def _outcome(asking: Awaitable[Answer], voice: Voice) -> Answer | None:
    """The table's answer, unless there is none left to give."""
    try:
        return await asking
    except AlreadyDone:
        pass
    except Refusal as refusal:
        await _mutter(voice, refusal.message)
    except Exception:
        _log.exception("A command could not be answered")
        await _mutter(voice, BROKEN)
    return None


async def _mutter(voice: Voice, text: str) -> None:
    with suppress(discord.HTTPException):
        await voice.send(note(text), private=voice.whispers)


def _request(interaction: discord.Interaction, text: str) -> Request:
    assert interaction.channel
    return Request(
        whereabouts.place(interaction.channel, interaction.guild_id, interaction.user),
        whereabouts.member(interaction.user, interaction.permissions),
        text,
        whereabouts.Mentions(interaction.user),
        str(interaction.id),
    )
