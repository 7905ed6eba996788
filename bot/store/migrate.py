"""Brings a database up to date: alone, after a backup, and wholly or not at all."""

import random
import sqlite3
import time
from contextlib import suppress
from pathlib import Path

from bot.store.backups import back_up_automatically
from bot.store.files import PRIVATE, WRITING, alone_with, is_busy, looking_at
from bot.store.formats import LATEST, SCRIPTS, format_of
from bot.store.rows import StoreError

PATIENCE = 2
"""Seconds for other programs to let go of the database."""


def migrate(path: Path) -> None:
    """Another process may be doing the same, so whoever loses the race looks again."""
    deadline = time.monotonic() + PATIENCE
    while True:
        try:
            with looking_at(path) as database:
                if format_of(database) == LATEST:
                    return None
            with alone_with(path, patience=0) as database:
                return _upgrade(database, path)
        except sqlite3.Error as error:
            if not is_busy(error):
                raise
            if time.monotonic() > deadline:
                raise StoreError(
                    "it needs upgrading, but an older Rondo or another program has it open. "
                    "Stop that first"
                ) from error
            time.sleep(random.uniform(0.005, 0.05))


def _upgrade(database: sqlite3.Connection, path: Path) -> None:
    version = format_of(database)
    if version == LATEST:
        return
    try:
        backup = back_up_automatically(database, path) if version else None
    except (OSError, sqlite3.Error, StoreError) as error:
        raise StoreError(
            f"it needs upgrading, but the backup before that failed: {error}"
        ) from error
    scripts = [SCRIPTS[each].read_text(encoding="utf-8") for each in range(version + 1, LATEST + 1)]
    with suppress(PermissionError):  # Only its owner may.
        path.chmod(PRIVATE)
    database.executescript(WRITING)
    try:
        database.executescript(
            "\n;".join(["BEGIN", *scripts, f"PRAGMA user_version = {LATEST}", "COMMIT"])
        )
    except sqlite3.Error:
        if backup:  # Nothing has changed, and a supervisor's retries would fill the disk.
            backup.unlink()
        raise
