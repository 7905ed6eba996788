"""The database: one connection, on which every write is one statement and one transaction."""

import sqlite3
import sys
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path

import aiosqlite
import msgspec
from msgspec.structs import astuple

from bot.store.migrate import migrate
from bot.store.rows import AlreadyDone, Change, Commit, Logged, Overtaken, Post, StoreError, Write

_encode = msgspec.json.Encoder().encode
_decode_image = msgspec.json.Decoder(list[Write]).decode


def _json(value: object) -> str | None:
    return _encode(value).decode() if value else None


class Store:
    def __init__(self, database: aiosqlite.Connection) -> None:
        self._run = database.execute_fetchall

    async def load(self, table: str) -> tuple[int, list[Write]]:
        """A table's revision and its records, read at one moment."""
        (_, revision, _), *rows = await self._run(
            """SELECT NULL, coalesce(max(seq), 0), NULL FROM log WHERE table_key = :table
            UNION ALL SELECT shelf, key, record FROM records WHERE table_key = :table""",
            {"table": table},
        )
        return revision, [(shelf, key, record) for shelf, key, record in rows]

    async def commit(self, commit: Commit) -> None:
        parts = map(_json, (commit.entries, commit.writes, commit.change, commit.prompts))
        try:
            await self._run(
                "INSERT INTO commits VALUES (?, ?, ?, ?, ?, ?, ?)",
                (commit.table, commit.at, commit.author, *parts),
            )
        except sqlite3.IntegrityError as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_CONSTRAINT_UNIQUE:
                raise AlreadyDone from error
            if error.sqlite_errorcode == sqlite3.SQLITE_CONSTRAINT_PRIMARYKEY:
                raise Overtaken from error
            raise

    async def has_acted(self, event: str) -> bool:
        return bool(await self._run("SELECT 1 FROM log WHERE event = ?", (event,)))

    async def log(
        self, table: str, reader: str, count: int, first: int = 0, last: int | None = None
    ) -> list[Logged]:
        """The latest entries of a stretch as this reader may see them, oldest first."""
        rows = await self._run(
            """SELECT iif(may_read, text, notice), may_read AND readers IS NOT NULL, at, topic
            FROM (
                SELECT *, readers IS NULL OR ? IN (SELECT value FROM json_each(readers)) AS may_read
                FROM log WHERE table_key = ? AND seq BETWEEN ? AND ?
            ) WHERE may_read OR notice != '' ORDER BY seq DESC LIMIT ?""",
            (reader, table, first, last or sys.maxsize, count),
        )
        return [Logged(text, bool(secret), *rest) for text, secret, *rest in rows][::-1]

    async def next_change(self, table: str, *, undone: bool) -> Change | None:
        """The change that `undo` would take back, or the undone one that `redo` would restore."""
        which = "undone ORDER BY seq" if undone else "NOT undone ORDER BY seq DESC"
        for seq, author, summary, rolled, image in await self._run(
            f"""SELECT seq, author, summary, rolled, image FROM changes
            WHERE table_key = ? AND {which} LIMIT 1""",
            (table,),
        ):
            return Change(seq, author, summary, bool(rolled), undone, _decode_image(image))
        return None

    async def prompt(self, prompt: str) -> tuple[str, str] | None:
        """A prompt's table and its JSON."""
        rows = await self._run("SELECT table_key, prompt FROM prompts WHERE id = ?", (prompt,))
        return next(((table, stored) for table, stored in rows), None)

    async def post(self, table: str, topic: str) -> Post | None:
        rows = await self._run(
            "SELECT * FROM posts WHERE table_key = ? AND topic = ?", (table, topic)
        )
        return next((Post(*row) for row in rows), None)

    async def post_at(self, message: int) -> Post | None:
        rows = await self._run("SELECT * FROM posts WHERE message = ?", (message,))
        return next((Post(*row) for row in rows), None)

    async def posts_on(self, topic: str) -> list[Post]:
        rows = await self._run("SELECT * FROM posts WHERE topic = ?", (topic,))
        return [Post(*row) for row in rows]

    async def keep_post(self, post: Post) -> None:
        await self._run("REPLACE INTO posts VALUES (?, ?, ?, ?, ?, ?, ?)", astuple(post))

    async def drop_post(self, table: str, topic: str) -> None:
        await self._run("DELETE FROM posts WHERE table_key = ? AND topic = ?", (table, topic))

    async def fact(self, name: str) -> str | None:
        rows = await self._run("SELECT value FROM facts WHERE name = ?", (name,))
        return next((value for (value,) in rows), None)

    async def keep_fact(self, name: str, value: str) -> None:
        await self._run("REPLACE INTO facts VALUES (?, ?)", (name, value))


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
