"""A gift is spent on what its player meant, and only at its moment."""

import pytest

from bot.myriad.catalogue.powers import Cost, Figure, Rule
from bot.myriad.catalogue.turn_powers import Event
from bot.myriad.gifts import phrases
from tests.myriad.gifts.bouts import bout, exhausted, labels, strike, struck


async def test_using_a_claim_does_not_throw_it_away(table):
    await table.say("@ann char new Vex human soldier")
    await table.say("@ann roll will", 2)
    asked = await table.refuse("@ann Use personality.")
    assert "1 success" in (await table.press("ann", asked, "Claim", 12)).text


async def test_a_declared_gift_is_invoked_only_on_insisting(table):
    await bout(table, "mighty attack")
    asked = await table.refuse("@ann invoke mighty attack")
    assert "Add its name to the attack" in asked.text
    await table.press("ann", asked, "Exhaust it anyway")
    assert await exhausted(table) == ["Mighty Attack"]


async def test_a_reaper_can_have_another_gift_recharged(table):
    setup = "as Vex exhaust far shot; as Vex exhaust sniper shot; status Grix +dying"
    await bout(table, "fearsome reaper", "far shot", "sniper shot", gear=["axe"], setup=setup)
    killed = await strike(table, "with axe +6d12", *[6] * 7)
    assert await exhausted(table) == ["Sniper Shot"]
    await table.press("ann", killed, "Recharge Sniper Shot instead")
    assert await exhausted(table) == ["Far Shot"]
    await table.refuse("@ann swap charge from far shot to sniper shot")


@pytest.mark.parametrize(("words", "drawn"), [("", "Machete"), ("with knife", "Knife")])
async def test_a_sudden_draw_takes_the_weapon_named_or_the_deadliest(table, words, drawn):
    await bout(table, "sudden draw", gear=["knife", "machete"], setup="as Vex drop")
    asked = await struck(table)
    assert labels(asked) == ["Sudden Draw with Machete", "Sudden Draw with Knife", "Pass"]
    assert f"draws {drawn}" in (await table.say(f"@ann claim sudden draw {words}", then=2)).text


async def test_a_second_throw_takes_the_weapon_named(table):
    gear = ["knife", "tomahawk", "switchblade", "sword"]
    await bout(table, "second throw", gear=gear, at="near")
    await strike(table, "with knife", 2, 2, 8)
    await table.refuse("@ann sweep Grix with sword")
    assert "with Switchblade" in (await table.say("@ann sweep Grix with switchblade", then=2)).text


async def test_a_decap_is_for_straight_after_the_last_shot(table):
    await bout(table, "scrounge decap", gear=["zip pistol"], at="near")
    await table.say("@ann equip zip pistol")
    await table.say("@ann item set zip pistol empty")
    assert "straight after" in (await table.refuse("@ann invoke scrounge decap")).text
    await table.say("@ann item set zip pistol loaded")
    await table.say("@ann attack Grix", 2, 2, 8, then=2)
    await table.say("@hal next", then=2)
    assert "straight after" in (await table.refuse("@ann invoke scrounge decap")).text


async def test_a_decap_is_only_for_the_weapon_that_has_just_fired(table):
    await bout(table, "scrounge decap", gear=["zip pistol", "magnum pistol"], at="near")
    await table.play("""
        @ann item set magnum pistol in hand
        @ann equip zip pistol off hand
        @ann item set zip pistol empty
    """)
    fired = await table.say("@ann attack Grix with magnum pistol", then=2)
    assert "Scrounge Decap" not in labels(fired)
    assert "straight after" in (await table.refuse("@ann invoke scrounge decap")).text


async def test_of_two_empty_weapons_a_decap_reloads_the_one_that_fired(table):
    await bout(table, "scrounge decap", gear=["zip pistol", "zip pistol"], at="near")
    await table.play("""
        @ann item set zip pistol 2 in hand
        @ann equip zip pistol 1 off hand
        @ann item set zip pistol 1 empty
    """)
    fired = await table.say("@ann attack Grix with zip pistol 2", then=2)
    assert "reloads Zip Pistol 2" in (await table.press("ann", fired, "Scrounge Decap", 2)).text


@pytest.mark.parametrize(
    ("gift", "words"),
    [
        ("true leader", "lets your Rally give Focus"),
        ("veteran", "makes your Aim dice d12"),
        ("prudence", "makes you Guarding as a fight starts"),
        ("hotshot", "which Over-Heats the weapon"),
    ],
)
async def test_lookup_words_a_power_plainly(table, gift, words):
    assert words in (await table.say(f"@ann lookup gift {gift}")).text


def test_every_rule_and_cost_has_its_words():
    worded = {*phrases.RULES, *phrases.COSTS, *phrases.EVENTS, *phrases.FIGURES, Figure.BURDENS}
    assert worded == {*Rule, *Cost, *Event, *Figure}
