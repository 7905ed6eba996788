"""Gifts that produce weapons, and their own ways of recharging."""

from tests.myriad.gifts.invokers import fight, party, spent
from tests.myriad.gifts.shows import shows


async def items(table):
    return (await table.sheet("Vex"))["items"]


@shows("primitive-loot")
async def test_two_successes_make_five_cheap_primitive_weapons(table):
    await fight(table, "primitive loot")
    await table.say("@ann invoke primitive loot +d6", 4, 4, then=2)
    await table.refuse("@ann produce jawbone maul")
    await table.say("@ann produce primitive knife")
    await table.refuse("@ann produce primitive knife")
    assert len(await items(table)) == 5
    await table.refuse("@ann recharge primitive loot")
    await table.say("@hal fight end")
    await table.say("@ann recharge primitive loot +d6", then=2)
    assert await spent(table) == ["Primitive Loot"]
    await table.say("@ann recharge primitive loot +d6", then=4)
    assert await spent(table) == []


async def test_finding_nothing_primitive_sends_one_reeling(table):
    await fight(table, "primitive loot")
    await table.say("@ann invoke primitive loot", then=2)
    assert await table.statuses("Vex") == {"Reeling"}


@shows("scrounge-loot")
async def test_scrounging_finds_something_cheap_without_a_success(table):
    await fight(table, "scrounge loot")
    found = await table.say("@ann invoke scrounge loot", then=2)
    await table.refuse("@ann produce zip pistol")
    await table.press("ann", found, "Shiv")
    assert await items(table) == ["Shiv"]


async def test_two_successes_modify_an_affordable_weapon_but_not_an_expensive_one(table):
    await party(table, "scrounge loot", gear=["zip pistol", "zip rifle"])
    await table.say("@ann invoke scrounge loot +d6", 4, 4, then=2)
    await table.refuse("@ann produce rebar hammer with spring-loaded")
    assert "Spring" in (await table.say("@ann produce cut pipe with spring-loaded")).text
    await table.say("@ann recharge scrounge loot dismantle zip pistol zip rifle cut pipe")
    assert (await items(table), await spent(table)) == ([], [])


@shows("scrounge-packrat")
async def test_a_packrat_has_a_burden_a_bonus_and_a_second_try(table):
    await fight(table, "scrounge loot", "scrounge packrat")
    assert await table.statuses("Vex") == {"Burdened"}
    assert (await table.say("@ann invoke scrounge loot", then=1)).sides()[0] == 12
    assert "Reeling" in await table.statuses("Vex")
    await table.say("@ann claim scrounge packrat", then=4)
    await table.say("@ann produce nail gun")
    assert await table.statuses("Vex") == set()


@shows("scrounge-fix")
async def test_a_control_action_undoes_a_breakdown(table):
    await fight(table, "scrounge fix", gear=["zip pistol"])
    await table.refuse("@ann invoke scrounge fix")
    await table.say("@ann attack Grix", then=1)
    assert "works again" in (await table.say("@ann invoke scrounge fix", then=4)).text


@shows("metanoic-bio-weapons")
async def test_a_bio_weapon_is_readied_with_an_equip(table):
    await fight(table, "metanoic bio-weapons")
    await table.say("@ann invoke metanoic bio-weapons hymenoptera gun")
    await table.say("@ann attack Grix", 6, then=2)
    assert {"Hurt", "Panicked", "Injured", "Dying"} <= await table.statuses("Grix")
    await table.say("@hal fight end")
    await table.refuse("@ann recharge metanoic bio-weapons regrow")
    await table.say("@ann char item add chemical spare parts")
    await table.say("@ann recharge metanoic bio-weapons regrow", then=4)
    assert (await items(table), await spent(table)) == (["Hymenoptera Gun"], [])
