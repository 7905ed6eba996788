"""Many people at one table, and one person with too much to say."""

import asyncio
import dataclasses
from itertools import product

import pytest

from bot.discord.admission import REMEMBERED, Rations, Verdict
from bot.game.command import Commands
from bot.game.records import Shelf
from bot.game.reply import Choice, Reply, Uses
from bot.games import GAMES
from tests.discord.acting import chat, unawaited
from tests.discord.reading import posted, row, tracker
from tests.imitation.world.interactions import Trigger

COUNT = Shelf("count", int)
del Shelf.named[COUNT.name]  # Other tests take those for the shelves that Rondo stores.
commands = Commands("Test")


@commands.add("zcount")
def count(call):
    """Each use is a new stage of one topic."""
    total = (call.table.get(COUNT) or 0) + 1
    call.table.put(COUNT, 0, total)
    return Reply(f"Count {total}", choices=[Choice("More", "zcount", Uses.MANY)], topic="count")


@pytest.fixture
def games():
    return [dataclasses.replace(GAMES[0], commands=[*GAMES[0].commands, *commands]), *GAMES[1:]]


@pytest.fixture
def crowd(guild):
    return [guild.member(f"player{number}") for number in range(20)]


@pytest.fixture
async def rationed(bot):
    """With the limit that a server has by default, and a clock that only the test moves."""
    del bot.options["commands_a_minute"]
    bot.time = lambda: 1_800_000_000
    await bot.restart()


def act(door, person, message):
    if door == "press":
        return person.press(message, button=message.buttons[0])
    if door == "slash":
        return person.slash(message.channel, "do", "zcount")
    return person.mention(message.channel, "zcount")


@pytest.mark.parametrize("doors", ["press", "slash", "press slash chat", "chat press press"])
async def test_twenty_at_once_leave_one_message(bot, channel, ann, crowd, doors):
    doors = doors.split()
    first = await ann.slash(channel, "do", "zcount")
    await asyncio.gather(*(act(doors[n % len(doors)], p, first) for n, p in enumerate(crowd)))
    await bot.settled()
    (only,) = posted(channel)
    assert only.text == "Count 21"
    assert (await ann.press(only, "More")).text == "Count 22"


# discord.py itself keeps a channel's chat in order.
@pytest.mark.parametrize(("slow", "fast"), list(product(["press", "slash", "chat"], repeat=2))[:-1])
async def test_a_slow_reply_never_wins_over_a_later_one(bot, fake, channel, ann, bob, slow, fast):
    first = await ann.slash(channel, "do", "zcount")
    await bot.settled()
    release = fake.stall("POST", "", times=1)
    earlier = asyncio.create_task(act(slow, ann, first))
    await fake.until(lambda: fake.faults.stalls[0].hits)
    assert (await act(fast, bob, first)).text == "Count 3"
    release.set()
    await earlier
    await bot.settled()
    assert [message.text for message in posted(channel)] == ["Count 3"]


async def test_twenty_join_and_answer_a_call_at_once(fight, bot, channel, hal, crowd):
    async def everyone(acting):
        replies = await asyncio.gather(*(acting(person) for person in crowd))
        await bot.settled()
        return replies

    await everyone(lambda p: p.mention(channel, f"char new {p.name.title()} human soldier"))
    await everyone(lambda p: p.slash(channel, "do", "join"))
    call = await hal.slash(channel, "do", "call mind observation")
    button = call.buttons[0]
    rolls = await everyone(lambda p: p.press(call, button=button))
    assert all(p.name.title() in roll.text for p, roll in zip(crowd, rolls, strict=True))
    assert len((await bot.data(channel, hal, "tracker"))["combatants"]) == 23
    assert row(tracker(channel), "Vex")


@pytest.mark.parametrize(
    ("setting_up", "spawning"),
    [
        (["fight start"], "spawn human mercenary named {}"),
        (["table system tristat d8", "fight start"], "spawn {} body 8 mind 8 soul 8"),
    ],
)
async def test_a_tracker_of_many_who_differ_fits(bot, fake, channel, hal, setting_up, spawning):
    names = [f"{a}{b}zzzzzzzzzzzzzzzzzzzzzzzzz" for a in "BCDFGHJKLM" for b in "aeiouylr"]
    for line in ["host", *setting_up, *map(spawning.format, names), "initiative"]:
        assert not (reply := await hal.slash(channel, "do", line)).ephemeral, reply
    await bot.settled()
    assert "and more" in channel.pins[0].text
    assert channel.pins[0].buttons
    asked = await chat(fake, hal, channel, "tracker")
    await bot.settled()
    listing = "".join(each.text for each in posted(channel) if each.id > asked.id)
    assert all(name in listing for name in names)
    assert len(channel.pins) == 1


async def test_a_flood_gets_one_notice_and_spares_the_rest(rationed, bot, fake, channel, ann, bob):
    for _ in range(100):
        await chat(fake, ann, channel, "roll d8")
    for _ in range(100):
        unawaited(ann, channel, "roll d8")
    assert "d6" in (await bob.slash(channel, "roll", "d6")).text
    await bot.settled()
    assert len(await bot.rows("log")) == 60 + 1
    bot.skew = 5.5
    for _ in range(10):
        await chat(fake, ann, channel, "roll d8")
    await bot.settled()
    assert len(await bot.rows("log")) == 60 + 1 + 5
    assert sum("60 commands a minute" in message.text for message in ann.seen) == 1


async def test_presses_count_too(rationed, bot, channel, ann):
    message = await ann.slash(channel, "do", "zcount")
    for _ in range(59):
        await ann.press(message, "More")
    assert "60 commands a minute" in (await ann.press(message, "More")).text
    assert message.text == "Count 60"


async def test_keystrokes_have_a_ration_of_their_own(bot, channel, ann):
    bot.options["commands_a_minute"], bot.time = 2, lambda: 1_800_000_000
    await bot.restart()
    typing = [unawaited(ann, channel, "gua", Trigger.AUTOCOMPLETE) for _ in range(25)]
    assert sum([len(await each.outcome()) > 1 for each in typing]) == 20
    assert "d8" in (await ann.slash(channel, "roll", "d8")).text


def test_a_quick_host_is_never_limited_and_a_second_flood_is_told():
    now = 0
    rations = Rations(60, lambda: now)
    for now in range(0, 3600, 15):  # noqa: B007 - a dozen pasted lines every quarter of a minute
        assert {rations.take("hal") for _ in range(12)} == {Verdict.ADMIT}
    for _ in range(2):
        now += 60
        assert [rations.take("hal") for _ in range(99)].count(Verdict.WARN) == 1


def test_only_so_many_people_are_remembered():
    rations = Rations(60, lambda: 0)
    for person in range(2 * REMEMBERED):
        rations.take(str(person))
    assert len(rations._people) == REMEMBERED
