"""The Discord client: turns each event into a request of a table."""

import asyncio
import re
import sys
from collections.abc import Sequence
from contextlib import suppress

import discord

from bot.discord import whereabouts
from bot.discord.admission import Repeats
from bot.discord.catching_up import catch_up
from bot.discord.controls import read_press
from bot.discord.delivery import Delivery
from bot.discord.desk import Desk, own_up
from bot.discord.mishaps import TROUBLE
from bot.discord.outbox import Outbox
from bot.discord.posts import Posts
from bot.discord.slash import Tree, add_commands, sync_if_changed
from bot.discord.tracker import Trackers
from bot.discord.voices import InteractionVoice, Voice
from bot.settings import COMMANDS_A_MINUTE
from bot.table.request import Request
from bot.table.service import Tables

PREFIX = "!"

# Seconds for what is under way to finish, and then for what is cut short to reach the outbox.
# Docker allows a stop ten, unless it is told otherwise.
DRAIN_PATIENCE = 6
PACKING_PATIENCE = 2

_PRESSES = discord.InteractionType.component, discord.InteractionType.modal_submit


class Rondo(discord.AutoShardedClient):
    def __init__(
        self,
        tables: Tables,
        *,
        reads_chat: bool,
        shard_ids: Sequence[int] | None = None,
        shard_count: int | None = None,
        commands_a_minute: int = COMMANDS_A_MINUTE,
    ) -> None:
        """`commands_a_minute` is for each person, and 0 is no limit."""
        super().__init__(
            intents=discord.Intents(guilds=True, messages=True, message_content=reads_chat),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            shard_count=shard_count,
            shard_ids=list(shard_ids) if shard_ids else None,  # type: ignore[arg-type]
        )
        self._tables = tables
        posts = Posts(self, tables.store)
        self._outbox = Outbox(self, tables, posts)
        delivery = Delivery(posts, self._outbox)
        self._trackers = Trackers(self, tables, posts, delivery)
        self._desk = Desk(tables, delivery, self._trackers, commands_a_minute)
        self._seen = Repeats().seen
        self._catching_up = asyncio.Lock()
        self._tree = Tree(self, self._seen, own_up)
        add_commands(self._tree, tables.dispatcher, self._on_slash, self._complete)

    async def setup_hook(self) -> None:
        await sync_if_changed(self._tree, self._tables.store)

    async def drain(self) -> None:
        """Take no more commands, and wait for those that are under way."""
        self._desk.open = False
        self._outbox.close()
        self._trackers.hurry()
        with suppress(TimeoutError):
            async with asyncio.timeout(DRAIN_PATIENCE):
                while under_way := self._under_way():
                    await asyncio.wait(under_way)
        if late := self._under_way():
            for task in late:
                task.cancel()
            await asyncio.wait(late, timeout=PACKING_PATIENCE)

    async def close(self) -> None:
        self._outbox.close()
        self._trackers.close()
        await super().close()

    def dispatch(self, event: str, /, *args: object, **kwargs: object) -> None:
        """Each handler costs a task, so drop here what it would drop: most events are such."""
        match event, *args:
            case "interaction", discord.Interaction() as asked if asked.type not in _PRESSES:
                pass
            case "message", discord.Message() as message if message.author.bot:
                if message.type is discord.MessageType.pins_add and message.author == self.user:
                    super().dispatch("own_pin", message)
            case _:
                super().dispatch(event, *args, **kwargs)

    async def on_shard_ready(self, shard: int) -> None:
        self._outbox.wake()
        async with self._catching_up:  # The limit on requests is for all shards together.
            await catch_up(self, self._tables, self._trackers, shard)

    async def on_error(self, event: str, /, *args: object, **kwargs: object) -> None:
        await own_up(sys.exception(), event, *args[:1])

    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        await self._trackers.replace_deleted(event.message_id)

    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        for message in event.message_ids:
            await self._trackers.replace_deleted(message)

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._tables.store.drop_posts_in(channel.id)

    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._tables.store.drop_posts_in(event.thread_id)

    async def on_own_pin(self, notice: discord.Message) -> None:
        """Each new tracker would leave one of these behind, pointing at a deleted message."""
        with suppress(*TROUBLE):
            await notice.delete()

    async def on_message(self, message: discord.Message) -> None:
        if message.is_system() or not message.content or self.user is None:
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
        if not self._seen(message.id):
            await self._desk.say(request, message.attachments, voice, addressed=addressed)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        press = read_press(interaction)
        if press and not self._seen(interaction.id):
            await self._desk.press(_request(interaction, ""), press, InteractionVoice(interaction))

    async def _on_slash(
        self, interaction: discord.Interaction, text: str, files: Sequence[discord.Attachment]
    ) -> None:
        await self._desk.say(_request(interaction, text), files, InteractionVoice(interaction))

    async def _complete(self, interaction: discord.Interaction, text: str) -> Sequence[str]:
        return await self._desk.complete(_request(interaction, text))

    def _under_way(self) -> list[asyncio.Task[None]]:
        return [*self._desk.busy, *self._trackers.workers.values()]


def _request(interaction: discord.Interaction, text: str) -> Request:
    assert interaction.channel
    return Request(
        whereabouts.place(interaction.channel, interaction.guild_id, interaction.user),
        whereabouts.member(interaction.user, interaction.permissions),
        text,
        whereabouts.Mentions(interaction.user),
        str(interaction.id),
    )
