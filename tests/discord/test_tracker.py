import asyncio
import re

import pytest

from tests.discord.reading import labels, row, since, tracker, trackers
from tests.imitation.world.messages import MessageKind


async def test_it_is_pinned_and_edited_in_place(fight, bot, channel, hal):
    shown = tracker(channel)
    await hal.slash(channel, "do", "status Vex +hurt")
    await bot.settled()
    assert tracker(channel) is shown
    assert channel.pins == [shown]
    assert "Hurt" in row(shown, "Vex")
    assert not shown.pinged


async def test_it_moves_to_the_bottom_when_the_side_changes(fight, bot, channel, hal):
    old = tracker(channel)
    passed = await hal.press(old, "Next")
    await bot.settled()
    assert old.deleted
    assert since(passed) == channel.pins == [tracker(channel)]


async def test_a_double_click_on_next_passes_one_side(fight, bot, channel, hal):
    shown = tracker(channel)
    (button,) = (button for button in shown.buttons if button.label.startswith("Next"))
    replies = await asyncio.gather(*(hal.press(shown, button=button) for _ in range(2)))
    assert sorted(reply.ephemeral for reply in replies) == [False, True]


async def test_it_works_unpinned(fight, bot, channel, hal):
    channel.deny("pin_messages")
    await hal.slash(channel, "do", "next")
    await bot.settled()
    assert not tracker(channel).pinned


@pytest.mark.parametrize("silently", [False, True])
async def test_it_is_reposted_when_deleted(fight, bot, fake, channel, hal, silently):
    await fake.delete(tracker(channel), silently=silently)
    if silently:
        await hal.slash(channel, "do", "status Vex +hurt")
    await bot.settled()
    assert tracker(channel).pinned


async def test_it_answers_a_request_in_chat(fight, bot, channel, ann):
    reply = await ann.mention(channel, "tracker")
    await bot.settled()
    assert tracker(channel) is reply


async def test_a_request_in_chat_does_not_wait_out_the_pause(fight, channel, ann, monkeypatch):
    monkeypatch.setattr("bot.discord.tracker.BETWEEN_EDITS", 60)
    await ann.mention(channel, "guard")
    await ann.mention(channel, "tracker")


async def test_it_never_delays_a_reply_and_merges_its_edits(fight, bot, fake, channel, hal):
    shown = tracker(channel)
    edits, release = shown.edits, fake.stall("PATCH", "/channels/")
    for sign in "+-" * 10 + "+":
        await hal.slash(channel, "do", f"status Vex {sign}hurt")
    await hal.slash(channel, "do", "status Vex +sick")
    release.set()
    await bot.settled()
    assert shown.edits - edits <= 2
    assert "Sick" in row(shown, "Vex")


async def test_a_restart_mends_a_stale_tracker(fight, bot, fake, channel, hal, monkeypatch):
    with monkeypatch.context() as slow:
        slow.setattr("bot.discord.tracker.BETWEEN_EDITS", 60)
        await hal.slash(channel, "do", "status Vex +sick")
        await fake.until(lambda: "Sick" in tracker(channel).text)
        await hal.slash(channel, "do", "status Vex +hurt")
        await bot.stop()
    await bot.start()
    await fake.until(lambda: "Hurt" in tracker(channel).text)


async def test_it_goes_with_the_fight_and_returns_with_undo(fight, bot, channel, hal):
    await hal.slash(channel, "do", "fight end")
    await bot.settled()
    assert not trackers(channel)
    await hal.slash(channel, "do", "undo")
    await bot.settled()
    assert trackers(channel)


@pytest.mark.parametrize("denied", ["send_messages", "view_channel"])
async def test_a_fight_goes_on_where_the_bot_may_not_post(fight, bot, channel, hal, ann, denied):
    channel.deny(denied)
    await hal.slash(channel, "do", "next")
    await hal.slash(channel, "do", "as Mercenary 1 attack Vex")
    await ann.slash(channel, "do", "dodge")
    await bot.settled()
    assert "Enemies to act" in (await hal.slash(channel, "tracker")).text
    await hal.slash(channel, "do", "fight end")
    await bot.settled()


async def test_two_hundred_combatants_are_all_listed(fight, bot, channel, hal):
    await hal.slash(channel, "do", "spawn 197 human mercenary")
    for first in (1, 101):
        odd = ", ".join(f"Mercenary {n}" for n in range(first, first + 99, 2))
        assert not (await hal.slash(channel, "do", f"status {odd} +hurt")).ephemeral
    await bot.settled()
    listing = await hal.slash(channel, "tracker")
    await bot.settled()
    text = "\n".join(page.text for page in (listing, *listing.followups))
    assert all(re.search(rf" {n}\b", text) for n in range(1, 200))
    assert tracker(channel).text.count("Mercenary") <= 6
    await hal.mention(channel, "tracker")
    await bot.settled()
    assert tracker(channel).pinned


async def test_my_turn_offers_what_is_legal_in_private(fight, bot, channel, ann):
    await bot.restart()
    offer = await ann.press(tracker(channel), "My Turn")
    assert offer.ephemeral
    assert "Recover" not in labels(offer)
    assert not (await ann.press(offer, "Guard")).ephemeral


@pytest.mark.parametrize("pace", ["live", "post"])
async def test_a_turn_pings_only_in_play_by_post(fight, bot, channel, hal, ann, pace):
    start = await hal.slash(channel, "table", f"set pace {pace}")
    await hal.slash(channel, "do", "next")
    await hal.slash(channel, "do", "next")
    await bot.settled()
    assert [m.pinged for m in since(start) if m.pinged] == [{ann.id}] * (pace == "post")


async def test_no_notice_of_a_pin_is_left_behind(fight, bot, channel, hal):
    await hal.slash(channel, "do", "next")
    await bot.settled()
    notices = [each for each in hal.seen if each.kind is MessageKind.PIN_NOTICE]
    assert {each.deleted for each in notices} == {True}
