import discord
import pytest

from tests.imitation.puppet import Puppet


async def test_a_mention_and_a_dm_are_readable_and_get_their_reply(bot, ann, channel):
    reply = await ann.mention(channel, "echo d8")
    assert (reply.text, reply.reference.author) == ("d8", ann)
    assert (await ann.say(ann.dm, "echo d6")).text == "d6"


async def test_other_chat_arrives_empty_without_the_intent(bot, ann, channel):
    await ann.post(channel, "!echo d8")
    assert (await bot.wait_for("message")).content == ""


@pytest.mark.parametrize("settings", [{"message_content": True}])
async def test_all_chat_is_readable_with_the_intent(fake, ann, channel):
    async with Puppet(message_content=True).running(fake):
        assert (await ann.say(channel, "!echo d8")).text == "d8"


async def test_the_bot_can_open_a_dm(bot, ann):
    dm = await bot.create_dm(discord.Object(ann.id))
    await dm.send("hello")
    assert [message.text for message in ann.dm.messages] == ["hello"]


async def test_pings_follow_allowed_mentions(bot, ann, bob, channel):
    text = f"{ann.mention} {bob.mention} @everyone"
    only_bob = discord.AllowedMentions(everyone=False, users=[discord.Object(bob.id)])
    await bot.at(channel).send(text)
    await bot.at(channel).send(text, allowed_mentions=only_bob)
    assert [m.pinged for m in channel.messages] == [{ann.id, bob.id, "everyone"}, {bob.id}]


async def test_a_repeated_nonce_posts_once(bot, channel):
    first = await bot.at(channel).send("tracker", nonce="fight-1")
    again = await bot.at(channel).send("tracker", nonce="fight-1")
    assert again.id == first.id
    assert len(channel.messages) == 1


async def test_a_pin_leaves_a_notice_and_can_be_undone(bot, channel):
    sent = await bot.at(channel).send("tracker")
    await sent.pin()
    tracker, notice = channel.messages
    assert (channel.pins, notice.reference) == ([tracker], tracker)
    await sent.unpin()
    assert not tracker.pinned


async def test_the_bot_deletes_its_own_messages_only(bot, ann, channel, refused):
    theirs = await ann.post(channel, "mine")
    await (await bot.at(channel).send("oops")).delete()
    with refused(50013, "manage_messages"):
        await bot.at(channel).get_partial_message(theirs.id).delete()
    with refused(50005, "another user"):
        await bot.at(channel).get_partial_message(theirs.id).edit(content="ours")
    assert channel.messages == [theirs]


@pytest.mark.parametrize("silently", [False, True])
async def test_editing_what_a_moderator_deleted_is_blameless(fake, bot, channel, refused, silently):
    sent = await bot.at(channel).send("tracker")
    await fake.delete(channel.messages[0], silently=silently)
    with refused(10008):
        await sent.edit(content="round 2")
    assert (sent in bot.cached_messages) is silently


@pytest.mark.parametrize(
    ("denied", "code", "why", "act"),
    [
        ("view_channel", 50001, "cannot see", lambda m: m.channel.send("hi")),
        ("send_messages", 50013, "send_messages", lambda m: m.channel.send("hi")),
        ("embed_links", 50013, "embed_links", lambda m: m.edit(embed=discord.Embed(title="hi"))),
        ("pin_messages", 50013, "pin_messages", lambda m: m.pin()),
        ("read_message_history", 160002, "history", lambda m: m.reply("hi")),
    ],
)
async def test_lacking_a_permission_is_a_violation(bot, channel, refused, denied, code, why, act):
    sent = await bot.at(channel).send("tracker")
    channel.deny(denied)
    with refused(code, why):
        await act(sent)


async def test_the_library_works_out_the_same_permissions(fake, bot, guild):
    channel = guild.text_channel("quiet", deny=["send_messages"])
    thread = guild.thread(channel, "aside")
    await fake.ready()
    for place in guild.channel, channel, thread:
        cached = bot.get_channel(place.id)
        assert cached.permissions_for(cached.guild.me).value == place.permissions(fake.bot)


async def test_every_kind_of_thread_tells_its_kind_and_parent(bot, guild, ann, channel):
    bot.script(lambda i: i.response.send_message(f"{i.channel.type} {i.channel.parent.type}"))
    threads = {
        "public_thread text": guild.thread(channel, "aside"),
        "private_thread text": guild.thread(channel, "plot", private=True, members=[ann]),
        "public_thread forum": guild.forum_post("campaign"),
    }
    for expected, thread in threads.items():
        assert (await ann.slash(thread, "roll")).text == expected


async def test_a_mention_lets_the_bot_into_a_private_thread(bot, guild, ann, bob, refused):
    thread = guild.thread(guild.channel, "plot", private=True, members=[ann], with_bot=False)
    with refused(50001, "cannot see"):
        await bot.at(thread).send("hi")
    reply = await ann.mention(thread, "echo hi")
    assert reply in ann.seen
    assert reply not in bob.seen


async def test_a_thread_needs_its_own_send_permission(bot, guild, refused):
    with refused(50013, "send_messages_in_threads"):
        await bot.at(guild.forum_post("post", deny=["send_messages_in_threads"])).send("hi")


async def test_a_forum_takes_no_messages(bot, guild, refused):
    with refused(40058, "forum"):
        await bot.at(guild.forum_post("post").parent).send("hi")


async def test_an_archived_thread_refuses_edits_until_a_message_wakes_it(bot, guild, refused):
    thread = guild.thread(guild.channel, "aside")
    sent = await bot.at(thread).send("tracker")
    thread.archive()
    with refused(50083):
        await sent.edit(content="round 2")
    await bot.at(thread).send("wake up")
    await sent.edit(content="round 2")


async def test_an_archived_thread_refuses_edits_by_token_too(fake, bot, guild, ann, refused):
    thread = guild.thread(guild.channel, "aside")

    @bot.script
    async def _(interaction):
        await interaction.response.send_message("before")
        thread.archive()
        await interaction.edit_original_response(content="after")

    await ann.slash(thread, "roll")
    with refused(50083):
        raise await bot.refusal()


async def test_an_archived_thread_is_not_sent_at_connect(fake, guild, ann):
    thread = guild.thread(guild.channel, "aside")
    thread.archive()
    async with Puppet().running(fake) as bot:
        assert bot.get_channel(thread.id) is None
        assert (await ann.mention(thread, "echo hi")).text == "hi"
