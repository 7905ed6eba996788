"""The real process: starting, failing to start, and being killed."""

import asyncio
import os
import signal
import sys

import pytest

from bot.discord.running import PERMISSIONS
from bot.store.opening import open_store
from bot.store.retention import Retention
from tests.discord.process import heard, last_words, rondo, running
from tests.discord.reading import row, tracker, trackers
from tests.evening import EVENING

KILLED_AFTER = EVENING.index("@hal status Mercenary 1 +reeling") + 1


async def by_slash(fake, person, channel, text):
    verb, _, rest = text.partition(" ")
    has_its_own = any(command["name"] == verb for command in fake.commands)
    return await person.slash(channel, *((verb, rest) if has_its_own else ("do", text)))


async def by_mention(fake, person, channel, text):
    return await person.mention(channel, text)


@pytest.mark.parametrize("door", [by_slash, by_mention])
async def test_the_evening_survives_a_kill(fake, channel, hal, ann, tmp_path, door):
    said = {}

    async def play(lines):
        for line in lines:
            name, _, text = line.partition(" ")
            reply = said[text] = await door(fake, {"@hal": hal, "@ann": ann}[name], channel, text)
            assert not reply.ephemeral or text == "tracker", reply

    async with running(fake, tmp_path):
        await fake.ready()
        await play(EVENING[:KILLED_AFTER])
    async with running(fake, tmp_path):
        await fake.ready()
        await play(EVENING[KILLED_AFTER:-2])
        await fake.until(lambda: any("Enemies to act" in pin.text for pin in channel.pins))
        await fake.until(lambda: len(trackers(channel)) == 1)
        assert "Reeling" in row(tracker(channel), "Mercenary 1")
        assert "Personality" in row(tracker(channel), "Vex")
        await play(EVENING[-2:])
        await fake.until(lambda: not trackers(channel))
        log = await hal.slash(channel, "do", "log 30")

    assert "Raygun Pistol" in said["next"].text  # It was still Hot, so it rolled to cool.
    assert "Personality" in said["rest"].text
    assert "Host" in log.text
    assert fake.syncs == 1


async def test_it_prints_an_invite_link_and_stops_when_told(fake, guild, tmp_path):
    async with running(fake, tmp_path) as process:
        await fake.ready()
        process.terminate()
        output = await last_words(process)
    assert process.returncode == 0
    assert f"client_id={fake.bot.id}" in output
    assert f"permissions={PERMISSIONS.value}" in output
    assert "applications.commands" in output
    assert fake.token not in output
    assert "Traceback" not in output


@pytest.mark.parametrize(
    ("environment", "advice"),
    [
        ({"DISCORD_TOKEN": ""}, "No DISCORD_TOKEN"),
        ({"DISCORD_TOKEN": "wrong"}, "refused DISCORD_TOKEN"),
        ({"DISCORD_TOKEN": "two\nlines"}, "DISCORD_TOKEN has characters"),
        ({"RONDO_MESSAGE_CONTENT": "maybe"}, "RONDO_MESSAGE_CONTENT must be"),
        ({"RONDO_SHARDS": "0-8/8"}, "RONDO_SHARDS must be"),
        ({"RONDO_MESSAGE_CONTENT": "1"}, "Message Content Intent"),
    ],
)
async def test_a_bad_start_is_explained(fake, tmp_path, environment, advice):
    async with running(fake, tmp_path, **environment) as process:
        output = await last_words(process)
    assert process.returncode == 1
    assert advice in output
    assert "Traceback" not in output


@pytest.mark.parametrize("order", [signal.SIGTERM, signal.SIGINT])
async def test_a_stop_waits_for_a_reply_that_is_on_its_way(fake, channel, ann, tmp_path, order):
    async with running(fake, tmp_path) as process:
        await fake.ready()
        release = fake.stall("POST", "/messages$")
        await ann.post(channel, f"<@{fake.bot.id}> roll d8 d6")
        await fake.caught_up()
        process.send_signal(order)
        await heard(process, "Finishing")
        release.set()
        assert "Traceback" not in await last_words(process)
    assert process.returncode == 0
    assert any("d8" in each.text for each in fake.messages.values() if each.author is fake.bot)


async def test_one_bot_has_a_database_and_the_tools_work_beside_it(fake, channel, ann, tmp_path):
    (tmp_path / "link.db").symlink_to("rondo.db")
    async with running(fake, tmp_path) as process:
        await heard(process, "Backed up")
        code, output = await rondo(fake, tmp_path, "run", "--db", "link.db")
        assert (code, "a bot is running" in output, fake.gateway.identifies) == (1, True, 1)
        assert "d8" in (await rondo(fake, tmp_path, "play", typed="roll d8"))[1]
        code, output = await rondo(fake, tmp_path, "doctor")
        assert (code, "A bot is running" in output, "warning" in output) == (0, True, False)
        async with asyncio.timeout(30):
            while await rondo(fake, tmp_path, "health") != (0, "Healthy.\n"):
                pass

        process.send_signal(signal.SIGSTOP)
        os.utime(tmp_path / "rondo.db.health", (0, 0))
        code, output = await rondo(fake, tmp_path, "health")
        assert (code, "stuck" in output) == (1, True)
    code, output = await rondo(fake, tmp_path, "health")
    assert (code, "no bot is running" in output) == (1, True)


async def test_it_serves_the_shards_and_the_pace_that_it_is_given(fake, tmp_path):
    fake.shards = 2
    guild = fake.guild(shard=1)
    ann = guild.member("ann")
    async with running(fake, tmp_path, RONDO_SHARDS="1/2", RONDO_COMMANDS_A_MINUTE="1"):
        await fake.ready(1)
        replies = [await ann.slash(guild.channel, "roll", "d8") for _ in range(2)]
    assert [reply.ephemeral for reply in replies] == [False, True]
    assert fake.gateway.identifies == 1


async def test_settings_come_from_a_dotenv_file(fake, tmp_path):
    (tmp_path / ".env").write_text("RONDO_SHARDS=every\n")
    assert "RONDO_SHARDS must be" in (await rondo(fake, tmp_path))[1]
    (tmp_path / ".env").write_text("RONDO_SHARDS=0/1\n", encoding="utf-16")
    assert "Save it as UTF-8" in (await rondo(fake, tmp_path))[1]


def tuned(module, name, value):
    """`rondo run`, with one of its constants changed."""
    script = f"import bot.cli, {module}; {module}.{name} = {value}; bot.cli.main(['run'])"
    return sys.executable, "-c", script


async def test_once_it_has_connected_it_waits_an_outage_out(fake, channel, ann, tmp_path):
    async with running(fake, tmp_path, tuned("bot.discord.running", "BETWEEN_TRIES", 0)) as process:
        await heard(process, "has connected")
        fake.gateway.mishaps.extend([503, None])
        fake.fail("GET", "/users/@me", status=503, times=2)
        fake.gateway.disconnect()
        for _ in range(3):
            await heard(process, "Cannot reach Discord, and will try again")
        await fake.ready()
        assert "d8" in (await ann.slash(channel, "roll", "d8")).text


async def test_a_start_during_an_outage_fails_and_says_why(fake, tmp_path):
    fake.fail("GET", "/users/@me", status=503)
    code, output = await rondo(fake, tmp_path, "run")
    assert (code, "Cannot reach Discord" in output) == (1, True)


async def test_a_large_database_is_rebuilt_before_it_connects(fake, tmp_path):
    async with open_store(tmp_path / "rondo.db") as store:
        await Retention(store).owe_a_scrub()
        fake.fail("GET", "/users/@me", status=503)
        async with running(fake, tmp_path, tuned("bot.store.retention", "SMALL", 0)) as process:
            await last_words(process)
        assert not await store.fact("scrub")
