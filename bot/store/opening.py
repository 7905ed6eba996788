"""Opens the database, and brings it up to date first."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from pathlib import Path

import aiosqlite

from bot.store.backups import expire
from bot.store.files import WRITING, create_private, explained
from bot.store.migrate import migrate
from bot.store.store import Store

LARGEST_IDLE_WAL = 16 * 2**20
"""Bytes. The WAL grows while a backup reads, and would keep that size. Play needs about 4 MiB."""


@asynccontextmanager
async def open_store(path: Path, patience: float = 5) -> AsyncIterator[Store]:
    """A write waits `patience` seconds for another program's lock."""
    async with AsyncExitStack() as stack:
        with explained(f"Cannot use the database {path}"):
            create_private(path)
            await asyncio.to_thread(migrate, path)
            database = await stack.enter_async_context(
                aiosqlite.connect(path, isolation_level=None)
            )
            await database.executescript(
                f"""{WRITING} PRAGMA busy_timeout = {patience * 1000:.0f};
                PRAGMA journal_size_limit = {LARGEST_IDLE_WAL};"""
            )
        with suppress(OSError):  # No reason not to play. The bot tries again, and logs it.
            expire(path)
        yield Store(database)
