"""A table's state: typed records on named shelves, and the draft that a command changes."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, ClassVar, Generic, TypeVar

import msgspec

T = TypeVar("T")

Key = int | str
Write = tuple[str, Key, str | None]
"""A shelf's name, a key, and the record as JSON, or None where there is none."""

IDS_PER_COMMAND = 1000
_encode = msgspec.json.Encoder().encode


class Shelf(Generic[T]):
    """One kind of record. Its name and its record's fields are part of the database format."""

    named: ClassVar[dict[str, "Shelf[Any]"]] = {}
    """Every shelf, for whatever reads a whole table."""

    def __init__(self, name: str, record: type[T], *, play: bool = True) -> None:
        self.name = name
        self.decode = msgspec.json.Decoder(record).decode
        self.play = play
        """Whether changing it is a change of play, which `undo` takes back."""
        Shelf.named[name] = self


# A shelf's records are all of that shelf's type, which a dictionary's type cannot say.
_Shelves = dict[Shelf[Any], dict[Key, Any]]


class Records:
    """What is committed for one table. A shelf is decoded when it is first read."""

    def __init__(self, revision: int = 0, stored: Iterable[Write] = ()) -> None:
        self.revision = revision
        self._stored: dict[str, dict[Key, str]] = {}
        self._decoded: _Shelves = {}
        self.apply(stored)

    def shelf(self, shelf: Shelf[T]) -> Mapping[Key, T]:
        records = self._decoded.get(shelf)
        if records is None:
            stored = self._stored.get(shelf.name, {})
            records = self._decoded[shelf] = {key: shelf.decode(stored[key]) for key in stored}
        return records

    def stored(self, shelf: str, key: Key) -> str | None:
        return self._stored.get(shelf, {}).get(key)

    def dump(self) -> list[Write]:
        return [(name, *each) for name, shelf in self._stored.items() for each in shelf.items()]

    def apply(self, writes: Iterable[Write]) -> None:
        decoded = {shelf.name: (shelf, records) for shelf, records in self._decoded.items()}
        for name, key, record in writes:
            stored = self._stored.setdefault(name, {})
            if record is None:
                stored.pop(key, None)
            else:
                stored[key] = record
            if name in decoded:
                shelf, records = decoded[name]
                if record is None:
                    records.pop(key, None)
                else:
                    records[key] = shelf.decode(record)


class Draft:
    """A table as one command sees and changes it. Dropping the draft drops the changes."""

    __slots__ = ("_changed", "_ids", "_touched", "records")

    def __init__(self, records: Records) -> None:
        self.records = records
        self._changed: _Shelves = {}
        self._touched: dict[tuple[Shelf[Any], Key], None] = {}
        self._ids = 0

    def copy(self) -> "Draft":
        twin = Draft(self.records)
        twin._changed = {shelf: dict(records) for shelf, records in self._changed.items()}
        twin._touched, twin._ids = dict(self._touched), self._ids
        return twin

    def adopt(self, twin: "Draft") -> None:
        """Keep what has been done to a copy."""
        self._changed, self._touched, self._ids = twin._changed, twin._touched, twin._ids

    def _shelf(self, shelf: Shelf[T]) -> Mapping[Key, T]:
        changed = self._changed.get(shelf)
        return self.records.shelf(shelf) if changed is None else changed

    def get(self, shelf: Shelf[T], key: Key = 0) -> T | None:
        return self._shelf(shelf).get(key)

    def has(self, shelf: Shelf[Any], key: Key = 0) -> bool:
        return key in self._shelf(shelf)

    def all(self, shelf: Shelf[T]) -> list[T]:
        """Every record on the shelf, in the order of their keys."""
        records = self._shelf(shelf)
        return [records[key] for key in sorted(records)]

    def keys(self, shelf: Shelf[Any]) -> list[Key]:
        return [*self._shelf(shelf)]

    def put(self, shelf: Shelf[T], key: Key, record: T | None) -> None:
        records = self._changed.get(shelf)
        if records is None:
            records = self._changed[shelf] = dict(self.records.shelf(shelf))
        self._touched[shelf, key] = None
        if record is None:
            records.pop(key, None)
        else:
            records[key] = record

    def clear(self, shelf: Shelf[T]) -> None:
        for key in self.keys(shelf):
            self.put(shelf, key, None)

    def new_id(self) -> int:
        """A number that this table has never used, even for something since undone."""
        self._ids += 1
        return self.records.revision * IDS_PER_COMMAND + self._ids

    def _differences(self) -> Iterator[tuple[Shelf[Any], Key, object]]:
        for shelf, key in self._touched:
            record = self._changed[shelf].get(key)
            if record != self.records.shelf(shelf).get(key):
                yield shelf, key, record

    @property
    def changes_play(self) -> bool:
        return any(shelf.play for shelf, _, _ in self._differences())

    def writes(self) -> list[Write]:
        return [
            (shelf.name, key, None if record is None else _encode(record).decode())
            for shelf, key, record in self._differences()
        ]
