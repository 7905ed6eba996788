"""Every size that the manual states: a script that reaches it, and one step more.

`python -m tests.fuzz.limits DATABASE` plays them all under caps on memory and processor time.
"""

import asyncio
import json
import resource
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from bot.games import GAMES
from bot.store.opening import open_store
from bot.table.request import Place
from bot.table.service import Tables
from bot.terminal.door import request
from tests.scenes import Spoken

MEMORY = 1024**3
SECONDS_FOR_A_SCRIPT = 30
SECONDS_TO_REFUSE = 2

Line = str | tuple[str, str]
"""The Host speaks unless it begins with someone else. A pair has a file too."""


class Limit(NamedTuple):
    what: str
    most: int
    line: Callable[[int], Line]
    """The command that asks for so many."""
    first: Sequence[Line] = ()
    counts: bool = False
    """Each command adds one, so the limit is reached by giving it for 1, 2, 3..."""
    far: bool = True
    """Whether a thousand times as many can be asked for."""


def _cap_seconds(more):
    used = int(sum(resource.getrusage(resource.RUSAGE_SELF)[:2])) + 1
    resource.setrlimit(
        resource.RLIMIT_CPU, (used + more, resource.getrlimit(resource.RLIMIT_CPU)[1])
    )


async def _play(tables, limit, place):
    async def say(line):
        text, file = (line, None) if isinstance(line, str) else line
        asked = request(text if text.startswith("@") else f"@hal {text}")
        return Spoken(await tables.say(replace(asked, place=place, upload=file and file.encode())))

    _cap_seconds(SECONDS_FOR_A_SCRIPT)
    steps = range(1 if limit.counts else limit.most, limit.most + 1)
    for line in ["host", *limit.first, *map(limit.line, steps[:-1])]:
        assert (said := await say(line)).ok, f"{line!a:.80}: {said}"
    last = limit.line(limit.most)
    if limit.counts:
        assert (said := await say(last)).ok, f"at the limit: {said}"
    before = await tables.store.load(place.own_table)
    _cap_seconds(SECONDS_TO_REFUSE)
    said = await say(limit.line(limit.most + 1))
    assert not said.ok, f"past the limit: {said}"
    assert str(limit.most) in said.text.replace(",", "").split("»")[0], f"unnamed: {said}"
    if limit.far and not limit.counts:
        assert not (said := await say(limit.line(limit.most * 1000))).ok, f"far past: {said}"
    assert await tables.store.load(place.own_table) == before, "a refusal changed something"
    _cap_seconds(SECONDS_FOR_A_SCRIPT)
    assert limit.counts or (said := await say(last)).ok, f"at the limit: {said}"


async def main(database, limits):
    """Prints a line for each limit as it is done, so that a kill shows where it came."""
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
    async with open_store(database) as store:
        tables = Tables(
            store, GAMES, lambda sides: min(sides, 4)
        )  # No luck settles an attack early.
        for limit in limits:
            fault = ""
            try:
                await _play(tables, limit, Place("limits", limit.what))
            except AssertionError as error:
                fault = str(error)
            print(json.dumps([limit.what, fault]), flush=True)


if __name__ == "__main__":
    from tests.fuzz.sizes import LIMITS

    asyncio.run(main(Path(sys.argv[1]), LIMITS))
