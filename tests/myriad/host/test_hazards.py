"""Falls, named hazards and the lack of air."""

import pytest

from tests.myriad.bare import bare


@pytest.fixture(autouse=True)
async def _hosted(table):
    await table.say("@hal host")


async def next_round(table, *faces, then=None):
    """For a fight with only one side."""
    return await table.say("@hal next", *faces, then=then)


@pytest.mark.parametrize(
    ("height", "points"),
    [("1 m", 2), ("near", 3), ("4m", 4), ("10", 4), ("30 m", 5), ("long", 6), ("300 m", 7)],
)
async def test_a_fall_hurts_by_its_height(table, height, points):
    await bare(table, "Vex", "ann")
    assert f"Penetrating Damage {points} to" in (await table.say(f"@ann fall {height}", 2)).text


async def test_a_long_fall_takes_a_round_for_each_300_metres(table):
    await bare(table, "Vex", "ann")
    fall = await table.say("@ann fall 900 m", 2)
    assert "3 rounds" in fall.text
    assert "Penetrating Damage 7 to" in fall.text


@pytest.mark.parametrize(("athletics", "left"), [(2, {"Hurt", "Down"}), (4, set())])
async def test_only_damage_that_gets_through_knocks_a_jumper_down(table, athletics, left):
    await bare(table, "Vex", "ann", figures="athletics 1")
    assert (await table.say("@ann jump down 1 m", 4, athletics)).sides("soak") == [8, 4]
    assert await table.statuses("Vex") == left


async def test_water_makes_a_fall_weak_and_three_gifts_help(table):
    await bare(table, "Vex", "ann", gifts=["acrobat", "jumping", "swimming"])
    assert (await table.say("@ann fall 10 m into water", then=5)).sides() == [12] * 6 + [8] * 2


async def test_both_soak_a_catch_with_the_catchers_dice(table):
    await bare(table, "Vex", "ann", figures="body d4")
    await bare(table, "Bo", "bob", gifts=["strength"] * 2, figures="body d10 athletics 2")
    assert "not your character" in (await table.refuse("@ann fall 3 m caught by Bo")).text
    catch = await table.say("@hal fall Vex 3 m caught by Bo", then=4)
    assert catch.sides("soak", "Vex") == [10, 8, 8, 6, 4]
    assert catch.sides("soak", "Bo") == [10, 10, 8, 8, 6]


@pytest.mark.parametrize(
    ("hazard", "points", "brings"),
    [
        ("skyscraper", "Penetrating Damage 7", {"Down"}),
        ("machinery", "Damage 2", {"Vulnerable", "Grappled"}),
        ("spike pit", "Weak Damage 7", {"Dead"}),
        ("decompression", "Penetrating Damage 4", {"Down"}),
        ("lava", "Damage 6", {"Dead"}),
        ("acid rain", "Damage 3", {"Panicked"}),
        ("ac", "Penetrating Damage 2", {"Confused"}),
        ("lightning", "Penetrating Damage 3", {"Confused"}),
        ("fallout", "Damage 4", {"Injured"}),
        ("vacuum", "Penetrating Damage 2", {"Hurt"}),
        ("fire", "Damage 2", {"Hurt", "Burning"}),
    ],
)
async def test_a_named_hazard_goes_through_soak(table, hazard, points, brings):
    await bare(table, "Vex", "ann")
    assert f"{points} to Vex" in (await table.say(f"@hal hazard Vex {hazard}", then=5)).text
    statuses = await table.statuses("Vex")
    assert brings <= statuses
    assert "Reeling" not in statuses


@pytest.mark.parametrize(("gifts", "soak"), [([], [8, 4]), (["acrobat"], [8, 8, 4, 4])])
async def test_bailing_out_hurts_by_speed_and_an_acrobat_less(table, gifts, soak):
    await bare(table, "Vex", "ann", gifts=gifts, figures="transport 1")
    bail = await table.say("@ann bail out highway", then=2)
    assert "Damage 4 to Vex" in bail.text
    assert bail.sides("soak") == soak
    assert "Down" in await table.statuses("Vex")


async def test_bailing_out_of_a_vehicle_leaves_it_at_its_own_speed(table):
    await bare(table, "Vex", "ann")
    await table.play("@hal vehicle economy car Cab\n@ann board Cab")
    assert "disembark" in (await table.refuse("@ann bail out")).text
    await table.say("@hal vehicle set Cab city")
    assert "Damage 3 to Vex" in (await table.say("@ann bail out", 5)).text
    assert "needs a speed" in (await table.refuse("@ann bail out")).text


async def test_debris_can_be_ducked(table):
    await bare(table, "Vex", "ann", figures="speed d10 evasion 1")
    assert (await table.say("@hal hazard Vex debris", then=4)).sides("soak") == [10, 8, 4]


async def test_direct_current_holds_and_strikes_each_round_until_it_is_off(table):
    await table.say("@hal fight start")
    await bare(table, "Vex", "ann")
    await table.say("@hal hazard Vex dc")
    assert await table.statuses("Vex") == {"Grappled"}
    assert "Damage 2 to Vex" in (await next_round(table, 5)).text
    assert "Damage 3 to Vex" in (await next_round(table, 5)).text
    await table.say("@hal hazard Vex off")
    assert "Damage" not in (await next_round(table)).text
    assert "Grappled" not in await table.statuses("Vex")


async def test_the_airtight_are_safe_in_a_vacuum(table):
    await bare(table, "Vex", gifts=["space-worthy"])
    await table.say("@hal status Vex +hurt")
    assert "needs no air" in (await table.say("@hal hazard Vex vacuum 1 round")).text
    assert await table.statuses("Vex") == {"Hurt"}


async def test_breath_lasts_two_minutes_and_death_comes_four_after_passing_out(table):
    await bare(table, "Vex", "ann")
    await table.say("@hal hazard Vex suffocation 2 minutes")
    await table.say("@hal hazard Vex suffocation", then=1)
    assert await table.statuses("Vex") == {"Reeling"}
    await table.say("@hal hazard Vex suffocation", 1)
    await table.say("@hal hazard Vex suffocation 39 rounds")
    assert "Unconscious" in await table.statuses("Vex")
    await table.say("@hal hazard Vex suffocation")
    assert "Dead" in await table.statuses("Vex")


async def test_acting_without_air_calls_for_a_roll_at_once(table):
    await table.say("@hal fight start")
    await bare(table, "Vex", "ann")
    await table.play("@hal hazard Vex drowning\n@ann stride\n@hal next\n@ann dash")
    await next_round(table, then=1)
    assert await table.statuses("Vex") == {"Reeling"}
    await table.say("@ann recover")
    await next_round(table, 1)
    assert "Unconscious" in await table.statuses("Vex")


async def test_a_hazard_is_the_hosts_and_has_limits(table):
    await bare(table, "Vex", "ann")
    assert "Host" in (await table.refuse("@ann hazard Vex lava")).text
    assert "100 rounds" in (await table.refuse("@hal hazard Vex vacuum 11 minutes")).text
    assert "no lasting hazard" in (await table.refuse("@hal hazard Vex off")).text
