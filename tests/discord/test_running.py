"""The real process: starting, failing to start, and being killed."""

import pytest

from bot.discord.running import PERMISSIONS
from tests.discord.process import last_words, running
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
