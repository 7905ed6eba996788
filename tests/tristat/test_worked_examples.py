"""Worked examples of the book's that span several parts of the game."""

from fractions import Fraction

import pytest


@pytest.mark.parametrize(
    ("build", "roll", "value"),
    [
        ("mind 7", "mind piloting unfamiliar 2", 7 - 2),
        ("mind 7, illusion 5", "illusion +3", 7 + 3),
        ("mind 7, projection 8", "projection +2", 7 + 2),
    ],
)
async def test_a_modifier_that_the_host_judges_is_added_by_hand(d6, build, roll, value):
    await d6.say(f"@ann char new Kira {build}")
    assert (await d6.say(f"@ann roll {roll}", 3, 3)).roll()["target"] == value


@pytest.mark.parametrize(("die", "allowed"), [(8, 8), (12, 12)])
async def test_the_die_caps_an_attributes_level(d6, die, allowed):
    await d6.play(f"@hal table system tristat d{die}\n@ann char new Kira")
    await d6.say(f"@ann buy jumping {allowed}")
    assert f"above Level {allowed}" in (await d6.refuse("@ann buy jumping")).text


async def test_two_dice_are_added(d6):
    assert (await d6.say("roll vs 7", 4, 6)).roll()["total"] == 10


async def chance(table, target):
    return Fraction((await table.say(f"odds vs {target}")).data["odds"]["success"])


@pytest.mark.parametrize(("die", "total"), [(6, 7), (12, 13)])
async def test_the_commonest_total_is_one_above_the_die(d6, die, total):
    await d6.say(f"@hal table system tristat d{die}")
    assert await chance(d6, total) - await chance(d6, total - 1) == Fraction(die, die * die)


@pytest.mark.parametrize(("die", "outcomes"), [(6, 36), (10, 100)])
async def test_only_the_highest_total_always_misses(d6, die, outcomes):
    await d6.say(f"@hal table system tristat d{die}")
    assert 1 - await chance(d6, 50) == Fraction(1, outcomes)


@pytest.mark.parametrize(
    ("build", "metres", "aloft"),
    [
        ("body 10", 120, "2 rounds: 120 m at 60 m a round"),
        ("body 10", 121, "3 rounds"),
        ("body 10, speed 1", 120, "1 round: 120 m at 138 m a round"),
    ],
)
async def test_a_jump_is_no_faster_than_a_sprint(d6, build, metres, aloft):
    await d6.say(f"@ann char new Kira {build}, jumping 4")
    assert aloft in (await d6.say(f"@ann jump {metres} m")).text
