"""A Tri-Stat character is built by clicks, within what Discord allows of a message."""

import pytest


@pytest.fixture
async def panel(bot, channel, hal, ann):
    await hal.mention(channel, "host")
    await hal.mention(channel, "table system tristat d6")
    return await ann.slash(channel, "char", "build")


@pytest.mark.parametrize("restarting", [False, True])
async def test_a_character_is_built_by_clicks(bot, channel, ann, panel, restarting):
    async def choose(menu, *picked):
        assert await ann.choose(panel, menu, *picked) is panel

    async def press(*labels):
        if restarting:
            await bot.restart()
        for label in labels:
            assert await ann.press(panel, label) is panel

    await choose("Body", "Body 6")
    await press("Next")
    await choose("Attributes: Sensory", "Special Attack")
    await choose("Level", "3")
    form = await ann.press(panel, "Name it")
    await form.submit(**{"Its name, or what it is about": "Fire Bolt"})
    await press("Done", "Next", "Next")
    await choose("Skills: Acro", "Computers")
    await choose("Specialisations", "Networks")
    await press("Done", "Next")
    await choose("Armour and shields", "Light Mail")
    assert panel.ephemeral
    await (await ann.press(panel, "Name it and finish")).submit(Name="Kira")
    await bot.settled()
    made = channel.messages[-1]
    assert not made.ephemeral
    assert not panel.components
    # Stats of 6, 4 and 4 at 2 a point, and three Levels of Special Attack at 4.
    assert "Character Points 40 of 75" in made.text
    sheet = (await ann.press(made, "Sheet")).text
    assert all(each in sheet for each in ("Fire Bolt 60", "Computers 1 (Networks)", "Light Mail"))


async def test_a_panel_is_its_owners(bot, channel, hal, ann, bob, panel):
    open_panel = await ann.mention(channel, "char build")
    assert "button is for" in (await bob.choose(open_panel, "Body", "Body 6")).text


@pytest.mark.parametrize(("door", "who"), [("mention", "ann"), ("slash", "ann"), ("slash", "hal")])
async def test_a_panel_keeps_its_controls_until_a_name_is_accepted(
    bot, channel, hal, ann, panel, door, who
):
    person = {"ann": ann, "hal": hal}[who]
    words = ["char build gear"] if door == "mention" else ["do", "char build gear"]
    last = await getattr(person, door)(channel, *words)
    await (await person.press(last, "Name it and finish")).submit(Name="everyone")
    assert last.buttons
    await (await person.press(last, "Name it and finish")).submit(Name="Kira")
    await bot.settled()
    told = [each for each in channel.messages if "Kira" in each.text and "Body 4" in each.text]
    assert any(not each.ephemeral for each in told) is (who == "ann")
    assert not last.components
