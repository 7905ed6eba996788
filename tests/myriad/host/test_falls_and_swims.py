"""Falling from a ride, and swimming."""

import pytest

pytestmark = pytest.mark.usefixtures("guard_post")


@pytest.mark.parametrize(
    ("boarding", "falling", "stays"),
    [("pilot", "Vex", False), ("pilot belted", "Vex", True), ("pilot", "Cab, Vex", True)],
)
async def test_a_fall_unseats_unless_belted_or_falling_together(table, boarding, falling, stays):
    await table.play(f"@hal vehicle economy car Cab\n@ann board Cab {boarding}")
    await table.say(f"@hal fall {falling} 1 m", then=4)
    assert (await table.attempt("@hal disembark Vex")).ok is stays


async def test_a_fall_unhorses(table):
    await table.play("@hal spawn horse named Dob\n@hal vehicle horse Dob\n@ann board Dob")
    assert "no longer aboard Dob" in (await table.say("@hal fall Vex, Dob 1 m", then=4)).text


@pytest.mark.parametrize(("way", "metres"), [("across", 2), ("up", 4)])
async def test_swimming_is_a_stunt_of_a_metre_a_success_or_two_upwards(fight, way, metres):
    await fight.say("@ann char gift add swimming")
    swum = await fight.say(f"@ann swim {way}", 4, 3, 9)
    assert swum.sides() == [12, 8, 8]
    assert f"Vex makes {metres} m." in swum.text
    assert await fight.statuses("Vex") == {"Reeling"}
    await fight.say("@ann land")


async def test_the_overburdened_cannot_swim(table):
    await table.play("@ann char set body d4\n@ann char item add 7 axes")
    assert "sinks" in (await table.refuse("@ann swim across")).text


@pytest.mark.parametrize(("height", "metres"), [("1 foot", 1), ("10 feet", 3), ("100ft", 30)])
async def test_a_fall_can_be_in_feet(table, height, metres):
    assert f"A fall of {metres} m" in (await table.say(f"@ann fall {height}", then=4)).text
