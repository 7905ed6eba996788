"""Attacks that move people, hurl things, or chain. Every Trait is a d8, and all are Near."""

import pytest

from tests.myriad.bare import bare
from tests.myriad.gifts.invokers import fight, spent
from tests.myriad.gifts.shows import case, shows

CASTLE = "@ann attack Grix with rondo castle"
RAYGUN = "Raygun Pistol"


async def near(table, *gifts, **more):
    await fight(table, *gifts, at="near", **more)


@shows("rondo-castle")
async def test_a_castle_swaps_places_and_grapples(table):
    await near(table, "rondo castle")
    await table.say("@hal range Kit Grix close")
    await table.say("@bob attack Grix with grab", 8, then=2)
    assert "Grappled" in await table.statuses("Grix")
    hit = await table.say(CASTLE, 8, 8, then=2)
    assert "Penetrating Damage 4 to Grix: 2 (2 successes) + 1 weapon + 1 Hurt" in hit.text
    assert "swaps places" in hit.text
    assert "Grappled" in await table.statuses("Vex")
    assert "Grappled" not in await table.statuses("Grix")
    assert await spent(table) == ["Rondo Castle"]
    await table.say("@hal status Kit +focused")
    assert "Vex" in (await table.say("@bob release")).text


async def test_a_castle_that_is_soaked_moves_nobody(table):
    await near(table, "rondo castle")
    await table.say("@hal as Grix char gift add resolve")
    hit = await table.say(CASTLE, 8, 2, 2, then=8)
    assert "leaving 0" in hit.text
    assert "swaps places" not in hit.text


async def test_a_castle_that_only_hurts_pushes_too(table):
    await near(table, "rondo castle")
    assert "pushed 1 m" in (await table.say(CASTLE, 8, then=2)).text


async def test_a_castle_that_overkills_shakes_those_near_where_it_began(table):
    await near(table, "rondo castle")
    await bare(table, "Mog")
    await table.play("@hal range Mog Grix medium\n@hal status Grix +hurt +injured +vulnerable")
    await table.say(CASTLE, 8, 8, then=2)
    assert "Overkilled" in await table.statuses("Grix")
    assert "Panicked" in await table.statuses("Mog")


async def test_a_bridge_carries_a_castle_further(table):
    await fight(table, "rondo castle", "rondo bridge", figures="psyche 1", at="medium")
    await table.refuse(CASTLE)
    await table.say("@ann invoke rondo bridge", 4)
    assert "swaps places" in (await table.say(CASTLE, 8, 8, then=2)).text


async def test_a_break_carries_a_castle_through_total_cover(table):
    await near(table, "rondo castle", "rondo break")
    await table.say("@hal cover Grix total")
    await table.refuse(CASTLE)
    await table.say("@ann invoke rondo break")
    assert (await table.say(CASTLE, 8, 8, then=2)).sides("dodge") == [8]


async def test_clout_saves_a_castle_that_would_miss(table):
    await near(table, "rondo castle", "rondo clout", figures="psyche 1")
    await table.say(CASTLE, 2, 2, 2, 5)
    assert "swaps places" in (await table.say("@ann claim rondo clout", 8, 8, then=2)).text


@shows("system-shock")
async def test_a_shock_heats_the_gear_of_its_victim(table):
    await near(table, "system shock", gear=[RAYGUN])
    await table.say(f"@hal as Grix char item add {RAYGUN}")
    hit = await table.say("@ann attack Grix system shock", 3, then=2)
    assert f"Vex's {RAYGUN}: Over-Heated" in hit.text
    assert f"Grix's {RAYGUN} is Hot" in hit.text


async def test_a_shock_breaks_what_is_over_heated(table):
    await near(table, "system shock", gear=[RAYGUN])
    await table.play(f"""
        @hal as Grix char item add {RAYGUN}
        @hal heat Grix {RAYGUN} over-heated""")
    hit = await table.say("@ann attack Grix system shock", 3, then=2)
    assert f"Grix's {RAYGUN} breaks down" in hit.text


async def test_a_shock_sets_off_a_backfire(table):
    await near(table, "system shock", gear=[RAYGUN])
    await table.say("@hal as Grix char item add fire-stick")
    await table.say("@ann attack Grix system shock", 3, 2, 2, 2, then=1)
    assert "Burning" in await table.statuses("Grix")


async def test_a_shock_that_overkills_bursts_and_chains(table):
    await near(table, "system shock", gear=[RAYGUN])
    for name in ("Mog", "Nub"):
        await bare(table, name)
    await table.play("""
        @hal range medium
        @hal range Grix Mog near
        @hal range Mog Nub near
        @hal status Grix Mog +hurt +injured +vulnerable""")
    hit = await table.say("@ann attack Grix system shock at near", 8, 8, then=2)
    assert "Mog explodes" in hit.text
    assert "Damage 3 to Nub" in hit.text


@pytest.mark.parametrize(
    ("gift", "attack", "damage"),
    [
        case("phasing-attack", "phasing hurl", "Penetrating Damage 3"),
        case("psychokinetic-attack", "psychokinetic hurl", "Weak Damage 5"),
    ],
)
async def test_an_object_is_hurled(table, gift, attack, damage):
    await near(table, gift.replace("-", " "))
    assert damage in (await table.say(f"@ann attack Grix with {attack}", 8, then=2)).text
    assert len(await spent(table)) == 1


async def disarmed(table, kind):
    """Grix has lost a knife, and Mog stands by with a pistol."""
    await near(table, f"{kind} attack")
    await table.play("@hal as Grix char item add knife\n@hal as Grix char item set knife in hand")
    await bare(table, "Mog", gear=[RAYGUN])
    await table.say("@hal auto Mog counter")
    assert (
        "drops Knife" in (await table.say(f"@ann attack Grix with {kind} disarm", 8, then=2)).text
    )


async def test_a_phased_weapon_cannot_be_countered(table):
    await disarmed(table, "phasing")
    flung = await table.say("@ann sweep Mog", 8, then=2)
    assert flung.roll("dodge", "Mog")
    assert "Penetrating Damage 2 to Mog" in flung.text
    await table.refuse("@ann sweep Grix")


async def test_a_counter_strikes_a_flung_weapon_and_not_the_thrower(table):
    await disarmed(table, "psychokinetic")
    assert "breaks the flung Knife" in (await table.say("@ann sweep Mog", 2, 8, then=2)).text
    assert not await table.statuses("Vex")


async def test_only_the_armed_are_disarmed_by_psychokinesis(table):
    await near(table, "psychokinetic attack")
    assert "holds nothing" in (await table.refuse("@ann attack Grix psychokinetic disarm")).text


async def test_a_counter_strikes_a_shoved_body(table):
    await near(table, "psychokinetic attack")
    await bare(table, "Mog", gear=[RAYGUN])
    await table.say("@hal auto Mog counter")
    shove = await table.say("@ann attack Grix with psychokinetic shove", 8, 2, 8, 8, then=2)
    assert "Down" in await table.statuses("Grix")
    assert "Grix is hit" in (await table.press("ann", shove, "sweep Mog", 2, 8, then=2)).text
    assert not await table.statuses("Vex")


async def test_one_who_is_phased_into_a_fallen_body_is_entangled(table):
    await near(table, "phasing attack")
    await bare(table, "Mog")
    await table.say("@ann attack Grix with phasing shove", 8, 8, then=2)
    assert "Dying" in await table.statuses("Grix")
    assert "pushed 2 m" in (await table.say("@ann sweep Mog", 8, 8, then=2)).text
    assert "Entangled" in await table.statuses("Mog")
