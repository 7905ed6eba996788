"""What a new player types on a phone, having read little."""

import pytest

from bot.myriad.catalogue.books import AMMUNITION, GEAR
from bot.myriad.trade.browsing import stock


@pytest.fixture
async def vex(table):
    await table.say("@ann char new Vex human soldier")
    return table


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("random Kira invisibility radar", "Kira invisibility radar"),
        ("random towsr", "towsr"),
        ("random Rex towser", "Rex towser"),
        ("Ny primitve human soldier", "Ny primitve"),
        ("Ny towser human soldier", "Ny towser"),
    ],
)
async def test_stray_words_become_a_name_only_when_confirmed(table, line, name):
    asked = await table.refuse(f"@ann char new {line}")
    made = await table.press("ann", asked, "That is the name", then=1)
    assert made.text.startswith(f"{name}: ")


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("random Old Tom", "Old Tom"),
        ("random named old tom", "old tom"),
        ("old tom human soldier", "old tom"),
        ("Jack Towser human soldier", "Jack Towser"),
    ],
)
async def test_a_plain_name_needs_no_confirming(table, line, name):
    assert (await table.say(f"@ann char new {line}", then=1)).text.startswith(f"{name}: ")


async def test_a_name_alone_leads_on(table):
    asked = await table.refuse("@ann Create character Kira")
    assert (await table.press("ann", asked, "At random", then=1)).text.startswith("Kira: ")
    assert "Soldier, Spook" in (await table.say("@ann lookup careers")).text


async def test_the_builder_takes_a_choice_without_its_step(table):
    await table.play("@ann Char build human.\n@ann char build primitive")
    assert "4 of 7" in (await table.say("@ann char build soldier")).text


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Inventory", "sheet gear"),
        ("gifts", "sheet gifts"),
        ("My skills.", "sheet skills"),
        ("Show sheet", "sheet"),
        ("How much is a knife?", "lookup knife"),
        ("Roll for my mind and observation", "roll mind observation"),
    ],
)
async def test_natural_words_do_as_the_command_does(vex, typed, meant):
    first, second = [await vex.say(f"@ann {line}", then=2) for line in (typed, meant)]
    assert first.text == second.text


async def test_xp_shows_a_player_theirs_and_lets_only_a_host_award(vex):
    await vex.refuse("@ann xp 5")
    await vex.say("@hal xp 5")
    assert (await vex.say("@ann XP")).text.startswith("Vex has 5 Experience.")


async def test_the_shop_leads_to_a_purchase(vex):
    shelf = await vex.press("ann", await vex.say("@ann shop"), "Hand weapons")
    assert "♪0.8 Knife" in shelf.text
    await vex.press("ann", shelf, "Buy", values=["Knife"])
    assert (await vex.sheet("Vex"))["money"] == "5.2"


def test_everything_with_a_price_is_on_one_shelf():
    priced = [key for key, gear in GEAR.items() if gear.price and key not in AMMUNITION]
    assert sorted(gear.id for shelf in stock().values() for gear in shelf) == sorted(priced)


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("Buy ammo.", "Magnum Pistol Reload for ♪0.075"),
        ("buy two reloads for my pistol", "Magnum Pistol Reload ×2 for ♪0.15"),
        ("buy reload for 1", "Magnum Pistol Reload for ♪1."),
        ("Sell my aramid", "sells Aramid"),
    ],
)
async def test_shopping_in_plain_words(vex, line, said):
    assert said in (await vex.say(f"@ann {line}")).text


async def test_ammunition_for_one_of_two_guns_is_asked_about(vex):
    await vex.say("@ann buy holdout pistol")
    asked = await vex.refuse("@ann buy ammo")
    assert "Holdout Pistol Reload" in (await vex.press("ann", asked, "Holdout")).text


async def test_buying_a_gift_points_to_learning_it(vex):
    assert (await vex.refuse("@ann buy bravery")).choices == ["learn bravery"]


@pytest.mark.parametrize(
    ("lock", "price"),
    [
        ("mechanical lock", 1),
        ("mechanical lock grade 2", 3),
        ("grade 3 mechanical lock", 9),
        ("rfid lock grade 5", 243),
    ],
)
async def test_each_further_success_triples_a_locks_price(vex, lock, price):
    await vex.say("@ann money +300")
    assert f"for ♪{price}." in (await vex.say(f"@ann buy {lock}")).text


async def test_an_estimate_says_what_it_assumes(vex):
    await vex.play("@hal fight start\n@ann join\n@hal spawn elite troodon outlaw named Grix")
    assert "no armor and no gifts" in (await vex.say("@ann odds attack Grix")).text
