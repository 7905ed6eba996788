"""Gifts that lessen a blow which has landed."""

import pytest

from tests.myriad.bare import bare
from tests.myriad.gifts.shows import case, shows
from tests.myriad.gifts.sparring import (
    HURT,
    INJURED,
    ONE_SUCCESS,
    PANICKED,
    acts,
    dealt,
    held,
    prodded,
    spar,
    spent,
)

HIT = (*ONE_SUCCESS, 2)
"""The attack and the dodge. Soak dice come next."""


@pytest.mark.parametrize(
    ("gift", "soak", "against_penetrating"),
    [
        case("resolve", [8, 4], [8, 4]),
        case("cybernetic-armor", [8, 6], [8]),
        case("natural-armor", [10, 8], [8]),
        case("no-vital-spots", [8, 6, 6], [8, 6, 6]),
    ],
)
async def test_a_gift_adds_to_soak(table, gift, soak, against_penetrating):
    await spar(table, gift, figures="will d4 legacy d10")
    await table.say("@ann auto claim never")
    assert (await prodded(table)).sides("soak") == soak
    said = await table.say("@hal damage Vex penetrating flat 1", then=2)
    assert said.sides("soak") == against_penetrating


@shows("diehard")
@pytest.mark.parametrize(
    ("wounds", "soak"), [("-hurt", [8]), ("+hurt", [8, 6]), ("+hurt +injured", [8, 6, 6])]
)
async def test_a_diehard_soaks_a_d6_more_for_each_wound(table, wounds, soak):
    await spar(table, "diehard")
    await table.attempt(f"@hal status Vex {wounds}")
    assert (await prodded(table)).sides("soak") == soak


@shows("improved-armor")
@pytest.mark.parametrize(
    ("armor", "copies", "soak"),
    [
        ("no vital spots", 1, [8, 8, 4]),
        ("no vital spots", 2, [10, 10, 4]),
        ("no vital spots", 4, [12, 12, 4]),
        ("natural armor", 1, [10, 4]),
        ("resolve", 1, [8, 4]),
    ],
)
async def test_improved_armor_grows_armor_dice_alone(table, armor, copies, soak):
    await spar(table, armor, *["improved armor"] * copies, figures="body d4")
    assert (await prodded(table)).sides("soak") == soak


@pytest.mark.parametrize(
    ("gift", "statuses"),
    [
        case("cybernetic-durability", HURT),
        case("cybernetic-limb", PANICKED),
        case("morphir-body", PANICKED),
        case("troodon-scales", PANICKED),
    ],
)
async def test_a_gift_is_exhausted_to_take_points_off_three(table, gift, statuses):
    await spar(table, gift)
    await table.press("ann", await prodded(table), "claim")
    assert await table.statuses("Vex") == statuses
    assert not (await prodded(table)).choices


async def test_cybernetic_armor_is_rolled_before_it_is_spent(table):
    await spar(table, "cybernetic armor", prod="Damage flat 4")
    await table.press("ann", await prodded(table, *HIT, 2, 5), "Cybernetic Armor")
    assert await table.statuses("Vex") == PANICKED
    assert (await prodded(table)).sides("soak") == [8]


async def test_a_broken_limb_drops_what_it_held(table):
    await spar(table, "cybernetic limb", gear=["3 Prod"])
    for spare in ("Prod 2", "Prod 3"):
        await acts(table, f"Vex equip {spare} off hand")
    assert await held(table) == ["Prod", "Prod 2", "Prod 3"]
    await table.press("ann", await prodded(table), "Cybernetic Limb")
    assert await held(table) == ["Prod", "Prod 2"]


async def test_a_morphir_is_neither_smothered_nor_poisoned(table):
    await spar(table, "morphir body", prod="Damage flat 1 #Smother #Poison #Scorch")
    assert dealt(await prodded(table)) == 3


@shows("conductor-legacy")
async def test_a_conductor_is_not_warped(table):
    await spar(table, "conductor legacy", prod="Damage flat 1 #Warp #Poison")
    assert dealt(await prodded(table)) == 3


@shows("toughness")
async def test_toughness_soaks_again_but_only_once(table):
    await spar(table, "toughness", "toughness", "resolve", prod="Damage flat 5")
    said = await table.press("ann", await prodded(table, *HIT, 5, 2), "Toughness", 6, 4)
    assert (await table.statuses("Vex"), said.choices) == (PANICKED, [])
    assert await spent(table) == ["Toughness"]


async def test_toughness_is_no_use_against_weak_damage(table):
    await spar(table, "toughness", prod="Weak Damage flat 3")
    assert not (await prodded(table)).choices


@shows("cover-buff")
@pytest.mark.parametrize(("cover", "points"), [("soft", 2), ("none", 3)])
async def test_cover_buff_stops_a_point_behind_cover(table, cover, points):
    await spar(table, "cover buff")
    await table.say(f"@hal cover Vex {cover}")
    assert dealt(await prodded(table)) == points


@shows("impervious")
@pytest.mark.parametrize(
    ("prod", "faces", "points"),
    [("", (8, 2, 2), 1), ("", (8, 8, 2), 4), (", Blast Close", (8, 2, 2), 4)],
)
async def test_impervious_blunts_only_a_direct_hit_of_one_success(table, prod, faces, points):
    await spar(table, *["impervious"] * 3, prod=f"Damage flat 4{prod}")
    assert dealt(await prodded(table, *faces)) == points


@pytest.mark.parametrize(
    ("prod", "points"),
    [("Weak Slaying Damage +1 #Finish, Vulnerable", 3), ("Damage +1, Blast Close", 5)],
)
async def test_no_vital_spots_fears_only_a_wide_attack(table, prod, points):
    await spar(table, "no vital spots", prod=prod)
    await table.say("@hal status Vex +hurt")
    said = await prodded(table)
    assert (dealt(said), said.sides("soak")) == (points, [8, 6, 6])
    assert "Vulnerable" not in await table.statuses("Vex")


@shows("metal-monster")
async def test_a_metal_monster_wears_its_cybernetics_as_armor(table):
    parts = ("cybernetic brain", "cybernetic limb", "cybernetic durability")
    await spar(table, *parts, "metal monster", prod="Damage flat 1 #EMP")
    said = await prodded(table)
    assert (dealt(said), said.sides("soak"), said.choices) == (3, [8, 6, 6, 6], [])


@shows("flaming")
@pytest.mark.parametrize(("ray", "points"), [("fire ray", 0), ("cold ray", 2), ("Prod", 3)])
async def test_the_flaming_shrug_off_fire_and_rays(table, ray, points):
    await spar(table, "flaming")
    await bare(table, "Mog", gifts=["fire ray attack", "cold ray attack"], gear=["Prod"])
    assert dealt(await acts(table, f"Mog attack Vex with {ray}", *ONE_SUCCESS)) == points
    assert "Burning" not in await table.statuses("Vex")


@pytest.mark.parametrize(("weapon", "burns"), [("kick", True), ("claw", True), ("Prod", False)])
async def test_the_flaming_set_alight_what_they_touch(table, weapon, burns):
    await spar(table, "flaming", "bite & claw attacks", at="close", gear=["Prod"])
    await acts(table, f"Vex attack Grix with {weapon}", 8)
    assert ("Burning" in await table.statuses("Grix")) is burns


@shows("relentlessness")
@pytest.mark.parametrize(
    ("prod", "wounds", "soak", "reels"),
    [
        ("Damage flat 1, Confused", "-hurt", 5, False),
        ("Damage flat 1", "+hurt +panicked", 2, False),
        ("Damage flat 1", "-hurt", 2, True),
        ("Reeling, Confused", "-hurt", 2, False),
    ],
)
async def test_the_relentless_reel_only_from_a_new_wound(table, prod, wounds, soak, reels):
    await spar(table, "relentlessness", prod=prod)
    await table.attempt(f"@hal status Vex {wounds}")
    await prodded(table, *HIT, then=soak)
    assert ("Reeling" in await table.statuses("Vex")) is reels


async def test_the_relentless_still_reel_from_a_hazard(table):
    await spar(table, "relentlessness")
    await table.say("@hal damage Vex flat 1 reeling", 5)
    assert await table.statuses("Vex") == {"Reeling"}


@shows("unshakeable")
async def test_the_unshakeable_are_not_panicked_by_an_overkill(table):
    await spar(table, prod="Damage flat 6")
    await bare(table, "Kess", "bob", gifts=["unshakeable"])
    await bare(table, "Zed", "cy")
    await prodded(table)
    assert (await table.statuses("Kess"), await table.statuses("Zed")) == (set(), {"Panicked"})


@shows("bleeding-heart")
@pytest.mark.parametrize(("soak", "attacker"), [(2, {"Vulnerable"}), (5, set())])
async def test_whoever_wounds_a_bleeding_heart_is_vulnerable(table, soak, attacker):
    await spar(table, "bleeding heart", prod="Damage flat 1")
    await prodded(table, *HIT, soak)
    assert await table.statuses("Grix") == attacker


@shows("combat-save")
@pytest.mark.parametrize(("points", "left"), [(4, set()), (5, set()), (6, {"Dying"})])
async def test_a_combat_save_cheats_death_but_not_an_overkill(table, points, left):
    await spar(table, "combat save", prod=f"Damage flat {points}")
    await prodded(table)
    assert (await table.statuses("Vex"), await spent(table)) == (INJURED | left, ["Combat Save"])


async def test_a_combat_save_is_no_use_against_a_fall(table):
    await spar(table, "combat save")
    await table.say("@hal damage Vex fall 5", 2)
    assert "Dead" in await table.statuses("Vex")


async def test_scales_and_then_a_save_undo_an_overkill_before_anyone_sees_it(table):
    await spar(table, "troodon scales", "combat save", prod="Damage flat 6")
    await bare(table, "Kess", "bob")
    await table.press("ann", await prodded(table), "claim")
    assert (await table.statuses("Vex"), await table.statuses("Kess")) == (INJURED, set())


@shows("disarming-save")
@pytest.mark.parametrize(
    ("points", "fate"), [(4, "flies away\n"), (5, "flies away, broken"), (6, "is destroyed")]
)
async def test_a_disarming_save_costs_the_weapon_that_failed(table, points, fate):
    await spar(table, "disarming save", prod=f"Damage flat {points}", at="close")
    await table.say("@hal define weapon Stick: Strike Close, Threat Close, Fighting, Damage +0")
    await table.play("@hal as Vex char item add Stick\n@hal as Vex char item set Stick in hand")
    await acts(table, "Grix attack Vex")
    said = await table.say("@ann counter", 8, then=2)
    assert await table.statuses("Vex") == INJURED
    assert f"Stick {fate}" in f"{said.text}\n"


async def test_a_disarming_save_is_no_use_to_a_dodger(table):
    await spar(table, "disarming save", prod="Damage flat 5", gear=["Prod"])
    await prodded(table)
    assert "Dead" in await table.statuses("Vex")


@shows("dramatic-disheveling")
async def test_a_disheveling_trades_the_outfit_for_life_and_nerve(table):
    await spar(table, "dramatic disheveling", gear=["spacesuit"])
    await table.say("@hal status Vex +terrified")
    await table.say("@hal damage Vex fall 9", then=2)
    assert await table.statuses("Vex") == {"Hurt", "Injured", "Down"}
    assert (await table.say("@hal damage Vex 1", then=5)).sides("soak") == [8]


async def test_a_disheveling_is_offered_for_mere_panic_only_on_request(table):
    await spar(table, "dramatic disheveling", prod="Damage flat 2")
    assert not (await prodded(table)).choices
    await table.play("@hal status Vex -hurt\n@ann auto dramatic disheveling ask")
    await table.press("ann", await prodded(table), "Dramatic Disheveling")
    assert await table.statuses("Vex") == HURT
