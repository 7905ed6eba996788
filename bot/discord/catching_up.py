"""After a start: mends the trackers that the last process left behind, and winds the clocks."""

import asyncio
import logging

import discord

from bot.discord.mishaps import report
from bot.discord.tracker import Trackers, digest
from bot.discord.whereabouts import shard_of, spot_by_id
from bot.game.reply import TRACKER
from bot.store.rows import Post, Unavailable
from bot.table.call import game_of
from bot.table.service import Tables

BETWEEN_TABLES = 0.2
"""Seconds. Mending takes up to four requests, so this uses 20 a second of Discord's 50 at most."""

_log = logging.getLogger(__name__)


async def catch_up(client: discord.Client, tables: Tables, trackers: Trackers, shard: int) -> None:
    """An open attack has a message too, so its clock is found even where there is no tracker."""
    for post in await tables.store.a_post_of_each_table(TRACKER):
        if client.is_closed():
            return
        if shard_of(post.table, client.shard_count or 1) != shard:
            continue
        try:
            if await _is_behind(tables, post):
                trackers.refresh(post.table, spot_by_id(client, post.table, post.channel))
                await asyncio.sleep(BETWEEN_TABLES)
        except Unavailable as trouble:
            _log.warning("Table %s catches up at its next command: %s", post.table, trouble)
        except Exception as error:
            report(error, f"catching up with table {post.table}")


async def _is_behind(tables: Tables, post: Post) -> bool:
    table = await tables.peek(post.table)
    game = game_of(table, tables.dispatcher)
    if game.deadline(table) is not None:
        return True
    board = game.board(table)
    shown = (post.phase, post.digest) if post.topic == TRACKER else None
    return shown != (board and (board.phase, digest(board)))
