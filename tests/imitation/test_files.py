import io

import discord
import pytest

from tests.imitation.world.attachments import MAX_FILE_BYTES

SHEET = {"Vex é.json": b'{"name": "Vex"}'}


def file(name="log.txt", data=b"round 1"):
    return discord.File(io.BytesIO(data), name)


async def test_a_reply_and_its_follow_up_carry_their_files(fake, bot, ann, channel):
    @bot.script
    async def _(interaction):
        await interaction.response.send_message(file=file())
        await interaction.followup.send(file=file("dice.bin", b"\x00\xff"))

    reply = await ann.slash(channel, "roll")
    await fake.until(lambda: reply.followups)
    assert reply.files == {"log.txt": b"round 1"}
    assert reply.followups[0].files == {"dice.bin": b"\x00\xff"}


async def test_an_edit_keeps_the_files_that_it_names(bot, channel):
    sent = await bot.at(channel).send(files=[file("a"), file("b")])
    await sent.edit(content="still both")
    assert list(channel.messages[0].files) == ["a", "b"]
    await sent.edit(attachments=[sent.attachments[1], file("c")])
    assert list(channel.messages[0].files) == ["b", "c"]


async def test_a_file_that_is_too_large_is_a_violation(bot, channel, refused):
    await bot.at(channel).send(file=file(data=bytes(MAX_FILE_BYTES)))
    with refused(40005, "too large"):
        await bot.at(channel).send(file=file(data=bytes(MAX_FILE_BYTES + 1)))


async def test_attaching_needs_its_permission(bot, channel, refused):
    channel.deny("attach_files")
    with refused(50013, "attach_files"):
        await bot.at(channel).send(file=file())


async def test_the_bot_downloads_a_commands_attachment(bot, ann, channel):
    @bot.script
    async def _(interaction):
        given = interaction.namespace
        await interaction.response.send_message(given.text, file=await given.file.to_file())

    reply = await ann.slash(channel, "roll", "import", files=SHEET)
    assert (reply.text, reply.files) == ("import", SHEET)
    with pytest.raises(AssertionError, match="takes 1 attachments"):
        await ann.slash(channel, "roll", files={"a": b"", "b": b""})


async def test_the_bot_downloads_a_messages_attachment(fake, bot, ann, channel):
    await ann.mention(channel, "echo import", files=SHEET)
    (upload,) = bot.heard[0].attachments
    assert upload.url.startswith(fake.origin)
    assert {upload.filename: await upload.read()} == SHEET


async def test_attachments_are_hidden_along_with_the_content(bot, ann, channel):
    await ann.post(channel, "!import", files=SHEET)
    assert (await bot.wait_for("message")).attachments == []


async def test_a_download_can_be_made_to_fail(fake, bot, ann):
    await ann.say(ann.dm, "echo import", files=SHEET)
    fake.fail("GET", "^/attachments/", status=404)
    with pytest.raises(discord.NotFound):
        await bot.heard[0].attachments[0].read()
