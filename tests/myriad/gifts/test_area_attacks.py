"""Gifts for explosives, xenharmonic weapons and Disjunction."""

import pytest

from tests.myriad.bare import bare
from tests.myriad.gifts.shows import case, shows


async def crowd(arena, gifts, *gear, apart="near"):
    """Vex is at Short range from Grix and Hob, which adds a d8 to their dodges."""
    await arena.vex(*gear, gifts=gifts)
    await arena.grix()
    await bare(arena, "Hob")
    await arena.play(f"@hal range short\n@hal range Grix Hob {apart}")


@pytest.mark.parametrize(
    ("gift", "lowest", "other", "status"),
    [
        case("disjunction-atom-heart", "Penetrating Damage 4", "Penetrating Damage 2", "Hurt"),
        case("disjunction-demons-entropy", "Damage 6", "Damage 4", "Hurt"),
        case("disjunction-fire-hold", "Damage 6", "Damage 4", "Burning"),
        case("disjunction-mortal-coil", "Damage 3", "Damage 3", "Entangled"),
        case("disjunction-quantum-chaos", "Weak Penetrating Damage 6", "Damage 4", "Hurt"),
        case("disjunction-violent-arc", "Penetrating Damage 4", "Penetrating Damage 2", "Hurt"),
    ],
)
async def test_a_disjunction_is_one_roll_on_a_group_with_no_range_dice(
    arena, gift, lowest, other, status
):
    name = gift.replace("-", " ").replace("demons", "demon's")
    await crowd(arena, [name])
    await arena.refuse(f"@ann attack Grix with {name} at long")
    said = await arena.say(f"@ann attack Grix Hob with {name} at medium", 7, 7, 4, 3, then=2)
    assert said.sides("dodge") == [8]
    assert f"{lowest} to Hob" in said.text
    assert f"{other} to Grix" in said.text
    assert status in await arena.statuses("Grix")
    assert await arena.exhausted("Vex")


async def test_a_group_is_near_one_another(arena):
    await crowd(arena, ["disjunction atom heart"], apart="short")
    assert "Group" in (await arena.refuse("@ann attack Grix Hob with atom heart")).text


async def test_each_of_a_group_may_counter(arena):
    await crowd(arena, ["disjunction mortal coil"])
    for name in ("Grix", "Hob"):
        await arena.say(f"@hal as {name} char item add military pistol")
        await arena.say(f"@hal as {name} char item set military pistol in hand")
    said = await arena.say("@ann attack Grix Hob with mortal coil", 3, 3, 4, 2, 4, 2, then=2)
    assert said.text.count("to Vex") == 2


async def test_quantum_chaos_swaps_with_the_closest_of_those_it_overkills(arena):
    await crowd(arena, ["disjunction quantum chaos"])
    await arena.play("@hal range Vex Grix medium\n@hal status Grix Hob +vulnerable")
    said = await arena.say("@ann attack Grix Hob with quantum chaos", 7, 7, then=2)
    assert "Overkilled" in await arena.statuses("Grix") & await arena.statuses("Hob")
    assert "takes Hob's place" in said.text
    assert "Grix's place" not in said.text


@shows("disjunction-amplifier")
async def test_the_amplifier_claims_2d8_on_a_disjunction_and_on_nothing_else(arena):
    await crowd(arena, ["disjunction mortal coil", "disjunction amplifier"], "semi-auto pistol")
    assert not (await arena.shoot("Vex attack Grix", 2, 2, then=5)).choices
    asked = await arena.shoot("Vex attack Grix with mortal coil", 2, 2, 5)
    said = await arena.press("ann", asked, "Disjunction Amplifier", 7, 2, then=2)
    assert said.sides("attack") == [8] * 4
    assert "Entangled" in await arena.statuses("Grix")


@shows("disjunction-counter")
async def test_disjunction_counters_within_medium_even_while_reeling(arena):
    await arena.vex(gifts=["disjunction counter"])
    await arena.grix("semi-auto rifle")
    await arena.refuse("@ann attack Grix with disjunction counter")
    assert (await arena.shoot("Grix attack Vex at long", 2, 2, then=8)).roll("dodge")
    await arena.say("@hal status Vex +reeling")
    await arena.shoot("Grix attack Vex at medium")
    said = await arena.say("@ann counter disjunction counter", 2, 2, 2, 7, then=2)
    assert "Penetrating Damage 3 to Grix" in said.text
    assert await arena.exhausted("Vex") == ["Disjunction Counter"]


@pytest.mark.parametrize(
    ("gift", "weapon", "usual"),
    [
        case("anti-materiel-explosives", "microjet pistol", 2),
        case("anti-materiel-power", "chainsaw", 2),
    ],
)
@pytest.mark.parametrize(("nature", "bonus"), [("inanimate", 2), ("", 0)])
async def test_anti_materiel_adds_two_against_objects(arena, gift, weapon, usual, nature, bonus):
    await arena.vex(weapon, gifts=[gift.replace("l-", "l ")])
    await arena.grix(figures=nature)
    said = await arena.say("@ann attack Grix at close", 7, then=2)
    assert f"Damage {usual + bonus} to Grix" in said.text


@shows("demolitions")
@pytest.mark.parametrize(("again", "explodes"), [(5, False), (1, True)])
async def test_demolitions_rolls_a_backfire_die_again_once(arena, again, explodes):
    await crowd(arena, ["demolitions"], "fire-stick")
    said = await arena.say("@ann attack Grix", 7, 1, again, then=2)
    assert ("explodes" in said.text) == explodes


async def test_demolitions_is_a_d12_for_traps_and_not_for_weapons(arena):
    await crowd(arena, ["demolitions"], "microjet pistol")
    assert (await arena.say("@ann roll mind craft demolitions", then=5)).sides()[0] == 12
    await arena.refuse("@ann attack Grix demolitions")


@pytest.mark.parametrize(
    ("gift", "grix", "hob"), [case("explosive-concussion", 5, 5), case("fire-for-effect", 3, 5)]
)
async def test_a_declared_tag_is_added_to_an_explosive(arena, gift, grix, hob):
    name = gift.replace("-", " ")
    await crowd(arena, [name], "fragmentation grenade", "crossbow")
    await arena.refuse(f"@ann attack Grix with crossbow {name}")
    said = await arena.say(f"@ann attack Grix {name}", 7, 7, 4, 4, then=2)
    assert f"Damage {grix} to Grix" in said.text
    assert f"Damage {hob} to Hob" in said.text
    assert await arena.exhausted("Vex")


@shows("explosive-overture")
@pytest.mark.parametrize(("third", "recharged"), [("near", True), ("short", False)])
async def test_an_overture_on_three_recharges_an_action_gift(arena, third, recharged):
    await crowd(arena, ["fire for effect", "explosive overture"], "fragmentation grenade")
    await bare(arena, "Ike")
    await arena.play(f"@hal range Vex Ike short\n@hal range Grix Ike {third}")
    await arena.say("@ann attack Grix fire for effect", 7, then=2)
    assert (not await arena.exhausted("Vex")) == recharged


@shows("greater-yield")
@pytest.mark.parametrize(
    ("weapon", "apart"), [("microjet pistol", "near"), ("cone rifle", "short")]
)
@pytest.mark.parametrize("words", ["greater yield", ""])
async def test_greater_yield_widens_a_splash_by_a_band(arena, weapon, apart, words):
    await crowd(arena, ["greater yield"], weapon, apart=apart)
    await arena.say("@hal range Vex Grix medium")
    said = await arena.say(f"@ann attack Grix {words}", 7, then=2)
    assert ("Damage 2 to Hob" in said.text) == bool(words)


async def test_greater_yield_is_not_wasted_on_a_weapon_without_a_splash(arena):
    await crowd(arena, ["greater yield"], "fragmentation grenade")
    assert "does nothing" in (await arena.refuse("@ann attack Grix greater yield")).text


@shows("shaped-charge")
@pytest.mark.parametrize("weapon", ["cone rifle", "fragmentation grenade"])
async def test_a_shaped_charge_penetrates_one_target(arena, weapon):
    await crowd(arena, ["shaped charge"], weapon)
    said = await arena.say("@ann attack Grix shaped charge", 7, then=2)
    assert "Penetrating Damage 3 to Grix" in said.text
    assert "Hob" not in said.text


@shows("xenharmonic-blast")
@pytest.mark.parametrize(
    ("option", "damage"),
    [
        ("splash", {"Grix": 3, "Hob": 2}),
        ("near", {"Grix": 2, "Hob": 2}),
        ("short", {"Grix": 1, "Hob": 1, "Vex": 1}),
    ],
)
async def test_a_xenharmonic_blast_trades_damage_for_an_area(arena, option, damage):
    await arena.say("@hal define weapon Horn: Strike Long, Speed Mind, Damage flat 4, Xenharmonic")
    await crowd(arena, ["xenharmonic blast"], "Horn")
    await arena.refuse("@ann attack Grix xenharmonic blast")
    said = await arena.say(f"@ann attack Grix xenharmonic blast {option} anyway", 7, then=2)
    assert all(f"Damage {points} to {name}" in said.text for name, points in damage.items())
    assert ("to Vex" in said.text) == ("Vex" in damage)


async def test_a_xenharmonic_blast_is_no_counter(arena):
    await arena.vex("xenharmonic carbine", gifts=["xenharmonic blast"])
    await arena.grix("crossbow")
    await arena.shoot("Grix attack Vex")
    await arena.refuse("@ann counter xenharmonic blast")


async def test_an_attack_that_gives_up_all_its_damage_fails(arena):
    await crowd(arena, ["xenharmonic cacophony"], "xenharmonic pistol")
    await arena.say("@ann attack Grix xenharmonic cacophony", 7, then=2)
    assert await arena.statuses("Grix") == set()


@pytest.mark.parametrize(
    ("gift", "usual"), [case("xenharmonic-finishing", 3), case("remanence-xen-rupture", 4)]
)
@pytest.mark.parametrize(("target", "more"), [("Grix", 3), ("Hob", 0)])
async def test_finish_tells_only_on_the_weakened(arena, gift, usual, target, more):
    name = gift.replace("-", " ", 1)
    await crowd(arena, [name], "xenharmonic carbine")
    await arena.say("@hal status Grix +hurt")
    said = await arena.say(f"@ann attack {target} {name}", 7, then=2)
    assert f"Damage {usual + more} to {target}" in said.text
