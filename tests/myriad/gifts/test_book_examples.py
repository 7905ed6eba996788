"""The book's worked examples, and our rulings on them, that no other scene plays out."""

import pytest
from msgspec.structs import replace

from bot.terminal import door
from tests.myriad.bare import bare
from tests.myriad.characters.test_building import build
from tests.myriad.gifts.bouts import (
    arrange,
    bout,
    dice_from,
    exhausted,
    strike,
    tactics_in,
    with_a_turn,
)
from tests.myriad.gifts.sparring import dealt
from tests.myriad.gifts.test_borrowing import fed
from tests.myriad.gifts.test_leitmotif import conductor
from tests.myriad.gifts.test_movement import pace


@pytest.mark.parametrize(("weapon", "offered"), [("magnum pistol", True), ("raygun pistol", False)])
async def test_a_gift_for_firearms_is_not_offered_with_a_raygun(table, weapon, offered):
    await bout(table, "rapid fire replay", gear=[weapon])
    missed = await strike(table, "", 2, 2, 8)
    assert ("rapid fire replay" in str(missed.choices).lower()) is offered


async def test_a_mighty_attack_that_a_counter_prevents_stays_spent(table):
    await bout(table, "mighty attack", foe_gear=["machete"], setup="auto Grix counter")
    countered = await strike(table, "with kick mighty attack", 2, 2, 8)
    assert countered.roll("soak")["who"] == "Vex"
    assert await exhausted(table) == ["Mighty Attack"]


async def test_two_hide_gifts_take_two_hides(table):
    setup = "exhaust Vex morphir briars; exhaust Vex morphir thorns"
    await bout(table, "morphir briars", "morphir thorns", setup=setup)
    await table.say("@ann hide morphir thorns", then=2)
    assert await exhausted(table) == ["Morphir Briars"]
    await table.play("@hal next\n@hal next\n@ann recover")
    await table.say("@ann hide", then=2)
    assert await exhausted(table) == []


async def test_two_focus_gifts_take_two_focuses(table):
    setup = "exhaust Vex frenzy; exhaust Vex violent strength"
    await bout(table, "frenzy", "violent strength", setup=setup)
    await table.play("@ann focus\n@ann recharge violent strength")
    await table.refuse("@ann recharge frenzy")
    assert await exhausted(table) == ["Frenzy"]
    await table.play("@hal next\n@hal next\n@ann focus\n@ann recharge frenzy")
    assert await exhausted(table) == []


async def weakened(table, damage, *faces, setup=""):
    """Vex gives up a point of a weapon's damage."""
    await bout(table, "xenharmonic cacophony", setup=setup)
    await table.say(f"@hal define weapon Horn: Strike Long, Speed Mind, {damage}, Xenharmonic")
    await arrange(table, "as Vex char item add Horn; as Vex char item set Horn in hand")
    return await strike(table, "xenharmonic cacophony", *faces)


async def test_giving_up_a_point_makes_flat_three_flat_two(table):
    assert dealt(await weakened(table, "Damage flat 3", 8, 8), "Grix") == 2


@pytest.mark.parametrize(
    ("damage", "faces", "hits"),
    [("Damage flat 1", (8, 8), False), ("Damage +0", (8, 2), False), ("Damage +0", (8, 8), True)],
)
async def test_an_attack_left_with_no_damage_fails_even_on_the_hurt(table, damage, faces, hits):
    await weakened(table, damage, *faces, setup="status Grix +hurt")
    assert (await table.statuses("Grix") != {"Hurt"}) is hits


OVERDRIVE = b"""
[gift.overdrive]
name = "Overdrive"
powers = [{ hook = "modify", change.damage = 1, cost = "double-breakdown", use = "declare" }]
"""


async def test_two_doublings_triple_the_breakdown_dice(table):
    """The book has only one gift with this cost, so the second is home-made."""
    await bout(table, "scrounge overload")
    await table.tables.say(replace(door.request("@hal homebrew add"), upload=OVERDRIVE))
    await table.play("""
        @hal define weapon Rig: Strike Long, Speed Mind, Damage flat 2, Breakdown d8 d6, Scrounge
        @hal as Vex char gift add overdrive
        @hal as Vex char item add Rig
        @hal as Vex char item set Rig in hand
    """)
    attacked = await strike(table, "scrounge overload overdrive")
    assert sorted(dice_from("Breakdown", attacked)) == [6, 6, 6, 8, 8, 8]


@pytest.mark.parametrize(
    ("faces", "verdict"), [((2, 2), "Grix wins"), ((4, 2), "tie"), ((4, 4), "Vex wins")]
)
async def test_hiding_cybernetics_takes_one_success_to_tie_a_rote_and_two_to_win(
    table, faces, verdict
):
    await bout(table, setup="as Vex char set deceit 3; as Grix char set observation 3")
    hidden = await table.say("@hal challenge Vex mind deceit vs Grix mind observation rote", *faces)
    assert verdict in hidden.text


async def test_a_giant_threatens_at_near_with_a_close_weapon(table):
    await bout(table, gear=["raygun pistol"], at="near")
    await bare(table, "Bo", "bob", gear=["machete"])
    assert tactics_in(await strike(table, "", 2, 2, 8)) == []
    await table.say("@bob char gift add giant")
    assert tactics_in(await strike(table)) == [8]


@pytest.mark.parametrize("allies", [2, 3])
async def test_pack_tactics_counts_every_guarding_ally(table, allies):
    await bout(table, "pack tactics")
    for name in ("Al", "Bo", "Cy")[:allies]:
        await bare(table, name, name.lower(), gear=["raygun pistol"])
        await arrange(table, f"status {name} +guarding")
    assert tactics_in(await strike(table, "with kick")) == [8, *[12] * allies]


async def test_a_panicked_coward_has_the_pace_of_a_fast_mover(table):
    await bout(table, "coward", setup="as Vex char set body d6")
    assert await pace(table) == (1, 4, 18, [8, 6], [8])
    await table.say("@ann status +panicked")
    assert await pace(table) == (2, 6, 26, [8, 8, 6], [12, 8])


async def test_a_riders_whole_attack_and_counter_are_limited(table):
    await conductor(table, "leitmotif riding", figures="transport 2 fighting 5")
    await table.play("@ann char item add machete\n@ann char item set machete in hand")
    await table.say("@ann invoke leitmotif riding to Grix")
    assert set((await strike(table, "with machete")).sides("attack", "Vex")) == {6}
    await table.say("@hal status Grix -reeling -panicked")
    await with_a_turn(table, "Grix")
    await table.say("@hal as Grix attack Vex")
    assert set((await table.say("@ann counter machete", then=2)).sides("counter")) == {6}


@pytest.mark.parametrize(("at", "scramble"), [("near", []), ("short", [[6, 6]])])
async def test_a_charge_is_free_for_a_dash_and_then_a_scramble(table, at, scramble):
    await bout(table, "charging strike", at=at, setup="as Vex char set speed d6 body d6")
    rolls = (await strike(table, "charging strike")).rolls
    tests = [roll for roll in rolls if roll["kind"] == "test"]
    assert [[die["sides"] for die in roll["dice"]] for roll in tests] == scramble


@pytest.mark.parametrize("size", [0, 1, 2])
async def test_the_aquatic_stop_one_point_of_cold_besides_their_size(table, size):
    await bout(table, foe=["aquatic"], setup=f"as Grix char set size {size}")
    await table.say(f"@hal damage Grix cold flat {size + 2}", then=2)
    assert await table.statuses("Grix") == {"Hurt"}


async def test_a_botched_initiative_reels_and_leaves_both_gifts_spent(table):
    await bout(table, "rapid aim", "frenzy", setup="exhaust Vex frenzy")
    await table.say("@hal initiative ready Vex", then=1)
    assert await table.statuses("Vex") == {"Reeling"}
    assert set(await exhausted(table)) == {"Rapid Aim", "Frenzy"}


async def test_a_morphir_who_does_not_recharge_for_a_battle_keeps_the_brain(table):
    await fed(table)
    await table.play("@hal fight end\n@hal fight start\n@ann join")
    assert (await table.say("@hal initiative ready Vex", then=4)).button("Recharge Morphir")
    assert (await table.say("@ann roll mind stolen memories", then=2)).sides() == [8, 8]


@pytest.mark.parametrize(
    ("faces", "band"), [((4, 2, 2), "Medium"), ((4, 4, 2), "Short"), ((4, 4, 4), "Short")]
)
async def test_a_sneak_who_ties_gets_to_medium_and_any_lead_only_to_short(table, faces, band):
    await table.say("@hal host")
    await bare(table, "Vex", "ann")
    await bare(table, "Grix")
    sneak = await table.say("@ann sneak +2d8 vs Grix", *faces, 5, 2)
    assert f"Vex gets unseen to {band} range." in sneak.text


async def test_the_sample_towser_moves_by_the_rules_upright_and_on_all_fours(table):
    await build(table, "legacy towser", "upbringing primitive", "career laborer")
    await build(table, "best body speed", "worst mind", "gifts school of hard knocks")
    await build(table, "marks 1 athletics craft endurance", "marks 3 fighting presence")
    await build(table, "finish Rex")
    await table.play("@ann char item add knife\n@ann char item set knife in hand")
    assert await pace(table) == (1, 4, 20, [8, 8, 8], [8])
    assert (await table.say("@ann roll initiative", then=2)).sides() == [8, 4]
    await table.say("@ann char item remove 999 knife")
    assert await pace(table) == (3, 6, 28, [8, 8, 8, 8], [8, 8])
