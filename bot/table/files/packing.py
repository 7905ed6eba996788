"""Which of a table's records and log entries go into its file."""

from collections.abc import Iterable

import msgspec

from bot.game.archive import Kept, Keyed, reworded
from bot.game.game import Game
from bot.game.markup import plain
from bot.game.people import SEATS, SETTINGS
from bot.store.rows import Logged
from bot.table.call import TableCall
from bot.table.files.format import FORMAT, LONGEST_ENTRY, MOST_HISTORY, TableFile, Told
from bot.table.retelling import as_they_ended, without_mentions
from grammar.line import tidy


def travelling(games: Iterable[Game]) -> dict[str, Kept]:
    """The shelves of a file. Hosts, links and the tally of dice are not among them."""
    shelves = {SEATS.name: Kept(Keyed.PERSON), SETTINGS.name: Kept(Keyed.NAME)}
    for game in games:
        shelves |= {name: kept for name, kept in game.archive.shelves.items() if kept.travels}
    return shelves


def cleaned(text: str) -> str:
    """On one line, without formatting or anything else that does not show."""
    return tidy(f".{plain(text)}.".replace("\n", " · "))[1:-1]


async def packed(call: TableCall) -> TableFile:
    shelves, records = travelling(call.library.games.values()), call.table.records
    kept = [
        (
            name,
            key,
            reworded(_without_buttons(msgspec.json.decode(record)), lambda _, t: cleaned(t)),
        )
        for name, key, record in records.dump()
        if record and name in shelves
    ]
    kept.sort(key=lambda record: (record[0], str(record[1]).rjust(20)))
    entries = await call.cache.store.log(call.key, call.speaker.id, MOST_HISTORY)
    history = [_told(call, entry) for entry in as_they_ended(entries)]
    return TableFile(FORMAT, records.revision, call.speaker.id, kept, history)


def _without_buttons(value: object) -> object:
    """A button runs its command as whoever presses it, so a file may hold none."""
    if isinstance(value, dict):
        return {key: [] if key == "offers" else _without_buttons(v) for key, v in value.items()}
    return value


def _told(call: TableCall, entry: Logged) -> Told:
    text = cleaned(without_mentions(call, entry.text))
    return Told(int(entry.at), text[:LONGEST_ENTRY], entry.secret)
