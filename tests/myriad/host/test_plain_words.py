"""Commands as people say them."""

import pytest

pytestmark = pytest.mark.usefixtures("guard_post")


@pytest.mark.parametrize(
    ("plain", "formal"),
    [
        ("@ann sneak past the guards", "@ann sneak vs Guards"),
        ("@ann sneak +d8 up on Guard 1 rote", "@ann sneak +d8 vs Guard 1 rote"),
        ("@hal sneak Vex, Bo past Guards", "@hal sneak Vex, Bo vs Guards"),
        ("@hal sneak everyone past the Guards", "@hal sneak Vex, Bo vs Guards"),
        ("@hal chase Guards vs everyone", "@hal chase Guards vs Vex, Bo"),
        ("@ann chase Guard 1 ahead 1", "@ann chase Vex vs Guard 1 ahead 1"),
        ("@ann chase after the guards", "@ann chase Vex vs Guards"),
        ("@ann follow Guard 2", "@ann shadow Vex vs Guard 2"),
        ("@hal rest a week", "@hal rest 7 days"),
        ("@hal rest overnight", "@hal rest"),
    ],
)
async def test_plain_words_mean_what_the_formal_ones_do(table, plain, formal):
    assert (await table.say(plain, then=4)).text == (await table.say(formal, then=4)).text


async def test_a_misspelt_name_in_a_challenge_is_called_a_name(table):
    assert "Gards is not a character" in (await table.refuse("@hal chase Gards vs Vex")).text
    assert "thugs is not a character" in (await table.refuse("@ann sneak past the thugs")).text


async def test_part_of_a_villains_name_is_asked_about_in_secret(table):
    await table.say("@hal villain add human outlaw named Captain Sool")
    asked = await table.refuse("@hal spawn Sool")
    assert asked.answer.said[0].reply.secret
    assert asked.choices == ["spawn Captain Sool"]


async def test_a_squad_without_a_legacy_is_offered_one(table):
    asked = await table.refuse("@hal spawn 2 security named Cop")
    assert "Cop 1–2" in (await table.press("hal", asked, "Human")).text


async def test_hidden_may_follow_the_number_and_stays_out_of_the_opening(table):
    await table.say("@hal encounter new Docks: 2 hidden human outlaws named Sniper")
    started = await table.say("@hal encounter start Docks at near")
    assert "Sniper" not in started.text
    assert "Sniper 1–2" in (await table.say("@hal hidden")).text
    assert "A fight is going on" in (await table.refuse("@hal encounter start Docks near")).text


async def test_running_away_is_from_the_nearest_foe(fight):
    await fight.say("@hal range Vex Guard 3 close")
    await fight.say("@ann run away")
    assert "Medium: Guard 3" in (await fight.say("@ann range")).text


async def test_a_newcomers_words_are_understood(table):
    await table.play("@ann sleep\n@hal status Bo +hurt")
    await table.say("@ann heal Bo", then=4)
    assert await table.statuses("Bo") == set()
    await table.play("@hal fight start\n@ann join the fight")
    assert (await table.say("@ann take cover hard")).text == "Vex: hard cover."
