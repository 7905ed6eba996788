"""What `rondo doctor` looks at."""

import os
import shutil
import sys
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from enum import StrEnum
from functools import cache
from pathlib import Path

import msgspec

from bot.discord.outbox import Parcel
from bot.game.markup import counted
from bot.game.records import Shelf, Write
from bot.settings import BadSettings, read_settings
from bot.store import backups
from bot.store.files import beside, has_bot
from bot.store.formats import LATEST
from bot.store.inspecting import IMAGE, PARCEL, PROMPT, Stored, everything, verified_format
from bot.store.rows import StoreError
from bot.table.request import Prompt

_OTHERS = 0o077
_MIB = 2**20
_decode_parcel = msgspec.json.Decoder(Parcel).decode


class Verdict(StrEnum):
    OK = "ok"
    WARNING = "warning"
    FAULT = "FAULT"


Findings = Iterator[tuple[Verdict, str]]


def examine(environment: Mapping[str, str], database: Path) -> Findings:
    try:
        read_settings(environment, database)
        yield (
            Verdict.OK,
            "The settings are well formed. Only Discord can tell if the token is right.",
        )
    except BadSettings as error:
        yield Verdict.FAULT, str(error).replace("\n", "\n" + " " * 8)
    for check in (_contents, _holder, _room, _backups, _modes):
        try:
            yield from check(database)
        except (StoreError, OSError) as error:
            yield Verdict.FAULT, str(error)


def unpacked(database: Path) -> Iterator[Stored]:
    """Every record and prompt, and the records inside undo images."""
    for stored in everything(database):
        yield stored
        if stored.kind == IMAGE and _decodes(stored):
            for shelf, _, record in msgspec.json.decode(stored.json, type=list[Write]):
                if record is not None:
                    yield Stored(stored.table, shelf, record.encode())


@cache
def decoders() -> dict[str, Callable[[bytes], object]]:
    """How to read each kind of thing that a database holds for longer than a day."""
    import bot.games
    import bot.table.service  # noqa: F401 - A shelf is known once its module is loaded.

    return {name: shelf.decode for name, shelf in Shelf.named.items()} | {
        PROMPT: msgspec.json.Decoder(Prompt).decode,
        IMAGE: msgspec.json.Decoder(list[Write]).decode,
    }


def _decodes(stored: Stored) -> bool:
    try:
        (_decode_parcel if stored.kind == PARCEL else decoders()[stored.kind])(stored.json)
    except (KeyError, ValueError, msgspec.MsgspecError):
        return False
    return True


def _contents(database: Path) -> Findings:
    if not database.exists():
        yield Verdict.WARNING, f"There is no database at {database}. The first start makes one."
        return
    version = verified_format(database)
    yield Verdict.OK, f"{database} is whole, and in format {version}."
    if version < LATEST:
        yield Verdict.OK, f"The next start backs it up, and upgrades it to format {LATEST}."
    read, unread = 0, Counter[tuple[str, str]]()
    for stored in unpacked(database):
        if _decodes(stored):
            read += 1
        else:
            unread[stored.table, stored.kind] += 1
    yield Verdict.OK, f"{counted(read, 'record')} can be read."
    for (table, kind), count in unread.items():
        yield Verdict.FAULT, f"Table {table}: {counted(count, 'record')} ({kind}) cannot be read."


def _holder(database: Path) -> Findings:
    yield Verdict.OK, f"{'A' if has_bot(database) else 'No'} bot is running on it."


def _room(database: Path) -> Findings:
    folder = next(each for each in database.resolve().parents if each.exists())
    if not folder.is_dir():
        raise StoreError(f"{folder} is not a folder.")
    for path in (folder, database):
        if path.exists() and not os.access(path, os.W_OK):
            yield Verdict.FAULT, f"This user cannot write to {path}."
    free, size = shutil.disk_usage(folder).free, database.stat().st_size if database.exists() else 0
    room = f"The database takes {size / _MIB:,.1f} MiB, and {free // _MIB:,} MiB are free"
    if free < size + backups.ROOM_TO_SPARE:
        yield Verdict.FAULT, f"{room}: too little for a backup."
    else:
        yield Verdict.OK, f"{room}."


def _backups(database: Path) -> Findings:
    if not (found := backups.automatic(database)):
        yield Verdict.WARNING, "There is no automatic backup. A running bot makes one daily."
        return
    age, newest = found[0]
    verified_format(newest)
    yield (
        Verdict.OK if age < 2 * backups.DAY else Verdict.WARNING,
        f"The newest of {counted(len(found), 'automatic backup')} is whole, and "
        f"{counted(age.days, 'day')} old: {newest}",
    )


def _modes(database: Path) -> Findings:
    if sys.platform != "win32":  # There a folder's access list decides.
        for path in (Path(".env"), database, beside(database, "-wal"), backups.folder_of(database)):
            if path.exists() and path.stat().st_mode & _OTHERS:
                yield Verdict.WARNING, f"Other users may read {path}. Run: chmod go= {path}"
