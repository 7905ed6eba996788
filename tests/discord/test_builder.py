"""Characters are built by clicks, and arrive and leave as files."""

from pathlib import Path

import pytest

VEX = (Path(__file__).parents[1] / "myriad/files/samples/vex.rondo.txt").read_text(encoding="utf-8")
PICKS = [
    ("Legacy", "Towser"),
    ("Upbringing", "Primitive"),
    ("Career", "Laborer"),
    ("The two Traits", "Body", "Speed"),
    ("The Trait at d4", "Mind"),
    ("A ready-made trio", "School of Hard Knocks"),
    ("3 Marks", "Fighting", "Athletics"),
    ("1 Mark", "Craft", "Evasion", "Psyche"),
    ("Add another weapon", "Axe"),
]
STORY = {"Personality, in a word or two": "Gruff", "Motto": "Dig deep", "First goal": "Go home"}


@pytest.mark.parametrize("restarting", [False, True])
async def test_a_character_is_built_by_clicks_in_twelve_steps(bot, channel, ann, restarting):
    assert len(["open", *PICKS, "finish", "submit"]) <= 12
    panel = await ann.slash(channel, "char", "build")
    for menu, *picked in PICKS:
        if restarting:
            await bot.restart()
        assert await ann.choose(panel, menu, *picked) is panel
    assert panel.ephemeral
    await (await ann.press(panel, "Name it")).submit(Name="Old Tom", **STORY)
    await bot.settled()
    made = channel.messages[-1]
    assert not made.ephemeral
    assert not panel.components
    assert "Personality (Gruff)" in made.text
    sheet = await bot.data(channel, ann, "sheet")
    assert (sheet["name"], sheet["breaches"]) == ("Old Tom", [])
    assert list(sheet["traits"].values()) == [8, 8, 4, 6, 6, 6]
    assert (sheet["story"].motto, sheet["story"].goals) == ("Dig deep", ("Go home",))
    assert "Axe" in sheet["items"]
    assert "Battle Array" in (await ann.press(made, "Sheet")).text


async def test_a_lost_panel_is_opened_again_where_it_was(bot, channel, ann, bob):
    panel = await ann.mention(channel, "char build")
    assert "button is for" in (await bob.choose(panel, "Legacy", "Human")).text
    await ann.choose(panel, "Legacy", "Towser")
    await bot.restart()
    assert "2 of 7" in (await ann.slash(channel, "char", "build")).text


async def test_an_attached_file_comes_back_as_an_attachment(bot, channel, ann):
    made = await ann.slash(channel, "char", "import", files={"vex.txt": VEX.encode()})
    assert "Troödon Soldier" in made.text
    exported = await ann.slash(channel, "char", "export")
    assert list(exported.files.values()) == [VEX.encode()]


async def test_a_file_is_pasted_into_a_form_or_a_message(bot, channel, ann):
    form = await ann.press(await ann.slash(channel, "char", "import"), "Paste it")
    assert "Troödon Soldier" in (await form.submit(**{"The file's text": VEX})).text
    asked = await ann.mention(channel, f"char import\n```\n{VEX}```")
    assert "Nothing is imported yet" in asked.text
    twin = await (await ann.press(asked, "Use another name")).submit(Name="Twin")
    assert "Twin" in twin.text
