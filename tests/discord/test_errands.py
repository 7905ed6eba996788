"""Slow work is answered at once, and its result takes that answer's place."""

import asyncio

from bot.table import errands


async def done(fake, condition):
    await fake.waits.until(condition, "the worker's result", errands.PATIENCE)


async def test_a_forecast_is_whispered_with_its_progress(fake, fight, channel, hal, monkeypatch):
    release, real = asyncio.Event(), errands._work

    async def work(errand, progress):
        await progress("Played 1 fight")
        await release.wait()
        return await real(errand, progress)

    monkeypatch.setattr(errands, "_work", work)
    message = await hal.slash(channel, "do", "forecast 2")
    await done(fake, lambda: "Played 1 fight" in message.text)
    release.set()
    await done(fake, lambda: "Chance to win" in message.text)
    assert message.ephemeral


async def test_in_chat_the_result_is_sealed(bot, fight, channel, hal, ann, monkeypatch):
    async def work(errand, progress):
        return errands.Report("Chance to win")

    monkeypatch.setattr(errands, "_work", work)
    await hal.mention(channel, "forecast")
    await bot.settled()
    assert not any("Chance to win" in each.text for each in channel.messages)
    sealed = channel.messages[-1]
    assert "not one for you" in (await ann.press(sealed, "Open")).text
    assert "Chance to win" in (await hal.press(sealed, "Open")).text


async def test_the_chart_arrives_as_an_image(fake, bot, channel, ann, bob):
    message = await bob.press(await ann.slash(channel, "odds", "d12 d8 d6 vs 2d10"), "Chart")
    await done(fake, lambda: message.files)
    assert message.files["odds.png"].startswith(b"\x89PNG")
