"""Gifts for rays, exoskeletons, firearms, and hypergolic, primitive and scrounged weapons."""

import pytest

from tests.myriad.bare import bare
from tests.myriad.gifts.shows import case, shows


async def armed(arena, gift, *gear, foe=()):
    await arena.vex(*gear, gifts=[gift])
    await arena.grix(*foe)


async def hit(arena, words="", dice=2):
    """An attack of this many dice scores one success on Grix, and every other die shows 2."""
    return await arena.shoot(f"Vex attack Grix {words}", 7, *[2] * (dice - 1), then=2)


async def gear_of(arena, name="Vex"):
    return (await arena.say(f"@hal sheet {name} gear")).text


@pytest.mark.parametrize(
    ("gift", "weapon", "damage", "status"),
    [
        case("hotshot", "raygun pistol", 4, "Burning"),
        case("hypergolic-burning", "hypergolic pistol", 5, "Burning"),
        case("hypergolic-smother", "hypergolic pistol", 6, "Hurt"),
        case("xenharmonic-cacophony", "xenharmonic carbine", 3, "Confused"),
        case("bullet-conservation", "semi-auto pistol", 2, "Hurt"),
        case("scrounge-overload", "zip pistol", 4, "Hurt"),
    ],
)
async def test_a_declared_gift_changes_the_hit_of_its_own_kind_of_weapon(
    arena, gift, weapon, damage, status
):
    await arena.vex(weapon, "crossbow", gifts=[gift])
    await arena.grix("carbide")
    name = gift.replace("-", " ")
    assert "does nothing" in (await arena.refuse(f"@ann attack Grix with crossbow {name}")).text
    said = await hit(arena, name)
    assert f"Damage {damage - 1} " in said.text  # Carbide stops a point.
    assert status in await arena.statuses("Grix")


@shows("hotshot")
async def test_hotshot_overheats_a_cool_ray_and_needs_one(arena):
    await armed(arena, "hotshot", "raygun pistol")
    await arena.shoot("Vex attack Grix hotshot", 2, 2, 8)
    assert await arena.heat("Vex") == {"Raygun Pistol": "Over-Heated"}
    await arena.say("@ann heat raygun hot")
    await arena.new_turn("Vex")
    assert "must be Cool" in (await arena.refuse("@ann attack Grix hotshot")).text


async def test_hotshot_works_on_a_counter(arena):
    await armed(arena, "hotshot", "raygun pistol", foe=["crossbow"])
    await arena.shoot("Grix attack Vex")
    assert "Damage 4 " in (await arena.say("@ann counter hotshot", 2, 7, then=2)).text


@shows("chain-reaction")
async def test_chain_reaction_sweeps_as_far_as_the_ray_reaches(arena):
    await arena.vex("raygun pistol", gifts=["chain reaction", "hotshot"])
    await arena.grix()
    await bare(arena, "Hob")
    await arena.say("@hal range Grix Hob medium")
    await arena.refuse("@ann attack Grix chain reaction hotshot")
    await hit(arena, "chain reaction")
    assert await arena.heat("Vex") == {"Raygun Pistol": "Over-Heated"}
    assert "Damage 3 to Hob" in (await arena.say("@ann sweep Hob", 7, then=2)).text


async def test_chain_reaction_sweeps_on_from_a_counter(arena):
    await armed(arena, "chain reaction", "raygun pistol", foe=["crossbow"])
    await bare(arena, "Hob")
    await arena.shoot("Grix attack Vex")
    said = await arena.say("@ann counter chain reaction", 2, 7, then=2)
    assert "to Hob" in (await arena.press("ann", said, "Sweep", 7, then=2)).text


@shows("conservation-of-energy")
async def test_conservation_of_energy_cools_after_a_shot_and_again_as_the_round_ends(arena):
    await armed(arena, "conservation of energy", "raygun pistol")
    assert (await arena.say("@ann attack Grix", 2, 2, 8, 3)).sides("cool-down") == [6]
    assert await arena.heat("Vex") == {"Raygun Pistol": "Hot"}
    await arena.say("@hal next", 4)
    assert await arena.heat("Vex") == {"Raygun Pistol": "Cool"}


@shows("concord-cool-down")
@pytest.mark.parametrize(("item", "dice"), [("raygun pistol", [8]), ("exciplex-β", [8, 8])])
async def test_concord_cool_down_grows_every_cool_down_die(arena, item, dice):
    await armed(arena, "concord cool-down", item)
    await arena.say(f"@ann heat {item} hot")
    assert (await arena.say("@hal next", then=2)).sides("cool-down") == dice


@shows("exoskeleton-fighting")
@pytest.mark.parametrize(("outfit", "bonus"), [("amplifier", True), ("aramid", False)])
async def test_exoskeleton_fighting_adds_a_d8_to_attacks_in_the_suit(arena, outfit, bonus):
    await armed(arena, "exoskeleton fighting", "machete", outfit, foe=["machete"])
    await arena.say("@hal range close")
    await arena.shoot("Grix attack Vex")
    assert (await arena.say("@ann counter", 2, 2, 7, then=2)).sides("counter") == [8, 8]
    assert (("Exoskeleton Fighting", 8) in (await hit(arena)).sources("attack")) == bonus


@shows("exoskeleton-lifting")
async def test_exoskeleton_lifting_bears_two_burdens_until_it_is_exhausted(arena):
    await armed(arena, "exoskeleton lifting", "amplifier", "net gun")
    assert await arena.statuses("Vex") == set()
    await arena.say("@hal damage Vex 1", then=2)
    await arena.say("@ann claim exoskeleton lifting")
    assert "Overburdened" in await arena.statuses("Vex")


@shows("exoskeleton-stabilizer")
@pytest.mark.parametrize(("outfit", "reels"), [("amplifier", False), ("aramid", True)])
async def test_exoskeleton_stabilizer_steadies_a_heavy_weapon(arena, outfit, reels):
    await armed(arena, "exoskeleton stabilizer", "crossbow", outfit)
    await arena.say("@ann char item mod heavy weapon to crossbow")
    await arena.shoot("Vex attack Grix", 2, then=8)
    assert ("Reeling" in await arena.statuses("Vex")) == reels


async def strain(arena, gift):
    await arena.vex("amplifier", gifts=[gift])
    await arena.say("@hal damage Vex 1", then=2)
    await arena.say(f"@ann claim {gift}")
    assert "Hurt" not in await arena.statuses("Vex")
    await arena.say("@hal fight end")
    assert await arena.exhausted("Vex")


@pytest.mark.parametrize("gift", ["fighting", "lifting", "stabilizer"])
async def test_an_exoskeleton_gift_takes_a_point_of_damage_and_a_spare_to_fix(arena, gift):
    await strain(arena, f"exoskeleton {gift}")
    assert "Spare" in (await arena.refuse("@ann fix")).text
    await arena.say("@ann char item add mechanical spare parts")
    await arena.say("@ann fix", then=6)
    assert not await arena.exhausted("Vex")
    assert (await arena.sheet("Vex"))["items"] == ["Amplifier"]


async def test_an_exoskeleton_gift_is_broken_only_in_the_suit_that_took_the_blow(arena):
    await strain(arena, "exoskeleton fighting")
    await arena.say("@ann char item add battle suit")
    await arena.say("@ann equip battle suit")
    assert not await arena.exhausted("Vex")
    await arena.say("@ann equip amplifier")
    assert await arena.exhausted("Vex")


@shows("bullet-conservation")
@pytest.mark.parametrize(("second", "damage"), [(2, 3), (7, 5)])
async def test_bullet_conservation_keeps_critical_and_spends_nothing(arena, second, damage):
    await arena.say(
        "@hal define weapon Gat: Strike Long, Speed Mind, Damage +3 #Critical, Firearm, Cap: High"
    )
    await armed(arena, "bullet conservation", "Gat")
    said = await arena.say("@ann attack Grix bullet conservation", 7, second, then=2)
    assert f"Damage {damage} " in said.text
    assert "Capacity High" in said.text


@shows("rapid-fire-replay")
async def test_a_replay_of_a_conserved_shot_costs_one_step_and_stays_flat(arena):
    await arena.vex("semi-auto pistol", gifts=["bullet conservation", "rapid fire replay"])
    await arena.grix()
    await arena.say("@ann attack Grix bullet conservation", 2, 2, 8)
    said = await arena.say("@ann claim rapid fire replay", 7, 7, 2, then=2)
    assert "Damage 2 " in said.text
    assert "Capacity Low" in said.text


@pytest.mark.parametrize(("weapon", "replays"), [("magnum pistol", 1), ("semi-auto pistol", 2)])
async def test_rapid_fire_replays_once_on_low_and_twice_on_high(arena, weapon, replays):
    await armed(arena, "rapid fire replay", weapon)
    said = await arena.say("@ann attack Grix", 2, 2, 8)
    for _ in range(replays):
        said = await arena.press("ann", said, "Rapid", 2, 2, 8)
    assert "dodges" in said.text
    assert "empty" in said.text


async def test_a_hypergolic_weapon_gives_up_its_sweep_for_only_one_gift(arena):
    await arena.vex("hypergolic pistol", gifts=["hypergolic burning", "hypergolic smother"])
    await arena.grix()
    await bare(arena, "Hob")
    await arena.refuse("@ann attack Grix hypergolic burning hypergolic smother")
    await hit(arena, "hypergolic burning")
    await arena.refuse("@ann sweep Hob")


@shows("hypergolic-fail-safe")
async def test_the_fail_safe_fires_through_a_glitch_and_the_die_still_decays(arena):
    await armed(arena, "hypergolic fail-safe", "hypergolic pistol")
    await arena.refuse("@ann attack Grix hypergolic fail-safe")
    asked = await arena.say("@ann attack Grix", 7, 1, 2)
    said = await arena.press("ann", asked, "Hypergolic", then=2)
    assert "decays to d6" in said.text
    assert "Damage 4 " in said.text


async def burn_out(arena):
    await armed(arena, "hypergolic fail-safe", "hypergolic pistol", foe=["crossbow"])
    for _ in range(3):
        await arena.shoot("Vex attack Grix", 7, 1, 2)
        await arena.say("@ann pass")


async def test_the_fail_safe_counters_with_a_weapon_whose_decay_die_is_gone(arena):
    await burn_out(arena)
    asked = await arena.shoot("Grix attack Vex")
    assert "Damage 4 to Grix" in (await arena.press("ann", asked, "Counter", 2, 7, then=2)).text
    assert await arena.exhausted("Vex") == ["Hypergolic Fail-Safe"]


async def test_the_fail_safe_fires_a_weapon_whose_decay_die_is_gone(arena):
    await burn_out(arena)
    await arena.new_turn("Vex")
    await arena.refuse("@ann attack Grix")
    assert "Damage 4 " in (await hit(arena, "hypergolic fail-safe", dice=1)).text
    assert await arena.exhausted("Vex") == ["Hypergolic Fail-Safe"]


@shows("solar-afterburn")
async def test_afterburn_strips_an_outfit_before_damage_until_it_is_repaired(arena):
    await armed(arena, "solar afterburn", "hypergolic pistol", foe=["spacesuit"])
    assert "Damage 4 " in (await hit(arena, "solar afterburn")).text
    assert "burned through" in await gear_of(arena, "Grix")
    await arena.play("@hal fight end\n@hal status Grix -dying -unconscious -down")
    while "burned through" in await gear_of(arena, "Grix"):
        await arena.say("@hal as Grix repair spacesuit +4d8", then=8)
    await arena.refuse("@hal as Grix repair spacesuit")


async def test_a_sealed_outfit_is_proof_against_scorching_without_afterburn(arena):
    await armed(arena, "solar afterburn", "hypergolic pistol", foe=["spacesuit"])
    assert "Damage 2 " in (await hit(arena)).text


@pytest.mark.parametrize(
    ("gift", "weapon", "faction"),
    [
        ("solar afterburn", "hypergolic pistol", "Solar Creed"),
        ("remanence xen-rupture", "xenharmonic pistol", "Remanence"),
    ],
)
async def test_an_insider_has_a_d12_against_the_factions_secret(arena, gift, weapon, faction):
    await arena.vex(weapon, gifts=[gift])
    await arena.grix(gifts=[f"insider {faction}"])
    assert (await arena.shoot("Vex attack Grix", 2, 2, then=8)).sides("dodge") == [8]
    assert (await arena.shoot(f"Vex attack Grix {gift}", 2, 2, then=8)).sides("dodge") == [12, 8]


@shows("primitive-counter")
@pytest.mark.parametrize(("weapon", "offered"), [("primitive maul", True), ("axe", False)])
async def test_primitive_counter_claims_a_d12_after_the_roll(arena, weapon, offered):
    await armed(arena, "primitive counter", weapon, foe=["crossbow"])
    await arena.say("@hal range close")
    await arena.shoot("Grix attack Vex")
    await arena.say("@ann counter", 5, then=2)
    said = await arena.attempt("@ann claim primitive counter", 12, then=2)
    assert said.ok == offered
    assert ("Hurt" in await arena.statuses("Grix")) == offered


@shows("primitive-replay")
async def test_primitive_replay_has_both_sides_roll_again_once(arena):
    await armed(arena, "primitive replay", "primitive flatbow")
    asked = await arena.say("@ann attack Grix", 2, 2, 8)
    assert "Damage 4 " in (await arena.press("ann", asked, "Primitive", 7, then=2)).text
    assert await arena.exhausted("Vex") == ["Primitive Replay"]


@shows("primitive-smash")
@pytest.mark.parametrize(("dodge", "left"), [(2, []), (8, ["Primitive Flatbow"])])
async def test_primitive_smash_adds_three_and_breaks_the_weapon_on_a_hit(arena, dodge, left):
    await armed(arena, "primitive smash", "primitive flatbow")
    said = await arena.say("@ann attack Grix primitive smash", 7, 2, dodge, then=2)
    assert ("Damage 7 " in said.text) == (not left)
    assert (await arena.sheet("Vex"))["items"] == left


@pytest.mark.parametrize(
    ("gift", "weapon"),
    [case("primitive-vulnerability", "primitive club"), case("dividing-power", "power cutter")],
)
@pytest.mark.parametrize("fits", [True, False])
async def test_a_hit_with_the_right_weapon_leaves_its_target_vulnerable(arena, gift, weapon, fits):
    await armed(arena, gift.replace("-", " "), weapon if fits else "machete")
    await hit(arena, "at close")
    assert ("Vulnerable" in await arena.statuses("Grix")) == fits


@shows("improved-breakdown")
@pytest.mark.parametrize(
    ("weapon", "dice"), [("zip pistol", [10, 8]), ("hypergolic pistol", [8, 8])]
)
async def test_improved_breakdown_grows_only_breakdown_dice(arena, weapon, dice):
    await armed(arena, "improved breakdown", weapon)
    assert (await hit(arena)).sides("attack") == dice


async def test_improved_breakdown_grows_an_outfits_die_too(arena):
    await arena.vex("scrap", gifts=["improved breakdown"])
    assert "unharmed" in (await arena.say("@hal damage Vex 1", 10)).text


async def test_an_overload_doubles_every_breakdown_die_and_any_one_breaks_it(arena):
    await arena.say(
        "@hal define weapon Rig: Strike Long, Speed Mind, Damage flat 2, Breakdown d8 d6, Scrounge"
    )
    await armed(arena, "scrounge overload", "Rig")
    said = await arena.say("@ann attack Grix scrounge overload", 7, 2, 2, 2, 2, 1, 2)
    assert sorted(s for name, s in said.sources("attack") if name == "Breakdown") == [6, 6, 8, 8]
    assert "breaks down" in said.text


@shows("scrounge-decap")
@pytest.mark.parametrize(("face", "outcome"), [(2, "reloads"), (1, "breaks down")])
async def test_a_decap_reloads_for_no_action_or_breaks_the_weapon(arena, face, outcome):
    await armed(arena, "scrounge decap", "zip pistol")
    await arena.refuse("@ann invoke scrounge decap")
    fired = await arena.say("@ann attack Grix", 2, 2, 8)
    assert outcome in (await arena.press("ann", fired, "Scrounge Decap", face)).text
    assert ("empty" in await gear_of(arena)) == (face == 1)


@shows("concord-synth-upgrade")
async def test_the_synth_upgrade_sees_through_concealment_until_it_takes_a_blow(arena):
    await armed(arena, "concord synth upgrade", "semi-auto pistol")
    await arena.say("@hal concealment Grix total")
    assert (await arena.shoot("Vex attack Grix", 2, 2, then=8)).sides("dodge") == [8]
    await arena.say("@hal damage Vex 1", then=2)
    await arena.say("@ann claim concord synth upgrade")
    assert "Hurt" not in await arena.statuses("Vex")
    assert (await arena.shoot("Vex attack Grix", 2, 2, then=8)).sides("dodge") == [12, 8]


async def test_the_synth_upgrade_intercepts_signals_for_a_control_action(arena):
    await arena.vex(gifts=["concord synth upgrade"])
    said = await arena.say("@ann invoke concord synth upgrade intercept", then=5)
    assert said.sides() == [8, 8, 8]
    await arena.refuse("@ann control")


@shows("latroducta-venom")
@pytest.mark.parametrize(
    ("insider", "soak"), [([], [8, 8]), (["insider Malmignatti"], [12, 12, 8, 8])]
)
async def test_venom_adds_two_and_finishes_after_a_bite(arena, insider, soak):
    await arena.vex(gifts=["rhax bite", "latroducta venom"])
    await arena.grix(gifts=insider)
    await arena.say("@hal status Grix +vulnerable")
    said = await arena.press("ann", await hit(arena, "with rhax bite at close"), "Latro", then=2)
    assert "Damage 10 " in said.text
    assert said.sides("soak") == soak


@pytest.mark.parametrize(("face", "poisoned"), [(4, True), (3, False)])
async def test_venom_poisons_a_load_of_ammunition_in_an_hour(arena, face, poisoned):
    await armed(arena, "latroducta venom", "semi-auto pistol")
    assert not (await hit(arena)).choices
    await arena.refuse("@ann invoke latroducta venom")
    await arena.say("@hal fight end")
    await arena.say("@ann invoke latroducta venom", then=face)
    assert ("Poison Rounds" in await gear_of(arena)) == poisoned
    assert not await arena.exhausted("Vex")
