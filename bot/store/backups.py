"""Copies of the database: making them, letting the automatic ones expire, and restoring one."""

import os
import re
import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path

from bot.store.files import (
    PRIVATE,
    SIZE,
    alone_with,
    beside,
    explained,
    is_busy,
    looking_at,
    only_bot,
)
from bot.store.formats import has_outbox, verify
from bot.store.rows import StoreError

DAY = timedelta(days=1)
KEPT_FOR = 14 * DAY
NEWEST_KEPT_FOR = 28 * DAY
ROOM_TO_SPARE = 16 * 2**20
"""Bytes that a backup leaves free for play to go on."""

_STAMP = "%Y%m%dT%H%M%S%z"
_AUTOMATIC = re.compile(r"automatic-(\d{8}T\d{6}Z)(-\d+)?\.db")
_PARTIAL = ".rondo-partial-"


def folder_of(database: Path) -> Path:
    return beside(database, ".backups")


def back_up(database: Path, target: Path | None = None) -> Path:
    """The owner's own backup, which never expires. `target` is a new file, or a folder."""
    with explained(f"Cannot back up {database}"), looking_at(database) as source:
        if target is None or target.is_dir():
            target = _new_name(target or _made_folder(database), "rondo")
        elif _AUTOMATIC.fullmatch(target.name):
            raise StoreError("a backup with a name like that would expire")
        return _save(source, target)


def back_up_automatically(source: sqlite3.Connection, database: Path) -> Path:
    return _save(source, _new_name(_made_folder(database), "automatic"))


def back_up_daily(database: Path) -> Path | None:
    """Make today's backup, unless it has been made."""
    with explained(f"Cannot back up {database}"):
        expire(database)
        if any(timedelta() <= age < DAY for age, _ in automatic(database)):
            return None
        with looking_at(database) as source:
            return back_up_automatically(source, database)


def automatic(database: Path) -> list[tuple[timedelta, Path]]:
    """The automatic backups and their ages, newest first."""
    now, found = datetime.now(UTC), []
    for path in folder_of(database).glob("automatic-*"):
        if named := _AUTOMATIC.fullmatch(path.name):
            with suppress(ValueError):  # No real time, so no backup of Rondo's.
                found.append((now - datetime.strptime(named[1], _STAMP), path))
    return sorted(found)


def expire(database: Path) -> None:
    """What people have erased lives on in backups. Half-written ones hold it too."""
    for older, (age, path) in enumerate(automatic(database)):
        if age > (KEPT_FOR if older else NEWEST_KEPT_FOR):
            path.unlink(missing_ok=True)
    for path in folder_of(database).glob(f"{_PARTIAL}*"):
        with suppress(FileNotFoundError):
            if path.stat().st_mtime < (datetime.now(UTC) - DAY).timestamp():
                path.unlink()


def restore(backup: Path, database: Path) -> Path | None:
    """Put a backup in the database's place. Returns where what was there has been kept."""
    database = database.resolve()
    with only_bot(database), explained(f"Cannot restore {backup}"):
        if backup.resolve() == database:
            raise StoreError("it is the database itself")
        with looking_at(backup) as source:
            verify(source)
            with _copied(source, database.parent) as copy:
                _forget_what_discord_has(copy)
                kept = _set_aside(database)
                for suffix in ("-wal", "-shm", "-journal"):  # They would be applied to the copy.
                    beside(database, suffix).unlink(missing_ok=True)
                copy.replace(database)
        _flush_folder(database.parent)
        return kept


def _forget_what_discord_has(copy: Path) -> None:
    """Since the backup it may have been sent other slash commands, and the replies that waited."""
    with alone_with(copy, patience=0) as database:
        database.execute("DELETE FROM facts WHERE name LIKE 'commands:%'")
        if has_outbox(database):
            database.execute("DELETE FROM outbox")


def _set_aside(database: Path) -> Path | None:
    """Copies bytes, because the database may well be too damaged for SQLite to read."""
    if database.exists():
        try:
            with alone_with(database, patience=1):
                pass
        except sqlite3.Error as error:
            if is_busy(error):
                raise StoreError("another program has the database open. Close it first") from error
    parts = [suffix for suffix in ("", "-wal") if beside(database, suffix).exists()]
    if not parts:
        return None
    kept = _new_name(_made_folder(database), "replaced")
    for suffix in parts:
        part = beside(kept, suffix)
        part.touch(PRIVATE, exist_ok=False)
        _flush(shutil.copyfile(beside(database, suffix), part))
    _flush_folder(kept.parent)
    return beside(kept, parts[0])


def _save(source: sqlite3.Connection, target: Path) -> Path:
    if target.exists():
        raise StoreError(f"{target} exists, and a backup never replaces a file")
    if not target.parent.is_dir():
        raise StoreError(f"there is no folder {target.parent}")
    with _copied(source, target.parent) as copy:
        target.touch(PRIVATE, exist_ok=False)  # Takes the name, or finds it taken meanwhile.
        copy.replace(target)
    _flush_folder(target.parent)
    return target


@contextmanager
def _copied(source: sqlite3.Connection, folder: Path) -> Iterator[Path]:
    """A private, verified copy of one moment, without the free pages that erased data lies in."""
    ((size,),) = source.execute(SIZE).fetchall()
    if shutil.disk_usage(folder).free < size + ROOM_TO_SPARE:
        raise StoreError(f"there is no room for a copy in {folder}")
    descriptor, name = tempfile.mkstemp(prefix=_PARTIAL, dir=folder)
    os.close(descriptor)
    copy = Path(name)
    try:
        source.execute("VACUUM INTO ?", (name,))
        _flush(copy)
        with looking_at(copy) as written:
            verify(written)
        yield copy
    finally:
        copy.unlink(missing_ok=True)


def _made_folder(database: Path) -> Path:
    folder = folder_of(database)
    folder.mkdir(mode=0o700, exist_ok=True)
    return folder


def _new_name(folder: Path, kind: str) -> Path:
    stem = f"{kind}-{datetime.now(UTC):%Y%m%dT%H%M%S}Z"
    taken = len(list(folder.glob(f"{stem}*")))
    return folder / (f"{stem}-{taken + 1}.db" if taken else f"{stem}.db")


def _flush(path: Path) -> None:
    with path.open("r+b") as file:
        os.fsync(file.fileno())


def _flush_folder(folder: Path) -> None:
    with suppress(OSError):  # Windows and some file systems cannot.
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
