"""Vehicles. Vex has a d8 in every Trait, and the Transport dice that a scene gives her."""

import pytest

from tests.myriad.bare import bare


@pytest.fixture(autouse=True)
async def _hosted(table):
    await table.say("@hal host")


async def at_the_wheel(table, model="economy car", speed="city", *, marks=3, **kit):
    """Vex pilots the Cab, with a Transport d8, and Bob stands Near, with no weapon."""
    await table.say("@hal fight start near")
    await bare(table, "Vex", "ann", figures=f"transport {marks}", **kit)
    await bare(table, "Bob")
    await table.play(f"""
        @hal vehicle {model} Cab
        @ann board Cab
        @hal vehicle set Cab {speed}
    """)


async def state(table):
    return (await table.say("vehicles")).text


async def test_dice_aboard_are_limited_to_the_best_transport_die(table):
    await at_the_wheel(table, gear=["raygun pistol"], marks=2)
    await table.say("@ann aim Bob")
    assert set((await table.say("@ann attack Bob", then=2)).sides("attack")) == {6}
    await table.say("@ann char set transport 0")
    assert (await table.say("@ann roll body mind", then=2)).sides() == [4, 4]
    assert (await table.say("@ann roll soak", then=2)).sides() == [8]
    await table.say("@hal vehicle set Cab stopped")
    assert (await table.say("@ann roll body mind", then=2)).sides() == [8, 8]


async def test_the_vehicles_bonus_is_limited_too(table):
    await at_the_wheel(table, marks=0)
    said = await table.say("@ann drive", then=4)
    assert said.sources() == [("Speed", 4), ("Cab", 4), ("Cab", 4)]


@pytest.mark.parametrize(
    ("gift", "model", "sides"),
    [
        ("driver", "economy car", [12, 8, 8, 8]),
        ("pilot", "aerodyne", [12, 8, 8, 8, 8]),
        ("pilot", "economy car", [4, 4, 4]),
    ],
)
async def test_the_right_gift_lifts_the_limit_and_adds_a_d12(table, gift, model, sides):
    await at_the_wheel(table, model, marks=0, gifts=[gift])
    assert (await table.say("@ann control", then=4)).sides() == sides


async def test_a_steady_ride_lifts_passengers_to_d8(table):
    await at_the_wheel(table)
    await table.say("@hal crew Cab Bob")
    assert (await table.say("@hal as Bob roll body transport", then=2)).sides() == [8, 8]
    await table.say("@ann drive faster", then=4)
    assert (await table.say("@hal as Bob roll body transport", then=2)).sides() == [4]
    await table.say("@ann maneuver steady Bob")
    assert (await table.say("@hal as Bob roll body", then=2)).sides() == [8]


async def test_speeding_up_needs_the_successes_of_the_new_speed(table):
    await at_the_wheel(table)
    await table.say("@ann drive faster", 4, 4, 3)
    assert await state(table) == "Cab: City speed, out of control."
    await table.refuse("@ann ram Bob")
    await table.say("@hal undo")
    await table.say("@ann drive faster", 4, 4, 4)
    assert await state(table) == "Cab: Highway speed."


async def test_a_claim_regains_control(table):
    await at_the_wheel(table, gifts=["personality"])
    await table.say("@ann drive faster", 4, 4, 3)
    await table.say("@ann claim personality", 6)
    assert await state(table) == "Cab: Highway speed."


async def test_skipping_control_or_reeling_loses_it(table):
    await at_the_wheel(table)
    assert "out of control" in (await table.say("@hal next")).text
    assert "hurtles on for 100 m" in (await table.say("@hal next")).text
    await table.say("@ann drive", then=4)
    assert await state(table) == "Cab: City speed."
    assert "out of control" in (await table.say("@hal status Vex +reeling")).text


async def test_successes_buy_maneuvers(table):
    await at_the_wheel(table)
    await table.refuse("@ann maneuver turn 45")
    await table.say("@ann drive", 4, 4, 2, 2)
    await table.say("@ann maneuver turn 45")
    said = await table.say("@ann maneuver avoid immense", 5, 5, 2, 2, 6, 1)
    assert said.sides("penalty") == [12, 12]
    assert "crash Cab" in said.choices[-1].replace('"', "")
    assert "out of control" in await state(table)


async def test_wheels_on_rough_ground_need_more_and_may_glitch(table):
    await at_the_wheel(table, speed="city rough")
    said = await table.say("@ann drive", 4, 4, 4, 4, 1)
    assert "of 3 successes" in said.text
    assert "out of control, on rough ground, glitched at cruise" in await state(table)
    await table.play("@hal next\n@hal next")
    await table.say("@ann drive faster", then=5)
    assert "out of control" not in await state(table)


async def test_a_slow_plane_may_stall(table):
    await at_the_wheel(table, "prop plane", "highway airborne")
    said = await table.say("@ann drive", 4, 4, 4, 4, 1)
    assert "of 4 successes" in said.text
    assert "drops 300 m" in said.text
    assert await state(table) == "Cab: Highway speed, out of control, stalling."


async def test_a_copilot_assists(table):
    await at_the_wheel(table, "aerodyne")
    await bare(table, "Zed", "zoe")
    await table.say("@hal crew Cab Zed")
    await table.say("@zoe drive", then=4)
    assert ("Zed's assist", 8) in (await table.say("@ann drive", then=4)).sources()


async def test_a_passenger_drives_only_for_a_helpless_pilot_as_a_stunt(table):
    await at_the_wheel(table)
    await bare(table, "Zed", "zoe")
    await table.say("@hal crew Cab Zed")
    await table.refuse("@zoe drive")
    await table.say("@hal status Vex +unconscious")
    await table.say("@zoe drive brake", then=4)
    assert await state(table) == "Cab: Running speed."
    assert "Reeling" in await table.statuses("Zed")


async def test_a_ram_reaches_the_maneuver_distance(table):
    await at_the_wheel(table)
    await table.say("@ann drive", then=4)
    await table.say("@hal range Vex Bob medium")
    assert "within Short" in (await table.refuse("@ann ram Bob")).text
    await table.say("@hal range Cab Bob short")
    assert (await table.say("@ann ram Bob", then=2)).sides("dodge") == [8]


@pytest.mark.parametrize(("weapon", "kind"), [("knife", "dodge"), ("semi-auto carbine", "counter")])
async def test_a_counter_must_threaten_the_maneuver_distance(table, weapon, kind):
    await at_the_wheel(table)
    await bare(table, "Cy", gear=[weapon])
    await table.play("@hal as Cy auto counter\n@hal range Cab Cy close")
    await table.say("@ann drive", then=4)
    assert (await table.say("@ann ram Cy", then=2)).rolls[1]["kind"] == kind


@pytest.mark.parametrize(
    ("hardness", "damage"), [(2, {"Hurt", "Shaken"}), (0, {"Hurt", "Shaken", "Broken", "Wrecked"})]
)
async def test_a_ram_at_highway_speed_hurts_both(table, hardness, damage):
    await at_the_wheel(table, speed=f"highway invulnerability {hardness}")
    await table.say("@ann drive", then=4)
    said = await table.say("@ann ram Bob", 5, 5, 2, 3, then=2)
    assert "Damage 8 to Bob: 2 (2 successes) + 6 weapon" in said.text
    assert "pushed 8 m" in said.text
    assert await table.statuses("Cab") == damage


async def test_a_vehicle_is_cover_and_dodges_with_its_drivers_dice(table):
    await at_the_wheel(table, "cargo van", marks=1)
    await bare(table, "Cy", gear=["raygun pistol"])
    await table.say("@ann drive", then=4)
    await table.play("@hal next\n@hal as Bob char item add raygun pistol")
    assert ("cover (Cab)", 12) in (await table.say("@hal as Cy attack Vex", then=2)).sources(
        "dodge"
    )
    said = await table.say("@hal as Bob attack Cab with raygun pistol", then=2)
    assert said.sources("dodge")[:3] == [("Speed", 4), ("Transport", 4), ("Cab", 4)]


async def test_total_cover_shares_invulnerability_and_armor(table):
    await at_the_wheel(table, "tank", "stopped")
    await bare(table, "Cy", gear=["semi-auto carbine"])
    await table.say("@hal next")
    said = await table.say("@hal as Cy attack Vex +2d8", 8, 8, 8, then=2)
    assert "− 2 Invulnerability" in said.text
    assert said.sides("soak") == [8, 6, 6]


async def test_a_belt_makes_a_crash_weak_and_keeps_its_wearer_aboard(table):
    await at_the_wheel(table, speed="alley")
    await table.play("@ann belt\n@hal crew Cab Bob")
    said = await table.say("@hal crash Cab", then=4)
    assert (said.sides("soak", "Vex"), said.sides("soak", "Bob")) == ([8, 8], [8])
    tracker = (await table.say("tracker")).text
    assert "pilot of Cab, belted" in tracker
    assert "passenger" not in tracker
    assert await state(table) == "Cab: stopped."


async def test_bailing_out_uses_the_vehicles_speed(table):
    await at_the_wheel(table)
    await table.refuse("@ann disembark")
    said = await table.say("@ann bail out", then=2)
    assert "flat 3" in said.text
    assert "out of control" in await state(table)


async def test_seats_run_out_and_a_deleted_vehicle_frees_its_crew(table):
    await at_the_wheel(table, "jetpack", marks=0)
    assert "no free seat" in (await table.refuse("@hal crew Cab Bob")).text
    await table.press("hal", await table.say("@hal char delete Cab"), "Delete")
    assert (await table.say("@ann roll body", then=2)).sides() == [8]


async def test_a_vehicle_follows_its_crew_into_the_next_fight(table):
    await at_the_wheel(table)
    await table.play("@hal fight end\n@hal fight start\n@ann join")
    assert "Cab: City speed" in (await table.say("tracker")).text


async def test_a_horse_is_a_creature_that_is_ridden(table):
    await bare(table, "Vex", "ann", gifts=["riding"])
    await table.play("@hal spawn typical horse named Dobbin\n@hal vehicle horse Dobbin")
    await table.say("@ann board Dobbin")
    assert (await table.say("@ann drive", then=4)).sides() == [12, 8, 8]


async def test_lookup_shows_a_model(table):
    text = (await table.say("lookup aerodyne")).text
    assert "Cruise: Flight, bonus 3d8" in text
    assert "Cover: total" in text


@pytest.mark.parametrize("speed", ["running", "alley"])
async def test_a_vehicle_stops_from_two_brackets_or_fewer(table, speed):
    await at_the_wheel(table, speed=speed)
    await table.say("@ann drive stop", then=4)
    assert await state(table) == "Cab: stopped."


async def test_a_faster_vehicle_must_brake_before_it_stops(table):
    await at_the_wheel(table)
    assert "`drive brake`" in (await table.refuse("@ann drive stop")).text
    await table.say("@hal vehicle set Cab alley")
    assert "by rote" in (await table.refuse("@ann drive stop rote")).text


@pytest.mark.parametrize("line", ["char delete Cab for good", "leave Cab"])
async def test_a_crew_stays_where_it_was_when_its_vehicle_goes(table, line):
    await at_the_wheel(table, speed="stopped")
    await table.play(f"@hal range Cab Bob long\n@hal {line}")
    assert "Long: Bob" in (await table.say("@ann range")).text


async def test_a_vehicle_joins_a_fight_as_scenery(table):
    await bare(table, "Vex", "ann")
    await table.play("@hal vehicle economy car Cab\n@hal fight start\n@hal join everyone")
    assert (await table.say("tracker")).data["combatants"]["Cab"]["side"] == "Scenery"
