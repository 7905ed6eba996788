"""Opens the database, and brings it up to date first."""

import sqlite3
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path

import aiosqlite

from bot.store.migrate import migrate
from bot.store.rows import StoreError
from bot.store.store import Store


@asynccontextmanager
async def open_store(path: Path) -> AsyncIterator[Store]:
    async with AsyncExitStack() as stack:
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            database = await stack.enter_async_context(
                aiosqlite.connect(path, isolation_level=None)
            )
            await migrate(database)
        except (OSError, sqlite3.Error, StoreError) as error:
            raise StoreError(f"Cannot use the database {path}: {error}.") from error
        yield Store(database)
