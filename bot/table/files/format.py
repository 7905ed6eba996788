"""The format of a table's file: JSON, which is packed when it is too large to upload as it is."""

import base64
import zlib
from contextlib import suppress
from typing import Annotated

import msgspec
from msgspec import Meta
from msgspec.structs import replace

from bot.game.markup import code
from bot.game.records import Key
from bot.game.reply import Refusal
from bot.game.transfer import text_of
from bot.table.request import LARGEST_UPLOAD
from grammar.line import tidy

FORMAT = 1
IMPORTED = "(imported"
"""Begins each log entry that came from a file."""
MOST_HISTORY = 500
LONGEST_ENTRY = 2000
LARGEST_UNPACKED = 8 * 2**20
_ROOM = LARGEST_UPLOAD * 9 // 10
"""Leaves room for an editor's line endings."""


class Told(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    at: Annotated[int, Meta(ge=0, le=2**33)]
    text: Annotated[str, Meta(max_length=LONGEST_ENTRY)]
    secret: bool = False


class TableFile(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    rondo_table: int
    revision: Annotated[int, Meta(ge=0, le=10**12)]
    """Every id in the file was made before it."""
    host: str
    """Who exported it."""
    records: list[tuple[str, Key, object]]
    history: Annotated[list[Told], Meta(max_length=MOST_HISTORY)]


class _Cover(msgspec.Struct, frozen=True):
    """What every version's file begins with."""

    rondo_table: int
    packed: str = ""


def written(file: TableFile) -> tuple[str, int]:
    """The file's text, and how many entries of its history there was room for."""
    while True:
        whole = _lines(file)
        if len(whole) <= _ROOM:
            return whole.decode(), len(file.history)
        packed = base64.b64encode(zlib.compress(whole)).decode()
        if len(packed) <= _ROOM and len(whole) <= LARGEST_UNPACKED:
            return msgspec.json.encode(_Cover(FORMAT, packed)).decode(), len(file.history)
        if not file.history:
            raise Refusal(
                "This table is too large for a file that I could import again. "
                f"Save some characters with {code('char export')}, and delete them first."
            )
        file = replace(file, history=file.history[len(file.history) // 2 + 1 :])


def _lines(file: TableFile) -> bytes:
    """A record or an entry to a line, so that two exports can be compared."""
    encode = msgspec.json.encode
    records, history = (b",\n".join(map(encode, each)) for each in (file.records, file.history))
    head = encode({"rondo_table": FORMAT, "revision": file.revision, "host": file.host})[:-1]
    return b'%s,\n"records":[\n%s\n],\n"history":[\n%s\n]}\n' % (head, records, history)


def read(upload: bytes) -> TableFile:
    text, cover = text_of(upload), None
    try:
        with suppress(msgspec.ValidationError):
            cover = msgspec.json.decode(text, type=_Cover) if "rondo_table" in text else None
        if cover is None:
            raise Refusal(f"That is no table's file. {code('table export')} makes one.")
        if cover.rondo_table != FORMAT:
            raise Refusal(f"It is in format {cover.rondo_table}, and this Rondo reads {FORMAT}.")
        return msgspec.json.decode(
            _unpacked(cover.packed) if cover.packed else text, type=TableFile
        )
    except (msgspec.DecodeError, ValueError, zlib.error, RecursionError) as error:
        raise Refusal(f"The file is damaged: {tidy(str(error))[:200]}") from None


def _unpacked(packed: str) -> bytes:
    unpacker = zlib.decompressobj()
    whole = unpacker.decompress(base64.b64decode(packed, validate=True), LARGEST_UNPACKED + 1)
    if not unpacker.eof:
        raise ValueError("it is cut short, or unpacks to more than a table can hold")
    return whole
