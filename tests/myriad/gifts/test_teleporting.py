"""The Rondo gifts."""

import pytest

from tests.myriad.gifts.invokers import fight, spent
from tests.myriad.gifts.shows import shows


@shows("rondo-jaunt")
async def test_a_jaunt_is_an_action_that_crosses_short_range_unburdened(table):
    await fight(table, "rondo jaunt", at="medium")
    await table.refuse("@ann invoke rondo jaunt to Grix")
    await table.play("@hal range short\n@ann status +burdened")
    await table.refuse("@ann invoke rondo jaunt to Grix")
    await table.say("@ann status -burdened")
    jumped = await table.say("@ann invoke rondo jaunt to Grix")
    assert "Close" in jumped.text
    assert "1 action left" in jumped.text


@shows("rondo-bridge")
@pytest.mark.parametrize(("faces", "band"), [((4, 2), "Medium"), ((4, 4), "Long")])
async def test_a_bridge_adds_a_band_for_each_success(table, faces, band):
    await fight(table, "rondo jaunt", "rondo bridge", figures="psyche 6")
    await table.say("@ann invoke rondo bridge", *faces)
    assert band in (await table.say("@ann invoke rondo jaunt from Grix")).text


@shows("rondo-clout")
async def test_clout_adds_two_dice_to_a_rondo_roll(table):
    await fight(table, "rondo jaunt", "rondo bridge", "rondo clout", figures="psyche 1")
    rolled = await table.say("@ann invoke rondo bridge", 2)
    assert (await table.press("ann", rolled, "Rondo Clout", 5, 5)).sides() == [8, 8, 4]
    assert "Long" in (await table.say("@ann invoke rondo jaunt")).text


@shows("rondo-escort")
async def test_an_escort_brings_one_who_is_willing_for_each_success(table):
    await fight(table, "rondo jaunt", "rondo escort", figures="psyche 1")
    await table.refuse("@ann invoke rondo jaunt from Grix with Kit")
    await table.say("@ann invoke rondo escort", 4)
    await table.refuse("@ann invoke rondo jaunt with Grix")
    await table.say("@ann invoke rondo jaunt from Grix with Kit")
    assert "Short" in (await table.refuse("@bob attack Grix with punch")).text


@shows("rondo-break")
async def test_a_break_passes_walls_and_a_barrier_hurts(table):
    await fight(table, "rondo jaunt", "rondo break", at="short")
    await table.say("@hal cover Grix total")
    await table.refuse("@ann invoke rondo jaunt to Grix")
    await table.say("@ann invoke rondo break barrier", 2)
    assert await table.statuses("Vex") == {"Hurt", "Panicked"}
    await table.say("@ann invoke rondo jaunt to Grix")


@shows("rondo-reach")
async def test_a_reach_punches_at_long_range_around_cover(table):
    await fight(table, "rondo reach", at="long")
    await table.say("@hal cover Grix soft")
    struck = await table.say("@ann invoke rondo reach Grix with punch", 6, then=2)
    assert struck.sides("dodge") == [12, 12, 8]
    assert "Hurt" in await table.statuses("Grix")


@shows("rondo-return")
async def test_a_return_is_memorized_and_recharged_by_stunts(table):
    await fight(table, "rondo return")
    await table.say("@ann invoke rondo return the galley")
    assert await table.statuses("Vex") == {"Reeling"}
    await table.say("@hal fight end")
    assert "the galley" in (await table.say("@ann recharge rondo return teleport")).text
    assert await spent(table) == []


async def test_a_place_with_too_long_a_name_is_refused_and_not_cut_short(table):
    await fight(table, "rondo return")
    assert "at most 100" in (await table.refuse(f"@ann invoke rondo return {'x' * 101}")).text


@pytest.mark.parametrize("word", ["disarm", "dash", "cornered"])
async def test_a_gifts_own_attack_refuses_the_words_that_it_would_ignore(table, word):
    await fight(table, "rondo reach")
    refused = await table.refuse(f"@ann invoke rondo reach Grix with punch {word}")
    assert "takes only targets" in refused.text
