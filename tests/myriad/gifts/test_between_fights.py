"""Gifts of gear, money, Traits and fate."""

import pytest

from bot.myriad.catalogue.books import GIFTS
from bot.myriad.files.reading import read_character
from bot.myriad.files.writing import written
from tests.myriad.bare import bare
from tests.myriad.gifts.shows import case, shows


@pytest.fixture
async def vex(table):
    async def with_gifts(*gifts, gear=()):
        await table.say("@hal host")
        await bare(table, "Vex", "ann", gifts=gifts, gear=gear)
        return table

    return with_gifts


async def of_vex(table, key):
    return (await table.sheet("Vex"))[key]


@pytest.mark.parametrize(
    ("gift", "item"),
    [
        case("aristocratic-load-out", "Xenharmonic Whip"),
        case("bravura-load-out", "Holdout Shotgun"),
        case("burglar-load-out", "Silenced Pistol"),
        case("con-fuoco-load-out", "Plasma Cannon"),
        case("demolition-load-out", "Grenade Launcher"),
        case("exoskeleton-load-out", "Power Cutter"),
        case("heliotrope-load-out", "Hypergolic Rifle"),
        case("high-tech-load-out", "Raygun Pistol"),
        case("manufacturing-load-out", "Chainsaw"),
        case("maverick-load-out", "Smoke Grenade"),
        case("paramilitary-load-out", "Military Carbine"),
        case("safari-load-out", "Machete"),
        case("spacefarer-load-out", "Air Rifle"),
    ],
)
async def test_a_load_out_replaces_what_is_lost_once_a_chapter(vex, gift, item):
    table = await vex(gift)
    whole = sorted(await of_vex(table, "items"))
    await table.refuse("@ann restock")
    await table.say(f"@ann char item remove 99 {item}")
    assert "Host" in (await table.say(f"@ann restock {gift}")).text
    assert sorted(await of_vex(table, "items")) == whole
    await table.say(f"@ann char item remove 99 {item}")
    await table.refuse(f"@ann restock {gift}")
    await table.say("@hal chapter")
    assert not await of_vex(table, "exhausted")


async def test_a_load_out_that_replaced_sold_gear_waits_for_it_to_be_bought_back(vex):
    table = await vex("burglar load-out")
    await table.play("@ann sell knife\n@ann restock\n@hal chapter")
    assert await of_vex(table, "exhausted") == ["Burglar Load-Out"]
    await table.play("@ann money +50\n@ann buy knife\n@hal chapter")
    assert not await of_vex(table, "exhausted")


async def test_selling_afterwards_does_not_hold_a_load_out_back(vex):
    table = await vex("burglar load-out")
    await table.play("@ann char item remove knife\n@ann restock\n@ann sell knife\n@hal chapter")
    assert not await of_vex(table, "exhausted")


async def test_a_file_keeps_orders_debts_and_oaths(vex):
    table = await vex("burglar load-out", "honor", "knack craft")
    await table.play("@ann sell knife\n@ann restock\n@ann auto knack always\n@ann swear to win")
    text = (await table.say("@ann export")).answer.said[0].reply.files[0].text
    sheet = read_character(text)
    assert written(sheet) == text
    assert (sheet.gifts[0].owing, sheet.gifts[2].order) == (True, "always")
    assert sheet.story.oath == "to win"


@shows("wealth")
async def test_wealth_buys_one_expensive_item_on_credit(vex):
    table = await vex("wealth")
    money = await of_vex(table, "money")
    await table.refuse("@ann restock wealth xenharmonic blade")
    await table.say("@ann restock wealth chainsaw")
    assert "Chainsaw" in await of_vex(table, "items")
    assert await of_vex(table, "money") == money
    await table.say("@hal chapter")
    await table.refuse("@ann restock wealth chainsaw")


@pytest.mark.parametrize(
    ("gift", "allowed", "too_much"),
    [
        case("wealth", ["chainsaw", "air rifle"], "net gun"),
        case("black-marketer", ["autocannon"], "chainsaw"),
    ],
)
async def test_a_gift_allows_dear_starting_items(table, gift, allowed, too_much):
    await table.play(f"@hal host\n@ann char new Vex human laborer\n@ann char gift add {gift}")
    for item in allowed:
        await table.say(f"@ann char item add {item}")
    assert "Starting with" not in str(await of_vex(table, "breaches"))
    await table.say(f"@ann char item add {too_much}")
    assert "Starting with" in str(await of_vex(table, "breaches"))


@pytest.mark.parametrize(
    ("gift", "item", "buying", "selling"),
    [case("haggling", "chainsaw", 0.9, 0.3), case("black-marketer", "autocannon", 0.5, 0.1)],
)
async def test_a_dealer_buys_low_and_sells_high(vex, gift, item, buying, selling):
    table = await vex(gift)
    price = float((await table.say(f"@ann lookup {item}")).data["price"])
    await table.play(f"@hal as Vex char set money 9000\n@ann buy {item}")
    assert float(await of_vex(table, "money")) == pytest.approx(9000 - price * buying)
    await table.play(f"@hal as Vex char set money 0\n@ann sell {item}")
    assert float(await of_vex(table, "money")) == pytest.approx(price * selling)


@shows("increased-trait", "extra-career")
async def test_an_extra_career_starts_at_d4_and_grows_by_itself(vex):
    table = await vex("doctor", "research", "extra career physician")
    assert (await of_vex(table, "traits"))["Physician"] == 4
    assert (await of_vex(table, "skills"))["Academics"] == [4]
    await table.say("@ann char gift add increased trait physician")
    traits = await of_vex(table, "traits")
    assert (traits["Physician"], traits["Career"]) == (6, 8)


@shows("ldum-rabo-symbiosis")
async def test_a_ldum_rabo_has_seven_traits(table):
    await table.play("@hal host\n@ann char new Vex ldum-rabo soldier")
    traits = await of_vex(table, "traits")
    assert sorted(traits.values()) == [4, 4, 6, 6, 6, 8, 8]
    assert {"Ldum", "Rabo"} <= set(traits)


@pytest.mark.parametrize(
    "gift", [case("legal-authority"), case("elver-aestivation"), case("rhax-clinging")]
)
async def test_a_narrative_gift_is_spent_and_put_to_the_host(vex, gift):
    table = await vex(gift)
    assert "Host" in (await table.say(f"@ann invoke {gift}")).text
    assert await of_vex(table, "exhausted") == [GIFTS[gift].name]


@shows("doppler-clone")
async def test_a_clone_trades_its_other_gifts_for_experience(table):
    await table.play("@hal host\n@ann char new Vex human soldier\n@ann char gift add doppler clone")
    before = await of_vex(table, "gifts")
    await table.refuse("@ann clone")
    await table.play("@hal status Vex dead\n@ann clone")
    after = await of_vex(table, "gifts")
    assert "Doppler Clone" not in after
    assert len(after) == 6  # Two of its Legacy, two of its Career, and the two that everyone has.
    assert await of_vex(table, "experience") == 5 * (len(before) - len(after))
    assert not await table.statuses("Vex")


@shows("rabid-infection")
async def test_a_rabid_wound_worsens_with_each_failed_rest(table):
    await table.play("@hal host\n@hal fight start")
    await bare(table, "Vex", "ann")
    await bare(table, "Grix", gifts=["rabid infection"], figures="fighting 15")
    await table.play("@ann auto dodge\n@hal range Vex Grix close")
    await table.say("@hal initiative ready", then=4)
    await table.say("@hal allow as Grix attack Vex with punch", *[8] * 3, then=2)
    assert "Dying" in await table.statuses("Vex")
    await table.play("@hal status Vex -dying\n@hal status Vex sick\n@hal fight end")
    for stage in ("Confused", "Enraged", "Berserk"):
        rested = await table.say("@ann rest", 2, 2, 9)
        assert stage in await table.statuses("Vex")
        assert "healed" not in rested.text
    assert "5% healed" in (await table.say("@ann rest", 8, 2, 3)).text
    await table.say("@ann rest", 1, 1, 3)
    await table.say("@ann rest")
    assert "Berserk" in await table.statuses("Vex")
