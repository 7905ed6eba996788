"""Deletes what has had its time: old buttons, and the data of servers that have removed the bot."""

import asyncio
import logging
from collections import defaultdict

import discord

from bot.discord.whereabouts import shard_of
from bot.store import servers
from bot.store.retention import Retention
from bot.table.request import scope_of
from bot.table.service import Tables

HOUR = 3600
DAY = 24 * HOUR
BETWEEN_ROUNDS = HOUR
LONGEST_STEP = 6 * HOUR
"""The most time that one round believes to have passed, so that a wrong clock deletes nothing."""
GRACE = 30 * DAY
BUTTONS_LAST = 90 * DAY
FILES_LAST = 14 * DAY
UNKNOWN_GUILD, MISSING_ACCESS = 10004, 50001

_log = logging.getLogger(__name__)


async def clean_before_opening(tables: Tables) -> None:
    """Rebuilding a large database holds everyone up, so it is done before Rondo connects."""
    try:
        await tables.office.chores.finish(rebuild=True)
    except Exception:
        _log.exception("An erasure did not finish, and will be tried again")


async def keep_house(client: discord.AutoShardedClient, tables: Tables) -> None:
    """Runs until it is cancelled."""
    while True:
        try:
            await tables.office.chores.finish()
            await client.wait_until_ready()
            await do_the_rounds(client, tables)
        except Exception:
            _log.exception("Housekeeping did not finish, and will be tried again")
        await asyncio.sleep(BETWEEN_ROUNDS)


async def do_the_rounds(client: discord.AutoShardedClient, tables: Tables) -> None:
    passed, believed = await _time(tables)
    attacks = [game.archive.attacks for game in tables.dispatcher.games.values()]
    retention = Retention(tables.store)
    await retention.expire_prompts(believed - BUTTONS_LAST, believed - FILES_LAST, attacks)
    held = defaultdict[str, list[str]](list)
    for table in await retention.tables():
        held[scope_of(table)].append(table)
    scopes = held.keys() | await servers.known(tables.store)
    if not (client.is_ready() and client.application_id):
        return
    # READY lists every server at once, and one in an outage stays listed, as unavailable.
    present = {str(guild.id) for guild in client.guilds}
    missing = [scope for scope in scopes - present if _is_mine(client, scope)]
    await servers.note_present(tables.store, client.application_id, present)
    absences = await servers.note_missing(tables.store, client.application_id, missing, passed)
    for scope, absence in absences.items():
        if absence >= GRACE and await _has_removed_me(client, int(scope)):
            await _remove(client, tables, scope, held[scope])


async def _time(tables: Tables) -> tuple[float, float]:
    """The time since the last round, and the time now, as far as the clock can be believed."""
    now = tables.clock()
    last, believed = map(float, (await tables.store.fact("rounds") or f"{now} {now}").split())
    believed = min(now, believed + LONGEST_STEP)
    await tables.store.keep_fact("rounds", f"{now} {believed}")
    return min(max(now - last, 0), LONGEST_STEP), believed


def _is_mine(client: discord.AutoShardedClient, scope: str) -> bool:
    """Whether it is a server, and one that this process would be told of."""
    if not (scope.isascii() and scope.isdigit()):
        return False
    count = client.shard_count or 1
    return shard_of(scope, count) in (client.shard_ids or range(count))


async def _has_removed_me(client: discord.AutoShardedClient, server: int) -> bool:
    """The list of servers goes stale while the gateway is down, so Discord has the last word."""
    try:
        await client.fetch_guild(server, with_counts=False)
    except discord.HTTPException as error:
        return error.code in (UNKNOWN_GUILD, MISSING_ACCESS)
    return False


async def _remove(
    client: discord.AutoShardedClient, tables: Tables, scope: str, held: list[str]
) -> None:
    await tables.office.chores.remove(held, lambda: client.get_guild(int(scope)) is None)
    await servers.forget(tables.store, scope)
    await tables.office.chores.finish()
    _log.info("Deleted the data of server %s, which removed the bot 30 days ago", scope)
