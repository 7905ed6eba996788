"""What modifications and attachments do in an attack."""

import pytest

from tests.myriad.bare import bare


async def modified(arena, part, weapon, *gear, **more):
    await arena.vex(weapon, *gear, **more)
    await arena.say(f"@ann char item mod {part} to {weapon}")
    await arena.grix()


async def test_armor_spikes_are_always_ready_and_roll_the_armor_dice(arena):
    await modified(arena, "armor spikes", "reinforced")
    said = await arena.say("@ann attack Grix with armor spikes at close", 7, then=2)
    assert said.sides("attack") == [8, 6, 6]
    assert "Damage 2 " in said.text
    await arena.say("@ann guard")


async def test_an_attachment_works_only_when_fitted_and_is_ready_with_its_bearer(arena):
    await arena.duel("crossbow", "shotgun attachment", "raygun attachment")
    assert "not fitted" in (await arena.refuse("@ann attack Grix with shotgun attachment")).text
    await arena.say("@ann char item mod shotgun attachment to crossbow")
    second = await arena.refuse("@ann char item mod raygun attachment to crossbow")
    assert "already has an attachment" in second.text
    assert (
        "Damage 3 " in (await arena.say("@ann attack Grix with shotgun attachment", 7, then=2)).text
    )
    await arena.say("@ann guard")


async def test_an_attachment_is_drawn_with_a_bearer_that_is_not_in_hand(arena):
    await arena.duel("knife", "crossbow")
    await arena.say("@ann char item mod shotgun attachment to crossbow")
    await arena.say("@ann attack Grix with shotgun attachment", 7, then=2)
    await arena.refuse("@ann guard")


async def test_a_weapon_on_a_waldo_is_ready_while_the_suit_works(arena):
    await modified(arena, "waldo turret", "amplifier", "magnum pistol")
    await arena.say("@ann char item mod magnum pistol to amplifier")
    await arena.play(
        "@hal as Grix char item add crossbow\n@hal as Grix char item set crossbow in hand"
    )
    assert "Magnum" in str((await arena.shoot("Grix attack Vex with crossbow")).choices)
    await arena.say("@ann dodge", 2, then=8)
    await arena.play(
        "@ann char item set amplifier broken\n@hal as Grix char item set crossbow loaded"
    )
    assert not (await arena.shoot("Grix attack Vex", 2, then=8)).choices


async def test_a_recoil_damper_adds_a_d8_from_the_second_target_on(arena):
    await modified(arena, "recoil damper", "military pistol")
    await bare(arena, "Hob")
    assert (await arena.say("@ann attack Grix", 7, then=2)).sides("attack") == [8, 8]
    assert (await arena.say("@ann sweep Hob", 7, then=2)).sides("attack") == [8, 8, 8]


async def test_a_guided_rocket_needs_an_aim_and_ignores_cover(arena):
    await arena.vex("microjet pistol", "guided rocket")
    await arena.grix("crossbow")
    await arena.say("@ann reload microjet pistol with guided rocket")
    await arena.say("@hal cover Grix hard")
    assert "aim" in (await arena.refuse("@ann attack Grix")).text
    assert (await arena.shoot("Grix attack Vex", 2, 8)).roll("dodge")
    await arena.play("@hal next\n@hal next\n@ann aim Grix")
    assert (await arena.say("@ann attack Grix", 7, then=2)).sides("dodge") == [8]


@pytest.mark.parametrize("dodge", [2, 8])
async def test_a_heavy_weapon_sends_its_user_reeling_hit_or_miss(arena, dodge):
    await modified(arena, "heavy weapon", "crossbow")
    said = await arena.say("@ann attack Grix", 7, dodge, then=2)
    assert ("Damage 5 " in said.text) == (dodge == 2)
    assert "Reeling" in await arena.statuses("Vex")


async def test_an_impact_fuse_needs_a_launcher_and_adds_one_to_the_target_aimed_at(arena):
    await arena.duel("grenade launcher", "fragmentation grenade")
    await bare(arena, "Hob")
    await arena.play("""
        @ann char item mod impact fuse to fragmentation grenade
        @hal range Vex Grix short
        @ann aim Grix
    """)
    assert "launcher" in (await arena.refuse("@ann attack Grix with fragmentation grenade")).text
    said = await arena.say("@ann attack Grix", 7, then=2)
    assert "Damage 4 to Grix" in said.text
    assert "Damage 3 to Hob" in said.text


async def test_a_gatling_attack_takes_a_control_action_and_adds_2d8(arena):
    await modified(arena, "gatling conversion", "semi-auto pistol")
    assert (await arena.say("@ann attack Grix", 7, then=2)).sides("attack") == [8] * 4
    await arena.refuse("@ann guard")


@pytest.mark.parametrize(("action", "counters"), [("control", True), ("guard", False)])
async def test_a_gatling_counters_only_after_a_control_action(arena, action, counters):
    await arena.vex("chain gun")
    await arena.grix("crossbow")
    await arena.say(f"@ann {action}")
    assert ("Chain Gun" in str((await arena.shoot("Grix attack Vex", then=8)).choices)) == counters


async def test_a_peace_bound_weapon_does_not_work(arena):
    await modified(arena, "peace-binding conversion", "magnum pistol")
    assert "peace-bound" in (await arena.refuse("@ann attack Grix with magnum pistol")).text


@pytest.mark.parametrize(("action", "dice"), [("aim Grix", [6, 6]), ("guard", [6])])
async def test_a_polarizer_adds_a_d6_to_the_next_cool_down_after_an_aimed_shot(arena, action, dice):
    await modified(arena, "paraelectric polarizer", "raygun pistol")
    await arena.say(f"@ann {action}")
    await arena.say("@ann attack Grix", then=2)
    assert (await arena.say("@hal next", then=2)).sides("cool-down") == dice
    assert (await arena.say("@hal next", then=2)).sides("cool-down") == [6]


@pytest.mark.parametrize("launcher", [[], ["grenade launcher"]])
async def test_a_radio_detonator_plants_and_an_ally_sets_it_off_for_bonus_damage(arena, launcher):
    await arena.duel(*launcher, "fragmentation grenade")
    await bare(arena, "Bo", "bob")
    await arena.say("@ann char item mod radio detonator to fragmentation grenade")
    await arena.say("@hal range short")
    await arena.refuse("@bob detonate")
    await arena.say("@ann attack Grix", then=4)
    assert await arena.statuses("Grix") == set()
    assert "Fragmentation Grenade" not in (await arena.sheet("Vex"))["items"]
    await arena.refuse("@ann detonate")
    said = await arena.say("@bob detonate", 7, then=2)
    assert said.sides("attack") == [8]
    assert "Damage 4 to Grix" in said.text


async def test_an_explosive_that_is_badly_planted_cannot_be_set_off(arena):
    await modified(arena, "radio detonator", "fragmentation grenade")
    await arena.say("@ann attack Grix", then=3)
    await arena.new_turn("Vex")
    await arena.refuse("@ann detonate")


@pytest.mark.parametrize(("action", "tactics"), [("aim Grix", True), ("guard", False)])
async def test_smart_sighting_flanks_a_target_that_is_aimed_at(arena, action, tactics):
    await modified(arena, "smart sighting", "crossbow")
    await arena.say(f"@ann {action}")
    said = await arena.say("@ann attack Grix", 7, then=2)
    assert len(said.sides("attack")) == (3 if tactics else 1)


@pytest.mark.parametrize(
    ("action", "band", "dice"),
    [("aim Grix", "medium", [8]), ("aim Grix", "long", [8, 8]), ("guard", "medium", [12])],
)
async def test_telescopic_sighting_makes_range_dice_d8s_when_aimed(arena, action, band, dice):
    await modified(arena, "telescopic sighting", "crossbow")
    await arena.say(f"@ann {action}")
    said = await arena.say(f"@ann attack Grix at {band}", 7, then=2)
    assert said.sides("dodge") == [*dice, 8]


@pytest.mark.parametrize("sight", ["smart sighting", "telescopic sighting"])
async def test_a_sight_adds_a_band_only_when_aimed(arena, sight):
    await modified(arena, sight, "magnum pistol")
    await arena.refuse("@ann attack Grix at long")
    await arena.say("@ann aim Grix")
    assert (await arena.say("@ann attack Grix at long", 7, then=2)).roll("soak")


async def test_a_spring_loaded_weapon_fires_once_to_medium_with_a_breakdown_die(arena):
    await modified(arena, "spring-loaded", "machete")
    assert (await arena.shoot("Vex attack Grix at close", 2, 2, 8)).sides("attack") == [8, 8]
    await arena.new_turn("Vex")
    await arena.refuse("@ann attack Grix at long")
    said = await arena.shoot("Vex attack Grix at medium", 2, 2, 2, then=8)
    assert ("Breakdown", 8) in said.sources("attack")
    await arena.new_turn("Vex")
    assert "empty" in (await arena.refuse("@ann attack Grix with machete at close")).text


async def test_a_spring_loaded_weapon_threatens_to_short_range_with_its_shot(arena):
    await modified(arena, "spring-loaded", "machete")
    await arena.play(
        "@hal as Grix char item add crossbow\n@hal as Grix char item set crossbow in hand"
    )
    await arena.shoot("Grix attack Vex at short")
    said = await arena.say("@ann counter", 2, 7, then=2)
    assert ("Breakdown", 8) in said.sources("counter")
    assert "Machete: empty" in said.text
