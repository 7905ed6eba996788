"""Scripted faces come in the order attack, defence, Function dice of the outfit, Soak."""

import re

import pytest

from tests.myriad.bare import bare

HURT = {"Reeling", "Hurt"}
PANICKED = HURT | {"Panicked"}
INJURED = PANICKED | {"Injured"}


def dealt(said, victim="Grix"):
    return int(re.search(rf"Damage (-?\d+) to {victim}", said.text)[1])


@pytest.mark.parametrize(
    ("effect", "faces", "points"),
    [
        ("Damage +3", (7, 5, 3, 6), 4),
        ("Damage +3", (7, 5, 3, 4), 5),
        ("Damage +3", (7, 5, 3, 5), 4),
        ("Damage flat 3", (8, 8, 8, 2), 3),
        ("Slaying Damage +0", (8, 7, 5, 4), 6),
        ("Slaying Damage +1", (8, 2, 2, 4), 3),
        ("Slaying Damage flat 2", (8, 7, 5, 4), 2),
        ("Damage +0", (5, 5, 2, 5), 2),
        ("Damage +0", (5, 1, 1, 1), 2),
        ("Damage flat 1 #Critical", (5, 5, 5, 5), 1),
        ("Damage flat 1 #Critical", (6, 5, 5, 5), 1),
        ("Damage flat 1 #Critical", (6, 6, 5, 5), 3),
        ("Damage flat 1 #Critical", (6, 6, 6, 5), 3),
        ("Damage flat 1 #Nearby #Smother", (6, 2, 2, 5), 5),
        ("Damage flat 1 #Finish", (6, 2, 2, 5), 1),
        ("Damage flat 1 #Lowest", (6, 2, 2, 5), 3),
        ("Damage flat 1 #Scorch #Scorch", (6, 2, 2, 5), 3),
    ],
)
async def test_a_hit_deals_the_damage_of_its_effect(arena, effect, faces, points):
    await arena.duel(await arena.prod(effect))
    assert dealt(await arena.say("@ann attack Grix", *faces, 2)) == points


@pytest.mark.parametrize(
    ("tag", "gear", "gifts", "bonus"),
    [
        ("EMP", [], [], 0),
        ("EMP", [], ["cybernetic body"], 2),
        ("Poison", [], [], 2),
        ("Poison", [], ["towser density"], 0),
        ("Scorch", ["spacesuit"], [], 0),
        ("Smother", ["spacesuit"], [], 0),
        ("Smother", [], ["elver body"], 0),
        ("Smother", [], ["morphir body"], 0),
        ("Warp", [], [], 2),
        ("Warp", ["forte"], [], 0),
        ("Warp", [], ["conductor legacy"], 0),
    ],
)
async def test_a_tag_depends_on_its_victim(arena, tag, gear, gifts, bonus):
    await arena.vex(await arena.prod(f"Damage flat 2 #{tag}"))
    await arena.grix(*gear, gifts=gifts)
    said = await arena.say("@ann attack Grix", 8, then=2)
    assert (f"2 #{tag}" in said.text) == bool(bonus)


async def test_nearby_is_not_met_at_short_range(arena):
    await arena.duel(await arena.prod("Damage flat 1 #Nearby"))
    assert dealt(await arena.say("@ann attack Grix at short", 8, then=2)) == 1


async def test_finish_is_one_bonus_beside_a_point_for_each_old_wound(arena):
    await arena.duel(await arena.prod("Damage flat 1 #Finish"))
    await arena.say("@hal status Grix +vulnerable +hurt +injured")
    assert dealt(await arena.say("@ann attack Grix", 8, then=2)) == 6


@pytest.mark.parametrize(
    ("points", "soak", "statuses"),
    [
        (1, 4, {"Reeling"}),
        (1, 3, HURT),
        (1, 1, PANICKED),
        (3, 2, INJURED),
        (4, 2, INJURED | {"Dying"}),
        (5, 2, INJURED | {"Dead"}),
        (9, 2, INJURED | {"Overkilled"}),
    ],
)
async def test_what_soak_leaves_climbs_the_ladder(arena, points, soak, statuses):
    await arena.duel(await arena.prod(f"Damage flat {points}"))
    await arena.say("@ann attack Grix", 8, 2, 2, 2, soak)
    assert await arena.statuses("Grix") == statuses


async def test_overkill_panics_near_allies_only(arena):
    await arena.duel(await arena.prod("Damage flat 6"))
    await bare(arena, "Mog")
    await bare(arena, "Zed")
    await arena.say("@hal range Grix Zed short")
    await arena.say("@ann attack Grix", 8, then=2)
    assert [await arena.statuses(n) for n in ("Mog", "Zed", "Vex")] == [{"Panicked"}, set(), set()]


async def test_points_do_not_carry_over_between_hits(arena):
    await arena.grix()
    await arena.say("@hal status Grix +hurt +panicked")
    await arena.say("@hal damage Grix 1", 4)
    assert await arena.statuses("Grix") == {"Hurt", "Panicked"}


@pytest.mark.parametrize(
    ("points", "statuses"),
    [(1, HURT | {"Down", "Asleep"}), (2, PANICKED | {"Down", "Unconscious"})],
)
async def test_subdual_damage_knocks_out(arena, points, statuses):
    await arena.duel(await arena.prod(f"Subdual Damage flat {points}"))
    await arena.say("@ann attack Grix", 8, then=2)
    assert await arena.statuses("Grix") == statuses


async def armoured(arena, effect, outfit, **more):
    await arena.say(f"@hal define outfit Mail: {outfit}")
    await arena.vex(await arena.prod(effect))
    await arena.grix("Mail", **more)


@pytest.mark.parametrize(
    ("effect", "left", "soak"),
    [
        ("Damage flat 3", 1, [10, 8]),
        ("Penetrating Damage flat 3", 3, [10, 6, 6]),
        ("Weak Damage flat 5", 1, [10, 10, 8, 8]),
    ],
)
async def test_invulnerability_and_armor_depend_on_the_kind_of_damage(arena, effect, left, soak):
    await armoured(arena, effect, "Armor d8, Invulnerability 2", figures="body d10")
    said = await arena.say("@ann attack Grix", 8, then=2)
    assert (dealt(said), said.sides("soak")) == (left, soak)
    assert "Reeling" in await arena.statuses("Grix")


async def test_damage_that_invulnerability_stops_does_nothing_at_all(arena):
    await armoured(arena, "Damage flat 2, Knockdown", "Invulnerability 2")
    await arena.say("@ann attack Grix", 8, 2, 2, 2)
    assert await arena.statuses("Grix") == set()


@pytest.mark.parametrize(("faces", "statuses"), [((1, 1), PANICKED), ((1, 2), HURT)])
async def test_weak_soak_botches_only_if_both_rolls_do(arena, faces, statuses):
    await arena.duel(await arena.prod("Weak Damage flat 1"))
    await arena.say("@ann attack Grix", 8, 2, 2, 2, *faces)
    assert await arena.statuses("Grix") == statuses


async def test_a_force_screen_heats_with_each_hit_and_then_fails(arena):
    await arena.grix("exciplex-α")
    for heat in ("Hot", "Over-Heated"):
        assert not (await arena.say("@hal damage Grix 1")).rolls
        assert [*(await arena.heat("Grix")).values()] == [heat]
    await arena.say("@hal damage Grix 1", 2)
    assert "Hurt" in await arena.statuses("Grix")


@pytest.mark.parametrize(
    ("outfit", "works_again"),
    [("hazmat", False), ("scrap", False), ("chitin", True), ("corundum", True)],
)
async def test_invulnerability_glitches_on_its_function_die(arena, outfit, works_again):
    await arena.grix(outfit)
    assert dealt(await arena.say("@hal damage Grix 1", 1, 4)) == 1
    assert dealt(await arena.say("@hal damage Grix 1", 4)) == (0 if works_again else 1)


async def test_defective_armor_raises_the_soak_target_and_is_useless_once_broken(arena):
    await armoured(arena, "Damage flat 1", "Armor d6")
    await arena.say("@hal as Grix item set Mail defective")
    assert "leaving 1" in (await arena.say("@hal damage Grix 1", 5, 6, 6)).text
    assert (await arena.say("@hal damage Grix 1", 5)).sides("soak") == [8]


@pytest.mark.parametrize(("armor", "sides"), [("2d6", [8, 8, 8]), ("d12", [12, 8])])
async def test_improved_armor_grows_armor_up_to_a_d12(arena, armor, sides):
    await armoured(arena, "Damage +0", f"Armor {armor}", gifts=["improved armor"])
    assert (await arena.say("@hal damage Grix 1", then=2)).sides("soak") == sides


async def test_resolve_adds_will_to_soak(arena):
    await arena.grix(gifts=["resolve"], figures="will d12")
    assert (await arena.say("@hal damage Grix 1", then=2)).sides("soak") == [12, 8]


async def test_size_adds_to_damage_and_to_invulnerability(arena):
    await arena.vex(await arena.prod("Damage +4"), figures="size 2")
    await arena.grix(figures="size 4")
    said = await arena.say("@ann attack Grix", 8, then=2)
    assert "1 (1 success) + 6 weapon − 4 Invulnerability" in said.text


async def test_a_hazard_causes_no_reeling_and_allows_no_combat_save(arena):
    await arena.vex("aramid", gifts=["combat save"])
    said = await arena.say("@ann damage penetrating flat 7", 4)
    assert said.sides("soak") == [8]
    assert await arena.statuses("Vex") == {"Overkilled", "Injured", "Panicked", "Hurt"}


@pytest.mark.parametrize(
    "effect", ["+2", "", "3 sweep near", "3 persistent", "3 4", "2d6", "3 spicy", "3 escape"]
)
async def test_a_hazard_that_makes_no_sense_is_refused(arena, effect):
    await arena.grix()
    await arena.refuse(f"@hal damage Grix {effect}")


async def test_a_player_cannot_damage_somebody_else(arena):
    await arena.duel()
    await arena.refuse("@ann damage Grix 3")


async def test_burning_ignores_armor_and_ends_when_it_brings_nothing_new(arena):
    await arena.vex("aramid")
    await arena.say("@hal status Vex +burning")
    assert (await arena.say("@hal next", 2)).sides("soak") == [8]
    assert await arena.statuses("Vex") == {"Burning", "Hurt", "Panicked"}
    await arena.say("@hal next", 4)
    assert await arena.statuses("Vex") == {"Hurt", "Panicked"}


@pytest.mark.parametrize(("gear", "burns"), [((), True), (("spacesuit",), False)])
async def test_the_fireproof_do_not_catch_fire(arena, gear, burns):
    await arena.vex(await arena.prod("Damage flat 1, Burning"))
    await arena.grix(*gear)
    await arena.say("@ann attack Grix", 8, then=2)
    assert ("Burning" in await arena.statuses("Grix")) == burns
