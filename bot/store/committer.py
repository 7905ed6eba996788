"""Commits that arrive while the disk is being flushed share the next flush."""

import asyncio
import sqlite3
from collections.abc import Awaitable, Callable, Iterable, Sequence
from typing import NamedTuple

from bot.store.rows import AlreadyDone, Commit, Overtaken, Unavailable, as_json

LARGEST_BATCH = 16
"""Each size of batch is a statement of its own, which SQLite keeps compiled."""

_COLLISIONS = {
    sqlite3.SQLITE_CONSTRAINT_UNIQUE: AlreadyDone,
    sqlite3.SQLITE_CONSTRAINT_PRIMARYKEY: Overtaken,
}


class _Waiting(NamedTuple):
    row: Sequence[object]
    outcome: asyncio.Future[Exception | None]


class Committer:
    def __init__(
        self, run: Callable[[str, Sequence[object]], Awaitable[Iterable[sqlite3.Row]]]
    ) -> None:
        self._run = run
        self._waiting: list[_Waiting] = []
        self._flushing: asyncio.Task[None] | None = None
        self._usual_wait: int | None = None

    async def commit(self, commit: Commit) -> None:
        """Return once the commit is on the disk."""
        contents = commit.entries, commit.writes, commit.change, commit.prompts
        parts = [as_json(part) if part else None for part in contents]
        outcome = asyncio.get_running_loop().create_future()
        self._waiting.append(_Waiting((commit.table, commit.at, commit.author, *parts), outcome))
        self._flushing = self._flushing or asyncio.create_task(self._flush())
        error = await outcome
        if isinstance(error, sqlite3.IntegrityError) and error.sqlite_errorcode in _COLLISIONS:
            raise _COLLISIONS[error.sqlite_errorcode] from error
        if error:
            raise error

    async def _flush(self) -> None:
        try:
            while batch := self._waiting[:LARGEST_BATCH]:
                del self._waiting[:LARGEST_BATCH]
                await self._write(batch)
        finally:
            self._flushing = None

    async def _write(self, batch: Sequence[_Waiting]) -> None:
        rows = ", ".join(["(?, ?, ?, ?, ?, ?, ?)"] * len(batch))
        values = [value for each in batch for value in each.row]
        failure = None
        try:
            await self._run(f"INSERT INTO commits VALUES {rows}", values)
        except Exception as error:  # Each command raises it for itself.
            failure = error
        if len(batch) > 1 and isinstance(failure, sqlite3.IntegrityError):
            for each in batch:  # The fault of one has rolled them all back.
                await self._write([each])
            return
        await self._adjust_wait(failure)
        for each in batch:
            if not each.outcome.cancelled():
                each.outcome.set_result(failure)

    async def _adjust_wait(self, failure: Exception | None) -> None:
        """A lock is waited for once. Commands in a queue would otherwise add up their waits."""
        if isinstance(failure, Unavailable) and self._usual_wait is None:
            ((self._usual_wait,),) = await self._run("PRAGMA busy_timeout", ())
            await self._run("PRAGMA busy_timeout = 0", ())
        elif failure is None and self._usual_wait is not None:
            await self._run(f"PRAGMA busy_timeout = {self._usual_wait}", ())
            self._usual_wait = None
