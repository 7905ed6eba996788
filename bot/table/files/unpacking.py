"""Puts a file's records on a table that has no game."""

import asyncio
import re
from collections import Counter
from collections.abc import Collection

from bot.game.archive import Keyed, Path, reworded
from bot.game.cast import MOST_CHARACTERS
from bot.game.game import Game
from bot.game.markup import bold, code
from bot.game.people import PACE, SETTINGS
from bot.game.records import Draft, Key, Shelf
from bot.game.reply import Refusal
from bot.table.call import SYSTEM, TableCall
from bot.table.files.checking import checked
from bot.table.files.format import TableFile
from bot.table.files.packing import cleaned, travelling
from grammar.words import name_key

_ELSEWHERE = "Import the file in another channel"


def require_no_game(table: Draft, games: Collection[Game]) -> None:
    """Players' own characters and rolls are no game, and stay beside the one that arrives."""
    for game in games:
        held = (
            table.records.shelf(Shelf.named[name])
            for name, kept in game.archive.shelves.items()
            if kept.travels and kept.key is not Keyed.PERSON and not kept.own
            if name != game.cast.shelf.name
        )
        if any(held) or any(each.hosted for each in game.cast.all(table)):
            raise Refusal(
                f"This table has a game already. {_ELSEWHERE}, or {code('table delete')} first."
            )


async def unpack(call: TableCall, file: TableFile) -> list[str]:
    """Returns the names of the players' characters that were here, and stay as they are."""
    games, table = call.library.games.values(), call.table
    shelves, stayed = travelling(games), []
    by_shelf = {name: game for game in games for name in game.archive.shelves}
    _check_counts(file, games)
    table.clear(SETTINGS)

    def owned(path: Path, text: str) -> str:
        return _person(call, text) if path[-1:] == ("owner",) and text else text

    for name, key, data in file.records:
        await asyncio.sleep(0)  # Other servers play on.
        game, kept = by_shelf.get(name, call.game), shelves[name]
        try:
            record = checked(name, key, reworded(data, owned), kept, game.archive, file.revision)
        except Refusal as refusal:
            raise Refusal(f"{name} {cleaned(str(key))[:40]}: {refusal.message}") from None
        here = _key(call, file, key) if kept.key is Keyed.PERSON else key
        if here is None:
            continue
        if not table.has(Shelf.named[name], here):
            table.put(Shelf.named[name], here, record)
        elif name == game.cast.shelf.name:
            stayed.append(_the_same(table, game, here, record))
    _check_settings(table, games)
    for game in games:
        _check_cast(table, game)
        game.archive.check(table)
    return stayed


def _person(call: TableCall, person: str) -> str:
    """Someone that this door cannot name, such as a player in the terminal, becomes the Host."""
    forms = (person, f"<@{person}>")
    known = any(call.request.directory.person(form) == person for form in forms)
    return person if known and re.fullmatch(r"[1-9]\d{0,18}|\D.*", person) else call.speaker.id


def _key(call: TableCall, file: TableFile, key: Key) -> str | None:
    person = _person(call, str(key))
    return person if key in (person, file.host) else None


def _check_counts(file: TableFile, games: Collection[Game]) -> None:
    shelves = travelling(games)
    for name, count in Counter(name for name, _, _ in file.records).items():
        if name not in shelves:
            raise Refusal(f"A table's file cannot hold {bold(cleaned(name)[:40])} records.")
        if count > shelves[name].most:
            raise Refusal(f"A table can have at most {shelves[name].most:,} {name} records.")
    if len({record[:2] for record in file.records}) < len(file.records):
        raise Refusal("A record is given twice.")


def _the_same(table: Draft, game: Game, key: Key, arriving: object) -> str:
    present = game.cast.get(table, int(key))
    if (present.owner, present.name) != tuple(getattr(arriving, f) for f in ("owner", "name")):
        raise Refusal(f"{bold(present.name)} is in the way of one of its characters. {_ELSEWHERE}.")
    return str(present.name)


def _check_settings(table: Draft, games: Collection[Game]) -> None:
    known = {(SYSTEM, game.id) for game in games}
    settings = (PACE, *(setting for game in games for setting in game.settings))
    known |= {(setting.name, value) for setting in settings for value in setting.values}
    for name in table.keys(SETTINGS):
        if (name, value := table.get(SETTINGS, name)) not in known:
            raise Refusal(f"{bold(f'{name} {value}'[:80])} is not a setting.")


def _check_cast(table: Draft, game: Game) -> None:
    cast = game.cast.all(table)
    if len(cast) > MOST_CHARACTERS:
        raise Refusal(f"A table can hold at most {MOST_CHARACTERS} characters.")
    names = Counter(name_key(each.name) for each in cast)
    for each in cast:
        if names[name_key(each.name)] > 1:
            raise Refusal(f"There would be two characters called {bold(each.name)}.")
        if not (each.owner or each.hosted):
            raise Refusal(f"{bold(each.name)} has no owner.")
    for name, kept in game.archive.shelves.items():
        for key in table.keys(Shelf.named[name]) if kept.key is Keyed.CHARACTER else ():
            if not table.has(game.cast.shelf, key):
                raise Refusal(f"{name} {key} is of a character who is not in the file.")
