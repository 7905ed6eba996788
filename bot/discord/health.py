"""The bot's pulse: a file beside the database, which `rondo health` reads without discord.py."""

import asyncio
import logging
import os
import shutil
import time
from collections.abc import Callable
from pathlib import Path

from bot.store.files import beside, has_bot

# All in seconds.
BETWEEN_LOOKS = 0.5
BETWEEN_BEATS = 10
STALE_AFTER = 45
GATEWAY_PATIENCE = 120

LEAST_ROOM = 2**20
_WELL = "well"
_log = logging.getLogger(__name__)


def ailment(database: Path) -> str | None:
    if not has_bot(database):
        return f"no bot is running on {database}"
    pulse = beside(database, ".health")
    try:
        silence, state = time.time() - pulse.stat().st_mtime, pulse.read_text(encoding="utf-8")
    except FileNotFoundError:
        return "the bot is starting, or cannot write to its disk"
    if silence > STALE_AFTER:
        return f"the bot has been stuck, or unable to write to its disk, for {silence:.0f} seconds"
    return None if state == _WELL else state


async def beat(database: Path, connected: Callable[[], bool]) -> None:
    """Runs on the event loop, so it stops when that does."""
    last_connected, written, due = None, "", 0.0
    while True:
        now = time.monotonic()
        last_connected = now if connected() else last_connected
        if last_connected is None:
            state = "the bot has not connected to Discord yet"
        elif now - last_connected > GATEWAY_PATIENCE:
            state = "the bot has lost its connection to Discord"
        else:
            state = _WELL
        if state != written or now >= due:
            written, due = state, now + BETWEEN_BEATS
            try:
                await asyncio.to_thread(_write, database, state)
            except OSError as error:
                _log.error("Cannot write beside the database: %s", error)
        await asyncio.sleep(BETWEEN_LOOKS)


def _write(database: Path, state: str) -> None:
    draft = beside(database, ".health-new")
    if shutil.disk_usage(draft.parent).free < LEAST_ROOM:
        state = "the disk is full"
    with draft.open("w", encoding="utf-8") as file:
        file.write(state)
        file.flush()
        os.fsync(file.fileno())
    draft.replace(beside(database, ".health"))
