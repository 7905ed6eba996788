"""Logs in and stays connected until told to stop, and says plainly why when it cannot."""

import asyncio
import logging
import signal
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager, suppress
from functools import partial
from pathlib import Path

import discord
import yarl
from discord.gateway import ReconnectWebSocket

from bot.dice.source import random_source
from bot.discord import health
from bot.discord.housekeeping import HOUR, clean_before_opening, keep_house
from bot.discord.logins import LoginsScarce, Rationed
from bot.discord.logs import start_logging
from bot.discord.mishaps import TROUBLE, may_pass
from bot.game.game import Game
from bot.settings import Settings
from bot.store.backups import back_up_daily
from bot.store.files import only_bot
from bot.store.opening import open_store
from bot.store.rows import StoreError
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

LOCK_PATIENCE = 1
"""Seconds, so that a slash command hears of a locked database within its three."""
BETWEEN_TRIES = 10
"""Seconds, which leave the pulse no time to go stale."""

_UNREACHABLE = (*TROUBLE, discord.GatewayNotFound)
_BAD_TOKEN = (
    "Discord refused DISCORD_TOKEN. Copy it afresh from the Bot page of your application "
    "(Reset Token)."
)
_CLOSED_FOR = {
    4004: _BAD_TOKEN,
    4010: "Discord refused RONDO_SHARDS.",
    4011: "Discord wants more shards for this bot. Raise the total in RONDO_SHARDS, or unset it.",
}
_log = logging.getLogger(__name__)


class CannotRun(Exception):
    """For a reason that the bot's owner can act on."""


async def serve(settings: Settings, games: Sequence[Game]) -> None:
    if settings.api_url:
        discord.http.Route.BASE = settings.api_url.rstrip("/")
    if settings.gateway_url:
        discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(settings.gateway_url)
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    start_logging(settings.token)
    stop = _stop_signal()
    with only_bot(settings.database), _explained():
        async with open_store(settings.database, LOCK_PATIENCE) as store:
            tables = Tables(store, games, random_source())
            await clean_before_opening(tables)
            await _serve_until(stop, partial(_serve_once, settings, tables, stop))
    _log.info("Rondo has stopped")


async def _serve_until(stop: asyncio.Event, serve_once: Callable[[], Awaitable[None]]) -> None:
    """A start that cannot reach Discord fails. A bot that has reached it waits outages out."""
    reached = False
    while not stop.is_set():
        try:
            await serve_once()
        except LoginsScarce:
            pass
        except (*_UNREACHABLE, ReconnectWebSocket) as error:
            # discord.py lets the last escape if a new socket is closed before Discord's greeting.
            passing = may_pass(error) or isinstance(error, discord.GatewayNotFound)
            if not (isinstance(error, ReconnectWebSocket) or (reached and passing)):
                raise
            _log.warning("Cannot reach Discord, and will try again: %s", error)
            with suppress(TimeoutError):
                await asyncio.wait_for(stop.wait(), BETWEEN_TRIES)
        reached = True


async def _serve_once(settings: Settings, tables: Tables, stop: asyncio.Event) -> None:
    client = Rationed(
        tables,
        reads_chat=settings.reads_chat,
        shard_ids=settings.shards.ids,
        shard_count=settings.shards.total,
        commands_a_minute=settings.commands_a_minute,
    )

    def connected() -> bool:
        return client.is_ready() and not any(shard.is_closed() for shard in client.shards.values())

    async with (
        client,
        _meanwhile(
            stop.wait(),
            _connect(client, settings.token),
            health.beat(settings.database, connected),
            _back_up_daily(client, settings.database),
            keep_house(client, tables),
        ) as tasks,
    ):
        await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        _log.info("Finishing what is under way")
        await client.drain()


@asynccontextmanager
async def _meanwhile(
    *jobs: Coroutine[object, object, object],
) -> AsyncIterator[list[asyncio.Task[object]]]:
    """Cancels the jobs afterwards, and raises what any of them has raised."""
    tasks = [asyncio.create_task(job) for job in jobs]
    try:
        yield tasks
    finally:
        for task in tasks:
            task.cancel()
        for outcome in await asyncio.gather(*tasks, return_exceptions=True):
            if isinstance(outcome, Exception):
                raise outcome


async def _connect(client: Rationed, token: str) -> None:
    await client.login(token)
    assert client.application_id
    invite = discord.utils.oauth_url(client.application_id, permissions=PERMISSIONS)
    with suppress(OSError):  # The log's disk may be full.
        print(f"Invite Rondo to a server: {invite}", flush=True)
    await client.stay_connected()


async def _back_up_daily(client: Rationed, database: Path) -> None:
    await client.wait_until_ready()
    while True:
        try:
            if backup := await asyncio.to_thread(back_up_daily, database):
                _log.info("Backed up to %s", backup)
        except StoreError as error:
            _log.error("%s", error)
        except Exception:  # A job that ends takes the bot with it.
            _log.exception("The daily backup failed, and will be tried again")
        await asyncio.sleep(HOUR)


def _stop_signal() -> asyncio.Event:
    stop, loop = asyncio.Event(), asyncio.get_running_loop()
    for number in (signal.SIGTERM, signal.SIGINT):
        try:
            loop.add_signal_handler(number, stop.set)
        except NotImplementedError:  # Windows.
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
    return stop


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except discord.LoginFailure:
        raise CannotRun(_BAD_TOKEN) from None
    except discord.PrivilegedIntentsRequired:
        raise CannotRun(
            "RONDO_MESSAGE_CONTENT is on, but Message Content Intent is not. Switch it on "
            "on the Bot page of your application, or unset RONDO_MESSAGE_CONTENT."
        ) from None
    except discord.ConnectionClosed as error:
        closed = f"Discord closed the connection with code {error.code}."
        raise CannotRun(_CLOSED_FOR.get(error.code, closed)) from None
    except _UNREACHABLE as error:
        raise CannotRun(f"Cannot reach Discord: {error}") from None
