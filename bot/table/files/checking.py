"""Reads one record of a file as its shelf's type, and refuses what no command could have stored."""

from collections.abc import Iterator, Sized
from decimal import Decimal
from enum import Enum

import msgspec

from bot.game.archive import Archive, Kept, Keyed, Path, parts
from bot.game.cast import Character
from bot.game.document import MOST_WORDS
from bot.game.records import IDS_PER_COMMAND, Key, Shelf
from bot.game.reply import Refusal
from bot.table.files.packing import cleaned
from grammar.words import name_key

LARGEST_NUMBER = 100_000
"""The rules loop over some numbers, so a huge one in a doctored file could stall every table."""
MOST_DIGITS = 30
LONGEST = MOST_WORDS
"""A text or a list, since a character's file can fill one."""
LONGEST_NAME = 100
"""More than can be typed, since a name can be given a number, or be made from its master's."""
DEEPEST = 30


def checked(
    shelf: str, key: Key, data: object, kept: Kept, archive: Archive, revision: int
) -> object:
    ids = range((revision + 1) * IDS_PER_COMMAND)
    if not _fits(key, kept.key, ids):
        raise Refusal("that is no key for it.")
    try:
        record = Shelf.named[shelf].decode(msgspec.json.encode(data))
        if stray := next(_strays(data, record), None):
            raise Refusal(f"this Rondo knows no “{cleaned(stray)[:40]}”.")
    except (msgspec.DecodeError, ValueError, RecursionError) as error:
        raise Refusal(f"{cleaned(str(error))[:200]}.") from None
    own_id = getattr(getattr(record, "sheet", record), "id", None)
    if isinstance(own_id, int) and own_id != key:
        raise Refusal("its id is not its key.")
    for path, value in parts(record):
        if fault := _fault(path, value, archive, ids):
            raise Refusal(f"{'.'.join(path) or 'it'} {fault}.")
    return record


def _fits(key: Key, keyed: Keyed, ids: range) -> bool:
    if keyed is Keyed.ONCE:
        return key == 0
    if isinstance(key, int):
        return keyed in (Keyed.ID, Keyed.CHARACTER) and key in ids[1:]
    is_text = 0 < len(key) <= LONGEST_NAME and key == cleaned(key)
    return is_text and keyed in (Keyed.PERSON, Keyed.NAME)


def _strays(data: object, record: object) -> Iterator[str]:
    """The fields that decoding has passed over, which would be lost without a word."""
    if isinstance(record, msgspec.Struct) and isinstance(data, dict):
        fields = dict(zip(record.__struct_encode_fields__, record.__struct_fields__, strict=True))
        for name, each in data.items():
            if name in fields:
                yield from _strays(each, getattr(record, fields[name]))
            elif name != record.__struct_config__.tag_field:
                yield name
    elif isinstance(record, dict) and isinstance(data, dict):
        for pair in zip(data.values(), record.values(), strict=False):
            yield from _strays(*pair)
    elif isinstance(record, tuple | list) and isinstance(data, list):
        for pair in zip(data, record, strict=False):
            yield from _strays(*pair)


def _fault(path: Path, value: object, archive: Archive, ids: range) -> str:
    field = path[-1] if path else ""
    if len(path) > DEEPEST:
        return "is nested too deeply"
    if isinstance(value, bool | Enum):
        return ""
    if isinstance(value, int):
        usual = archive.numbers.get(field, range(-LARGEST_NUMBER, LARGEST_NUMBER + 1))
        allowed = archive.numbers.get(".".join(path[-2:]), usual)
        is_id = field in archive.references and value in ids
        return "" if is_id or (field != "id" and value in allowed) else f"cannot be {value}"
    if isinstance(value, float | Decimal):
        amount = Decimal(str(value))
        fine = amount.is_finite() and abs(amount.adjusted()) <= MOST_DIGITS
        return "" if fine and len(str(value)) < LONGEST_NAME else "is out of range"
    if isinstance(value, str):
        if value != cleaned(value):
            return "has a character that does not show"
        return _excess(value, LONGEST, "characters")
    if isinstance(value, Character) and len(path) < 2:
        return "" if name_key(value.name) and len(value.name) <= LONGEST_NAME else "needs a name"
    if isinstance(value, Sized):
        return _excess(value, archive.most.get(field, LONGEST), "entries")
    return ""


def _excess(value: Sized, most: int, what: str) -> str:
    return f"can have at most {most:,} {what}" if len(value) > most else ""
