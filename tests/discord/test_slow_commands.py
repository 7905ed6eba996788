"""Work that outlasts Discord's three seconds is deferred, and still reaches the right audience."""

import asyncio
from contextlib import asynccontextmanager

import pytest

from bot.discord import voices
from tests.discord.acting import unawaited
from tests.discord.reading import posted, since
from tests.imitation.faults import DROPPED


@pytest.fixture
def queued(bot, fake, guild, monkeypatch):
    """Runs an act behind a slow command, which ends once the act has been deferred."""

    def callbacks():
        return sum(request.path.endswith("/callback") for request in fake.requests)

    async def run(act):
        before = callbacks()
        async with slow_command(bot, guild, monkeypatch):
            acting = asyncio.ensure_future(act)
            await fake.until(lambda: callbacks() > before)
        reply = await acting
        await bot.settled()
        return reply

    return run


@asynccontextmanager
async def slow_command(bot, guild, monkeypatch):
    async with bot.tables._cache.lock(str(guild.id)):
        with monkeypatch.context() as patch:
            patch.setattr(voices, "DEFER_AFTER", 0.01)
            yield


async def test_a_quick_command_takes_one_request(bot, fake, channel, ann):
    before = len(fake.requests)
    await ann.slash(channel, "roll", "d8")
    await bot.settled()
    assert len(fake.requests) == before + 1


async def test_a_public_answer_is_public(queued, channel, ann):
    placeholder = await queued(ann.slash(channel, "roll", "d8"))
    assert (placeholder.ephemeral, placeholder.text) == (True, voices.TOOK_A_WHILE)
    (roll,) = posted(channel)
    assert "d8: " in roll.text


async def test_a_secret_stays_secret(queued, channel, ann):
    secret = await queued(ann.slash(channel, "roll", "d8 secret"))
    assert (secret.ephemeral, "d8: " in secret.text) == (True, True)
    assert not any("d8: " in each.text for each in posted(channel))


async def test_a_press_moves_its_attack_on(attack, queued, ann):
    await queued(ann.press(attack, "Dodge"))
    (stage,) = (each for each in since(attack) if "Mercenary 1" in each.text and not each.pinned)
    assert attack.deleted
    assert "Dodge" not in [button.label for button in stage.buttons]


async def test_an_errands_result_takes_the_placeholders_place(fight, queued, channel, ann):
    export = await queued(ann.slash(channel, "privacy", "export"))
    assert (export.ephemeral, list(export.files)) == (True, ["my-rondo-data.jsonl"])


async def test_if_the_deferral_fails_the_channel_is_told(
    bot, fake, guild, channel, ann, monkeypatch
):
    fault = fake.fail("POST", "/callback", status=DROPPED, times=2)
    async with slow_command(bot, guild, monkeypatch):
        unawaited(ann, channel, "roll d8 secret")
        await fake.until(lambda: fault.hits == 2)
    await bot.settled()
    (seal,) = posted(channel)
    assert "d8: " not in seal.text
    assert "d8: " in (await ann.press(seal, "Open")).text
