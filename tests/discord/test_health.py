"""The bot's pulse. `test_running` takes it from a real process."""

import asyncio

import pytest

from bot.discord import health
from bot.store.files import beside, only_bot


@pytest.fixture
def database(tmp_path, monkeypatch):
    for name in ("BETWEEN_LOOKS", "BETWEEN_BEATS", "GATEWAY_PATIENCE"):
        monkeypatch.setattr(health, name, 0.01)
    with only_bot(tmp_path / "rondo.db"):
        yield tmp_path / "rondo.db"


async def test_it_follows_the_gateway_and_the_disk(database, monkeypatch):
    async def becomes(words):
        async with asyncio.timeout(10):
            while words not in (health.ailment(database) or "healthy"):  # noqa: ASYNC110
                await asyncio.sleep(0.005)

    connected = False
    beating = asyncio.create_task(health.beat(database, lambda: connected))
    await becomes("not connected")
    connected = True
    await becomes("healthy")
    connected = False
    await becomes("lost its connection")
    monkeypatch.setattr(health, "LEAST_ROOM", 2**70)
    await becomes("disk is full")

    monkeypatch.setattr(health, "STALE_AFTER", 0.1)
    monkeypatch.setattr(
        health, "beside", lambda path, suffix: beside(path, suffix.replace("-", "/"))
    )
    await becomes("unable to write")
    assert not beating.done()
    beating.cancel()
