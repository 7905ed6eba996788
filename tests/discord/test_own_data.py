"""Tables' files and people's data, through Discord."""

import json

from tests.table.test_privacy import found
from tests.table.test_table_files import RELEASED


async def test_a_table_moves_to_another_channel(bot, fight, guild, channel, hal, ann):
    sealed = await hal.mention(channel, "table export")
    assert not sealed.files
    assert not (await ann.press(sealed, "Open")).files
    opened, there = await hal.press(sealed, "Open"), guild.text_channel("there")
    assert opened.ephemeral
    await hal.slash(there, "host")
    assert "3 characters" in (await hal.slash(there, "table", "import", files=opened.files)).text
    await bot.settled()
    assert any(each.pinned and each.channel is there for each in ann.seen)
    assert "Vex" in (await ann.slash(there, "roll", "body")).text


async def test_the_terminals_people_become_the_importing_host(bot, channel, hal):
    await hal.slash(channel, "host")
    await hal.slash(channel, "table", "import", files={"table.json": RELEASED})
    listed = (await hal.slash(channel, "do", "char list")).text
    assert listed.count(hal.mention) == 2


async def test_an_export_is_private_at_every_door(bot, fight, fake, channel, ann, bob):
    slashed = await ann.slash(channel, "privacy", "export")
    await bot.settled()
    await ann.mention(channel, "privacy export")
    await bot.settled()
    assert slashed.ephemeral
    assert not any(each.files for each in bob.seen)
    opened = await ann.press(next(each for each in reversed(bob.seen) if each.buttons), "Open")
    for message in (slashed, opened):
        first = json.loads(message.files["my-rondo-data.jsonl"].splitlines()[0])
        assert first["record"]["name"] == "Vex"


async def test_erasure_from_a_dm_leaves_no_byte_and_the_tracker_follows(
    bot, fight, channel, hal, ann, tmp_path
):
    await ann.press(await hal.slash(channel, "do", "call mind observation"), "Roll")
    await ann.slash(channel, "roll", "d8 secret # for the ferryman")
    await hal.slash(channel, "do", "allow as Mercenary 1 attack Vex")
    await hal.mention(channel, "log 50")
    await ann.say(ann.dm, "roll d6")
    texts = (str(ann.id).encode(), b"Vex", b"ferryman", b"\x02ann\x03")
    assert found(tmp_path, texts) == [*texts]
    await ann.press(await ann.say(ann.dm, "privacy erase"), "Erase")
    await bot.settled()
    assert any("is erased" in m.text for m in ann.seen)
    assert found(tmp_path, texts) == []
    (tracker,) = [each for each in hal.seen if each.pinned and not each.deleted]
    assert "Vex" not in tracker.text
    assert "expired" not in (await hal.press(tracker, "Next")).text
