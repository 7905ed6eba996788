"""What a person has left at a table, and how to tell it in a text."""

import re
from collections.abc import Collection, Iterable, Iterator

import msgspec

from bot.game.archive import Keyed, parts
from bot.game.cast import Character
from bot.game.game import Game
from bot.game.markup import BOLD, END_BOLD, mention
from bot.game.people import HOSTS, SEATS, Member
from bot.game.records import Draft, Records, Shelf
from bot.store.retention import Retention
from bot.store.rows import LogRow

ERASED = "[erased]"

_NAME = f"{BOLD}([^{END_BOLD}]+){END_BOLD}"
_RENAMED = re.compile(f"{_NAME} is now called {_NAME}")
_DELETED = re.compile(f"{_NAME} is deleted")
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
    """Nobody else has had anything to do with the table."""


class Redactor:
    def __init__(self, person: str, trace: Trace | None = None) -> None:
        self._person = person
        self._names = trace.names if trace else frozenset()
        # The longest comes first, so that erasing Vex spares Vex Tarrow.
        known = sorted(self._names | trace.spared if trace else (), key=len, reverse=True)
        self._name = re.compile(rf"(?<!\w)({'|'.join(map(re.escape, known)) or '(?!)'})(?!\w)")
        # The terminal's people are words, which may as well stand in a text by chance.
        self._id = re.compile(rf"(?<!\d){person}(?!\d)" if person.isdigit() else "(?!)")

    def __call__(self, text: str) -> str:
        text = self._id.sub(ERASED, text.replace(mention(self._person), ERASED))
        return self._name.sub(lambda found: ERASED if found[0] in self._names else found[0], text)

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
    retention: Retention, table: str, records: Records, games: Collection[Game], who: Member
) -> Trace | None:
    cast, by_id = [*characters_in(records, games)], Redactor(who.id)
    former = map(_decode_character, await retention.images(table))
    names = {each.name for each in (*cast, *former) if is_theirs(each, who.id)}
    people = {*Draft(records).all(HOSTS), *(each.owner for each in cast)}
    since, pressed, renamings = 0, set(), []
    async for rows in retention.log(table):
        for row in rows:
            people.add(row.author)
            if not since and by_id.is_in((row.author, row.text, row.notice, readers_of(row))):
                since = row.seq
            if renamed := _RENAMED.match(row.text):
                renamings.append(renamed.groups())
            if row.author == who.id and (deleted := _DELETED.match(row.text)):
                names.add(deleted[1])
            if row.event and row.event.endswith(f":{who.id}"):
                pressed.add(row.event.split(":")[1])
    personal = personal_shelves(games)
    in_records = (
        (name in personal and key == who.id) or f'"owner":"{who.id}"' in (record or "")
        for name, key, record in records.dump()
    )
    if not (since or names or any(in_records)):
        return None
    for old, new in reversed(renamings):
        if new in names:
            names.add(old)
    if who.name.strip() and who.name.casefold() != who.id:
        names.add(who.name)
    spared = frozenset(each.name for each in cast if not is_theirs(each, who.id))
    alone = people <= {who.id, ""}
    return Trace(since, frozenset(names - spared), spared, frozenset(pressed), alone)
