"""Slash commands, chat, DMs and autocomplete."""

import dataclasses

import pytest

from bot.game.command import Commands
from bot.games import GAMES
from tests.discord.reading import since

READS_CHAT = pytest.mark.parametrize("settings", [{"message_content": True}])


async def test_the_verb_may_be_typed_again(bot, channel, ann):
    for text in ("d8", "roll d8", "Roll d8"):
        assert not (await ann.slash(channel, "roll", text)).ephemeral
    assert "Myriad Song" in (await ann.slash(channel, "table", "table")).text


async def test_a_mention_is_read_in_every_form(bot, fake, channel, ann):
    me = fake.bot.id
    for text in (f"<@!{me}> roll d8", f"<@{me}>, roll d8", f"roll d8 <@{me}>", f"<@{me}> /roll d8"):
        assert "d8" in (await ann.say(channel, text)).text
    assert "char new" in (await ann.mention(channel, "")).text


async def test_a_dm_is_a_table_of_its_own(bot, channel, ann, bob):
    await ann.say(ann.dm, "char new Vex human soldier")
    assert "Body" in (await ann.slash(ann.dm, "roll", "body")).text
    assert "Body" in (await ann.say(ann.dm, "roll body secret")).text
    assert "char new" in (await bob.say(bob.dm, "roll body")).text
    assert "char new" in (await ann.mention(channel, "roll body")).text


async def test_the_prefix_is_off_unless_asked_for(bot, channel, ann):
    message = await ann.post(channel, "!roll d8")
    await bot.settled()
    assert not since(message)


@READS_CHAT
async def test_the_prefix_answers_only_its_own_commands(bot, channel, ann):
    reply = await ann.say(channel, "!roll d8")
    assert "d8" in reply.text
    for text in ("!play some music", "roll d8", "!", "!!!"):
        await ann.post(channel, text)
    await bot.settled()
    assert not since(reply)
    assert "atletics" in (await ann.say(channel, "!roll atletics")).text


async def test_autocomplete_offers_names_after_what_was_typed(bot, channel, ann):
    await ann.slash(channel, "do", "char new Vex human soldier")
    for command, text, wanted in [
        ("roll", "body ath", "body athletics"),
        ("roll", "roll body ath", "roll body athletics"),
        ("do", "gua", "guard"),
    ]:
        offered = [value.lower() for _, value in await ann.autocomplete(channel, command, text)]
        assert offered[0] == text
        assert wanted in offered


async def test_every_autocomplete_stays_within_limits(fight, fake, channel, ann, bob):
    for command in fake.commands:
        for person, text in [(ann, ""), (bob, ""), (ann, "x" * 99), (ann, '"'), (ann, "a " * 400)]:
            await person.autocomplete(channel, command["name"], text)


async def test_an_error_goes_to_its_speaker_alone(bot, channel, ann):
    reply = await ann.slash(channel, "roll", "d8 atletics")
    assert reply.ephemeral
    assert "atletics" in reply.text
    assert not channel.messages


async def test_text_stays_text(bot, guild, channel, hal):
    loud = guild.member("**@everyone** [a](b)")
    comment = f"@everyone {hal.mention} {guild.bot_role.mention} ||x|| https://example.com <t:1>"
    for reply in (
        await loud.slash(channel, "roll", f"d8 # {comment}"),
        await loud.mention(channel, f"roll d8 # {comment}"),
    ):
        assert not reply.pinged
        for escaped in (r"\*\*\@everyone", r"\[a]", r"\|\|x", r"https\://", r"\<t:1>"):
            assert escaped in reply.text


async def test_a_secret_by_slash_opens_for_the_roller_and_the_host(bot, channel, hal, ann, bob):
    await hal.slash(channel, "do", "host")
    roll = await ann.slash(channel, "roll", "d12 secret")
    await bot.settled()
    (seal,) = roll.followups
    assert roll.ephemeral
    assert (await hal.press(seal, "Open")).text == roll.text
    await bob.press(seal, "Open")
    assert not any("d12" in message.text for message in bob.seen)


async def test_a_sealed_secret_keeps_the_audience_that_it_had(bot, channel, hal, ann, bob):
    await hal.slash(channel, "do", "host")
    seal = await ann.mention(channel, "roll d12 secret")
    await hal.slash(channel, "do", f"host add {bob.mention}")
    await bob.slash(channel, "do", f"host remove {hal.mention}")
    await bot.restart()
    assert "d12" not in seal.text
    for person, reads in [(ann, True), (hal, True), (bob, False)]:
        opened = await person.press(seal, "Open")
        assert opened.ephemeral
        assert ("d12" in opened.text) == reads


async def test_a_call_pings_the_players_and_outlives_a_restart(bot, channel, hal, ann, bob):
    await hal.slash(channel, "do", "host")
    await ann.slash(channel, "do", "char new Vex human soldier")
    await bob.slash(channel, "do", "char new Grix human soldier")
    call = await hal.slash(channel, "do", "call mind observation")
    assert call.pinged == {ann.id, bob.id}
    await bot.restart()
    for person, name in [(ann, "Vex"), (bob, "Grix")]:
        assert name in (await person.press(call, "")).text
    assert (await ann.press(call, "", button=call.buttons[0])).ephemeral


@pytest.mark.parametrize("text", ["roll d8", "char new Vex human soldier", "help"])
async def test_a_redelivered_event_is_answered_once(bot, fake, channel, ann, text):
    for asking in (ann.slash(ann.dm, "do", text), ann.mention(channel, text)):
        await asking
        await bot.settled()
        before = len(fake.messages)
        await fake.redeliver()
        await bot.settled()
        assert len(fake.messages) == before


async def test_a_redelivered_autocomplete_is_answered_once(bot, fake, channel, ann):
    await ann.autocomplete(channel, "do", "ro")
    await fake.redeliver()
    await bot.settled()


async def test_a_change_acts_once_across_a_restart(bot, fake, channel, ann):
    reply = await ann.mention(channel, "roll d8")
    await bot.restart()
    await fake.redeliver()
    await bot.settled()
    assert not since(reply)


@pytest.mark.parametrize(("text", "shown"), [("d12", True), ("d12 secret", False)])
async def test_an_expired_interaction_is_answered_in_the_channel(
    bot, fake, channel, ann, text, shown
):
    fake.deadline = 0.1
    release = fake.stall("POST", "/callback")
    with pytest.raises(TimeoutError):
        await ann.slash(channel, "roll", text)
    release.set()
    await bot.settled()
    (posted,) = channel.messages
    assert ("d12" in posted.text) == shown


async def test_a_refused_reply_says_that_the_command_stands(bot, fake, channel, ann):
    fake.fail("POST", "/callback", status=400, code=200000)
    assert "carried out" in (await ann.slash(channel, "roll", "d8")).text


async def test_chat_that_cannot_be_answered_changes_nothing(bot, fake, guild, ann):
    channel = guild.text_channel("mute", deny=["send_messages"])
    await ann.post(channel, f"{fake.bot.mention} char new Oona human soldier")
    await bot.settled()
    assert "Oona" not in (await ann.slash(channel, "do", "char list")).text


async def test_chat_is_answered_without_the_history_permission(bot, guild, ann):
    channel = guild.text_channel("forgetful", deny=["read_message_history"])
    assert "d8" in (await ann.mention(channel, "roll d8")).text


async def test_commands_are_synced_only_when_they_change(bot, fake, caplog):
    await bot.restart()
    assert fake.syncs == 1
    extra = Commands("Test")

    @extra.add("zing", slash=True)
    def zing(call):
        """A new command."""

    bot.games = [dataclasses.replace(GAMES[0], commands=[*GAMES[0].commands, *extra])]
    fake.fail("PUT", "/commands", status=400, code=30034)
    await bot.restart()
    assert fake.syncs == 1
    caplog.clear()
    await bot.restart()
    assert fake.syncs == 2
