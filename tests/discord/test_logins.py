"""The day's logins are never used up."""

import pytest

from bot.discord.logins import NEVER_SPENT, pause_before
from tests.discord.process import heard, last_words, running

DAY = 86_400


@pytest.mark.parametrize("shards", [1, 4, 16])
def test_a_day_long_crash_loop_leaves_logins_over(shards):
    now, remaining, prompt = 0, 1000, 0
    while True:
        limit = {"total": 1000, "remaining": remaining, "reset_after": (DAY - now) * 1000}
        pause = pause_before(shards, limit)
        prompt += not pause
        now += pause + 1
        if now >= DAY:
            break
        remaining -= shards
    assert remaining >= NEVER_SPENT
    assert prompt == 500 // shards


async def test_with_no_logins_left_it_waits_for_the_reset(fake, guild, tmp_path):
    fake.session_starts |= {"remaining": 3, "reset_after": 1}
    async with running(fake, tmp_path) as process:
        for _ in range(2):
            await heard(process, "Only 3 of today's 1000 logins")
        assert fake.gateway.identifies == 0
        fake.session_starts["remaining"] = 1000
        await fake.ready()


async def test_a_lost_session_waits_its_turn_too(fake, channel, ann, tmp_path):
    async with running(fake, tmp_path) as process:
        await heard(process, "has connected")
        fake.session_starts |= {"remaining": 100, "reset_after": 80}
        fake.gateway.disconnect(resumable=False)
        await heard(process, "Only 100 of today's")
        await fake.ready()
        assert "d8" in (await ann.slash(channel, "roll", "d8")).text
    assert fake.gateway.identifies == 2


async def test_it_stops_at_once_while_it_waits(fake, tmp_path):
    fake.session_starts |= {"remaining": 100, "reset_after": 8_000_000}
    async with running(fake, tmp_path) as process:
        await heard(process, "waits 101 s")
        process.terminate()
        assert "Traceback" not in await last_words(process)
    assert (process.returncode, fake.gateway.identifies) == (0, 0)


async def test_it_never_logs_in_blind(fake, tmp_path):
    fake.fail("GET", "/gateway/bot", status=403)
    async with running(fake, tmp_path) as process:
        assert "Cannot reach Discord" in await last_words(process)
    assert fake.gateway.identifies == 0
