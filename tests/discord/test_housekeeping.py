"""Old buttons expire, and a server's data goes 30 days after it removes the bot."""

import asyncio

import pytest

from bot.discord import housekeeping
from bot.discord.housekeeping import DAY, do_the_rounds, keep_house
from bot.store.retention import Retention
from bot.store.rows import Commit, LogEntry
from bot.table.service import EXPIRED

HOLDERS = ("records", "log", "changes", "prompts", "posts", "outbox")


async def days_pass(bot, days):
    await bot.settled()
    await do_the_rounds(bot.client, bot.tables)
    for _ in range(days):
        bot.skew += DAY
        await do_the_rounds(bot.client, bot.tables)


async def rows(store, guild):
    query = "SELECT 1 FROM {} WHERE table_key LIKE ?"
    return sum([len(await store.run(query.format(name), (f"{guild.id}/%",))) for name in HOLDERS])


def remove(fake, guild):
    fake.guilds.remove(guild)
    guild.announce("GUILD_DELETE", {"id": str(guild.id)})


@pytest.fixture(autouse=True)
def a_round_a_day(fake, monkeypatch):
    """Asked over REST, Discord knows no server, so nothing here is spared by that alone."""
    monkeypatch.setattr(housekeeping, "LONGEST_STEP", DAY + 60)
    fake.fail("GET", r"/guilds/\d+", status=404, code=10004, times=100)


async def test_a_removed_servers_data_goes_after_30_days(bot, fight, fake, guild, store, ann):
    other = fake.guild("other")
    await fake.caught_up()
    await other.member(user=ann).slash(other.channel, "do", "char new Stays human soldier")
    await ann.say(ann.dm, "roll d8")
    await store.commit(Commit("terminal/table", 0, "you", [LogEntry.blank(1)]))
    remove(fake, guild)
    await days_pass(bot, 29)
    assert await rows(store, guild)
    await days_pass(bot, 1)
    assert not await rows(store, guild)
    assert set(await Retention(store).tables()) == {
        *(f"{other.id}/{other.channel.id}", f"dm{ann.id}/dm", "terminal/table")
    }


async def test_an_outage_is_no_removal(bot, fight, guild, store):
    guild.announce("GUILD_DELETE", {"id": str(guild.id), "unavailable": True})
    await days_pass(bot, 32)
    assert await rows(store, guild)


async def test_inviting_it_again_starts_the_count_afresh(bot, fight, fake, guild, store):
    remove(fake, guild)
    await days_pass(bot, 20)
    fake.guilds.append(guild)
    guild.announce("GUILD_CREATE", guild.payload())
    await days_pass(bot, 0)
    remove(fake, guild)
    await days_pass(bot, 20)
    assert await rows(store, guild)


async def test_discord_has_the_last_word(bot, fight, fake, guild, store, monkeypatch):
    remove(fake, guild)
    monkeypatch.setattr(housekeeping, "UNKNOWN_GUILD", 0)  # So its answer is some other failure.
    await days_pass(bot, 31)
    assert await rows(store, guild)


async def test_a_removal_while_it_was_off_counts_from_when_it_is_noticed(
    bot, channel, ann, fake, guild, store
):
    await ann.slash(channel, "roll", "d8")
    await bot.stop()
    fake.guilds.remove(guild)
    bot.skew += 100 * DAY
    await bot.start()
    await days_pass(bot, 29)
    assert await rows(store, guild)
    await days_pass(bot, 1)
    assert not await rows(store, guild)


async def test_a_clock_that_jumps_deletes_nothing(bot, channel, ann, fake, guild, store):
    await ann.slash(channel, "roll", "d8")
    await ann.slash(channel, "roll", "d8 favr")
    remove(fake, guild)
    await days_pass(bot, 0)
    before = await rows(store, guild)
    bot.skew += 3650 * DAY
    await days_pass(bot, 1)
    assert await rows(store, guild) == before


@pytest.mark.parametrize("seen_before", [True, False])
async def test_another_applications_servers_are_left(bot, fight, fake, guild, store, seen_before):
    if seen_before:
        await days_pass(bot, 0)
    bot.client._connection.application_id = 7
    await store.keep_fact("commands:7", "")
    remove(fake, guild)
    await days_pass(bot, 32)
    assert await rows(store, guild)


async def test_another_shards_servers_are_left(bot, fight, fake, guild, store, monkeypatch):
    remove(fake, guild)
    await bot.settled()
    monkeypatch.setattr(bot.client, "shard_count", 2)
    monkeypatch.setattr(bot.client, "shard_ids", [1 - (guild.id >> 22) % 2])
    await days_pass(bot, 32)
    assert await rows(store, guild)


async def test_old_buttons_expire_but_not_a_trackers_or_an_open_attacks(
    bot, fight, guild, channel, hal, ann, store
):
    await hal.slash(channel, "do", "table set pace post")
    attack = await hal.slash(channel, "do", "allow as Mercenary 1 attack Vex")
    lobby = guild.text_channel("lobby")
    await bot.settled()
    week, old = [await ann.slash(lobby, "roll", "d8 favr") for _ in range(2)]
    await days_pass(bot, 8)
    await bot.restart()
    assert "d8: " in (await ann.press(week, "favor")).text
    await days_pass(bot, 83)
    assert EXPIRED[:24] in (await ann.press(old, "favor")).text
    assert "Vex" in (await ann.press(attack, "Dodge")).text
    await hal.slash(channel, "do", "pass")
    await days_pass(bot, 1)
    post = await store.post(f"{guild.id}/{channel.id}", "tracker")
    assert await store.prompt(post.prompt)


async def test_the_task_finishes_an_erasure_that_was_left(bot, fight, fake, channel, ann, store):
    await bot.data(channel, ann, "privacy erase for good")
    assert await Retention(store).chores()
    task = asyncio.create_task(keep_house(bot.client, bot.tables))
    async with asyncio.timeout(10):
        while not await store.fact("rounds"):  # noqa: ASYNC110 - the database announces nothing
            await asyncio.sleep(0.01)
    task.cancel()
    assert not await Retention(store).tables_holding(str(ann.id))
