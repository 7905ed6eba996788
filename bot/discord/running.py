"""Logs in and stays connected, and says plainly why when it cannot."""

import asyncio
import logging
import signal
from collections.abc import Mapping
from contextlib import suppress

import aiohttp
import discord
import yarl

from bot.discord.client import Rondo
from bot.table.service import Tables

PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    embed_links=True,
    attach_files=True,
    read_message_history=True,
    pin_messages=True,
)


class CannotRun(Exception):
    """For a reason that the bot's owner can act on."""


async def serve(tables: Tables, token: str, settings: Mapping[str, str]) -> None:
    if api := settings.get("RONDO_API_URL"):
        discord.http.Route.BASE = api.rstrip("/")
    if gateway := settings.get("RONDO_GATEWAY_URL"):
        discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(gateway)
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(levelname)s %(name)s %(message)s")
    reads_chat = settings.get("RONDO_MESSAGE_CONTENT", "").lower() in ("1", "true", "yes", "on")
    async with Rondo(tables, reads_chat=reads_chat) as client:
        try:
            if not (token.isascii() and token.isprintable()):  # It could not even be sent.
                raise discord.LoginFailure
            await client.login(token)
            assert client.application_id
            invite = discord.utils.oauth_url(client.application_id, permissions=PERMISSIONS)
            print(f"Invite Rondo to a server: {invite}", flush=True)
            await _stay_connected(client)
        except discord.LoginFailure:
            raise CannotRun(
                "Discord refused DISCORD_TOKEN. Copy it afresh from the Bot page of your "
                "application (Reset Token)."
            ) from None
        except discord.PrivilegedIntentsRequired:
            raise CannotRun(
                "RONDO_MESSAGE_CONTENT is on, but Message Content Intent is not. Switch it on "
                "on the Bot page of your application, or unset RONDO_MESSAGE_CONTENT."
            ) from None
        except (aiohttp.ClientError, OSError, discord.HTTPException) as error:
            raise CannotRun(f"Cannot reach Discord: {error}") from None


async def _stay_connected(client: Rondo) -> None:
    connection = asyncio.create_task(client.connect())
    with suppress(NotImplementedError):  # Windows has no such signal handlers.
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, connection.cancel)
    with suppress(asyncio.CancelledError):
        await connection
