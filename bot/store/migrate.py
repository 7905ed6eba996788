"""Brings a database up to this version's format."""

import asyncio
import sqlite3
from importlib.resources import files

import aiosqlite

import migrations
from bot.store.rows import StoreError

_RONDO = int.from_bytes(b"Rond")
_PAUSES = (0.02, 0.1, 0.5)


async def migrate(database: aiosqlite.Connection) -> None:
    """Another process may be doing the same, so whoever loses the race looks again."""
    for pause in _PAUSES:
        try:
            return await _migrate(database)
        except sqlite3.OperationalError:
            await database.rollback()
            await asyncio.sleep(pause)
    return await _migrate(database)


async def _migrate(database: aiosqlite.Connection) -> None:
    scripts = {
        int(file.name.partition("_")[0]): file
        for file in files(migrations).iterdir()
        if file.name.endswith(".sql")
    }
    ((application, version, contents),) = await database.execute_fetchall(
        """SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master)
        FROM pragma_application_id, pragma_user_version"""
    )
    if application != _RONDO and (application or version or contents):
        raise StoreError("it belongs to another program")
    if version > max(scripts):
        raise StoreError("it was written by a newer Rondo. Upgrade Rondo to open it")
    await database.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;")
    for number in sorted(scripts):
        if number > version:
            script = scripts[number].read_text(encoding="utf-8")
            await database.executescript(
                f"BEGIN IMMEDIATE; {script}; PRAGMA user_version = {number}; COMMIT;"
            )
