"""Two dice, a Check Value, and the words that make it."""

from fractions import Fraction

import pytest

LADDERS = {
    4: (1, 2, 3, 4),
    6: (1, 2, 4, 6),
    8: (2, 4, 6, 8),
    10: (2, 4, 7, 10),
    12: (3, 6, 9, 12),
    20: (5, 10, 15, 20),
}
EASIER = ("below average", "easy", "extremely easy", "practically guaranteed")
HARDER = ("above average", "difficult", "extremely difficult", "practically impossible")
PASSING_AT_4_TO_12 = {
    4: (6, 13, 15, 15, 15),
    6: (6, 15, 26, 33, 35),
    8: (6, 15, 28, 43, 54),
    10: (6, 15, 28, 45, 64),
    12: (6, 15, 28, 45, 66),
    20: (6, 15, 28, 45, 66),
}


async def test_the_first_roll_needs_no_character(d6):
    spoken = await d6.say("@ann roll vs 7", 4, 6)
    assert spoken.text == "ann rolls: fails by 3\n4 + 6 = 10 vs 7"
    assert spoken.sides("check") == [6, 6]
    roll = spoken.roll()
    assert (roll["target"], roll["total"], roll["margin"], roll["outcome"]) == (
        7,
        10,
        -3,
        "failure",
    )


@pytest.mark.parametrize(
    ("words", "target"),
    [
        ("body", 4),
        ("body mind", 6),
        ("body, mind & soul", 6),
        ("BODY+2", 6),
        ("body-2", 2),
        ("mind -1 +3 hard", 7),
        ("2d6 vs 9", 9),
        ("vs 9 -2 easy", 9),
        ("computers", 7),
        ("piloting", 6),
        ("body stealth synergy 3", 7),
        ("mind piloting unfamiliar 6", 1),
        ("mind piloting unskilled -2", 5),
        ("mind piloting unfamiliar", 4),
        ("acv", 5),
        ("gun combat unfamiliar", 5),
        ("ranged defence", 3),
        ("willpower", 5),
    ],
)
async def test_the_check_value(value, words, target):
    assert await value(f"@ann roll {words}") == target


@pytest.mark.parametrize("die", LADDERS)
async def test_the_ladder_scales_with_the_die(d6, die):
    await d6.say(f"@hal table system tristat d{die}")
    for easier, harder, step in zip(EASIER, HARDER, LADDERS[die], strict=True):
        assert (await d6.say(f"roll vs 30 {easier}", 2, 2)).roll()["target"] == 30 + step
        spoken = await d6.say(f"roll vs 30 {harder}", 2, 2)
        assert (spoken.roll()["target"], spoken.sides()) == (30 - step, [die, die])


@pytest.mark.parametrize(
    ("target", "face", "margin", "outcome"), [(14, 6, -1, "failure"), (-3, 1, 0, "success")]
)
async def test_a_natural_decides_whatever_the_value(d6, target, face, margin, outcome):
    spoken = await d6.say(f"roll vs {target}", face, face)
    assert (spoken.roll()["margin"], spoken.roll()["outcome"]) == (margin, outcome)
    assert f"natural {2 * face}" in spoken.text


async def test_naturals_can_be_dropped_at_d4_only(d6):
    await d6.say("@hal table set naturals off")
    assert (await d6.say("roll vs 14", 6, 6)).roll()["outcome"] == "failure"
    await d6.say("@hal table system tristat subhuman")
    assert (await d6.say("roll vs 8", 4, 4)).roll()["outcome"] == "success"
    assert (await d6.say("roll vs 1", 1, 1)).roll()["outcome"] == "failure"


@pytest.mark.parametrize("die", PASSING_AT_4_TO_12)
async def test_the_odds_are_exact(d6, die):
    await d6.say(f"@hal table system tristat d{die}")
    for target, ways in zip(range(4, 13, 2), PASSING_AT_4_TO_12[die], strict=True):
        odds = (await d6.say(f"odds vs {target}")).data["odds"]
        assert Fraction(odds["success"]) == Fraction(ways, die * die)


async def test_an_even_contest_ties_as_often_as_two_totals_match(d6):
    odds = (await d6.say("odds vs 7 vs 7")).data["odds"]
    assert Fraction(odds["tie"]) == Fraction(146, 1296)
    assert odds["success"] == odds["failure"]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("", "Say what to roll"),
        ("difficult", "Say what to roll"),
        ("bdoy", "Did you mean Body"),
        ("body 2", "needs its sign"),
        ("body body", "repeats"),
        ("body easy difficult", "contradicts"),
        ("body -mind", "minus sign"),
        ("body vs 7", "no target"),
        ("body vs", "needs a Check Value or a character"),
        ("body vs Kira", "twice"),
        ("computers electronics", "one Skill"),
        ("stealth synergy 4", "from 1 to 3"),
        ("stealth unfamiliar 7", "from 1 to 6"),
        ("body +d8", "2d6"),
        ("3d6+2", "`sum`"),
        ("vs 201", "from -200 to 200"),
        ("body" + " +1" * 13, "at most 12"),
        ("body required", "Name the Skill"),
    ],
)
async def test_a_roll_that_is_not_understood_is_refused(crew, words, cause):
    assert cause in (await crew.refuse(f"@ann roll {words}")).text


async def test_a_stat_needs_a_character(d6):
    assert "char new" in (await d6.refuse("@cy roll body")).text


async def test_a_required_skill_is_a_rule_that_the_host_may_waive(crew):
    refused = await crew.refuse("@hal as Kira roll medical surgery required")
    assert (await crew.press("hal", refused, "Allow it", 3, 3)).roll()["target"] == 7


async def test_a_plain_check_is_no_change_to_undo(crew):
    await crew.say("@ann roll body", 3, 3)
    assert "Grix" not in (await crew.say("@ann roll body", 3, 3)).text
    await crew.say("@hal undo")
    assert (await crew.say("@hal roll body", 3, 3)).roll()["target"] == 4


async def test_a_saved_roll_takes_more_words_as_the_rollers(crew):
    await crew.say("@ann save shove body vs Tam")
    spoken = await crew.say("@ann roll shove +1", then=3)
    assert [roll["target"] for roll in spoken.rolls] == [5, 6]
    await crew.refuse("@ann save body mind")
    await crew.say("@ann unsave shove")
    await crew.refuse("@ann roll shove")


async def test_each_player_answers_the_hosts_call_with_their_own_sheet(crew):
    called = await crew.say("@hal call perception difficult")
    assert (await crew.press("ann", called, "Roll", 2, 2)).roll()["target"] == 5
    assert (await crew.press("bob", called, "Roll", 2, 2)).roll()["target"] == 3
    assert (await crew.say("@hal call Tam body")).choices == ['as "Tam" roll body']
    await crew.refuse("@hal call bdoy")
