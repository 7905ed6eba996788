"""Which table a channel plays at."""

import pytest

from tests.discord.reading import tracker, trackers


@pytest.fixture
async def oona(bot, channel, hal, ann):
    await hal.slash(channel, "do", "host")
    await ann.slash(channel, "do", "char new Oona human soldier")


async def knows_oona(person, channel):
    by_slash = "Oona" in (await person.slash(channel, "do", "char list")).text
    assert ("Oona" in (await person.mention(channel, "char list")).text) == by_slash
    return by_slash


async def test_a_public_thread_shares_the_table_until_it_is_split(oona, guild, channel, hal, ann):
    thread = guild.thread(channel, "scene")
    assert await knows_oona(ann, thread)
    await hal.slash(thread, "table", "split")
    assert not await knows_oona(ann, thread)


async def test_a_private_thread_is_a_table_of_its_own(oona, guild, channel, ann):
    assert not await knows_oona(ann, guild.thread(channel, "aside", private=True))


async def test_each_forum_post_is_a_table_of_its_own(bot, guild, ann):
    post = guild.forum_post("one game")
    await ann.slash(post, "do", "char new Oona human soldier")
    assert await knows_oona(ann, post)
    assert not await knows_oona(ann, guild.thread(post.parent, "another"))


async def test_a_linked_channel_shares_the_table(oona, guild, channel, hal, ann):
    other, post = guild.text_channel("map"), guild.forum_post("lore")
    for place in (other, post):
        await hal.slash(channel, "table", f"link {place.mention}")
        assert await knows_oona(ann, place)


async def test_nobody_links_a_channel_that_is_not_theirs(oona, fake, guild, channel, hal):
    for place in (
        guild.text_channel("staff", hidden_from=[hal]),
        guild.thread(channel, "aside", private=True),
        fake.guild("elsewhere").channel,
    ):
        assert (await hal.slash(channel, "table", f"link {place.mention}")).ephemeral


async def test_a_tracker_left_in_an_archived_thread_follows_the_game(
    fight, bot, guild, channel, hal
):
    thread = guild.thread(channel, "scene")
    await hal.slash(thread, "tracker")
    await bot.settled()
    assert trackers(thread)
    assert not trackers(channel)
    thread.archive()
    await hal.slash(channel, "do", "status Vex +hurt")
    await bot.settled()
    assert "Hurt" in tracker(channel).text


async def test_slash_works_in_a_private_thread_without_the_bot(bot, guild, channel, hal):
    thread = guild.thread(channel, "aside", private=True, with_bot=False)
    await hal.slash(thread, "do", "host")
    await hal.slash(thread, "do", "fight start")
    await bot.settled()
    assert "Waiting" in (await hal.slash(thread, "tracker")).text
    await bot.settled()
