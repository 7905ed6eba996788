"""Menus, forms, files and pictures, through a few commands that exist only here."""

import asyncio
import dataclasses

import pytest

from bot.game.command import Commands
from bot.game.reply import Choice, Field, File, Menu, Privacy, Reply, Uses
from bot.games import GAMES
from bot.table.request import LARGEST_UPLOAD
from tests.discord.acting import chat
from tests.discord.reading import since

PICTURE = "https://example.com/vex.png"
FORM = (Field("Name", "name", "Vex", required=True), Field("Motto " * 20, "motto"), Field("Paste"))

commands = Commands("Test")


def _panel(call, privacy):
    choices = [
        Choice("Before", call.verb.name, Uses.MANY),
        Choice("Colours", call.verb.name, Uses.MANY, menu=Menu(("red", "deep blue"), most=5)),
        Choice("Fill in " * 20, call.verb.name, Uses.MANY, form=FORM),
        Choice("Publish", "zpublish", Uses.MANY),
    ]
    text = f"Panel: {call.rest()} {(call.upload or b'').decode()}"
    return Reply(text, choices=choices, privacy=privacy, topic="panel")


@commands.add("zquiet")
def quiet(call):
    """A quiet panel."""
    return _panel(call, Privacy.QUIET)


@commands.add("zsecret")
def secret(call):
    """A secret panel."""
    return _panel(call, Privacy.SPEAKER)


@commands.add("zpublish")
def publish(call):
    """A public reply on the panel's topic."""
    return Reply("Published", topic="panel")


@commands.add("zfile give", slash=True)
def give(call):
    """A file and a picture."""
    privacy = Privacy.SPEAKER if call.rest() else Privacy.PUBLIC
    return Reply("Here", files=[File("vex.json", "{é}")], picture=PICTURE, privacy=privacy)


@commands.add("zfile take", uploads=True)
def take(call):
    """Reads a file."""
    return Reply(f"Read {call.upload and call.upload.decode().strip()}")


@commands.add("zhuge")
def huge(call):
    """Too much of everything."""
    choices = [Choice(f"{n} " + "x" * 90, "zquiet") for n in range(33)]
    choices.insert(3, Choice("y" * 200, "zquiet", menu=Menu(tuple(f"o{n}" for n in range(60)))))
    text = "\n".join([*(f"line {n} *😀*" for n in range(400)), "_" * 5000])
    files = [File(f"{n}.txt", "x") for n in range(12)]
    privacy = Privacy.SPEAKER if call.rest() else Privacy.PUBLIC
    return Reply(text, choices=choices, files=files, picture="no address", privacy=privacy)


@pytest.fixture
def games():
    return [dataclasses.replace(GAMES[0], commands=[*GAMES[0].commands, *commands])]


def downloads(fake):
    return [request for request in fake.requests if request.path.startswith("/attachments")]


@pytest.mark.parametrize("verb", ["zquiet", "zsecret"])
async def test_a_pick_replaces_the_private_message(bot, channel, ann, verb):
    panel = await ann.slash(channel, "do", verb)
    assert [len(row["components"]) for row in panel.components] == [1, 1, 2]
    assert await ann.choose(panel, "Colours", "red", "deep blue") is panel
    assert '"red" "deep blue"' in panel.text
    await bot.settled()
    assert panel.ephemeral
    assert not channel.messages
    assert not await bot.rows("posts")


async def test_a_form_is_submitted_after_a_restart(bot, channel, ann):
    panel = await ann.slash(channel, "do", "zsecret")
    form = await ann.press(panel, "Fill in")
    assert form.fields["Name"].value == "Vex"
    await bot.restart()
    assert await form.submit(Name="Grix", Paste="pasted") is panel
    assert 'name "Grix" pasted' in panel.text


async def test_a_private_reply_never_replaces_a_public_message(bot, channel, ann):
    posted = await ann.mention(channel, "zquiet")
    panel = await ann.choose(posted, "Colours", "red")
    assert panel.ephemeral
    assert not posted.edits


async def test_a_public_reply_never_replaces_a_private_message(bot, channel, ann):
    panel = await ann.slash(channel, "do", "zquiet")
    assert not (await ann.press(panel, "Publish")).ephemeral
    assert not panel.edits


async def test_a_sealed_panel_is_opened_and_then_replaced(bot, channel, ann):
    panel = await ann.press(await ann.mention(channel, "zsecret"), "Open")
    assert await ann.choose(panel, "Colours", "red") is panel


async def test_a_panel_in_a_dm_is_replaced(bot, ann):
    panel = await ann.say(ann.dm, "zsecret")
    assert await ann.choose(panel, "Colours", "red") is panel


async def test_files_and_pictures_are_attached(bot, channel, ann):
    seal = await ann.mention(channel, "zfile give secretly")
    assert not seal.files
    assert not seal.embeds
    for reply in (
        await ann.slash(channel, "zfile", "give"),
        await ann.mention(channel, "zfile give"),
        await ann.press(seal, "Open"),
    ):
        assert reply.files == {"vex.json": "{é}".encode()}
        assert reply.embeds[0]["thumbnail"]["url"] == PICTURE


async def test_without_leave_to_attach_the_reply_says_how_to_get_the_file(bot, guild, ann):
    channel = guild.text_channel("plain", deny=["attach_files", "embed_links"])
    assert (await ann.mention(channel, "zfile give")).text == "Here"
    await bot.settled()
    assert "/do" in channel.messages[-1].text


async def test_a_file_is_attached_or_pasted(bot, channel, ann):
    files = {"vex.json": b"sheet"}
    await ann.slash(channel, "do", "char new Vex human soldier")
    for reply in (
        await ann.slash(channel, "zfile", "take", files=files),
        await ann.slash(channel, "do", "zfile take", files=files),
        await ann.mention(channel, "ZFILE tak", files=files),
        await ann.mention(channel, "as Vex zfile take", files=files),
        await ann.mention(channel, "zfile take\n```json\nsheet\n```"),
        await ann.say(ann.dm, "zfile take ```sheet```"),
    ):
        assert reply.text == "Read sheet"


async def test_only_a_file_that_will_be_read_is_downloaded(bot, fake, channel, ann):
    large, small = {"a": bytes(LARGEST_UPLOAD + 1)}, {"b": b"x"}
    assert "512 KB" in (await ann.slash(channel, "zfile", "take", files=large)).text
    assert "512 KB" in (await ann.mention(channel, "zfile take", files=large)).text
    assert "one file" in (await ann.mention(channel, "zfile take ```x```", files=small)).text
    assert "d8" in (await ann.mention(channel, "roll d8", files=large)).text
    assert "d8" in (await ann.mention(channel, "```roll d8```", files=small)).text
    assert not downloads(fake)


async def test_a_failed_download_is_explained(bot, fake, channel, ann):
    fake.fail("GET", "/attachments", status=404)
    reply = await ann.slash(channel, "zfile", "take", files={"a": b"x"})
    assert reply.ephemeral
    assert "could not fetch" in reply.text


@pytest.mark.parametrize("door", ["slash", "mention"])
async def test_too_much_is_paged_and_nothing_is_dropped(bot, fake, channel, ann, door):
    await (ann.slash(channel, "do", "zhuge") if door == "slash" else ann.mention(channel, "zhuge"))
    await bot.settled()
    pages = [message for message in channel.messages if message.author is fake.bot]
    text = "\n".join(page.text for page in pages)
    assert all(f"line {n} " in text for n in range(400))
    assert text.count("\\_") == 5000
    assert sum(len(page.buttons) for page in pages) == 33
    assert sum(len(menu.options) for page in pages for menu in page.selects) == 60
    assert sum(len(page.files) for page in pages) == 12
    crowded = next(page for page in pages if page.selects)
    assert '"o59"' in (await ann.choose(crowded, "", "o59", select=crowded.selects[-1])).text


async def test_a_secret_opened_too_late_leaks_no_page(bot, fake, channel, ann):
    seal = await ann.mention(channel, "zhuge secretly")
    fake.deadline = 0.05
    release = fake.stall("POST", "/callback")
    with pytest.raises(TimeoutError):
        await ann.press(seal, "Open")
    release.set()
    await bot.settled()
    assert channel.messages[-1] is seal


async def test_a_long_reply_goes_on_from_the_page_that_failed(bot, fake, channel, ann):
    def contents(asked):
        return [(page.text, len(page.buttons), page.files) for page in since(asked)]

    asked = await chat(fake, ann, channel, "zhuge")
    await bot.settled()
    whole = contents(asked)
    first = fake.stall("POST", "/messages", times=1)
    asked = await chat(fake, ann, channel, "zhuge")
    await fake.until(lambda: fake.faults.stalls[-1].hits)
    second = fake.stall("POST", "/messages", times=1)
    first.set()
    await fake.until(lambda: fake.faults.stalls[-1].hits)
    fake.fail("POST", "/messages", status=503)
    fake.nonces.clear()  # As after a few minutes.
    second.set()
    await bot.outbox_emptied()
    assert contents(asked) == whole


async def test_a_bug_in_a_form_is_owned_up_to(bot, channel, ann, monkeypatch, caplog):
    form = await ann.press(await ann.slash(channel, "do", "zquiet"), "Fill in")
    monkeypatch.setattr("bot.table.service.quoted", lambda text: 1 / 0)
    assert (await form.submit()).text.split("`")[1] in caplog.text
    caplog.clear()


async def test_a_form_that_is_too_late_says_so(bot, fake, guild, channel, ann, monkeypatch):
    panel = await ann.slash(channel, "do", "zquiet")
    monkeypatch.setattr("bot.discord.voices.DEFER_AFTER", 0.01)
    async with bot.tables._cache.lock(str(guild.id)):
        pressing = asyncio.create_task(ann.press(panel, "Fill in"))
        await fake.until(lambda: any(each.loading for each in fake.messages.values()))
    assert "press its button again" in (await pressing).text
