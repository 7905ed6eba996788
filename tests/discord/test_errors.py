"""The database refuses, or Rondo has a bug. The reply is true, and the log can be matched to it."""

import asyncio
import contextlib
import re
import sqlite3

import pytest

from bot.discord.housekeeping import clean_before_opening
from bot.store.retention import Retention
from bot.store.rows import Unavailable
from tests.discord.reading import row, tracker


def broken(*arguments, **options):
    raise ZeroDivisionError


@pytest.fixture
def owned_up_to(caplog):
    """Checks that a reply quotes the id of the one error that was logged."""

    def check(reply):
        (name,) = re.findall(r"error `(\w+)`", reply.text)
        (record,) = (record for record in caplog.records if record.levelname == "ERROR")
        assert name in record.getMessage()
        assert record.exc_info
        assert "nothing was changed" not in reply.text.lower()
        caplog.clear()

    return check


@contextlib.contextmanager
def locked(tmp_path):
    with contextlib.closing(sqlite3.connect(tmp_path / "rondo.db")) as other:
        other.execute("BEGIN IMMEDIATE")
        yield


async def test_a_bug_in_a_command(bot, channel, ann, owned_up_to):
    bot.source = broken
    owned_up_to(await ann.slash(channel, "roll", "d8"))
    owned_up_to(await ann.mention(channel, "roll d8"))
    assert not await bot.rows("log")


async def test_a_bug_in_a_press_leaves_its_button_working(attack, bot, ann, owned_up_to):
    bot.source = broken
    owned_up_to(await ann.press(attack, "Dodge"))
    bot.source = lambda sides: 1
    assert await ann.press(attack, "Dodge") is attack


async def test_a_bug_before_the_table_is_reached(attack, channel, ann, owned_up_to, monkeypatch):
    monkeypatch.setattr("bot.discord.whereabouts.place", broken)
    owned_up_to(await ann.press(attack, "Dodge"))
    owned_up_to(await ann.slash(channel, "roll", "d8"))


async def test_a_bug_in_a_reply_says_that_it_stands(bot, channel, ann, owned_up_to, monkeypatch):
    monkeypatch.setattr("bot.discord.posts.letters", broken)
    reply = await ann.slash(channel, "roll", "d8")
    owned_up_to(reply)
    assert "carried out" in reply.text
    assert len(await bot.rows("log")) == 1


async def test_a_bug_in_autocomplete(bot, channel, ann, monkeypatch, caplog):
    monkeypatch.setattr("bot.table.completion.complete", broken)
    assert await ann.autocomplete(channel, "do", "gua") == [("gua", "gua")]
    assert re.search(r"Error \w{8} in autocomplete", caplog.text)
    caplog.clear()


async def test_a_full_disk_changes_nothing_and_passes(bot, store, channel, ann):
    await ann.slash(channel, "do", "char new Vex human soldier")
    await store.run("PRAGMA max_page_count = 1")  # It is raised to the present size.
    for paid in range(100):  # noqa: B007
        reply = await ann.slash(channel, "do", f"money +1 # {'x' * 150}")
        if reply.ephemeral:
            break
    assert "my disk is full. Nothing was changed" in reply.text
    assert f"♪{6 + paid}**" in (await ann.slash(channel, "do", "money")).text
    await store.run("PRAGMA max_page_count = 100000")
    assert f"♪{7 + paid}**" in (await ann.slash(channel, "do", "money +1")).text


async def test_a_lock_is_explained_to_a_whole_queue_in_time(bot, store, channel, ann, tmp_path):
    """Eight waits would add up to more than the three seconds that the imitation allows."""
    await ann.slash(channel, "do", "char new Vex human soldier")
    await store.run("PRAGMA busy_timeout = 500")
    with locked(tmp_path):
        replies = await asyncio.gather(*(ann.slash(channel, "do", "money +1") for _ in range(8)))
    assert all("locked my database. Nothing was changed" in reply.text for reply in replies)
    assert "♪7**" in (await ann.slash(channel, "do", "money +1")).text
    assert await store.run("PRAGMA busy_timeout") == [(500,)]


async def test_a_lapse_and_a_tracker_wait_out_a_lock(
    attack, bot, fake, store, ann, tmp_path, caplog
):
    await ann.press(attack, "Dodge")
    await bot.stop()
    await store.run("PRAGMA busy_timeout = 1")
    bot.skew, edits = 31, attack.edits
    with locked(tmp_path):
        await bot.start()
        async with asyncio.timeout(5):
            while "locked my database" not in caplog.text:  # noqa: ASYNC110
                await asyncio.sleep(0.005)
    await fake.until(lambda: attack.edits > edits)
    await bot.settled()
    assert row(tracker(attack.channel), "Vex")


async def test_a_start_on_a_locked_database_still_connects(bot, store, channel, ann, tmp_path):
    await bot.stop()
    await store.run("DELETE FROM facts")
    await Retention(store).owe_a_scrub()
    await store.run("PRAGMA busy_timeout = 1")
    with locked(tmp_path):
        await clean_before_opening(bot.tables)
        await bot.start()
    assert await store.fact("scrub")
    assert "d8" in (await ann.slash(channel, "roll", "d8")).text


async def test_an_erasure_is_done_though_there_is_no_room_to_rebuild(
    bot, store, channel, ann, monkeypatch
):
    async def without_room(statement, *values, run=store.run):
        if statement == "VACUUM":
            raise Unavailable("my disk is full")
        return await run(statement, *values)

    monkeypatch.setattr(store, "run", without_room)
    await ann.slash(channel, "do", "char new Vex human soldier")
    await ann.slash(channel, "privacy", "erase for good")
    await bot.settled()
    assert not any("disk is full" in each.text for each in ann.seen)
    assert not await Retention(store).tables_holding(str(ann.id))
    assert await store.fact("scrub")


async def test_an_erasure_that_is_held_up_is_not_said_to_have_changed_nothing(
    bot, store, channel, ann, monkeypatch
):
    async def held_up(*arguments):
        raise Unavailable("my disk is full")

    await ann.slash(channel, "do", "char new Vex human soldier")
    with monkeypatch.context() as patch:
        patch.setattr(Retention, "owe_a_scrub", held_up)
        await ann.slash(channel, "privacy", "erase for good")
        await bot.settled()
    assert "I will finish it by myself" in ann.seen[-1].text
    await clean_before_opening(bot.tables)
    assert not await Retention(store).tables_holding(str(ann.id))
