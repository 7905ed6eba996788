"""Gifts that change how a character moves."""

import re

import pytest

from tests.myriad.gifts.shows import case, shows
from tests.myriad.gifts.test_extra_actions import duel


async def pace(table):
    """Stride, Dash and Run, and the dice to Scramble and to dodge."""
    text = (await table.say("@ann sheet")).text
    metres = [int(re.search(rf"{move}\D+(\d+)", text)[1]) for move in ("Stride", "Dash", "Run")]
    rolls = [await table.say(f"@ann roll {pool}", then=2) for pool in ("scramble", "dodge")]
    return *metres, *(roll.sides() for roll in rolls)


@pytest.mark.parametrize(
    ("gift", "expected"),
    [
        case("fast-mover", (2, 6, 26, [8, 8, 6], [8])),
        case("all-fours", (3, 6, 26, [8, 8, 6], [8, 8])),
        case("towser-all-fours", (3, 6, 26, [8, 8, 6], [8, 8])),
        case("sure-footed", (1, 4, 18, [8, 8, 6], [8])),
        case("towser-density", (1, 4, 18, [8, 8, 6], [8])),
    ],
)
async def test_the_pace_of_body_d6_and_speed_d8(table, gift, expected):
    await duel(table, gift, figures="body d6")
    assert await pace(table) == expected


@shows("frenzied-pace")
async def test_frenzied_pace_waits_for_rage(table):
    await duel(table, "frenzied pace", figures="body d6")
    assert await pace(table) == (1, 4, 18, [8, 6], [8])
    await table.say("@ann status +enraged")
    assert await pace(table) == (2, 6, 26, [8, 8, 6], [12, 8])


async def test_a_towser_goes_on_all_fours_only_with_empty_hands(table):
    await duel(table, "towser density", "towser all-fours", gear=["knife"])
    assert await pace(table) == (1, 4, 20, [8] * 3, [8])
    await table.say("@ann drop")
    assert await pace(table) == (3, 6, 28, [8] * 4, [8, 8])


async def test_a_fast_mover_has_a_d8_in_a_race(table):
    await duel(table, "fast mover")
    assert (await table.say("@ann roll speed fast mover", then=2)).sides() == [8, 8]


@shows("conductor-legacy")
async def test_a_conductor_dashes_blind(table):
    await duel(table, "conductor legacy")
    await table.say("@ann status +blinded")
    assert "up to 4 m" in (await table.say("@ann dash")).text


async def test_an_elver_has_a_d12_to_break_free(table):
    await duel(table, "elver body")
    await table.say("@ann status +entangled")
    assert (await table.say("@ann break free", then=2)).sides() == [12, 8, 8]


@shows("line-breaker")
async def test_a_line_breaker_shoves_the_reeling_while_moving(table):
    await duel(table, "line breaker")
    await table.say("@hal status Grix +reeling")
    assert "Move first" in (await table.refuse("@ann shove Grix")).text
    await table.play("@ann dash\n@ann shove Grix cornered")
    assert await table.statuses("Grix") == {"Reeling", "Down"}
    await table.say("@hal status Grix -reeling")
    assert "only the Reeling" in (await table.refuse("@ann shove Grix")).text


@shows("clinging")
async def test_a_push_of_one_metre_does_not_move_a_clinger(table):
    await duel(table, "line breaker")
    await table.play("@hal status Grix +reeling\n@ann dash")
    assert "pushed 1 m" in (await table.say("@ann shove Grix")).text
    await table.say("@hal as Grix char gift add clinging")
    assert "not moved" in (await table.say("@ann shove Grix")).text


@pytest.mark.parametrize(
    ("gift", "grounded", "airborne"),
    [
        case("hovering", "dash", "stride"),
        case("swooping", "stride", "dash"),
        case("winged-flight", "dash", "run"),
    ],
)
async def test_a_flier_flies_by_its_own_moves_and_falls_without(table, gift, grounded, airborne):
    await duel(table, gift)
    await table.say(f"@ann {grounded}")
    await table.refuse("@ann fly")
    await table.play(f"@ann {airborne}\n@ann fly\n@hal next\n@hal next")
    assert "aloft" in (await table.say("@hal tracker")).text
    assert "falls" in (await table.say("@hal next")).text


@shows("aquatic")
@pytest.mark.parametrize(("marks", "sides"), [("", 4), ("athletics 2", 6)])
async def test_athletics_limits_the_aquatic_on_land(table, marks, sides):
    await duel(table, "aquatic", figures=marks)
    await table.say("@ann swim")
    assert (await table.say("@ann roll body", 2)).sides() == [8]
    await table.say("@ann land")
    assert (await table.say("@ann roll body", 2)).sides() == [sides]


@shows("space-worthy")
async def test_the_space_worthy_are_airtight(table):
    await duel(table, "space-worthy")
    await table.say("@hal damage Vex Grix flat 1 #Smother", then=2)
    assert await table.statuses("Vex") == {"Hurt"}
    assert "Injured" in await table.statuses("Grix")


@pytest.mark.parametrize(("gift", "sides"), [("acrobat", [12, 8]), ("winged flight", [8, 6])])
async def test_a_fall_is_soaked_with_more_dice(table, gift, sides):
    await duel(table, gift, figures="athletics 2")
    assert (await table.say("@hal damage Vex fall flat 1", then=5)).sides("soak") == sides
    assert (await table.say("@hal damage Vex flat 1", then=5)).sides("soak") == [8]


async def test_the_aquatic_shrug_off_a_point_of_cold(table):
    await duel(table, "aquatic")
    await table.say("@hal damage Vex cold flat 2", then=2)
    assert await table.statuses("Vex") == {"Hurt"}


@pytest.mark.parametrize(
    "gift", ["winged flight", "cybernetic battle suite", "cybernetic weapon knife"]
)
async def test_wings_and_implants_can_take_a_point_of_damage(table, gift):
    await duel(table, gift)
    await table.press("ann", await table.say("@hal damage Vex flat 2", then=2), "claim")
    assert await table.statuses("Vex") == {"Hurt"}
