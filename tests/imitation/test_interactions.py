import asyncio

import discord
import pytest
from discord import app_commands

from tests.imitation.puppet import buttons, ignore, view


async def test_a_slash_command_returns_its_reply(bot, ann, channel):
    reply = await ann.slash(channel, "roll", "d8")
    assert reply.text == "d8"
    assert channel.messages == [reply]
    assert (await ann.slash(ann.dm, "roll")).text == "nothing"


async def test_the_library_routes_a_subcommand_to_its_callback(bot, ann, channel):
    group = app_commands.Group(name="char", description="Characters")

    @group.command(description="Make one")
    async def new(interaction, name: str):
        await interaction.response.send_message(f"{interaction.user.name} made {name}")

    async def allow(interaction):
        return True

    bot.script(ignore)
    bot.tree.interaction_check = allow
    bot.tree.add_command(group)
    await bot.tree.sync()
    assert (await ann.slash(channel, "char new", "Vex")).text == "ann made Vex"
    with pytest.raises(AssertionError, match="requires"):
        await ann.slash(channel, "char new")


async def test_nobody_can_run_a_command_that_was_not_synced(bot, ann, channel):
    with pytest.raises(AssertionError, match="not among the synced"):
        await ann.slash(channel, "attack")


async def test_an_interaction_carries_both_parties_permissions(bot, guild, ann):
    @bot.script
    async def _(interaction):
        held = interaction.permissions.manage_channels, interaction.app_permissions.pin_messages
        await interaction.response.send_message(str(held))

    manager = guild.member("max", manage_channels=True)
    unpinnable = guild.text_channel("side", deny=["pin_messages"])
    assert (await ann.slash(guild.channel, "roll")).text == "(False, True)"
    assert (await manager.slash(unpinnable, "roll")).text == "(True, False)"


async def test_autocomplete_returns_the_choices(bot, ann, channel):
    @bot.script
    async def _(interaction):
        value = interaction.namespace.text + "dy"
        await interaction.response.autocomplete([app_commands.Choice(name="Body", value=value)])

    assert await ann.autocomplete(channel, "roll", "bo") == [("Body", "body")]


async def test_only_its_person_sees_an_ephemeral_reply(bot, ann, bob, channel):
    bot.script(lambda i: i.response.send_message("psst", view=buttons("Open"), ephemeral=True))
    reply = await ann.slash(channel, "roll")
    assert (ann.seen, bob.seen, channel.messages) == ([reply], [], [])
    with pytest.raises(AssertionError, match="cannot see"):
        await bob.press(reply, "Open")


async def test_follow_ups_gather_on_the_reply(fake, bot, ann, channel):
    @bot.script
    async def _(interaction):
        await interaction.response.send_message("first")
        second = await interaction.followup.send("second", ephemeral=True)
        await second.edit(content="changed")

    reply = await ann.slash(channel, "roll")
    await fake.until(lambda: reply.followups and reply.followups[0].edits)
    assert [(m.text, m.ephemeral) for m in reply.followups] == [("changed", True)]


async def test_a_deferred_reply_is_returned_once_filled_in(bot, ann, channel):
    @bot.script
    async def _(interaction):
        await interaction.response.defer(ephemeral=True)
        await interaction.edit_original_response(content="done")

    reply = await ann.slash(channel, "roll")
    assert (reply.text, reply.ephemeral, reply.edits) == ("done", True, 0)


async def test_a_follow_up_cannot_make_a_public_defer_private(bot, ann, channel):
    @bot.script
    async def _(interaction):
        await interaction.response.defer()
        await interaction.followup.send("secret", ephemeral=True)

    reply = await ann.slash(channel, "roll")
    assert (reply.text, reply.ephemeral) == ("secret", False)


async def test_a_public_reply_can_be_edited_through_the_channel(bot, ann, channel):
    reply = await ann.slash(channel, "roll", "before")
    await bot.at(channel).get_partial_message(reply.id).edit(content="after")
    assert (reply.text, reply.edits) == ("after", 1)


async def test_an_ephemeral_reply_is_unknown_to_the_channel(bot, ann, channel, refused):
    bot.script(lambda i: i.response.send_message("psst", ephemeral=True))
    reply = await ann.slash(channel, "roll")
    with refused(10008, "Unknown Message"):
        await bot.at(channel).get_partial_message(reply.id).edit(content="after")


@pytest.fixture
async def prompt(bot, channel):
    await bot.at(channel).send("Attacked!", view=buttons("Dodge", "Counter"))
    return channel.messages[-1]


async def test_a_press_that_updates_returns_the_same_message(bot, ann, prompt):
    bot.script(lambda i: i.response.edit_message(content=i.data["custom_id"], view=None))
    dodge = prompt.buttons[0]
    assert await ann.press(prompt, "Coun") is prompt
    assert (prompt.text, prompt.buttons) == ("Counter", [])
    assert (await ann.press(prompt, button=dodge)).text == "Dodge"


async def test_a_press_that_replies_returns_the_new_message(bot, ann, prompt):
    bot.script(lambda i: i.response.send_message("Not yours", ephemeral=True))
    assert (await ann.press(prompt, "Dodge")).text == "Not yours"
    assert prompt.edits == 0


async def test_a_deferred_press_waits_for_the_edit(bot, ann, prompt):
    @bot.script
    async def _(interaction):
        await interaction.response.defer()
        await interaction.edit_original_response(content="Dodged")

    assert (await ann.press(prompt, "Dodge")).text == "Dodged"


async def test_a_view_is_ready_for_a_press_as_soon_as_it_is_shown(bot, ann, channel):
    @bot.script
    async def _(interaction):
        if interaction.type is discord.InteractionType.application_command:
            button = discord.ui.Button(label="Go")
            button.callback = lambda i: i.response.edit_message(content="gone")
            await interaction.response.send_message("ready", view=view(button))

    assert (await ann.press(await ann.slash(channel, "roll"), "Go")).text == "gone"


async def test_nobody_can_press_a_disabled_button(bot, ann, channel):
    await bot.at(channel).send("Over", view=buttons("Dodge", disabled=True))
    with pytest.raises(AssertionError, match="disabled"):
        await ann.press(channel.messages[-1], "Dodge")


async def test_a_second_response_is_a_violation(fake, bot, ann, channel, refused):
    await ann.slash(channel, "roll")
    await fake.redeliver()
    with refused(40060, "already been acknowledged"):
        raise await bot.refusal()


async def test_a_follow_up_before_any_response_is_a_violation(bot, ann, channel, refused):
    @bot.script
    async def _(interaction):
        try:
            await interaction.followup.send("early")
        finally:
            await interaction.response.send_message("late")

    await ann.slash(channel, "roll")
    with refused(10015, "no response to follow up"):
        raise await bot.refusal()


@pytest.mark.parametrize("settings", [{"deadline": 0.02}])
async def test_a_late_response_is_a_violation(fake, bot, ann, channel, refused):
    too_late = asyncio.Event()

    @bot.script
    async def _(interaction):
        await too_late.wait()
        await interaction.response.send_message("sorry")

    with pytest.raises(TimeoutError, match="no response"):
        await ann.slash(channel, "roll")
    assert "not answered within" in fake.violations.pop()
    too_late.set()
    with refused(10062, "past its deadline"):
        raise await bot.refusal()
