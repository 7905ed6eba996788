"""Hands errands to worker processes, a few at a time, and rations them for each server."""

import asyncio
import logging
import sys
from collections import deque
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress

import msgspec

from bot.game.errand import Calculation, Chart, Forecast
from bot.game.markup import counted
from bot.game.reply import File

WORKERS = 2
MOST_WAITING = 10
IN_AN_HOUR = {Forecast: 20, Chart: 60}
PATIENCE = 60
"""Seconds after which a worker is stopped."""

_HOUR = 3600
_LONGEST_REPORT = 2**23
_WORKER = ("-P", "-m", "bot.worker")
_log = logging.getLogger(__name__)

Progress = Callable[[str], Awaitable[None]]


class Report(msgspec.Struct, frozen=True):
    text: str
    final: bool = True
    ok: bool = True
    data: object = None
    files: Sequence[File] = ()


class Errands:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._workers = asyncio.Semaphore(WORKERS)
        self._busy: set[tuple[str, type]] = set()
        self._begun: deque[tuple[float, tuple[str, type]]] = deque()

    async def run(self, server: str, errand: Calculation, progress: Progress) -> Report:
        if reason := self._why_not(server, errand):
            return Report(reason, ok=False)
        key = server, type(errand)
        self._busy.add(key)
        self._begun.append((self._clock(), key))
        try:
            async with self._workers, asyncio.timeout(PATIENCE):
                return await _work(errand, progress)
        except (OSError, EOFError):  # A timeout is an OSError.
            _log.exception("A worker did not finish")
            return Report("I could not finish that. Nothing has changed.", ok=False)
        finally:
            self._busy.remove(key)

    def _why_not(self, server: str, errand: Calculation) -> str:
        now, kind = self._clock(), type(errand)
        name = kind.__name__.lower()
        while self._begun and self._begun[0][0] <= now - _HOUR:
            self._begun.popleft()
        if (server, kind) in self._busy:
            return f"This server already has a {name} on its way. Ask again when that is done."
        times = [at for at, key in self._begun if key == (server, kind)]
        if len(times) >= IN_AN_HOUR[kind]:
            wait = counted(int((times[0] + _HOUR - now) // 60) + 1, "minute")
            return f"A server can have {counted(len(times), name)} an hour. Ask again in {wait}."
        if len(self._busy) >= WORKERS + MOST_WAITING:
            return "I have too much to work out just now. Ask again in a minute."
        return ""


async def _work(errand: Calculation, progress: Progress) -> Report:
    pipe = asyncio.subprocess.PIPE
    worker = await asyncio.create_subprocess_exec(
        sys.executable, *_WORKER, stdin=pipe, stdout=pipe, limit=_LONGEST_REPORT
    )
    assert worker.stdin
    assert worker.stdout
    try:
        worker.stdin.write(msgspec.json.encode(errand))
        worker.stdin.close()
        async for line in worker.stdout:
            report = msgspec.json.decode(line, type=Report)
            if report.final:
                return report
            await progress(report.text)
        raise EOFError
    finally:
        with suppress(ProcessLookupError):
            worker.kill()
        await worker.wait()
