"""All that is kept of one person, as a file of JSON lines."""

from collections.abc import AsyncIterator, Collection
from datetime import UTC, datetime

import msgspec

from bot.game.game import Game
from bot.game.markup import code, counted, plain
from bot.game.people import HOSTS
from bot.game.reply import File
from bot.store.retention import Retention
from bot.table.cache import Cache
from bot.table.errands import Report
from bot.table.privacy.tracing import characters_in, personal_shelves, readers_of

STEM = "my-rondo-data"
LARGEST_PART = 8 * 2**20
"""Bytes. Discord takes a file of 10 MiB."""


async def dossier(cache: Cache, games: Collection[Game], person: str, part: int) -> Report:
    """Only the part that is asked for is held in memory."""
    wanted, parts, size, count = bytearray(), 1, 0, 0
    async for item in _items(cache, games, person):
        line = msgspec.json.encode(item) + b"\n"
        if size and size + len(line) > LARGEST_PART:
            parts, size = parts + 1, 0
        size, count = size + len(line), count + 1
        if parts == part:
            wanted += line
    if not count:
        return Report("I keep no characters, settings or log entries of yours.")
    if part > parts:
        return Report(f"Your data has only {counted(parts, 'part')}.", ok=False)
    text = f"What I keep of you: {counted(count, 'item')}."
    if parts > 1:
        text += f" This is part {part} of {parts}."
    if part < parts:
        text += f" {code(f'privacy export {part + 1}')} gets the next."
    name = f"{STEM}-{part}.jsonl" if parts > 1 else f"{STEM}.jsonl"
    return Report(text, files=[File(name, "One JSON object to a line.", bytes(wanted))])


async def _items(cache: Cache, games: Collection[Game], person: str) -> AsyncIterator[object]:
    """Others' rows are left out even where they name the person, who may not see that channel."""
    retention, personal = Retention(cache.store), personal_shelves(games)
    for table in await retention.tables_holding(person):
        records = await cache.peek(table)
        is_host = person in records.shelf(HOSTS)
        for character in characters_in(records, games):
            if character.owner == person and (is_host or not character.hosted):
                yield {"table": table, "kind": "character", "record": character}
        for name, key, record in records.dump():
            if key == person and record and name in personal:
                yield {"table": table, "kind": name, "record": msgspec.Raw(record)}
        async for rows in retention.log(table):
            for row in rows:
                if row.author == person and (row.readers is None or person in readers_of(row)):
                    yield {
                        "table": table,
                        "kind": "log",
                        "at": datetime.fromtimestamp(int(row.at), UTC),
                        "text": plain(row.text),
                        "secret": row.readers is not None,
                    }
