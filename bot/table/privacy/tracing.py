"""What a person has left at a table, and how to tell it in a text."""

import re
import sys
from collections.abc import Collection, Iterable, Iterator

import msgspec

from bot.game.archive import Keyed, parts
from bot.game.cast import Character
from bot.game.game import Game
from bot.game.markup import mention
from bot.game.people import HOSTS, SEATS, Member
from bot.game.records import Records, Shelf
from bot.store.retention import Retention
from bot.store.rows import LogRow
from bot.store.store import Store
from bot.table.privacy.naming import Naming, is_common

ERASED = "[erased]"

_decode_character = msgspec.json.Decoder(Character).decode


class Trace(msgspec.Struct, frozen=True):
    since: int
    """The first log row that has anything to do with them. Earlier ones cannot be of them."""
    names: frozenset[str]
    """Their display name, and every name that their characters are known to have had."""
    spared: frozenset[str]
    """The names of the characters that stay."""
    pressed: frozenset[str]
    """The prompts whose events name them."""
    alone: bool
    """They host the table, and nobody else has had anything to do with it."""
    starts: dict[str, int] = {}
    """The log row from which each name is theirs."""
    played: bool = True
    """They are more than an onlooker, so the undo stack may hold something of them."""


class Redactor:
    def __init__(self, person: str, trace: Trace | None = None) -> None:
        self._person = person
        self._names = trace.names if trace else frozenset()
        self._starts = trace.starts if trace else {}
        # The longest comes first, so that erasing Vex spares Vex Tarrow.
        known = sorted(self._names | trace.spared if trace else (), key=len, reverse=True)
        self._name = re.compile(rf"(?<!\w)({'|'.join(map(re.escape, known)) or '(?!)'})(?!\w)")
        # The terminal's people are words, which may as well stand in a text by chance.
        self._id = re.compile(rf"(?<!\d){person}(?!\d)" if person.isdigit() else "(?!)")

    def __call__(self, text: str, seq: int = sys.maxsize) -> str:
        """`seq` is the log row that the text is of."""

        def struck(found: re.Match[str]) -> str:
            theirs = found[0] in self._names and seq >= self._starts.get(found[0], 0)
            return ERASED if theirs else found[0]

        text = self._id.sub(ERASED, text.replace(mention(self._person), ERASED))
        return self._name.sub(struck, text)

    def is_in(self, record: object) -> bool:
        texts = (text for _, text in parts(record) if isinstance(text, str))
        return any(text == self._person or self(text) != text for text in texts)


def readers_of(row: LogRow) -> list[str]:
    return msgspec.json.decode(row.readers or "[]", type=list[str])


def characters_in(records: Records, games: Iterable[Game]) -> Iterator[Character]:
    """Those at the table, and those that are put away inside other records."""
    for game in games:
        yield from records.shelf(game.cast.shelf).values()
        for name, kept in game.archive.shelves.items():
            for record in records.shelf(Shelf.named[name]).values() if kept.own else ():
                yield from (each for _, each in parts(record) if isinstance(each, Character))


def personal_shelves(games: Iterable[Game]) -> set[str]:
    """The names of those whose keys are people."""
    shelves = (each for game in games for each in game.archive.shelves.items())
    return {HOSTS.name, SEATS.name, *(name for name, kept in shelves if kept.key is Keyed.PERSON)}


def is_theirs(character: Character, person: str) -> bool:
    """The Host's characters are the table's, whoever made them."""
    return character.owner == person and not character.hosted


async def trace(
    store: Store, table: str, records: Records, games: Collection[Game], who: Member
) -> Trace | None:
    retention, by_id, naming = Retention(store), Redactor(who.id), Naming(who.id)
    cast, personal = [*characters_in(records, games)], personal_shelves(games)
    known = [*cast, *map(_decode_character, await retention.images(table))]
    theirs = [each for each in known if is_theirs(each, who.id)]
    people = {key for name, key, _ in records.dump() if name in personal}
    people |= {each.owner for each in cast}
    in_records = who.id in people or any(
        f'"owner":"{who.id}"' in (record or "") for _, _, record in records.dump()
    )
    since, pressed, mentioned = 0, set(), False
    async for rows in retention.log(table):
        for row in rows:
            naming.read(row)
            if row.author:
                people.add(row.author)
            if not mentioned and by_id.is_in((row.author, row.text, row.notice, readers_of(row))):
                since, mentioned = since or row.seq, row.author != who.id
            if row.event and row.event.endswith(f":{who.id}"):
                pressed.add(row.event.split(":")[1])
    if not (since or theirs or in_records):
        return None
    is_host = who.id in records.shelf(HOSTS)
    # What a Host has deleted was the table's, unless the undo stack shows it as their own.
    starts = naming.starts(theirs, who.name, deleted_too=not is_host)
    spared = frozenset(each.name for each in cast if not is_theirs(each, who.id))
    names = frozenset(name for name in starts.keys() - spared if not is_common(name, games))
    played = bool(theirs) or in_records or mentioned
    played = played or await retention.on_the_undo_stack(table, who.id)
    alone = is_host and people == {who.id}
    return Trace(since, names, spared, frozenset(pressed), alone, starts, played)
