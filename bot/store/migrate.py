"""Brings a database up to this version's format."""

from importlib.resources import files

import aiosqlite

import migrations
from bot.store.rows import StoreError


async def migrate(database: aiosqlite.Connection) -> None:
    scripts = {
        int(file.name.partition("_")[0]): file
        for file in files(migrations).iterdir()
        if file.name.endswith(".sql")
    }
    ((version,),) = await database.execute_fetchall("PRAGMA user_version")
    if version > max(scripts):
        raise StoreError("it was written by a newer Rondo. Upgrade Rondo to open it")
    if version == 0 and await database.execute_fetchall("SELECT 1 FROM sqlite_master"):
        raise StoreError("it belongs to another program")
    await database.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;")
    for number in sorted(scripts):
        if number > version:
            script = scripts[number].read_text(encoding="utf-8")
            await database.executescript(
                f"BEGIN IMMEDIATE; {script}; PRAGMA user_version = {number}; COMMIT;"
            )
