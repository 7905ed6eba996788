"""What goes into the database and comes out of it."""

from collections.abc import Mapping, Sequence

import msgspec

Write = tuple[str, int | str, str | None]


def as_json(value: object) -> str:
    """Text, since SQLite's JSON functions take no bytes."""
    return msgspec.json.encode(value).decode()


class LogEntry(msgspec.Struct, frozen=True):
    seq: int
    event: str | None
    text: str
    readers: Sequence[str] | None
    notice: str
    topic: str = ""

    @classmethod
    def blank(cls, seq: int) -> "LogEntry":
        """One that nobody can read, and that only moves the revision on."""
        return cls(seq, None, "", (), "")


class LogRow(msgspec.Struct, frozen=True):
    """An entry as it is stored."""

    seq: int
    event: str | None
    at: float
    author: str
    text: str
    readers: str | None
    notice: str
    topic: str


class Logged(msgspec.Struct, frozen=True):
    """An entry as one reader may see it."""

    text: str
    secret: bool
    at: float
    topic: str


class Change(msgspec.Struct, frozen=True):
    seq: int
    author: str
    summary: str
    rolled: bool
    undone: bool
    image: Sequence[Write]
    """The touched records as they were before the change, or after it once it is undone."""


class Commit(msgspec.Struct, frozen=True):
    table: str
    at: float
    author: str
    entries: Sequence[LogEntry] = ()
    writes: Sequence[Write] = ()
    change: Change | None = None
    prompts: Mapping[str, object] = {}


class Post(msgspec.Struct, frozen=True):
    table: str
    topic: str
    channel: int
    message: int
    phase: str = ""
    prompt: str = ""
    digest: str = ""


class StoreError(Exception):
    """The database cannot be used, for a reason that its owner can act on."""


class Unavailable(StoreError):
    """The database is locked, or its disk is full or failing. It may work again later."""


class AlreadyDone(Exception):
    """The event has acted before."""


class Overtaken(Exception):
    """Another process has written to the table since it was read."""
