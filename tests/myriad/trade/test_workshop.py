import pytest

from bot.myriad.catalogue.books import GEAR_NAMES
from bot.myriad.trade.workshop import progress
from tests.myriad.bare import bare

FAILURE, BOTCH = (2, 2, 2, 2), (1, 1, 1, 1)


def successes(count):
    return (4,) * count + (2,) * (4 - count)


@pytest.fixture
async def table(table):
    """Mind, the Career die and six Marks make four dice of Mind and Craft."""
    await bare(table, "Vex", "ann", figures="craft 6 money 100")
    return table


async def gear(table):
    return (await table.say("@ann sheet gear")).text.partition("\n")[2]


async def test_materials_cost_a_fifth_and_count_as_a_fifth(table):
    begun = await table.say("@ann craft aramid", *FAILURE)
    assert "Materials cost ♪0.6" in begun.text
    assert "♪2.4 of work" in begun.text
    assert "ready" in (await table.press("ann", begun, "Another hour", *successes(2))).text
    assert (await table.sheet("Vex"))["money"] == "99.4"


async def test_haggling_does_not_cheapen_materials(table):
    await table.say("@ann char gift add haggling")
    assert "Materials cost ♪2.4" in (await table.say("@ann craft chainsaw", *FAILURE)).text


@pytest.mark.parametrize(
    ("thing", "scored", "said"),
    [
        ("exciplex-β", 2, "♪36 of work"),
        ("exciplex-β", 3, "♪6 of work"),
        ("exciplex-β", 4, "ready"),
        ("laminate", 3, "♪48 of work"),
        ("ansible", 4, "♪80 of work"),
        ("heavy weapon", 1, "♪14.4 of work"),
        ("autocannon", 3, "ready"),
    ],
)
async def test_progress_goes_by_the_tier_of_the_price(table, thing, scored, said):
    assert said in (await table.say(f"@ann craft {thing}", *successes(scored))).text


@pytest.mark.parametrize(
    ("thing", "worth"), [("chitin", 12), ("burglar", 18), ("heavy weapon", 36)]
)
def test_rare_doubles_progress_and_proscribed_triples_it(thing, worth):
    assert progress(GEAR_NAMES.get(thing), 2) == worth


async def test_a_botch_loses_the_work(table):
    await table.say("@ann craft exciplex-β", *successes(3))
    assert "♪36 of work" in (await table.say("@ann repair exciplex-β", *BOTCH)).text


async def test_a_crafted_custom_weapon_has_all_its_parts(table):
    assert "in store" in (await table.say("@ann craft cutlass", *successes(3))).text
    assert "Knuckleduster (on Cutlass)" in await gear(table)


async def test_a_repair_makes_up_the_missing_quality(table):
    await table.say("@ann item add aramid")
    await table.refuse("@ann repair aramid")
    await table.say("@ann item set aramid broken")
    assert "♪1.5 of work" in (await table.say("@ann repair aramid", *FAILURE)).text
    await table.play("@ann item set aramid fixed\n@ann item set aramid defective")
    assert "♪1.2 of work" in (await table.say("@ann repair aramid", *FAILURE, 2)).text
    assert "10%" in (await table.say("@ann repair aramid", then=6)).text


async def test_nothing_is_crafted_in_a_fight(table):
    await table.play("@hal fight start\n@ann join")
    await table.refuse("@ann craft knife")


@pytest.mark.parametrize(
    ("faces", "left"),
    [
        (successes(1), "Magnum Pistol (Baffler)"),
        (FAILURE, "\nBaffler"),
        (BOTCH, "Magnum Pistol (broken"),
    ],
)
async def test_fitting_takes_a_success_and_a_botch_ruins_the_weapon(table, faces, left):
    await table.play("@ann item add magnum pistol\n@ann item add baffler")
    await table.say("@ann fit baffler to magnum pistol", *faces)
    assert left in await gear(table)


async def test_a_modification_comes_off_again(table):
    await table.play("@ann item add magnum pistol\n@ann item mod baffler to magnum pistol")
    assert "Loud" not in await gear(table)
    await table.say("@ann unfit baffler from magnum pistol")
    assert "Loud" in await gear(table)
    assert (await table.sheet("Vex"))["items"] == ["Magnum Pistol", "Baffler"]


async def test_each_modification_must_fit_the_weapon_as_it_stands(table):
    await table.play("@ann item add military rifle\n@ann item mod large-bore to military rifle")
    await table.refuse("@ann item mod gatling to military rifle")
    assert "Shots 2" in (await table.say("@ann item mod double-barrel to military rifle")).text
    await table.refuse("@ann item mod hopper to military rifle")


async def test_one_attachment_to_a_weapon_and_it_goes_where_the_weapon_goes(table):
    await table.play("@ann item add crossbow\n@ann item mod raygun attachment to crossbow")
    await table.refuse("@ann item mod shotgun attachment to crossbow")
    await table.say("@ann item set raygun attachment in hand")
    assert "Crossbow (both hands)" in await gear(table)
    await table.play("@bob char new Kit human pilot\n@ann give crossbow to Kit")
    assert "Raygun Attachment (on Crossbow)" in (await table.say("@bob sheet")).text
    assert not await gear(table)


async def test_a_damper_needs_a_sweep(table):
    await table.play("@ann item add fire-stick\n@ann item mod belt-feed to fire-stick")
    await table.refuse("@ann item mod recoil damper to fire-stick")


@pytest.mark.parametrize(
    ("weapon", "parts", "has", "lacks", "price"),
    [
        (
            "military carbine",
            ["gatling", "belt-feed", "recoil damper"],
            ["bonus 2d8", "Sweep Medium", "Damage +2", "Strike Long"],
            "Slaying",
            155,
        ),
        ("machete", ["knuckleduster"], ["Damage +1", "Damage +0"], "flat", 13.2),
        ("zip pistol", ["double-barrel"], ["flat 2", "Shots 2"], "flat 3", 16.2),
        (
            "junk crossbow",
            ["hopper"],
            ["flat 1", "Capacity High", "Scrounge", "Proscribed"],
            "Shots",
            49.8,
        ),
        (
            "semi-auto rifle",
            ["large-bore", "smart sighting", "telescopic sighting"],
            ["Slaying Damage +1 #Critical", "Shots 1", "Strike Far when aimed"],
            "Capacity",
            87.3,
        ),
        ("nail gun", ["large-bore"], ["Slaying Damage flat 2", "Proscribed"], "Sweep", 21),
    ],
)
async def test_a_weapon_built_at_the_table_follows_the_rules(
    table, weapon, parts, has, lacks, price
):
    await table.say(f"@ann item add {weapon}")
    for part in parts:
        await table.say(f"@ann item mod {part} to {weapon}")
    built = await gear(table)
    assert [fact for fact in has if fact not in built] == []
    assert lacks not in built
    share = 0.05 if "Proscribed" in built else 0.2
    assert f"for ♪{price * share:g}." in (await table.say(f"@ann sell {weapon}")).text


async def test_an_attachment_is_modified_by_itself(table):
    await table.play("""
        @ann item add rebar hammer
        @ann item mod zip gun attachment to rebar hammer
        @ann item mod heavy weapon to zip gun attachment
    """)
    gun = (await gear(table)).splitlines()[1]
    assert all(fact in gun for fact in ("flat 3", "Reeling", "Burden"))
    assert await table.statuses("Vex") == {"Burdened"}
    assert "♪8.52" in (await table.say("@ann sell rebar hammer")).text


@pytest.mark.parametrize(
    ("name", "price", "fact"),
    [
        ("Chain Gun", "109.5", "Strike Medium"),
        ("Cutlass", "12.45", "Knuckleduster"),
        ("Hammer Surprise", "42.6", "Zip Gun Attachment (on Hammer Surprise, Heavy Weapon)"),
        ("Pepperbox", "16.2", "Shots 2"),
        ("Repeating Crossbow", "6", "Breakdown 2d8"),
        ("Siphon", "75", "Sweep Short"),
        ("Sniper Rifle", "87.3", "Strike Horizon when aimed"),
        ("Spike Gun", "18", "Slaying Damage flat 2"),
    ],
)
async def test_the_eight_custom_weapons_are_as_printed(table, name, price, fact):
    await table.say("@ann money +100")
    assert f"for ♪{price}." in (await table.say(f"@ann buy {name}")).text
    assert fact in await gear(table)


async def test_a_grenade_takes_no_attachment(table):
    await bare(table, "Kit", "bea", gear=["smoke grenade"])
    refused = await table.refuse("@bea char item mod bayonet to smoke grenade")
    assert refused.text == "Bayonet does not fit: Smoke Grenade cannot take that."
