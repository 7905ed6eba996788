"""An evening by button and autocomplete: each step offers the next."""

import pytest

from bot.terminal import door

pytestmark = pytest.mark.usefixtures("guard_post")


def labels(spoken):
    return [choice.label for choice in spoken.answer.said[0].reply.choices]


async def offers(table, line):
    """What autocomplete would add to a line."""
    start = len(line.partition(" ")[2])
    return [each[start:] for each in await table.tables.complete(door.request(line))]


async def test_the_initiative_button_rolls_once_for_each(table):
    started = await table.say("@hal fight start")
    await table.say("@ann join")
    assert not (await table.press("ann", started, "Roll initiative")).ok
    assert len((await table.press("hal", started, "Roll initiative", then=4)).rolls) == 6
    assert (await table.press("hal", started, "Roll initiative")).text == "Everyone has rolled."
    spawned = await table.say("@hal spawn hawk")
    rolled = await table.press("hal", spawned, "Roll initiative", then=4)
    assert [roll["who"] for roll in rolled.rolls] == ["Hawk 1"]
    await table.say("@hal next")
    late = await table.press("hal", await table.say("@bob join"), "Roll initiative", then=4)
    assert [roll["who"] for roll in late.rolls] == ["Bo"]


async def test_a_stale_button_for_the_rest_has_nobody_roll_again(fight):
    some = await fight.say("@hal initiative ready Vex", then=4)
    await fight.say("@hal initiative ready", then=4)
    assert (await fight.press("hal", some, "They are surprised")).text == "Everyone has rolled."


async def test_next_offers_to_end_a_fight_that_is_won_and_no_later_one(fight):
    await fight.say("@hal status Guard 1-4 +dead")
    assert not labels(await fight.say("@hal next"))
    await fight.say("@hal status Guard 5 +unconscious")
    old = await fight.say("@hal next")
    won = await fight.say("@hal next")
    assert "Only the Players are left standing." in won.text
    assert not (await fight.press("ann", won, "End the fight")).ok
    assert "The fight is over" in (await fight.press("hal", won, "End the fight")).text
    await fight.say("@hal fight start")
    assert not (await fight.press("hal", old, "End the fight")).ok


async def test_the_end_of_a_fight_offers_first_aid_a_reload_and_loot(fight):
    await fight.play("""
        @ann char item add magnum pistol
        @ann item set magnum pistol in hand
        @ann item set magnum pistol empty
        @ann char gift add personality
        @bob char gift add personality
        @hal status Bo +dying
        @hal status Guards +dead
    """)
    over = await fight.say("@hal fight end")
    assert labels(over) == ["First aid for Bo", "Bo goes without help", "Vex reloads", "Loot"]
    treated = await fight.press("ann", over, "First aid for Bo", then=4)
    assert "Dying" not in await fight.statuses("Bo")
    assert labels(treated) == ["Bo: Personality", "Personality"]
    assert "reloads Magnum Pistol" in (await fight.press("ann", over, "Vex reloads")).text
    assert "Vex loots Guard 1–5" in (await fight.press("ann", over, "Loot", then=1)).text


async def test_the_overkilled_are_not_offered_as_loot_and_the_refusal_says_why(fight):
    await fight.say("@hal status Guards +overkilled")
    assert not labels(await fight.say("@hal fight end"))
    assert "An Overkill leaves nothing" in (await fight.refuse("@ann loot")).text


async def test_the_dead_are_told_that_they_cannot_act(fight):
    await fight.say("@hal status Vex +dead")
    assert (await fight.say("@ann turn")).text == "Vex cannot act.\nDead"


async def test_an_award_leads_to_a_mark_for_whoever_presses(table):
    assert not labels(await table.say("@hal award 3"))
    assert not labels(await table.say("@bob xp"))
    purse = await table.press("bob", await table.say("@hal award 1"), "Spend it")
    assert not (await table.press("ann", purse, "Learn a Mark", values=["Psyche"])).ok
    learnt = await table.press("bob", purse, "Learn a Mark", values=["Psyche"])
    assert "Bo's Psyche is now d4." in learnt.text
    assert "Bo has 0 Experience" in (await table.say("@bob xp")).text


@pytest.mark.parametrize("verb", ["attack", "aim", "taunt"])
async def test_living_foes_are_suggested_first(fight, verb):
    await fight.say("@hal status Guard 1 +dead")
    names = [*(f"Guard {number}" for number in (2, 3, 4, 5)), "Bo", "Guard 1", "Vex"]
    assert (await offers(fight, f"@ann {verb} "))[:7] == names


@pytest.mark.parametrize(
    ("line", "first"),
    [
        ("@ann char new Kit ", "Adhilian"),
        ("@ann char new Kit human ", "Assassin"),
        ("@ann char new Kit soldier human ", "Aristocrat"),
        ("@hal spawn 2 ", "Typical"),
        ("@hal spawn 2 elite ", "Adhilian"),
        ("@hal spawn 2 elite human ", "Assassin"),
        ("@ann attack Guard 1 ", "with "),
    ],
)
async def test_what_the_line_still_lacks_is_suggested_first(fight, line, first):
    assert (await offers(fight, line))[0].startswith(first)


async def test_an_action_offers_the_menu_again_until_the_turn_is_over(fight):
    menu = await fight.press("ann", await fight.say("@ann aim Guard 1"), "My Turn")
    assert menu.text.startswith("Vex has 1 action.")
    assert "My Turn" not in labels(await fight.press("ann", menu, "Guard"))


async def test_an_attack_offers_the_menu_again_once_it_is_answered(fight):
    await fight.say("@ann char gift add luck")
    asked = await fight.say("@ann attack Guard 1 at close", 2, 2, 2, then=4)
    assert "My Turn" not in labels(asked)
    over = await fight.say("@ann pass", then=4)
    assert "Vex has 1 action." in (await fight.press("ann", over, "My Turn")).text
    assert not (await fight.press("bob", over, "My Turn")).ok


async def test_a_host_who_says_roll_initiative_is_offered_the_fights(table):
    await table.say("@hal fight start")
    refused = await table.refuse("@hal roll initiative")
    assert "Round 1" in (await table.press("hal", refused, "Roll initiative", then=2)).text
    assert "no character" in (await table.refuse("@eve roll initiative")).text
