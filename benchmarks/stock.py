"""Fills a database with many tables, by playing one of each game and copying it."""

import json
import sqlite3
from contextlib import closing

from benchmarks.evenings import EVENINGS, PEOPLE
from bot.dice.source import random_source
from bot.game.people import Member
from bot.games import GAMES
from bot.store.backups import back_up_daily
from bot.store.opening import open_store
from bot.table.request import Place, Request
from bot.table.service import Tables
from bot.terminal.door import People

_STAND_INS = {name: f"90000000000000000{number}" for number, name in enumerate(PEOPLE)}


async def stock(path, tables):
    """Each of `tables` is a key, the number of an evening, and the ids of its three people.

    Every table has been set up and has played its evening once. The day's backup has been made.
    """
    async with open_store(path) as store:
        service = Tables(store, GAMES, random_source(1))
        for number, evening in enumerate(EVENINGS):
            for line in [*evening.set_up, *evening.play]:
                speaker = Member(_STAND_INS[line.person], line.person)
                await service.say(
                    Request(Place("pattern", str(number)), speaker, line.text, People())
                )
    with closing(sqlite3.connect(path)) as database, database:
        for name in ("records", "log", "changes"):
            _copy(database, name, tables)
        database.execute("UPDATE log SET event = table_key || '/' || seq")
    back_up_daily(path)


def _copy(database, name, tables):
    patterns = {}
    for key, *row in database.execute(f"SELECT * FROM {name}"):
        patterns.setdefault(key, []).append(row)
    database.execute(f"DELETE FROM {name}")
    marks = ", ?" * len(patterns["pattern/0"][0])
    texts = {key: json.dumps(rows) for key, rows in patterns.items()}
    for key, evening, people in tables:
        text = texts[f"pattern/{evening}"]
        for stand_in, person in zip(_STAND_INS.values(), people, strict=True):
            text = text.replace(stand_in, str(person))
        rows = ([key, *row] for row in json.loads(text))
        database.executemany(f"INSERT INTO {name} VALUES (?{marks})", rows)
