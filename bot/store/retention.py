"""Finding, rewriting and deleting what is old or someone's, in steps that hold nobody up.

An index for any of this would cost every command a page write. So each job walks the primary key
instead, a window of rows to a statement, and commands get their turn between two windows.
"""

import logging
import sqlite3
from collections.abc import AsyncIterator, Collection, Mapping, Sequence

from bot.store.files import SIZE
from bot.store.rows import LogRow, Unavailable, as_json
from bot.store.store import Store

WINDOW = 500
SMALL = 32 * 2**20
"""Bytes. A database of this size is rebuilt in well under a second."""

_KEYS = {"log": ("table_key", "seq"), "records": ("table_key", "shelf"), "prompts": ("id",)}
_BLANK = "author = '', text = '', readers = '[]', notice = '', topic = ''"
_SCRUB = "scrub"
_log = logging.getLogger(__name__)


class Retention:
    def __init__(self, store: Store) -> None:
        self._store = store

    async def _walk(
        self, source: str, statement: str, values: Mapping[str, object]
    ) -> AsyncIterator[list[sqlite3.Row]]:
        """Run a statement for each window, of the whole source or of the one `:table`'s log."""
        keys = ("seq",) if "table" in values else _KEYS[source]
        within = "table_key = :table" if "table" in values else "1"
        columns = ", ".join(keys)
        after, until = (", ".join(f":{end}_{key}" for key in keys) for end in ("after", "until"))
        start = f"{within} AND ({columns}) > ({after})"
        bound = {**values, **{f"after_{key}": 0 if key == "seq" else "" for key in keys}}
        while True:
            ends = await self._store.run(
                f"""SELECT {columns} FROM {source} WHERE {start}
                ORDER BY {columns} LIMIT 1 OFFSET {WINDOW - 1}""",
                bound,
            )
            last = dict(zip(keys, next(iter(ends), ()), strict=False))
            bound |= {f"until_{key}": value for key, value in last.items()}
            window = f"{start} AND ({columns}) <= ({until})" if last else start
            yield list(await self._store.run(statement.replace("WINDOW", window), bound))
            if not last:
                return
            bound |= {f"after_{key}": value for key, value in last.items()}

    async def _sweep(self, source: str, statement: str, **values: object) -> None:
        async for _ in self._walk(source, statement, values):
            pass

    async def tables(self) -> list[str]:
        """Every table that has a log, found by leaping from each to the next."""
        found = [""]
        while more := await self._store.run(
            f"""WITH RECURSIVE leap(name) AS (
                SELECT min(table_key) FROM log WHERE table_key > ?
                UNION ALL SELECT (SELECT min(table_key) FROM log WHERE table_key > name)
                FROM leap WHERE name IS NOT NULL LIMIT {WINDOW}
            ) SELECT name FROM leap WHERE name IS NOT NULL""",
            found[-1:],
        ):
            found += [name for (name,) in more]
        return found[1:]

    async def tables_holding(self, text: str) -> list[str]:
        """Those with this text anywhere in their log or records."""
        searched = {
            "log": "author || text || notice || coalesce(readers, '')",
            "records": "key || record",
        }
        found = set()
        for source, columns in searched.items():
            query = f"SELECT DISTINCT table_key FROM {source} WHERE WINDOW AND instr({columns}, :t)"
            async for rows in self._walk(source, query, {"t": text}):
                found |= {table for (table,) in rows}
        return sorted(found)

    async def log(self, table: str) -> AsyncIterator[list[LogRow]]:
        query = """SELECT seq, event, at, author, text, readers, notice, topic
            FROM log WHERE WINDOW ORDER BY seq"""
        async for rows in self._walk("log", query, {"table": table}):
            yield [LogRow(*row) for row in rows]

    async def rewrite(self, table: str, rows: Sequence[LogRow]) -> None:
        fields = ", ".join(
            f"{f} = json_extract(value, '$.{f}')" for f in LogRow.__struct_fields__[1:]
        )
        await self._store.run(
            f"""UPDATE log SET {fields} FROM json_each(?)
            WHERE table_key = ? AND seq = json_extract(value, '$.seq')""",
            (as_json(rows), table),
        )

    async def blank_log(self, table: str, last: int, moved_to: str = "") -> None:
        """The rows stay, since their numbers are the revision and their events must act once.

        A button's event is let go, since it can name who pressed. Delete the table's prompts first.
        """
        await self._sweep(
            "log",
            f"""UPDATE log SET {_BLANK}, table_key = :to,
                event = iif(event GLOB 'press:*', NULL, event)
            WHERE WINDOW AND seq <= :last""",
            table=table,
            last=last,
            to=moved_to or table,
        )

    async def images(self, table: str) -> list[str]:
        """The characters on a table's undo stack, as JSON."""
        rows = await self._store.run(
            """SELECT DISTINCT json_extract(value, '$[2]') FROM changes, json_each(image)
            WHERE table_key = ? AND json_extract(value, '$[0]') GLOB '*.character'""",
            (table,),
        )
        return [record for (record,) in rows if record]

    async def on_the_undo_stack(self, table: str, person: str) -> bool:
        query = "SELECT 1 FROM changes WHERE table_key = ? AND (author = ? OR instr(image, ?))"
        return bool(await self._store.run(f"{query} LIMIT 1", (table, person, f'"{person}"')))

    async def clear(self, table: str) -> None:
        """Drop a table's undo stack, and whatever else holds copies of its past."""
        await self._store.run("INSERT INTO clearances VALUES (?)", (table,))

    async def drop_unsent(self, speaker: str) -> None:
        await self._store.run("DELETE FROM outbox WHERE speaker = ?", (speaker,))

    async def drop_state(self, table: str) -> None:
        await self.clear(table)
        await self._store.run("DELETE FROM posts WHERE table_key = ?", (table,))
        await self._store.run("DELETE FROM records WHERE table_key = ?", (table,))

    async def drop_log(self, table: str) -> None:
        await self._sweep("log", "DELETE FROM log WHERE WINDOW", table=table)

    async def prompts(
        self, tables: Collection[str], texts: Sequence[str]
    ) -> AsyncIterator[list[sqlite3.Row]]:
        """The id, table and JSON of those that are at these tables or hold one of these texts."""
        query = """SELECT id, table_key, prompt FROM prompts WHERE WINDOW AND (
            table_key IN (SELECT value FROM json_each(:tables))
            OR EXISTS (SELECT 1 FROM json_each(:texts) WHERE instr(prompt, value)))"""
        values = {"tables": as_json([*tables]), "texts": as_json(texts)}
        async for rows in self._walk("prompts", query, values):
            yield rows

    async def drop_prompts(self, ids: Sequence[str]) -> None:
        statement = "DELETE FROM prompts WHERE id IN (SELECT value FROM json_each(?))"
        await self._store.run(statement, (as_json(ids),))

    async def drop_prompts_at(self, tables: Collection[str], until: float) -> None:
        statement = """DELETE FROM prompts WHERE WINDOW AND at <= :until
            AND table_key IN (SELECT value FROM json_each(:tables))"""
        await self._sweep("prompts", statement, tables=as_json([*tables]), until=until)

    async def expire_prompts(self, old: float, old_file: float, attacks: Sequence[str]) -> None:
        """All but a posted tracker's, and the buttons of a table that has an attack open."""
        await self._sweep(
            "prompts",
            """DELETE FROM prompts WHERE WINDOW AND at < :old_file
            AND (at < :old OR json_type(prompt, '$.files[0]') IS NOT NULL)
            AND id NOT IN (SELECT prompt FROM posts WHERE table_key = prompts.table_key)
            AND NOT (json_type(prompt, '$.choices[0]') IS NOT NULL AND EXISTS (
                SELECT 1 FROM records WHERE table_key = prompts.table_key
                AND shelf IN (SELECT value FROM json_each(:attacks))))""",
            old=old,
            old_file=old_file,
            attacks=as_json(attacks),
        )

    async def chores(self) -> list[tuple[str, int | str]]:
        """The table and key of each unfinished chore."""
        rows = await self._store.run(
            "SELECT table_key, key FROM records INDEXED BY records_chores WHERE shelf = 'chore'"
        )
        return [(table, key) for table, key in rows]

    async def owe_a_scrub(self) -> None:
        await self._store.keep_fact(_SCRUB, "due")

    async def scrub(self, *, whatever_the_size: bool = False) -> None:
        """Leave no deleted bytes in the files, if a scrub is owed.

        `secure_delete` zeroes a deleted row, and a checkpoint empties the WAL. But SQLite leaves
        stale copies behind when it moves rows between pages. Only a rebuild is rid of those, and
        everyone waits for that.
        """
        if not await self._store.fact(_SCRUB):
            return
        ((size,),) = await self._store.run(SIZE)
        rebuild = whatever_the_size or size <= SMALL
        try:
            try:
                if rebuild:
                    await self._store.run("VACUUM")
            finally:  # A rebuild that has filled the disk must give the room back.
                ((busy, *_),) = await self._store.run("PRAGMA wal_checkpoint(TRUNCATE)")
            if rebuild and not busy:
                await self._store.keep_fact(_SCRUB, "")
        except Unavailable as trouble:  # The erasure itself is done, and the scrub stays owed.
            _log.warning("The database was not rebuilt after an erasure: %s", trouble)
