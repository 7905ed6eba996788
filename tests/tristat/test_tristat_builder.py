"""The guided builder, by its menus and forms."""

import pytest

from tests.scenes import Table


async def chosen(table, screen, value, *more):
    """Pick from whichever menu offers this."""
    choices = screen.answer.said[0].reply.choices
    menu = next(each for each in choices if each.menu and value in each.menu.options)
    after = await table.press("ann", screen, menu.label, values=[value, *more])
    assert after.ok, after
    return after


async def test_a_character_is_built_by_menus_across_a_restart(d6):
    screen = await chosen(d6, await d6.say("@ann char build"), "Body 6")
    assert "Character Points 28 of 75" in screen.text
    screen = await chosen(d6, await d6.press("ann", screen, "Next"), "Special Attack")
    screen = await chosen(d6, await chosen(d6, screen, "3"), "Accurate", "Burning")
    screen = await d6.press("ann", screen, "Name it", values=["Fire Bolt"])
    assert "Character Points 40 of 75" in screen.text
    table = Table(d6.store)
    screen = await table.press("ann", await table.press("ann", screen, "Done"), "Next")
    screen = await chosen(table, screen, "Activation Time")
    assert "limits one Attribute" in screen.text
    assert not (await table.press("ann", screen, "Done")).ok
    assert "40 of 76" in (await chosen(table, screen, "Fire Bolt")).text
    screen = await chosen(table, await table.say("@ann char build skills"), "Computers")
    await chosen(table, screen, "Networks")
    screen = await chosen(table, await table.say("@ann char build gear"), "Light Mail")
    screen = await table.press("ann", screen, "Type it", values=["revolver with scope"])
    await table.press("ann", screen, "Name it and finish", values=["Kira"])
    sheet = await table.sheet("Kira")
    assert [(each["name"], each["damage"]) for each in sheet["attacks"]] == [
        ("Fire Bolt", 20),
        ("Revolver", 8),
    ]
    assert sheet["skills"][0]["specialisations"] == ["Networks"]
    assert sheet["items"][0]["worn"]


async def test_choices_can_be_taken_back(d6):
    await d6.play("@ann char build add body 8\n@ann char build add tough 40")
    assert "over budget" in (await d6.say("@ann char build")).text
    assert "32 of 75" in (await d6.say("@ann char build back")).text
    assert "24 of 75" in (await d6.say("@ann char build cancel")).text


async def test_a_builder_is_its_owners(d6):
    assert not (await d6.press("bob", await d6.say("@ann char build"), "Next")).ok


@pytest.mark.parametrize(
    "words", ["finish Kira", "level 2", "pick flight", 'add typed "body"', "add", "sideways"]
)
async def test_a_choice_out_of_place_is_refused(d6, words):
    await d6.refuse(f"@ann char build {words}")


@pytest.mark.parametrize("step", ["attributes", "defects", "skills"])
async def test_every_pick_fits_a_discord_message(d6, step):
    await d6.play("@hal table system tristat d20\n@ann char build add flight 1")
    choices = (await d6.say(f"@ann char build {step}")).answer.said[0].reply.choices
    assert sum(bool(each.menu) for each in choices) <= 4
    for name in (name for each in choices if each.menu for name in each.menu.options):
        reply = (await d6.say(f'@ann char build pick "{name}"')).answer.said[0].reply
        menus = [each.menu for each in reply.choices if each.menu]
        assert 1 <= len(menus) <= 4, name
        assert all(1 <= len(menu.options) <= 25 for menu in menus), name
        assert "understand" not in reply.text
        await d6.say("@ann char build back")
