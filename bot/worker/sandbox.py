"""A copy of a table that runs real commands, and stores nothing."""

import time
from typing import cast

from bot.dice.source import Cup, random_source
from bot.game.errand import Forecast
from bot.game.records import Draft, Records
from bot.game.reply import Refusal, Reply
from bot.games import GAMES
from bot.table.cache import Cache
from bot.table.call import TableCall
from bot.table.dispatch import Dispatcher
from bot.table.request import doorless

_NO_CACHE = cast("Cache", None)  # Only a table's own commands reach for the store.


class OutOfTime(Exception):
    pass


class TableCopy:
    def __init__(self, errand: Forecast) -> None:
        self._dispatcher = Dispatcher(GAMES)
        self.game = self._dispatcher.games[errand.game]
        self.table = Draft(Records(errand.revision, errand.records))
        self.deadline = time.monotonic() + errand.seconds
        self._host = errand.host
        self._source = random_source(errand.revision)

    def attempt(self, line: str, actor: int | None = None) -> bool:
        return self._run(line, actor)[0]

    def insist(self, line: str, actor: int | None = None) -> None:
        ok, reply = self._run(line, actor)
        if not ok:
            raise Refusal(f"I could not play this fight out. {reply.text}")

    def _run(self, line: str, actor: int | None) -> tuple[bool, Reply]:
        if time.monotonic() > self.deadline:
            raise OutOfTime
        request = doorless(self._host, line)
        cup = Cup(self._source)
        call = TableCall(request, "", self.table.records, self._dispatcher, _NO_CACHE, cup, 0)
        call.table, call.acting = self.table.copy(), actor
        try:
            self._dispatcher.run(call).send(None)
        except StopIteration as finished:
            ok, reply = finished.value
            self.table = call.table if ok else self.table
            return ok, reply
        raise AssertionError("A game's commands wait for nothing.")
