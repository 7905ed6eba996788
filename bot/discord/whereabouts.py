"""Who is speaking and where, in a table's terms, and what the bot may do there."""

import re
from typing import NamedTuple

import discord

from bot.game.people import Member
from bot.table.request import Place, scope_of

Channel = discord.abc.Snowflake
Person = discord.User | discord.Member

DM = "dm"

_PERSON = re.compile(r"<@!?([0-9]{1,20})>")
_CHANNEL = re.compile(r"<#([0-9]{1,20})>")
_UNSHOWN = re.compile(r"[\x00-\x1f\x7f]")


class Spot(NamedTuple):
    """A channel, and what the bot may do there outside an interaction."""

    channel: int
    sees: bool = True
    posts: bool = True
    pins: bool = True
    embeds: bool = True
    attaches: bool = True


def spot(channel: Channel, rights: discord.Permissions) -> Spot:
    if isinstance(channel, discord.DMChannel):
        return Spot(channel.id)
    in_thread = isinstance(channel, discord.Thread)
    sends = rights.send_messages_in_threads if in_thread else rights.send_messages
    if isinstance(channel, discord.Thread) and channel.locked:
        sends = sends and rights.manage_threads
    return Spot(
        channel.id,
        sees=rights.view_channel,
        posts=rights.view_channel and sends,
        pins=rights.pin_messages,
        embeds=rights.embed_links,
        attaches=rights.attach_files,
    )


def spot_of(interaction: discord.Interaction) -> Spot:
    """Slash commands also work in a private thread that the bot is not in, and so has not seen."""
    channel, guild = interaction.channel, interaction.guild
    assert channel
    if _is_private_thread(channel) and not (guild and guild.get_thread(channel.id)):
        return spot(channel, discord.Permissions.none())
    return spot(channel, interaction.app_permissions)


def _is_private_thread(channel: Channel) -> bool:
    return isinstance(channel, discord.Thread) and channel.is_private()


def spot_by_id(client: discord.Client, table: str, channel_id: int) -> Spot:
    """DMs and archived threads are not cached. Posting there is tried, and pinning is not."""
    guild = client.get_guild(_server_of(table))  # `get_channel` would search every server.
    if channel := guild and guild.get_channel_or_thread(channel_id):
        return spot(channel, channel.permissions_for(channel.guild.me))
    return Spot(channel_id, pins=False)


def place(channel: Channel, guild: int | None, person: Person) -> Place:
    if guild is None:
        return Place(f"{DM}{person.id}", DM)
    if isinstance(channel, discord.Thread) and not channel.is_private():
        in_forum = isinstance(channel.parent, discord.ForumChannel)
        return Place(str(guild), str(channel.id), "" if in_forum else str(channel.parent_id))
    return Place(str(guild), str(channel.id))


def shard_of(table: str, shards: int) -> int:
    """Discord's own formula. DMs go to the first shard."""
    return (_server_of(table) >> 22) % shards


def _server_of(table: str) -> int:
    scope = scope_of(table)
    return int(scope) if scope.isdecimal() else 0


def member(person: Person, rights: discord.Permissions) -> Member:
    return Member(str(person.id), _UNSHOWN.sub(" ", person.display_name), rights.manage_channels)


class Mentions:
    """Reads `@person` and `#channel` as Discord sends them."""

    def __init__(self, speaker: Person) -> None:
        self._speaker = speaker

    def person(self, text: str) -> str | None:
        named = _PERSON.fullmatch(text)
        return str(int(named[1])) if named else None

    def place(self, text: str) -> Place | None:
        named, speaker = _CHANNEL.fullmatch(text), self._speaker
        if named is None or not isinstance(speaker, discord.Member):
            return None
        channel = speaker.guild.get_channel_or_thread(int(named[1]))
        if not isinstance(channel, discord.abc.Messageable):
            return None
        # Who is in a private thread is not known without a privileged intent.
        if _is_private_thread(channel) or not spot(channel, channel.permissions_for(speaker)).posts:
            return None
        return place(channel, speaker.guild.id, speaker)
