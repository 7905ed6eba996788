"""Attack, defence and damage."""

import pytest

from bot.tristat.attack.modifiers import crowd_penalty
from tests.scenes import Table

HIT, MISS, FAIL = (2, 3), (6, 5), (6, 6)
PISTOL = "@ann char item add medium pistol"


async def health(table, name):
    return (await table.say("@hal tracker")).data["combatants"][name]["health"]


async def test_a_pistol_deals_its_percentage_and_acv_less_armour(duel):
    table = await duel(kit=[PISTOL, "@hal char item add soft body armour"])
    shot = await table.say("@ann attack Ogre", *HIT, *FAIL, 2, 3)
    assert [roll["kind"] for roll in shot.rolls] == ["attack", "defence", "damage"]
    assert "75% of 10, ACV +5" in shot.text
    assert await health(table, "Ogre") == 50 - 5


async def test_a_critical_has_no_defence_and_no_damage_roll(duel):
    table = await duel(kit=[PISTOL])
    assert "critical hit, 25 damage" in (await table.say("@ann attack Ogre", 1, 1)).text


async def test_a_bare_fist_deals_acv_unrolled(duel):
    table = await duel()
    assert ": 5 damage" in (await table.say("@ann attack Ogre", *HIT, *FAIL)).text


async def test_a_force_field_comes_before_armour_and_is_battered_down(duel):
    table = await duel(
        "body 9 mind 9 soul 9; special attack 3", "force field 2; armour 2", die="d10"
    )
    blast = await table.say("@ann attack Ogre", *HIT, 10, 10, 4, 4)
    assert "no damage" in blast.text
    assert "loses a Level" in blast.text
    assert "14 damage" in (await table.say("@hal damage Ogre 54")).text
    await table.say("@hal next round", then=1)
    await table.say("@hal allow as Ogre field up")
    assert "14 damage" in (await table.say("@hal damage Ogre 54")).text


async def test_the_defender_is_asked_in_one_message_across_a_restart(duel, store):
    table = await duel(kit=["@ann char item add broadsword"])
    await table.say("@ann done")
    asked = await table.say("@hal as Ogre attack Kira", *HIT)
    assert asked.choices == ["dodge", "parry", "block", "take it"]
    table = Table(store)
    assert not (await table.press("eve", asked, "Dodge")).ok
    await table.refuse("@hal next")
    answered = await table.press("ann", asked, "Dodge", 1, 2)
    assert answered.text.startswith("Ogre attacks Kira with Unarmed: dodged")
    assert answered.answer.said[0].reply.topic == asked.answer.said[0].reply.topic
    assert not (await table.press("ann", asked, "Take it")).ok


@pytest.mark.parametrize(
    ("extra", "values"), [("", [3, -1, -5, -9]), ("extra defences 3", [3, 3, 3, 3, -1])]
)
async def test_further_defences_cost_four_each(duel, extra, values):
    table = await duel(ogre=extra)
    for value in values:
        blow = await table.say("@hal allow as Kira attack Ogre", *HIT, *FAIL)
        assert blow.roll("defence")["target"] == value


async def test_a_block_is_easier_but_only_stops_its_rating(duel):
    table = await duel(ogre="massive damage 2")
    await table.say("@hal allow as Ogre attack Kira", *HIT)
    await table.refuse("@ann parry")
    blocked = await table.say("@ann block rating 8", 2, 3, 1, 1)
    assert blocked.roll("defence")["target"] == 5
    assert await health(table, "Kira") == 50 - (25 - 8)


@pytest.mark.parametrize("line", ["@ann away", "@ann auto defend", "@hal defend"])
async def test_an_open_attack_need_not_wait_for_its_target(duel, line):
    table = await duel()
    await table.say("@hal allow as Ogre attack Kira", *HIT)
    assert "dodged" in (await table.say(line, 1, 2)).text


async def test_an_ally_can_defend_for_the_target(duel):
    table = await duel()
    await table.play("@bob char new Bo body 8 mind 8 soul 8\n@bob join")
    await table.say("@hal allow as Ogre attack Kira", *HIT)
    saved = await table.say("@bob protect Kira", 2, 2)
    assert saved.roll("defence", "Bo")["target"] == 4
    assert "dodged" in saved.text


@pytest.mark.parametrize(
    ("sheet", "words", "modifier"),
    [
        ("", "vital", -8),
        ("accuracy", "vital", -6),
        ("accuracy", "far", -2),
        ("", "very far", -8),
        ("", "gap", -4),
        ("", "disarm", -8),
        ("", "with fist disarm", -4),
        ("", "with fist touch", 6),
        ("", "total", 2),
        ("", "trick 6", -6),
        ("", "sprinting", -4),
        ("steady hand", "riding fast driving", -4),
        ("", "speed 1000 cover 4 +1", -9),
        ("", "with medium pistol and fist", -8),
        ("two weapons", "with medium pistol and fist", -6),
    ],
)
async def test_options_move_the_check_value(duel, sheet, words, modifier):
    table = await duel(sheet, kit=[PISTOL])
    made = await table.say(f"@ann attack Ogre {words}", then=6)
    assert made.roll("attack")["target"] == 5 + modifier


async def test_an_unknown_or_second_called_shot_is_refused(duel):
    table = await duel()
    assert "Did you mean vital" in (await table.refuse("@ann attack Ogre vitol")).text
    await table.refuse("@ann attack Ogre vital gap")


async def test_aim_and_total_defence_carry_into_the_next_round(duel):
    table = await duel(kit=[PISTOL])
    await table.play("@ann aim at Ogre\n@hal as Ogre guard")
    await table.say("@hal next", 4, 4, 1, 1)
    shot = await table.say("@ann attack Ogre", *HIT, 2, 3)
    assert [roll["target"] for roll in shot.rolls] == [7, 5]


async def test_one_swing_at_several_is_harder_and_two_ranks_lighter(duel):
    table = await duel("body 9 mind 9 soul 9; massive damage 4", die="d10")
    await table.say("@hal spawn 3 Thug body 9 mind 9 soul 9")
    swing = await table.say("@ann attack Thug 1-2", *HIT, 10, 10, 9, 9, 10, 10, 9, 9)
    assert swing.text.count(": 9 damage") == 2
    swing = await table.say("@hal allow as Kira attack Thugs", *MISS)
    assert swing.roll("attack")["target"] == 9 - 8


def test_much_weaker_targets_cost_less_or_nothing():
    assert crowd_penalty(200, [50] * 5 + [125, 175, 175]) == -10


async def test_a_knockout_blow_deals_a_tenth(duel):
    table = await duel("body 10 mind 10 soul 10; massive damage 3")
    await table.refuse("@ann attack Ogre knockout")
    blow = await table.say("@ann attack Ogre knockout unaware", 1, 3, 1, 1, *FAIL)
    assert blow.roll("attack")["target"] == 4
    assert await health(table, "Ogre") == 46
    assert await table.statuses("Ogre") == {"Unconscious"}


async def test_a_combined_attack_pools_its_damage_against_one_defence(duel):
    table = await duel(ogre="armour 1")
    await table.play("@bob char new Bo body 8 mind 8 soul 8\n@bob join")
    await table.play("@hal initiative Bo is 13\n@bob combine Kira")
    blow = await table.say("@ann attack Ogre combined", 1, 2, 3, 3, *FAIL)
    assert [roll["target"] for roll in blow.rolls] == [3, 6, 1]
    assert await health(table, "Ogre") == 50 - (5 + 8 - 10)


async def test_a_combination_doubles_the_sum_and_costs_energy(duel):
    table = await duel(
        "special attack 1; combination attack 2", "tough 6", first="@hal table set energy on"
    )
    for who, name, level in (("bob", "Bo", 3), ("cy", "Cy", 1), ("di", "Di", 1)):
        await table.say(f"@{who} char new {name} body 5 mind 5 soul 5, combination attack 2")
        await table.play(f"@{who} char set special attack {level}\n@{who} join")
        await table.say(f"@hal initiative {name} is 13")
    await table.say("@bob combine Kira")
    blow = await table.say("@ann attack Ogre combination", *HIT, *FAIL, 1, 1)
    assert "100% of 160" in blow.text
    await table.play("@hal allow as Bo combine Kira\n@cy combine Kira\n@di combine Kira")
    await table.say("@hal allow as Kira attack Ogre combination", *MISS)
    assert "Energy 42/50" in (await table.say("@cy status")).text


async def test_auto_fire_hits_by_its_margin_with_bonuses_once(duel):
    gun = "body 6 mind 6 soul 6; special attack 4 auto-fire; special ranged attack 1"
    table = await duel(gun)
    burst = await table.say("@ann attack Ogre", 2, 3, *FAIL, 1, 1)
    assert burst.roll("attack")["target"] == 7
    assert await health(table, "Ogre") == 50 - (26 + 20)


@pytest.mark.parametrize(("level", "modifier"), [(4, 0), (1, 3)])
async def test_incapacitating_is_resisted_at_four_less_its_level(duel, level, modifier):
    table = await duel(f"special attack {level} incapacitating no damage")
    blow = await table.say("@ann attack Ogre", *HIT, *FAIL, 1, 1, *FAIL)
    assert blow.roll("check")["target"] == 5 + modifier
    assert await table.statuses("Ogre") == {"Incapacitated"}


@pytest.mark.parametrize(
    ("attack", "protection", "lost"),
    [
        ("7 penetrating armour 3", "armour 10", 85 - 40),
        ("8 penetrating force field 5", "force field 6", 65 - 20),
        ("1 low penetration", "armour 1", 45 - 30),
        ("1 low penetration", "", 45),
    ],
)
async def test_penetration_shifts_protection_by_twenty(duel, attack, protection, lost):
    table = await duel(f"special attack {attack}", protection)
    await table.say("@ann attack Ogre", *HIT, *FAIL, 1, 1)
    assert await health(table, "Ogre") == 50 - lost


@pytest.mark.parametrize(("level", "depth"), [(3, 2), (5, 8)])
async def test_a_quake_doubles_in_depth(duel, level, depth):
    table = await duel(f"special attack {level} quake")
    assert f"{depth} m deep" in (await table.say("@ann attack Ogre", *HIT, *FAIL, 1, 1)).text


async def test_dodging_an_area_effect_only_drops_ranks(duel):
    table = await duel("special attack 3 area effect")
    await table.say("@hal spawn Thug")
    blast = await table.say("@ann attack Ogre and Thug", *HIT, then=1)
    assert "Ogre: 35 damage\nThug: 25 damage" in blast.text


async def test_burning_deals_a_tenth_for_five_rounds(duel):
    table = await duel("special attack 2 burning")
    await table.say("@ann attack Ogre", *HIT, *FAIL, 1, 1)
    for _ in range(6):
        await table.say("@hal next round", then=1)
    assert await health(table, "Ogre") == 50 - 25 - 5 * 2


async def test_a_drain_lowers_combat_values_but_not_health(duel):
    table = await duel("special attack 3 drain body no damage")
    await table.say("@ann attack Ogre", *HIT, *FAIL, 1, 1)
    assert (await table.say("@hal as Ogre attack Kira", *MISS)).roll()["target"] == 4
    assert await health(table, "Ogre") == 50


async def test_limited_shots_run_out_and_homing_returns_once(duel):
    table = await duel("special attack 2 homing limited shots 3")
    assert (await table.say("@ann attack Ogre", *MISS)).roll()["target"] == 9
    await table.say("@hal next round", 4, 4, 1, 1)
    assert "reload" in (await table.refuse("@ann attack Ogre")).text
    await table.say("@ann attack Ogre again", *MISS)
    await table.say("@hal next round", 4, 4, 1, 1)
    await table.refuse("@ann attack Ogre again")


async def test_a_tangle_stops_defences_until_it_is_cut(duel):
    table = await duel("special attack 1 tangle no damage")
    await table.say("@ann attack Ogre", *HIT, *FAIL, 1, 1)
    assert "5 Health" in (await table.say("@hal as Ogre escape")).text
    assert "no defence" in (await table.say("@hal allow as Kira attack Ogre with fist", *HIT)).text


async def test_damage_conversion_gives_points_for_each_twenty(duel):
    table = await duel("damage conversion 5; tough 3", "body 7 mind 7 soul 7; special attack 4")
    await table.say("@hal allow as Ogre attack Kira", *HIT)
    blow = await table.say("@ann take it", 1, 1)
    assert "87 damage" in blow.text
    assert "20 Character Points" in blow.text


async def test_knockback_is_the_rolled_damage_less_body(duel):
    table = await duel("superstrength 4", "body 6", first="@hal table set knockback on", die="d10")
    assert "back 14 m" in (await table.say("@ann attack Ogre", *HIT, 10, 10, 6, 6)).text


async def test_fixed_damage_and_a_narrower_defence(duel):
    first = "@hal table set damage fixed\n@hal table set defence margin"
    table = await duel(first=first, kit=[PISTOL])
    assert ": 7 damage" in (await table.say("@ann attack Ogre", 1, 2, 1, 2)).text


async def test_a_sword_snaps_when_armour_stops_five_times_its_rating(duel):
    table = await duel("superstrength 5", "armour 6", kit=["@ann char item add long sword"])
    assert "snaps" not in (await table.say("@ann attack Ogre", *HIT, *FAIL, 2, 2)).text
    assert "snaps" in (await table.say("@hal allow as Kira attack Ogre", *HIT, *FAIL, 1, 1)).text


@pytest.mark.parametrize(
    ("bullets", "lost"), [("hollow point", 25 - 16 + 5), ("armour piercing", 13)]
)
async def test_bullets_change_what_gets_through_armour(duel, bullets, lost):
    kit = [
        f"{PISTOL} with {bullets}",
        f"@ann equip medium pistol {bullets}",
        "@hal char item add soft body armour",
    ]
    table = await duel(kit=kit)
    await table.say("@ann attack Ogre", 1, 1)
    assert await health(table, "Ogre") == 50 - lost


@pytest.mark.parametrize("ogre", ["special attack 3 aura", "force field 3 offensive"])
async def test_touching_an_aura_or_an_offensive_field_hurts(duel, ogre):
    table = await duel(ogre=ogre)
    await table.say("@ann attack Ogre touch", *HIT, *FAIL)
    assert await health(table, "Kira") == 50 - 20


async def test_spines_hurt_a_wrestler_each_round(duel):
    table = await duel(ogre="spines")
    await table.say("@ann grab Ogre", *HIT, *FAIL)
    await table.say("@hal next round", then=2)
    assert await health(table, "Kira") == 50 - 5


async def test_a_linked_attack_follows_a_wound_past_armour(duel):
    table = await duel('special attack 3 "Venom" linked', "armour 1", kit=[PISTOL])
    await table.say("@ann attack Ogre plus Venom", *HIT, *FAIL, 1, 1, 1, 1)
    assert await health(table, "Ogre") == 50 - 5 - 20


async def test_a_regenerating_field_is_restored_by_an_action(duel):
    table = await duel("force field 3 regenerating")
    assert "1 damage" in (await table.say("@ann damage 41")).text
    await table.say("@ann field regenerate")
    assert "0 damage" in (await table.say("@ann damage 40")).text


async def test_a_disarmed_weapon_must_be_picked_up(duel):
    table = await duel(kit=[PISTOL])
    await table.say("@hal allow as Ogre attack Kira disarm +4", *HIT)
    assert "disarmed" in (await table.say("@ann take it", *FAIL)).text
    await table.refuse("@ann attack Ogre with medium pistol")
    assert "Medium Pistol ready" in (await table.say("@ann pick up")).text


@pytest.mark.parametrize(("grenade", "metres"), [("concussion", 6), ("tear gas", 3)])
async def test_a_grenade_tells_its_radius(duel, grenade, metres):
    table = await duel(kit=[f"@ann char item add {grenade} grenade"])
    blast = await table.say("@hal allow as Kira attack Ogre", *MISS)
    assert f"Area: {metres} m around Ogre" in blast.text
