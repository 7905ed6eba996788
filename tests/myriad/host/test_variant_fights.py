"""The variant rules that change a fight, each with its setting off and on."""

import pytest

from tests.myriad.attack.conftest import Arena

both_ways = pytest.mark.parametrize("on", [False, True])
GUN = "semi-auto pistol"


@pytest.fixture
async def arena(store):
    arena = Arena(store)
    await arena.play("@hal host\n@hal fight start near")
    return arena


async def switch(arena, variant, on=True):
    await arena.say(f"@hal table set {variant} {'on' if on else 'off'}")


async def dummy(arena, *gear, **more):
    await arena.grix(*gear, **more)
    await arena.say("@hal as Grix auto dodge")


@pytest.mark.parametrize(("value", "first"), [("sides", "Players"), ("individual", "Enemies")])
async def test_individual_initiative_goes_by_the_highest_die(arena, value, first):
    await arena.duel()
    await arena.say(f"@hal table set initiative {value}")
    await arena.say("@hal initiative ready Vex ready Grix", 4, 2, 7, 2)
    assert (await arena.say("tracker")).data["side"] == first


async def test_players_win_a_tie_of_individual_initiative(arena):
    await arena.grix()
    await arena.vex()
    await arena.say("@hal table set initiative individual")
    assert "Players at 5" in (await arena.say("@hal initiative ready", then=5)).text


async def far_apart(arena, on):
    await arena.duel()
    await switch(arena, "long rounds", on)
    await arena.play("@hal range Vex Grix very long\n@hal next\n@hal next")


@both_ways
@pytest.mark.parametrize("focus", [False, True])
async def test_a_long_round_has_another_action_and_triple_movement(arena, on, focus):
    await far_apart(arena, on)
    await arena.say(f"@hal status Vex {'+' if focus else '-'}focused")
    said = (await arena.say("@ann dash")).text
    assert f"up to {12 if on else 4} m" in said
    assert f"({(2 if on else 1) + focus} action" in said
    await arena.refuse("@ann dash")


@both_ways
async def test_a_long_run_counts_for_three(arena, on):
    await far_apart(arena, on)
    assert f"1 of {3 if on else 9}" in (await arena.say("@ann run to Grix")).text


async def test_long_rounds_end_once_everyone_has_had_their_turn(arena):
    await far_apart(arena, on=True)
    await arena.say("@hal range Vex Grix medium")
    assert (await arena.say("@hal next")).text.startswith("Long round 2")
    assert (await arena.say("@hal next")).text.startswith("Round 3")


@both_ways
async def test_a_disarm_is_always_allowed(arena, on):
    await switch(arena, "stunt attacks", on)
    await arena.vex(GUN)
    await dummy(arena, "knife")
    said = await arena.say("@ann attack Grix disarm", 8, then=2)
    assert "Weak" in said.text
    assert "drops Knife" in said.text
    assert "Reeling" in await arena.statuses("Vex")
    await arena.refuse("@ann recover")


async def test_a_knockout_is_weak_and_subdual_and_needs_fighting(arena):
    await arena.vex("knife", GUN)
    await dummy(arena)
    await arena.say("@hal range Vex Grix close")
    assert "stunt attacks" in (await arena.refuse("@ann attack Grix knockout stunt")).text
    await switch(arena, "stunt attacks")
    shot = await arena.refuse(f"@ann attack Grix with {GUN} knockout stunt")
    assert "Fighting" in shot.text
    assert "Weak Subdual" in (await arena.say("@ann attack Grix knockout stunt", 8, then=2)).text
    assert {"Down", "Asleep"} <= await arena.statuses("Grix")


@both_ways
async def test_a_bulls_eye_ignores_impervious(arena, on):
    await switch(arena, "stunt attacks", on)
    await arena.vex(await arena.prod("Damage +0"))
    await dummy(arena, gifts=["impervious"])
    await arena.say("@ann attack Grix" + " bull's-eye" * on, 8, then=2)
    assert ("Hurt" in await arena.statuses("Grix")) is on


@both_ways
async def test_a_single_shot_keeps_the_capacity_and_its_full_damage(arena, on):
    await switch(arena, "stunt attacks", on)
    await arena.vex(GUN)
    await dummy(arena)
    said = (await arena.say("@ann attack Grix" + " single shot" * on, 8, then=2)).text
    assert f"Capacity {'High' if on else 'Low'}" in said
    assert "1 success) +" in said


async def test_a_coup_finishes_the_helpless_if_the_host_agrees(arena):
    await arena.duel(GUN)
    await arena.say("@hal status Grix +unconscious")
    await arena.refuse("@hal as Vex attack Grix coup")
    await switch(arena, "stunt attacks")
    assert "consent" in (await arena.refuse("@ann attack Grix coup")).text
    await arena.say("@hal as Vex attack Grix coup")
    assert "Dead" in await arena.statuses("Grix")
    assert "Reeling" in await arena.statuses("Vex")


async def test_a_coup_is_not_for_somebody_on_their_feet(arena):
    await arena.duel(GUN)
    await switch(arena, "stunt attacks")
    assert "helpless" in (await arena.refuse("@hal as Vex attack Grix coup")).text


@both_ways
async def test_one_point_injures_somebody_hurt_and_panicked(arena, on):
    await switch(arena, "something always happens", on)
    await arena.vex(await arena.prod("Damage flat 1"))
    await dummy(arena)
    await arena.say("@hal status Grix +hurt +panicked")
    assert "leaving 1" in (await arena.say("@ann attack Grix", 8, 2, 2, 2, 5, then=2)).text
    assert await arena.statuses("Grix") == {"Reeling", "Hurt", "Panicked", *["Injured"] * on}


async def test_nothing_happens_when_all_is_soaked(arena):
    await switch(arena, "something always happens")
    await arena.vex(await arena.prod("Damage flat 1"))
    await dummy(arena)
    await arena.say("@ann attack Grix", 8, 2, 2, 2, 5)
    assert await arena.statuses("Grix") == {"Reeling"}


@both_ways
async def test_gunfire_cannot_be_dodged(arena, on):
    await switch(arena, "no dodging bullets", on)
    await arena.vex(GUN)
    await dummy(arena)
    await arena.say("@ann attack Grix", 4, 2, then=8)
    assert ("Reeling" in await arena.statuses("Grix")) is on


@pytest.mark.parametrize(("setup", "best"), [("cover Grix none", 3), ("cover Grix hard", 7)])
async def test_gunfire_must_still_beat_3_and_cover(arena, setup, best):
    await switch(arena, "no dodging bullets")
    await arena.vex(GUN)
    await dummy(arena)
    await arena.say(f"@hal {setup}")
    await arena.say("@ann attack Grix", best, 2, then=8)
    assert "Reeling" not in await arena.statuses("Grix")


async def test_a_blade_can_still_be_dodged(arena):
    await switch(arena, "no dodging bullets")
    await arena.vex("knife")
    await dummy(arena)
    assert (await arena.say("@ann attack Grix at close", then=2)).sides("dodge") == [8]


async def miss(arena, how=""):
    """What the gun has left afterwards."""
    await arena.say("@hal status Vex -reeling")
    said = await arena.shoot(f"Vex attack Grix {how}", 2, 2, then=8)
    return said.text.rpartition(": ")[2]


@pytest.mark.parametrize(
    ("on", "gun", "left"),
    [
        (False, "Cap High, Damage +1", ["Capacity Low", "empty"]),
        (True, "Cap High, Damage +1", ["10 of 15 bullets", "5 of 15 bullets", "empty"]),
        (True, "Cap Low, Damage +1", ["3 of 8 bullets"]),
        (True, "Cap High, Damage +1 Sweep Near", ["20 of 30 bullets", "10 of 30 bullets", "empty"]),
        (True, "Cap Low, Damage +1 Sweep Near", ["6 of 16 bullets"]),
    ],
)
async def test_counted_bullets(arena, on, gun, left):
    await switch(arena, "counted bullets", on)
    await arena.say(f"@hal define weapon Gat: Strike Long, Speed Mind Shooting, Firearm, {gun}")
    await arena.vex("Gat")
    await dummy(arena)
    assert [await miss(arena) for _ in left] == left
    await arena.new_turn("Vex")
    refused = await arena.refuse("@ann attack Grix")
    assert (await arena.press("ann", refused, "Reload")).ok
    assert await miss(arena) == left[0]


async def test_the_last_few_bullets_go_one_at_a_time(arena):
    await switch(arena, "counted bullets")
    await switch(arena, "stunt attacks")
    await arena.say("@hal define weapon Gat: Strike Long, Speed Mind, Firearm, Cap Low, Damage +1")
    await arena.vex("Gat", gifts=["bullet conservation"])
    await dummy(arena)
    shots = ["bullet conservation", "", "single shot", "bullet conservation"]
    left = ["7 of 8 bullets", "2 of 8 bullets", "1 of 8 bullets", "empty"]
    assert [await miss(arena, how) for how in shots] == left
    await arena.new_turn("Vex")
    assert "empty" in (await arena.refuse("@ann attack Grix single shot")).text
