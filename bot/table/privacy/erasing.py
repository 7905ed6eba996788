"""What is left of a table's records and log once a person, or the Host's game, is taken out."""

import logging
import sys
from collections.abc import Callable, Collection

import msgspec
from msgspec.structs import replace

from bot.game.archive import Archive, Path, parts, reworded
from bot.game.call import Call
from bot.game.game import Game
from bot.game.people import SETTINGS
from bot.game.records import Draft, Key, Records, Shelf, Write
from bot.store.rows import LogRow
from bot.table.cache import LINK
from bot.table.call import SYSTEM
from bot.table.files.format import IMPORTED
from bot.table.privacy.tracing import Redactor, Trace, is_theirs, personal_shelves, readers_of

_log = logging.getLogger(__name__)


class Chore(msgspec.Struct, frozen=True):
    """An erasure that is not finished. It is stored with its command, so a crash cannot lose it."""

    at: float
    last: int
    """The latest log row before that command."""
    name: str = ""
    traces: dict[str, Trace] | None = None
    """What was found, by table. It is kept since erasing destroys the means of finding it."""


CHORES = Shelf("chore", Chore, play=False)
"""Under the person to erase, or under `THE_TABLE`."""
THE_TABLE = 0


def without_the_game(table: Draft, games: Collection[Game]) -> list[Write]:
    """The writes that leave only the Hosts, the links, the choice of game and the players' own."""
    staying: set[tuple[str, Key]] = {(SETTINGS.name, SYSTEM)}
    whole = {LINK.name, CHORES.name, *personal_shelves(games)}
    for game in games:
        archive = game.archive
        for character in game.cast.all(table):
            if character.hosted:
                archive.release(table, character.id)
        own = [game.cast.shelf.name, *(name for name, kept in archive.shelves.items() if kept.own)]
        for character in game.cast.all(table):
            if not character.hosted:
                game.cast.put(table, archive.at_rest(character))
                staying |= {(name, character.id) for name in own}
    return _sifted(
        table, lambda n, key, record: record if n in whole or (n, key) in staying else None
    )


def without_the_person(call: Call, games: Collection[Game], trace: Trace) -> list[Write]:
    """The writes that erase the speaker."""
    person, redact = call.speaker.id, Redactor(call.speaker.id, trace)
    by_id, personal = Redactor(person), personal_shelves(games)
    gone = {character for game in games for character in _withdraw(call, game)}
    archives = {name: game.archive for game in games for name in game.archive.shelves}

    def left_of(name: str, key: Key, record: str) -> str | None:
        if name in (CHORES.name, LINK.name):
            return record
        if trace.alone or (name in personal and key == person):
            return None
        if name not in archives:
            return record
        archive = archives[name]
        if key in gone:
            return None
        if (kept := archive.shelves[name]).passing:
            moment = Shelf.named[name].decode(record)
            if _refers(moment, archive, gone) or (not kept.travels and redact.is_in(moment)):
                return None

        def reword(path: Path, text: str) -> str:
            if text == person and path[-1:] == ("owner",):
                return ""
            return redact(text) if archive.prose.intersection(path) else by_id(text)

        before = msgspec.json.decode(record)
        after = reworded(before, reword)
        return record if after == before else msgspec.json.encode(after).decode()

    return _sifted(call.table, left_of)


def _withdraw(call: Call, game: Game) -> set[int]:
    """Take the speaker's characters out of play, and return their ids."""
    gone: set[int] = set()
    while theirs := [
        each.id
        for each in game.cast.all(call.table)
        if is_theirs(each, call.speaker.id) and each.id not in gone
    ]:
        gone.update(theirs)
        for character in theirs:
            if not call.table.has(game.cast.shelf, character):
                continue  # A follower has gone with its master.
            game.archive.release(call.table, character)
            try:
                game.withdraw(call, character)
            except Exception:  # No fault in a game's rules may stand in the way of an erasure.
                _log.exception("An erased character could not be withdrawn from its fight")
    return gone


def _refers(record: object, archive: Archive, ids: Collection[int]) -> bool:
    return any(
        path and path[-1] in archive.references and type(value) is int and value in ids
        for path, value in parts(record)
    )


def _sifted(table: Draft, left_of: Callable[[str, Key, str], str | None]) -> list[Write]:
    """The draft's writes, and those that turn each record into what is left of it."""
    drafted = Records(0, [*table.records.dump(), *table.writes()])
    after = {(name, key): record for name, key, record in table.writes()}
    for name, key, record in drafted.dump():
        if record is not None and (left := left_of(name, key, record)) != record:
            after[name, key] = left
    return [(name, key, record) for (name, key), record in after.items()]


def row_without(row: LogRow, person: str, redact: Redactor) -> LogRow:
    """Their own row stays as a blank, for the sake of the revision and of its event."""
    if row.author == person:
        event = None if (row.event or "").endswith(f":{person}") else row.event
        return LogRow(row.seq, event, row.at, "", "", "[]", "", "")
    if person in (readers := readers_of(row)):
        others = [reader for reader in readers if reader != person]
        row = replace(row, readers=msgspec.json.encode(others).decode())
    # An imported row is numbered by its arrival, and tells of any time before that.
    seq = sys.maxsize if row.text.startswith(IMPORTED) else row.seq
    return replace(row, text=redact(row.text, seq), notice=redact(row.notice, seq))
