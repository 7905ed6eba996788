"""Heat, ammunition, Glitches and Defective gear."""

import pytest

MISS = (2, 2, 8)


@pytest.mark.parametrize(
    ("weapon", "shots"), [("semi-auto pistol", 2), ("magnum pistol", 1), ("crossbow", 1)]
)
async def test_a_weapon_runs_empty_until_it_is_reloaded(arena, weapon, shots):
    await arena.vex(weapon)
    await arena.grix(figures="size 8")
    for _ in range(shots):
        await arena.shoot("Vex attack Grix", then=2)
    await arena.new_turn("Vex")
    await arena.press("ann", await arena.refuse("@ann attack Grix"), "Reload")
    await arena.shoot("Vex attack Grix", then=2)


async def test_a_raygun_overheats_on_its_second_shot(arena):
    await arena.duel("raygun pistol")
    for heat in ("Hot", "Over-Heated"):
        await arena.shoot("Vex attack Grix", *MISS)
        assert await arena.heat("Vex") == {"Raygun Pistol": heat}
    await arena.new_turn("Vex")
    assert "Over-Heated" in (await arena.refuse("@ann attack Grix")).text


@pytest.mark.parametrize(
    ("item", "before", "faces", "after"),
    [
        ("raygun pistol", "hot", [4], "Cool"),
        ("raygun pistol", "hot", [3], "Hot"),
        ("raygun pistol", "hot", [1], "Hot"),
        ("exciplex-β", "over-heated", [6, 5], "Hot"),
    ],
)
async def test_maintenance_cools_by_one_step_at_most(arena, item, before, faces, after):
    await arena.duel(item)
    await arena.say(f"@ann heat {item} {before}")
    await arena.say("@hal next", *faces)
    assert [*(await arena.heat("Vex")).values()] == [after]


async def test_a_counter_heats_a_weapon_past_the_next_counter(arena):
    await arena.vex("raygun pistol")
    await arena.grix(await arena.prod("Damage +0"), figures="size 8")
    await arena.say("@ann attack Grix", *MISS)
    await arena.say("@hal next", 2)
    await arena.say("@hal as Grix attack Vex")
    await arena.say("@ann counter", 2, 2, 2, 8, 2)
    assert await arena.heat("Vex") == {"Raygun Pistol": "Over-Heated"}
    assert (await arena.shoot("Grix attack Vex", 2, 2, 2, 8)).roll("dodge")


@pytest.mark.parametrize(("words", "faces"), [("", (6, 1)), ("favor", (6, 1, 7))])
async def test_a_breakdown_breaks_the_weapon_and_spends_no_shot(arena, words, faces):
    await arena.duel("zip pistol")
    await arena.say(f"@ann attack Grix {words}", *faces, 2)
    assert await arena.statuses("Grix") == set()
    gear = (await arena.say("@ann sheet gear")).text
    assert "broken, 50%" in gear
    assert "empty" not in gear


async def test_a_function_die_can_score_the_hit(arena):
    await arena.duel("zip pistol")
    said = await arena.say("@ann attack Grix", 1, 7, 5, 2)
    assert "Damage 3" in said.text
    assert "empty" in said.text


@pytest.mark.parametrize(
    ("function", "outcome"),
    [
        ("Decay d12", "decays to d10"),
        ("Decay 2d8", "decays to 2d6"),
        ("Decay d4", "breaks down"),
        ("Misfire d6", "fails this once"),
    ],
)
async def test_a_glitch_depends_on_its_kind_of_die(arena, function, outcome):
    await arena.duel(await arena.prod(f"Damage +0, {function}"))
    assert outcome in (await arena.say("@ann attack Grix", 8, 8, 8, 1, then=2)).text


async def test_a_backfire_destroys_the_weapon_and_sets_its_user_alight(arena):
    await arena.duel("fire-stick")
    await arena.say("@ann attack Grix", 8, 1, 2)
    assert await arena.statuses("Vex") == {"Reeling", "Burning"}
    assert (await arena.sheet("Vex"))["items"] == []


@pytest.mark.parametrize(("dodge", "hit"), [(7, False), (2, True)])
async def test_a_glitched_attack_falls_back_to_a_dodge_against_the_counter(arena, dodge, hit):
    await arena.vex("zip pistol")
    await arena.grix("semi-auto pistol")
    await arena.say("@ann attack Grix", 8, 1, 5, 2, dodge, then=2)
    assert bool(await arena.statuses("Vex")) == hit


async def test_a_glitched_counter_falls_back_to_a_dodge(arena):
    await arena.vex("semi-auto pistol")
    await arena.grix("zip pistol")
    said = await arena.say("@ann attack Grix", 5, 2, 8, 1, 7)
    assert said.roll("dodge", "Grix")["outcome"] == "success"


async def test_luck_prevents_a_glitch_and_personality_is_not_wasted_on_one(arena):
    await arena.vex("zip pistol", gifts=["personality", "luck"])
    await arena.grix("semi-auto pistol")
    asked = await arena.say("@ann attack Grix", 2, 1, 5, 2)
    assert "Personality" not in str(asked.choices)
    assert (await arena.press("ann", asked, "Luck", 1, 7, 2)).roll("soak", "Grix")


async def test_luck_that_forces_a_glitch_starts_afresh_on_the_dodge(arena):
    await arena.vex("semi-auto pistol", gifts=["luck", "luck"])
    await arena.grix("zip pistol")
    await arena.say("@ann attack Grix", 5, 2, 2, 8)
    await arena.say("@ann claim luck on their breakdown", 1, 1, 7)
    assert (await arena.say("@ann claim luck on their speed", 2, 2, 2)).roll("soak", "Grix")


@pytest.mark.parametrize(("face", "breaks"), [(5, False), (6, True)])
async def test_a_defective_weapon_gives_the_foe_a_d6_and_breaks_on_a_six(arena, face, breaks):
    await arena.duel("raygun pistol")
    await arena.say("@ann item set raygun defective")
    said = await arena.say("@ann attack Grix", 8, 2, 2, face, 2)
    assert said.sides("dodge") == [8, 6]
    assert ("broken, 40%" in (await arena.say("@ann sheet gear")).text) == breaks


async def test_a_good_hand_weapon_in_the_off_hand_has_a_d12_penalty(arena):
    await arena.duel("raygun pistol")
    await arena.say("@ann equip raygun off hand")
    assert (await arena.say("@ann attack Grix", then=2)).sides("dodge") == [12, 8]


async def test_a_carried_two_handed_weapon_takes_an_action_to_use(arena):
    await arena.duel("raygun pistol", "grenade launcher", "2 fragmentation grenades")
    said = await arena.say("@ann attack Grix with grenade launcher anyway", 2, 2, then=8)
    assert "equips" in said.text
    await arena.refuse("@ann guard")


async def test_a_thrown_weapon_reaches_short_range_and_is_gone(arena):
    await arena.duel("knife")
    await arena.refuse("@ann attack Grix at medium")
    await arena.say("@ann attack Grix at short", *MISS, 2)
    await arena.new_turn("Vex")
    assert "thrown" in (await arena.refuse("@ann attack Grix with knife")).text
