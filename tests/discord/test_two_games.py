"""Two channels of one server play the two games at once."""

import asyncio

import pytest

from tests.discord.reading import labels, trackers


@pytest.fixture
async def other(fight, bot, guild, hal, ann):
    """Beside the Myriad Song fight, a Tri-Stat one: Ann's Kira against Hal's Thug."""
    other = guild.text_channel("heroes")
    bot.source = lambda sides: 2
    for person, text in [
        (hal, "host"),
        (hal, "table system tristat d8"),
        (ann, "char new Kira"),
        (ann, "char set body 6 mind 5 soul 7"),
        (hal, "fight start"),
        (ann, "join"),
        (hal, "spawn Thug body 8 mind 8 soul 8"),
        (hal, "initiative"),
    ]:
        await person.slash(other, "do", text)
    await bot.settled()
    return other


async def test_one_slash_command_follows_each_channels_game(other, channel, ann):
    song, stat = await asyncio.gather(
        *(ann.slash(each, "roll", "body") for each in (channel, other))
    )
    assert "Vex" in song.text
    assert "Body d8" in song.text
    assert "Kira" in stat.text
    assert "4 vs 6" in stat.text
    assert "Computers" in str(await ann.autocomplete(other, "roll", "compu"))
    assert "Computers" not in str(await ann.autocomplete(channel, "roll", "compu"))


async def test_an_attack_in_each_is_answered_after_a_restart(other, bot, channel, hal, ann):
    bot.source = lambda sides: 4
    await hal.slash(channel, "do", "next")
    song = await hal.slash(channel, "do", "as Mercenary 1 attack Vex")
    stat = await hal.slash(other, "do", "as Thug attack Kira")
    called = await hal.slash(other, "call", "soul easy")
    await bot.settled()
    await bot.restart()

    await asyncio.gather(ann.press(song, "Dodge"), ann.press(stat, "Dodge"))
    assert "8 vs 11" in (await ann.press(called, "Roll")).text
    await bot.settled()
    assert "dodges" in song.text
    assert "Dodge" not in labels(stat)
    kira = (await bot.data(other, hal, "tracker"))["combatants"]["Kira"]
    assert kira["health"] == (6 + 7) * 5 - 8
    assert "Kira" not in (await bot.data(channel, hal, "tracker"))["combatants"]
    assert [len(each.pins) for each in (channel, other)] == [1, 1]
    assert len(trackers(channel)) == 1


async def test_the_trackers_next_works_on_every_count_of_a_round(bot, channel, hal, ann):
    for line in ("host", "table system tristat d6", "spawn 3 Thug", "fight start"):
        await hal.slash(channel, "do", line)
    for number in (1, 2, 3):
        await hal.slash(channel, "do", f"initiative Thug {number} is {10 * number}")
    for news in ("count 30", "count 20", "count 10", "Round 2"):
        await bot.settled()
        assert news in (await hal.press(channel.pins[-1], "Next")).text
