"""Which format a database is in, and whether it is whole."""

import sqlite3
from importlib.resources import files

import migrations
from bot.store.rows import StoreError

SCRIPTS = {
    int(file.name.partition("_")[0]): file
    for file in files(migrations).iterdir()
    if file.name.endswith(".sql")
}
LATEST = max(SCRIPTS)

_RONDO = int.from_bytes(b"Rond")


def format_of(database: sqlite3.Connection) -> int:
    """0 for an empty file. Refuses what this version must not touch."""
    application, version, contents = database.execute(
        """SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master)
        FROM pragma_application_id, pragma_user_version"""
    ).fetchone()
    if application != _RONDO and (application or version or contents):
        raise StoreError("it belongs to another program")
    if version > LATEST:
        raise StoreError("it was written by a newer Rondo. Upgrade Rondo to open it")
    return int(version)


def has_outbox(database: sqlite3.Connection) -> bool:
    """The first two formats have none."""
    return bool(database.execute("PRAGMA table_info(outbox)").fetchall())


def verify(database: sqlite3.Connection) -> None:
    if not format_of(database):
        raise StoreError("it is empty")
    ((verdict,),) = database.execute("PRAGMA integrity_check(1)").fetchall()
    if verdict != "ok":
        raise StoreError(f"it is damaged ({verdict.splitlines()[-1]})")
