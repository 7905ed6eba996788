import asyncio
import contextlib
import sys

import discord
import pytest

from tests.imitation import puppet
from tests.imitation.puppet import Puppet


async def test_a_wrong_token_cannot_log_in(fake):
    async with Puppet() as bot:
        with pytest.raises(discord.LoginFailure):
            await bot.start("wrong")


async def test_the_content_intent_must_be_switched_on(fake):
    async with Puppet(message_content=True) as bot:
        with pytest.raises(discord.PrivilegedIntentsRequired):
            await bot.start(fake.token)


async def test_a_guild_made_later_reaches_the_bot(fake, bot, ann):
    other = fake.guild("other")
    other.member(user=ann)
    assert (await ann.mention(other.channel, "echo hi")).text == "hi"


async def test_redelivery_repeats_the_persons_message(fake, bot, ann, channel):
    reply = await ann.mention(channel, "echo hi")
    await fake.redeliver()
    await fake.until(lambda: len(channel.messages) == 3)
    assert [message.id for message in bot.heard] == [reply.reference.id] * 2


@contextlib.asynccontextmanager
async def process_until_killed(fake):
    addresses = fake.api_url, fake.gateway_url
    process = await asyncio.create_subprocess_exec(
        sys.executable, "-P", puppet.__file__, *addresses, fake.token
    )
    try:
        await fake.ready()
        yield
    finally:
        process.kill()
        await process.wait()


async def test_a_killed_bot_comes_back_to_the_same_world(fake, ann, channel):
    async with process_until_killed(fake):
        await ann.slash(channel, "roll", "before")
    await ann.post(ann.dm, "echo missed")
    async with process_until_killed(fake):
        await ann.slash(channel, "roll", "after")
    assert [message.text for message in channel.messages] == ["before", "after"]
    assert len(ann.dm.messages) == 1
    assert (fake.gateway.identifies, fake.syncs) == (2, 2)


@pytest.mark.parametrize("settings", [{"deadline": 0.2}])
async def test_a_bot_that_died_is_not_blamed_for_its_silence(fake, bot, ann, channel):
    bot.script(lambda interaction: bot.close())
    with pytest.raises(TimeoutError, match="no response"):
        await ann.slash(channel, "roll")
    assert not fake.violations
