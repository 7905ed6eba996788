"""Light, gravity and footing, and the feats that they bear on."""

import pytest

from tests.myriad.bare import bare


@pytest.fixture(autouse=True)
async def _hosted(table):
    await table.say("@hal host")


async def duel(table, at, *, gifts=(), foes=()):
    await table.say(f"@hal fight start {at}")
    await bare(table, "Vex", "ann", gear=["raygun pistol"], gifts=gifts)
    await bare(table, "Grix", gifts=foes)


async def dodge_dice(table):
    """What Grix has besides Speed and range, when Vex shoots."""
    shot = await table.say("@ann attack Grix", then=2)
    return [die for die in shot.sources("dodge") if die[0] not in ("Speed", "range")]


@pytest.mark.parametrize(
    ("light", "at", "sides"),
    [
        ("Bioluminescence", "short", 8),
        ("Blizzard", "short", 12),
        ("Candlelight", "near", 8),
        ("Daylight", "medium", 0),
        ("Directional Light", "short", 0),
        ("Firelight", "medium", 12),
        ("Fog", "short", 0),
        ("Fog", "medium", 8),
        ("Full Moon", "medium", 8),
        ("Half Moon", "medium", 12),
        ("Moonless Night", "near", 8),
        ("Smoke", "near", 12),
        ("Storm", "short", 8),
        ("Twilight", "medium", 0),
        ("Underground", "near", 12),
    ],
)
async def test_light_conceals_by_range(table, light, at, sides):
    await duel(table, at)
    await table.play(f"@hal light {light}\n@hal auto Grix dodge")
    assert await dodge_dice(table) == ([(light, sides)] if sides else [])


async def test_neither_sees_the_other_underground(table):
    await duel(table, "close")
    await table.play("@hal light underground\n@hal auto Grix counter")
    punch = await table.say("@ann attack Grix with punch", then=2)
    assert ("concealment", 8) in punch.sources("attack")
    assert punch.sides("dodge") == [12, 8]


async def test_a_fire_lights_whoever_is_near_it(table):
    await duel(table, "medium")
    await table.say("@hal light firelight on Grix")
    assert await dodge_dice(table) == []


async def test_echolocation_ignores_the_dark(table):
    await duel(table, "short", gifts=["echolocation"])
    await table.say("@hal light underground")
    assert await dodge_dice(table) == []


@pytest.mark.parametrize(
    ("light", "gifts", "sides"),
    [("twilight", [], [8, 8]), ("night", [], [12, 8]), ("night", ["echolocation"], [8])],
)
async def test_poor_light_helps_a_sneak_past_eyes(table, light, gifts, sides):
    await bare(table, "Vex", "ann")
    await bare(table, "Grix", gifts=gifts)
    await table.say(f"@hal light {light}")
    assert (await table.say("@hal sneak Vex vs Grix", then=2)).sides(who="Vex") == sides
    await table.say("@hal watch Grix", then=2)
    assert (await table.say("@hal sneak Vex", then=2)).sides(who="Vex") == sides


async def test_a_hide_moves_as_far_as_its_best_die(table):
    await table.say("@hal fight start")
    await bare(table, "Vex", "ann", figures="evasion 2")
    assert "up to 5 m" in (await table.say("@ann hide", 3, 5)).text
    assert await table.statuses("Vex") == {"Hidden", "Reeling"}


async def test_a_jump_clears_its_best_die_and_is_a_stunt(table):
    await table.say("@hal fight start")
    await bare(table, "Vex", "ann", figures="athletics 2")
    assert "clears 6 m, at a height of 0.6 m" in (await table.say("@ann jump", 6, 3)).text
    assert await table.statuses("Vex") == {"Reeling"}


async def test_a_high_jump_goes_half_as_far_and_twice_as_high(table):
    await bare(table, "Vex", "ann", gifts=["jumping"])
    jump = await table.say("@ann jump high", then=lambda sides: sides - 2)
    assert "clears 5 m, at a height of 2 m" in jump.text


@pytest.mark.parametrize(("gravity", "felt"), [("1.4", 0), ("1.5", 1), ("2g", 2), ("2.5 G", 3)])
async def test_gravity_burdens_even_those_who_come_later(table, gravity, felt):
    await table.say(f"@hal gravity {gravity}")
    await bare(table, "Vex", "ann")
    assert f"{felt} Burden" in (await table.say("@ann sheet gear")).text
    await table.say("@hal gravity 1")
    assert await table.statuses("Vex") == set()


async def test_gravity_shortens_a_jump_and_hardens_a_fall(table):
    await bare(table, "Vex", "ann", figures="body d12")
    await table.say("@hal gravity 1.5")
    jump = await table.say("@ann jump", 6)
    assert "clears 4 m" in jump.text
    assert jump.sides() == [8]
    assert "Damage 3 to" in (await table.say("@ann fall 1 m", 5)).text


async def test_a_weightless_jumper_drifts_until_they_catch_hold(table):
    await table.play("@hal fight start\n@hal gravity free fall")
    await bare(table, "Vex", "ann")
    await table.say("@ann jump", 6)
    await table.say("@hal next")
    assert "Vex drifts 60 m" in (await table.say("@hal next")).text
    await table.say("@ann grab", 5)
    assert "drifts" not in (await table.say("@hal next")).text
    await table.say("@hal damage Vex push 1")
    assert "Vex drifts 1 m" in (await table.say("@hal next")).text


@pytest.mark.parametrize(("gifts", "sides"), [([], [6]), (["free fall"], [8])])
async def test_athletics_limits_a_weightless_dodge(table, gifts, sides):
    await bare(table, "Vex", "ann", gifts=gifts, figures="athletics 2")
    await table.say("@hal gravity 0")
    assert (await table.say("@ann roll dodge", then=2)).sides() == sides


async def test_a_climb_gains_a_metre_for_each_success(table):
    await bare(table, "Vex", "ann", gifts=["climbing"])
    assert "gains 3 m" in (await table.say("@ann climb", 4, 4, 4)).text
    assert "no height" in (await table.say("@ann climb need 2", 4, 2, 2)).text


async def test_grabbing_a_ledge_empties_the_hands(table):
    await duel(table, "short", gifts=["climbing", "jumping", "strength"])
    grab = await table.say("@ann grab", then=4)
    assert grab.sides() == [12, 12, 8, 8]
    assert "drops Raygun Pistol" in grab.text
    assert await table.statuses("Vex") == {"Reeling"}


@pytest.mark.parametrize(("gifts", "run", "down"), [([], 10, True), (["sure-footed"], 20, False)])
async def test_bad_footing_halves_a_run_and_spoils_a_landing(table, gifts, run, down):
    await table.say("@hal fight start")
    await bare(table, "Vex", "ann", gifts=gifts)
    await table.say("@ann footing bad")
    assert f"up to {run} m" in (await table.say("@ann run")).text
    await table.play("@hal next\n@ann recover")
    await table.say("@ann jump", 4)
    assert ("Down" in await table.statuses("Vex")) is down


async def test_foraging_finds_a_meal_for_each_die_over_the_lands(table):
    await bare(table, "Vex", "ann", gifts=["survival"])
    forage = await table.say("@ann forage d8", then=lambda sides: sides - 2)
    assert "Survival d12" in forage.text
    assert "1 meal and 1 drink" in forage.text


@pytest.mark.parametrize("line", ["gravity 11", "gravity -1", "gravity much", "light fog on Vex"])
async def test_an_impossible_setting_is_refused(table, line):
    assert (await table.refuse(f"@hal {line}")).text.startswith(("Gravity is", "Fog is"))


async def test_only_the_host_sets_the_scene(table):
    for line in ("gravity 2", "light fog"):
        assert "Host" in (await table.refuse(f"@ann {line}")).text
