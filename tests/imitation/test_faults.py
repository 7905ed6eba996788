import asyncio

import pytest


async def test_an_injected_failure_is_blameless_and_wears_off(fake, bot, channel, refused):
    fault = fake.fail("POST", "/messages$", status=403)
    with refused(50013):
        await bot.at(channel).send("lost")
    await bot.at(channel).send("kept")
    assert (fault.hits, [message.text for message in channel.messages]) == (1, ["kept"])


async def test_the_library_retries_an_injected_rate_limit(fake, bot, ann, channel):
    in_channel = fake.fail("POST", "/messages$", status=429, times=2, retry_after=0.001)
    by_token = fake.fail("POST", "/callback$", status=429, retry_after=0.001)
    await bot.at(channel).send("hi")
    await ann.slash(channel, "roll")
    assert (in_channel.hits, by_token.hits, len(channel.messages)) == (2, 1, 2)


@pytest.mark.parametrize("settings", [{"deadline": 0.2}])
async def test_a_response_lost_to_a_fault_is_blameless(fake, bot, ann, channel, refused):
    fake.fail("POST", "/callback$", status=404, code=10062)
    with pytest.raises(TimeoutError, match="no response"):
        await ann.slash(channel, "roll")
    with refused(10062):
        raise await bot.refusal()


async def test_a_stall_holds_only_matching_requests(fake, bot, ann, channel):
    sent = await bot.at(channel).send("round 1")
    release = fake.stall("PATCH", "/messages/")
    edit = asyncio.create_task(sent.edit(content="round 2"))
    await fake.until(lambda: fake.requests[-1].method == "PATCH")
    await ann.slash(channel, "roll")
    assert channel.messages[0].text == "round 1"
    release.set()
    await edit
    assert channel.messages[0].text == "round 2"


@pytest.mark.parametrize("settings", [{"edit_window": 0.2}])
async def test_the_sixth_edit_waits_for_the_next_window(bot, channel):
    sent = await bot.at(channel).send("round 0")
    clock = asyncio.get_running_loop().time
    start = clock()
    for number in range(6):
        await sent.edit(content=f"round {number}")
    assert clock() - start >= 0.2
    assert channel.messages[0].edits == 6


@pytest.mark.parametrize("settings", [{"edit_window": 0.3}])
async def test_an_edit_that_ignores_the_limit_gets_a_429(fake, bot, channel):
    sent = await bot.at(channel).send("round 0")
    for _ in range(5):
        fake.edit_limit.spend(channel, {})
    await sent.edit(content="round 1")
    assert (fake.rate_limited, channel.messages[0].edits) == (1, 1)


@pytest.mark.parametrize("settings", [{"patience": 0.1}])
async def test_a_reply_that_never_comes_is_named(fake, bot, ann, channel):
    with pytest.raises(TimeoutError, match=r"a reply to .*hello"):
        await ann.mention(channel, "hello")
