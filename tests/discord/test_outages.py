"""Discord fails, repeats itself or refuses, and each result still arrives once."""

import asyncio
import math

import pytest

from bot.discord import outbox
from tests.discord.acting import chat, unawaited
from tests.discord.reading import labels, posted, row, since, tracker, trackers
from tests.imitation.faults import DROPPED

SENDS = "POST", r"/channels/\d+/messages$"
EDITS = "PATCH", "/channels/"
CALLBACKS = "POST", "/callback"
FOLLOW_UPS = "POST", "/webhooks/"
FAULTS = [
    pytest.param({"status": 429, "retry_after": 0.001, "times": 2}, id="429"),
    pytest.param({"status": 503}, id="503"),
    pytest.param({"status": 503, "taken": True}, id="503, taken"),
    pytest.param({"status": DROPPED}, id="dropped"),
    pytest.param({"status": DROPPED, "taken": True}, id="dropped, taken"),
]


def outage(fake, *routes):
    """Returns the function that ends it."""
    faults = [fake.fail(*route, status=DROPPED, times=math.inf) for route in routes]

    def end():
        for fault in faults:
            fault.times = 0

    return end


@pytest.mark.parametrize("fault", [*FAULTS, {"status": 502, "taken": True}])
async def test_a_reply_in_chat_arrives_once(bot, fake, channel, ann, fault):
    fake.fail(*SENDS, **fault)
    await chat(fake, ann, channel, "roll d8")
    await bot.outbox_emptied()
    (reply,) = posted(channel)
    assert "d8" in reply.text
    assert len(await bot.rows("log")) == 1


@pytest.mark.parametrize("fault", FAULTS)
async def test_an_attack_by_slash_keeps_its_one_message(fight, bot, fake, channel, hal, ann, fault):
    await hal.slash(channel, "do", "next")
    await bot.settled()
    fake.fail(*CALLBACKS, **fault)
    attack = await hal.slash(channel, "do", "as Mercenary 1 attack Vex")
    await bot.outbox_emptied()
    assert not since(attack)
    await ann.mention(channel, "dodge")
    await bot.settled()
    assert attack.deleted


@pytest.mark.parametrize("fault", [FAULTS[0], *FAULTS[3:]])
async def test_a_press_edits_its_message_once(attack, bot, fake, hal, ann, fault):
    fake.fail(*CALLBACKS, **fault)
    assert await hal.press(attack, "Dodge") is attack
    await bot.outbox_emptied()
    assert attack.edits == 1
    assert [message.pinged for message in since(attack)] == [{ann.id}]


@pytest.mark.parametrize("fault", [*FAULTS[:2], FAULTS[3], {"status": 401, "code": 50027}])
async def test_a_seal_arrives_when_its_follow_up_fails(bot, fake, channel, hal, ann, fault):
    await hal.slash(channel, "do", "host")
    fake.fail(*FOLLOW_UPS, **fault)
    roll = await ann.slash(channel, "roll", "d12 secret")
    await bot.settled()
    (seal,) = since(roll)
    assert (await hal.press(seal, "Open")).text == roll.text


@pytest.mark.parametrize("fault", FAULTS)
@pytest.mark.parametrize(("route", "text"), [(EDITS, "status Vex +hurt"), (SENDS, "next")])
async def test_the_tracker_ends_up_true(fight, bot, fake, channel, hal, fault, route, text):
    before = tracker(channel).text
    fake.fail(*route, **fault)
    await hal.slash(channel, "do", text)
    await bot.settled()
    assert tracker(channel).text != before
    assert channel.pins == [tracker(channel)]


async def test_a_reply_outlives_an_outage_and_a_restart(bot, fake, channel, ann):
    end = outage(fake, CALLBACKS, SENDS)
    for number in range(3):
        unawaited(ann, channel, f"roll d8 # roll {number}")
        await bot.settled()
    await bot.stop()
    end()
    await bot.start()
    await bot.outbox_emptied()
    assert [message.text[-2] for message in posted(channel)] == ["0", "1", "2"]


@pytest.mark.parametrize(("text", "shown"), [("char new Vex human soldier", 1), ("help", 0)])
async def test_an_expired_whisper_is_posted_if_it_did_something(
    bot, fake, channel, ann, text, shown
):
    fake.fail(*CALLBACKS, status=404, code=10062)
    unawaited(ann, channel, text)
    await bot.outbox_emptied()
    assert len(posted(channel)) == shown


async def test_a_secret_waits_sealed(bot, fake, channel, hal, ann, bob):
    hosting = await hal.slash(channel, "do", "host")
    end = outage(fake, CALLBACKS, SENDS)
    unawaited(ann, channel, "roll d12 secret")
    await bot.settled()
    (waiting,) = await bot.rows("outbox")
    assert "d12" not in waiting[-1]
    end()
    await bot.outbox_emptied()
    (seal,) = since(hosting)
    assert "d12" not in seal.text
    for person, reads in [(ann, True), (hal, True), (bob, False)]:
        assert ("d12" in (await person.press(seal, "Open")).text) == reads


async def test_an_opened_secret_and_a_refusal_are_never_kept(bot, fake, channel, ann):
    seal = await ann.mention(channel, "roll d12 secret")
    end = outage(fake, CALLBACKS, SENDS)
    await chat(fake, ann, channel, "roll atletics")
    pressing = asyncio.create_task(ann.press(seal, "Open"))
    await fake.until(lambda: any(each.excused for each in fake.interactions.values()))
    await bot.settled()
    pressing.cancel()
    assert not await bot.rows("outbox")
    end()
    assert not since(seal)


async def test_a_kept_stage_never_replaces_a_later_one(
    attack, bot, fake, channel, ann, monkeypatch
):
    await bot.outbox_emptied()
    monkeypatch.setattr(outbox, "FIRST_PAUSE", 60)
    fake.fail(*SENDS, status=503)
    await chat(fake, ann, channel, "dodge")
    await bot.settled()
    assert await bot.rows("outbox")
    later = await ann.slash(channel, "do", "pass")
    await bot.settled()
    text = later.text
    monkeypatch.setattr(outbox, "FIRST_PAUSE", 0.001)
    await bot.restart()
    await bot.outbox_emptied()
    assert [message for message in posted(channel) if "dodges" in message.text] == [later]
    assert later.text == text


@pytest.mark.parametrize("reason", ["a day has passed", "the channel is gone", "it was erased"])
async def test_a_kept_reply_is_given_up(bot, fake, guild, channel, store, ann, reason):
    end = outage(fake, SENDS)
    await chat(fake, ann, channel, "roll d8")
    await bot.stop()
    end()
    if reason == "a day has passed":
        bot.skew = 24 * 3600 + 1
    elif reason == "the channel is gone":
        channel.delete()
    else:
        await store.run("INSERT INTO clearances VALUES (?)", [f"{guild.id}/{channel.id}"])
    await bot.start()
    await bot.outbox_emptied()
    assert not posted(channel)


async def test_the_usual_path_never_writes_to_the_outbox(attack, bot):
    assert not await bot.rows("sqlite_sequence WHERE name = 'outbox'")


async def test_a_resume_answers_what_was_missed(bot, fake, channel, ann):
    await ann.mention(channel, "roll d4")
    fake.gateway.disconnect()
    await asyncio.gather(ann.slash(channel, "roll", "d6"), ann.mention(channel, "roll d8"))
    await bot.settled()
    assert (fake.gateway.identifies, fake.gateway.resumes) == (1, 1)
    assert len(posted(channel)) == len(await bot.rows("log")) == 3


async def test_play_goes_on_after_an_invalid_session(attack, bot, fake, channel, ann):
    shown = tracker(channel)
    fake.gateway.disconnect(resumable=False)
    await fake.ready()
    assert await ann.press(attack, "Dodge") is attack
    await bot.settled()
    assert (fake.gateway.identifies, fake.gateway.resumes) == (2, 0)
    assert tracker(channel) is shown


@pytest.mark.parametrize("restarted", [False, True])
async def test_a_replayed_press_says_nothing(attack, bot, fake, ann, restarted):
    await ann.press(attack, "Dodge")
    await bot.settled()
    press, before = fake.gateway.last, (len(fake.messages), await bot.rows("log"))
    fake.interactions[press[1]["token"]].excused = True
    if restarted:
        await bot.restart()
    await fake.redeliver(press)
    await bot.settled()
    assert (len(fake.messages), await bot.rows("log")) == before
    assert attack.edits == 1
    assert "Pass" in labels(attack)


async def test_a_deleted_channel_takes_its_posts_along(attack, bot, fake, channel):
    await bot.settled()
    assert len(await bot.rows("posts")) == 2
    channel.delete()
    await bot.settled()
    assert not await bot.rows("posts")


@pytest.mark.parametrize("fate", ["deleted", "forbidden"])
async def test_a_tracker_that_cannot_be_mended_is_tried_once(fight, bot, fake, channel, hal, fate):
    await bot.stop()
    await bot.data(channel, hal, "status Vex +hurt")
    if fate == "deleted":
        channel.delete()
    else:
        for route in EDITS, SENDS:
            fake.fail(*route, status=403, times=math.inf)
    fake.requests.clear()
    for _ in range(2):
        await bot.start()
        await bot.settled()
        await bot.stop()
    await bot.start()
    assert [each.method for each in fake.requests if "/channels" in each.path] == ["PATCH", "POST"]
    assert not await bot.rows("posts")


async def test_a_tracker_leaves_a_locked_thread(fight, bot, fake, guild, channel, hal):
    thread = guild.thread(channel, "scene")
    await hal.slash(thread, "tracker")
    await bot.settled()
    thread.lock()
    await chat(fake, hal, thread, "status Vex +sick")  # As a moderator may.
    thread.archive()
    await hal.slash(channel, "do", "status Vex +hurt")
    await bot.settled()
    assert "Hurt" in row(tracker(channel), "Vex")
    assert "Sick" not in row(tracker(channel), "Vex")
    assert not trackers(thread)


async def test_an_expired_interaction_where_the_bot_may_not_post(bot, fake, guild, ann):
    channel = guild.text_channel("mute", deny=["send_messages"])
    fake.fail(*CALLBACKS, status=404, code=10062)
    unawaited(ann, channel, "roll d8 # lost")
    await bot.outbox_emptied()
    assert "lost" in (await ann.slash(channel, "do", "log")).text
