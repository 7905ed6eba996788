"""Shards, stopping gracefully, and catching up after a start."""

import asyncio

from tests.discord.acting import chat
from tests.discord.reading import posted, trackers


async def fights(bot, fake, shards):
    """A fight in a new server on each of these shards."""
    tables = []
    for shard in shards:
        guild = fake.guild(shard=shard)
        host = guild.member("hal")
        await fake.caught_up()
        for line in "host", "fight start":
            await host.slash(guild.channel, "do", line)
        tables.append((guild.channel, host))
    await bot.settled()
    return tables


def shows_a_mercenary(channel):
    return "Mercenary" in channel.pins[0].text


async def test_each_shard_serves_and_mends_only_its_own(bot, fake, ann):
    fake.shards = 2
    await bot.restart()
    assert list(bot.client.shards) == [0, 1]
    tables = await fights(bot, fake, [0, 1])
    assert "d8" in (await ann.say(ann.dm, "roll d8")).text
    await bot.stop()
    for channel, host in tables:
        await bot.data(channel, host, "spawn human mercenary")
    bot.options |= {"shard_ids": [1], "shard_count": 2}
    await bot.start()
    await bot.settled()
    assert [shows_a_mercenary(channel) for channel, _ in tables] == [False, True]


async def test_catching_up_touches_only_the_tables_that_need_it(bot, fake, guild, store):
    (idle, _), (stale, host) = await fights(bot, fake, [0, 0])
    await bot.stop()
    await bot.data(stale, host, "spawn human mercenary")
    for kept, columns in [
        ("records", "shelf, key, record"),
        ("posts", "topic, channel, message, phase, prompt, digest"),
    ]:
        await store.run(
            f"""WITH RECURSIVE copies (n) AS (SELECT 1 UNION SELECT n + 1 FROM copies WHERE n < 600)
            INSERT INTO {kept} SELECT table_key || n, {columns} FROM {kept}, copies
            WHERE table_key = ?""",
            [f"{idle.guild.id}/{idle.id}"],
        )
    fake.requests.clear()
    await bot.start()
    await fake.until(lambda: shows_a_mercenary(stale), 30)
    await bot.settled()
    assert len([each for each in fake.requests if "/channels" in each.path]) == 1
    assert list(bot.tables._cache._tables) == [f"{stale.guild.id}/{stale.id}"]


async def test_a_claim_lapses_after_a_restart_with_no_tracker(attack, bot, fake, channel, ann):
    channel.deny("send_messages")
    await ann.press(attack, "Dodge")
    await fake.delete(trackers(channel)[0])
    await bot.settled()
    assert len(await bot.rows("posts")) == 1
    bot.skew, edits = 31, attack.edits
    await bot.restart()
    await fake.until(lambda: attack.edits > edits)


async def test_draining_finishes_what_is_begun(fight, bot, fake, channel, hal, ann, monkeypatch):
    monkeypatch.setattr("bot.discord.tracker.BETWEEN_EDITS", 60)
    await hal.slash(channel, "do", "status Vex +sick")
    release = fake.stall("POST", "/callback", times=1)
    begun = asyncio.create_task(hal.slash(channel, "do", "status Vex +hurt"))
    await fake.until(lambda: fake.faults.stalls[0].hits)
    draining, logged = asyncio.create_task(bot.client.drain()), await bot.rows("log")
    assert "restarting" in (await ann.slash(channel, "roll", "d8")).text
    assert "restarting" in (await ann.mention(channel, "roll d8")).text
    assert not draining.done()
    release.set()
    await draining
    assert "Hurt" in (await begun).text
    assert "Hurt" in channel.pins[0].text
    assert await bot.rows("log") == logged


async def test_a_reply_that_a_stop_cuts_short_comes_later(bot, fake, channel, ann, monkeypatch):
    monkeypatch.setattr("bot.discord.client.DRAIN_PATIENCE", 0.01)
    release = fake.stall("POST", "/messages", times=1)
    await chat(fake, ann, channel, "roll d8")
    await fake.until(lambda: fake.faults.stalls[0].hits)
    await bot.client.drain()
    await bot.restart()
    await bot.outbox_emptied()
    assert len(posted(channel)) == 1
    release.set()  # The first request arrives after all.
    await ann.mention(channel, "roll d6")
    assert len(posted(channel)) == 2
