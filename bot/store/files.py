"""The database as files: who holds it, and how to look at it without changing it."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from bot.store.rows import StoreError

PRIVATE = 0o600
WRITING = "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON;"
"""For every connection that writes. Erasure relies on the last."""

SIZE = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"


def beside(database: Path, suffix: str) -> Path:
    """Follows links as SQLite does, so that every name for a database gives the same file."""
    return Path(f"{database.resolve()}{suffix}")


@contextmanager
def explained(failure: str) -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.Error, StoreError) as error:
        raise StoreError(f"{failure}: {error}.") from error


def primary_code(error: sqlite3.Error) -> int:
    """An error of Python's own making, such as text that is not UTF-8, has none."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def is_busy(error: sqlite3.Error) -> bool:
    return primary_code(error) == sqlite3.SQLITE_BUSY


def create_private(path: Path) -> None:
    """Leaves an existing file unopened, since closing it would drop this process's locks on it."""
    path.parent.mkdir(parents=True, exist_ok=True)
    if not path.exists():
        path.touch(PRIVATE)


def looking_at(path: Path) -> closing[sqlite3.Connection]:
    """A writer would fold a -wal file in as it closed, and a reader would leave a new one."""
    if not path.is_file():
        raise StoreError("there is no such file")
    mode = "ro" if beside(path, "-wal").exists() else "rw"
    return closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode={mode}", uri=True))


@contextmanager
def alone_with(path: Path, patience: float) -> Iterator[sqlite3.Connection]:
    """In WAL mode even an idle connection holds a lock, so this notices a Rondo of any version."""
    with closing(sqlite3.connect(path, timeout=patience, isolation_level=None)) as database:
        database.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT;")
        yield database


@contextmanager
def only_bot(database: Path) -> Iterator[None]:
    """SQLite's lock on an empty file, which the system frees however the process ends."""
    path = beside(database, ".lock")
    with explained(f"Cannot use the database {database}"):
        create_private(path)
        lock = sqlite3.connect(path, timeout=1, isolation_level=None)
    with closing(lock):
        with explained(f"Cannot use the database {database}"):
            try:
                lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE;")
            except sqlite3.Error as error:
                if is_busy(error):
                    raise StoreError("a bot is running on it. Stop that one first") from error
                raise
        yield


def has_bot(database: Path) -> bool:
    path = beside(database, ".lock")
    if not path.exists():
        return False
    with explained(f"Cannot read {path}"), closing(sqlite3.connect(path, timeout=0)) as lock:
        try:
            lock.execute("PRAGMA user_version")
        except sqlite3.Error as error:
            if is_busy(error):
                return True
            raise
    return False
