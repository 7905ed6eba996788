"""The database: one connection, on which every write is one statement and one transaction."""

import sqlite3
import sys
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

import aiosqlite
import msgspec
from msgspec.structs import astuple

from bot.store.committer import Committer
from bot.store.files import primary_code
from bot.store.rows import Change, Logged, Post, Unavailable, Write

_TROUBLES = {
    sqlite3.SQLITE_BUSY: "another program has locked my database",
    sqlite3.SQLITE_FULL: "my disk is full",
    sqlite3.SQLITE_IOERR: "my disk is failing or full",
}
_decode_image = msgspec.json.Decoder(list[Write]).decode


class Store:
    def __init__(self, database: aiosqlite.Connection) -> None:
        self._database = database
        self.commit = Committer(self.run).commit

    async def run(
        self, statement: str, values: Sequence[object] | Mapping[str, object] = ()
    ) -> Iterable[sqlite3.Row]:
        """For this package alone. Commands share the connection, so never leave a BEGIN open."""
        try:
            return await self._database.execute_fetchall(statement, values)
        except sqlite3.OperationalError as error:
            if trouble := _TROUBLES.get(primary_code(error)):
                raise Unavailable(trouble) from error
            raise

    async def lives_in(self, path: Path) -> bool:
        """Such a file must not be opened, since closing it would drop this process's locks."""
        ((name,),) = await self.run("SELECT file FROM pragma_database_list WHERE name = 'main'")
        return _is_among(path, [Path(name), Path(f"{name}-shm")])

    async def load(self, table: str) -> tuple[int, list[Write]]:
        """A table's revision and its records, read at one moment."""
        (_, revision, _), *rows = await self.run(
            """SELECT NULL, coalesce(max(seq), 0), NULL FROM log WHERE table_key = :table
            UNION ALL SELECT shelf, key, record FROM records WHERE table_key = :table""",
            {"table": table},
        )
        return revision, [(shelf, key, record) for shelf, key, record in rows]

    async def has_acted(self, event: str) -> bool:
        return bool(await self.run("SELECT 1 FROM log WHERE event = ?", (event,)))

    async def log(
        self, table: str, reader: str, count: int, first: int = 0, last: int | None = None
    ) -> list[Logged]:
        """The latest entries of a stretch as this reader may see them, oldest first."""
        rows = await self.run(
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
        for seq, author, summary, rolled, image in await self.run(
            f"""SELECT seq, author, summary, rolled, image FROM changes
            WHERE table_key = ? AND {which} LIMIT 1""",
            (table,),
        ):
            return Change(seq, author, summary, bool(rolled), undone, _decode_image(image))
        return None

    async def prompt(self, prompt: str) -> tuple[str, str] | None:
        """A prompt's table and its JSON."""
        rows = await self.run("SELECT table_key, prompt FROM prompts WHERE id = ?", (prompt,))
        return next(((table, stored) for table, stored in rows), None)

    async def post(self, table: str, topic: str) -> Post | None:
        rows = await self.run(
            "SELECT * FROM posts WHERE table_key = ? AND topic = ?", (table, topic)
        )
        return next((Post(*row) for row in rows), None)

    async def post_at(self, message: int) -> Post | None:
        rows = await self.run("SELECT * FROM posts WHERE message = ?", (message,))
        return next((Post(*row) for row in rows), None)

    async def a_post_of_each_table(self, preferred_topic: str) -> list[Post]:
        # Beside max(), SQLite takes the other columns from the row that holds it.
        rows = await self.run(
            "SELECT max(topic = ?), * FROM posts GROUP BY table_key", (preferred_topic,)
        )
        return [Post(*row) for _, *row in rows]

    async def keep_post(self, post: Post) -> None:
        await self.run("REPLACE INTO posts VALUES (?, ?, ?, ?, ?, ?, ?)", astuple(post))

    async def drop_post(self, table: str, topic: str) -> None:
        await self.run("DELETE FROM posts WHERE table_key = ? AND topic = ?", (table, topic))

    async def drop_posts_in(self, channel: int) -> None:
        await self.run("DELETE FROM posts WHERE channel = ?", (channel,))

    async def fact(self, name: str) -> str | None:
        rows = await self.run("SELECT value FROM facts WHERE name = ?", (name,))
        return next((value for (value,) in rows), None)

    async def keep_fact(self, name: str, value: str) -> None:
        await self.run("REPLACE INTO facts VALUES (?, ?)", (name, value))


def _is_among(path: Path, files: Iterable[Path]) -> bool:
    return any(path.samefile(file) for file in files if file.exists())
