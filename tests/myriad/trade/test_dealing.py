import pytest

from tests.myriad.bare import bare


async def money(table, name="Vex"):
    return (await table.sheet(name))["money"]


@pytest.mark.parametrize(
    ("gifts", "goods", "price"),
    [
        ([], "a knife", "0.8"),
        ([], "2 knives", "1.6"),
        ([], "3 smoke grenades", "2.25"),
        ([], "mechanical lock", "1"),
        ([], "mechanical lock for 9", "9"),
        ([], "3 reloads for semi-auto pistol", "0.3"),
        ([], "reload for military rifle", "1"),
        ([], "reload for magnum pistol", "0.075"),
        ([], "ammo for crossbow", "0.06"),
        ([], "ammunition case for military carbine", "50"),
        (["haggling"], "knife", "0.8"),
        (["haggling"], "chainsaw", "10.8"),
        (["haggling"], "10 tripwires", "0.09"),
        (["black marketer"], "military pistol", "12.5"),
        (["black marketer"], "chainsaw", "12"),
    ],
)
async def test_buying_costs_exactly_the_price(table, gifts, goods, price):
    await bare(table, "Vex", "ann", gifts=gifts, figures=f"money {price}")
    await table.say(f"@ann buy {goods}")
    assert await money(table) == "0"
    await table.refuse(f"@ann buy {goods}")


async def test_what_the_book_does_not_price_needs_a_price(table):
    await bare(table, "Vex", "ann")
    assert "no price" in (await table.refuse("@ann buy subsonic rounds")).text


@pytest.mark.parametrize(
    ("gifts", "goods", "terms", "price"),
    [
        ([], "chainsaw", "", "2.4"),
        ([], "chainsaw", "desperate", "1.2"),
        ([], "chainsaw", "for 5", "5"),
        ([], "2 chainsaws", "", "4.8"),
        ([], "4 smoke grenades", "", "0.6"),
        ([], "military pistol", "", "1.25"),
        (["haggling"], "aramid", "", "0.9"),
        (["black marketer"], "military pistol", "", "2.5"),
    ],
)
async def test_a_sale_fetches_its_share(table, gifts, goods, terms, price):
    await bare(table, "Vex", "ann", gifts=gifts, gear=[goods], figures="money 0")
    await table.say(f"@ann sell {goods} {terms}")
    assert await money(table) == price
    assert not (await table.sheet("Vex"))["items"]


async def test_something_defective_is_worth_half(table):
    await bare(table, "Vex", "ann", gear=["chainsaw"], figures="money 0")
    await table.refuse("@ann sell 2 chainsaws")
    await table.play("@ann item set chainsaw defective\n@ann sell chainsaw")
    assert await money(table) == "1.2"


async def test_a_haggler_sells_on_a_rote(table):
    await bare(table, "Vex", "ann", gifts=["haggling"], figures="legacy d4")
    assert (await table.say("@ann roll mind negotiation haggling rote")).roll()["successes"] == 1


@pytest.mark.parametrize(("gifts", "axes"), [([], 5), (["haggling"], 6)])
async def test_barter_gives_half_or_three_fifths_in_goods(table, gifts, axes):
    await bare(table, "Vex", "ann", gifts=gifts, gear=["2 chainsaws"])
    await table.refuse(f"@ann barter 2 chainsaws for {axes + 1} axes")
    await table.say(f"@ann barter 2 chainsaws for {axes} axes")
    assert len((await table.sheet("Vex"))["items"]) == axes


@pytest.mark.parametrize(
    ("typed", "has"),
    [
        *(("+0.001", "1.001"), ("+♪2", "3"), ("-40 quavers", "0.6"), ("+2,5 notes", "3.5")),
        *(("+1,250.5", "1251.5"), ("+.5", "1.5"), ("- 1", "0")),
    ],
)
async def test_money_is_exact_however_it_is_written(table, typed, has):
    await bare(table, "Vex", "ann", figures="money 1")
    await table.say(f"@ann money {typed}")
    assert await money(table) == has


@pytest.mark.parametrize("typed", ["5", "+1,250", "+1.2.3", "-1.01", "+1e3", "+lots", "+2d6"])
async def test_a_doubtful_amount_is_refused(table, typed):
    await bare(table, "Vex", "ann", figures="money 1")
    await table.refuse(f"@ann money {typed}")


@pytest.fixture
async def friends(table):
    await bare(table, "Vex", "ann", gear=["2 axes", "3 smoke grenades"], figures="money 5")
    await bare(table, "Kit", "bob", figures="money 0")


@pytest.mark.parametrize("typed", ["give 2.5 to Kit", "pay Kit 2.5 notes", "give Kit 250 quavers"])
async def test_money_changes_hands(table, friends, typed):
    await table.say(f"@ann {typed}")
    assert await money(table) == await money(table, "Kit") == "2.5"


async def test_things_change_hands_in_their_condition(table, friends):
    await table.play("""
        @ann item set axe broken
        @ann give 2 axes to Kit
        @ann give Kit 2 smoke grenades
    """)
    assert "Axe (broken, 50%), Axe 2, Smoke Grenade ×2" in (await table.say("@bob sheet")).text
    assert (await table.sheet("Vex"))["items"] == ["Smoke Grenade"]
    for refused in ("give 6 to Kit", "give -1 to Kit", "give 1 to Vex", "as Kit give axe to Vex"):
        await table.refuse(f"@ann {refused}")


async def test_whoever_is_handed_a_burden_is_told(table, friends):
    await table.say("@ann item add repair kit")
    assert "Kit is now Burdened" in (await table.say("@ann give repair kit to Kit")).text


async def test_three_typical_bodies_carry_3d6_notes_once(table, friends):
    await table.play("@hal spawn 3 typical human outlaw\n@hal status Outlaws +dead")
    assert (await table.say("@bob loot", 2, 6, 3)).sides("sum") == [6, 6, 6]
    await table.say("@bob loot")
    assert await money(table, "Kit") == "11"


@pytest.mark.parametrize(("status", "quality"), [("dead", 50), ("unconscious", 80)])
async def test_a_looted_outfit_is_damaged(table, friends, status, quality):
    await bare(table, "Takeshi", gear=["aramid", "sword"])
    await table.say(f"@hal status Takeshi +{status}")
    await table.press("bob", await table.say("@bob loot", 1), "Take", values=["Aramid"])
    await table.say("@bob loot take sword")
    assert f"Aramid (broken, {quality}%), Sword" in (await table.say("@bob sheet")).text


async def test_neither_the_standing_nor_the_overkilled_nor_a_player_is_looted(table, friends):
    await bare(table, "Thug", gear=["sword"])
    await table.refuse("@bob loot Thug")
    await table.play("@hal status Thug +overkilled\n@hal status Vex +dead")
    await table.refuse("@bob loot Thug")
    await table.refuse("@bob loot Vex")


async def test_loot_counts_weapons_as_it_does_goods(table):
    await table.play("""
        @ann char new Vex human soldier
        @hal spawn 3 typical human outlaw
        @hal status Outlaws +dead
    """)
    assert "Semi-Auto Rifle ×3" in (await table.say("@ann loot", then=2)).text
    await table.say("@hal status Vex +dying")
    assert "is helpless" in (await table.refuse("@ann loot")).text
