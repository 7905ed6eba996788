"""Everything that a database holds as JSON, for checking that it can still be read."""

from collections.abc import Iterator
from itertools import starmap
from pathlib import Path
from typing import NamedTuple

from bot.store.files import explained, looking_at
from bot.store.formats import format_of, has_outbox, verify

PROMPT = "a prompt"
IMAGE = "an undo image"
PARCEL = "a waiting reply"


class Stored(NamedTuple):
    table: str
    kind: str
    """A shelf's name, `PROMPT`, `IMAGE` or `PARCEL`."""
    json: bytes


def verified_format(path: Path) -> int:
    with explained(f"Cannot use the database {path}"), looking_at(path) as database:
        verify(database)
        return format_of(database)


def everything(path: Path) -> Iterator[Stored]:
    with explained(f"Cannot read the database {path}"), looking_at(path) as database:
        for row in database.execute(
            """SELECT table_key, shelf, CAST(record AS BLOB) FROM records
            UNION ALL SELECT table_key, ?, CAST(image AS BLOB) FROM changes
            UNION ALL SELECT table_key, ?, CAST(prompt AS BLOB) FROM prompts""",
            (IMAGE, PROMPT),
        ):
            yield Stored(*row)
        if has_outbox(database):
            query = "SELECT table_key, ?, CAST(parcel AS BLOB) FROM outbox"
            yield from starmap(Stored, database.execute(query, (PARCEL,)))
