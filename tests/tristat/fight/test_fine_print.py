"""Rules that apply to only some attacks, senses or checks, and re-rolls in a fight."""

import pytest

HIT, FAIL, FULL = (2, 3), (6, 6), (1, 1)


@pytest.mark.parametrize(
    ("size", "kind", "damage"),
    [
        ("grow", "", 35),
        ("grow", "energy-based", 25),
        ("shrink", "", 20),
        ("shrink", "energy-based", 25),
    ],
)
async def test_size_changes_only_physical_damage(duel, size, kind, damage):
    table = await duel(f"{size} 2, special attack 1 {kind}", kit=[f"@ann activate {size}"])
    assert f": {damage} damage" in (await table.say("@ann attack Ogre", *HIT, *FAIL, *FULL)).text


async def test_rubber_slugs_do_not_spread_and_have_low_penetration_once(duel):
    gun = "@ann char item add shotgun with rubber bullets loaded rubber bullets"
    table = await duel("gadgets 1, massive damage 2", "armour 1", kit=[gun])
    hit = await table.say("@ann attack Ogre", *HIT, *FAIL, *FULL)
    assert hit.roll("defence")["target"] == 3
    assert f": {18 - 5 + 20 + 5 - 10 - 20} damage" in hit.text


async def test_an_unreliable_power_is_harder_only_to_start(duel):
    table = await duel("grow 1, unreliable power 1 on grow")
    assert "does not start" in (await table.say("@ann activate grow", 2, 2)).text
    assert (await table.say("@ann roll strength", *FAIL)).roll()["target"] == 5
    assert (await table.say("@ann activate grow", 1, 2)).roll()["target"] == 5 - 2
    assert (await table.say("@ann roll strength", *FAIL)).roll()["target"] == 5 + 4
    assert (await table.say("@ann roll grow", *FAIL)).roll()["target"] == 5 + 4


@pytest.mark.parametrize(("form", "stopped"), [("gas", True), ("toxic", False)])
async def test_a_gas_mask_stops_only_gas(duel, form, stopped):
    table = await duel("special attack 1 toxic", kit=["@hal char item add gas mask"])
    hit = await table.say(f"@ann attack Ogre form {form}", *HIT, *FAIL, then=1)
    assert ("no effect" in hit.text) is stopped


@pytest.mark.parametrize(("senses", "value"), [("1", 1), ("1 hearing", 5), ("2 sight radar", 1)])
async def test_only_invisibility_to_sight_hinders_an_attack(duel, senses, value):
    table = await duel(ogre=f"invisibility {senses}", kit=["@hal activate invisibility"])
    assert (await table.say("@ann attack Ogre", *FAIL)).roll()["target"] == value


@pytest.mark.parametrize(
    ("options", "damage"),
    [
        ("hand-held", 40),
        ("hand-held description only", 20),
        ("limited shots 3", 80),
        ("limited shots 3 quick reload", 60),
        ("limited shots 3 instant reload", 40),
        ("limited shots 2 instant reload", 40),
        ("limited shots 1 quick reload", 40),
    ],
)
async def test_a_milder_disability_gives_fewer_slots(d6, options, damage):
    await d6.say("@ann char new Kira")
    assert f": {damage} damage" in (await d6.say(f"@ann buy special attack 1 {options}")).text


@pytest.mark.parametrize(
    ("speed", "reloads", "fires"),
    [("", False, False), ("quick reload", True, False), ("instant reload", True, True)],
)
async def test_a_reload_takes_minutes_an_action_or_no_time(duel, speed, reloads, fires):
    table = await duel(f"special attack 1 limited shots 3 {speed}")
    await table.say("@ann attack Ogre", *FAIL)
    await table.say("@hal next round", 4, 4, 1, 1)
    assert (await table.attempt("@ann reload")).ok is reloads
    assert (await table.attempt("@ann attack Ogre", then=6)).ok is fires


@pytest.mark.parametrize(("kind", "unit", "each"), [("hourly", "hours", 2), ("slow", "days", 4)])
async def test_a_lasting_burn_goes_on_until_a_check_ends_it(duel, kind, unit, each):
    table = await duel(f"special attack 2 burning {kind} burn")
    await table.say("@ann attack Ogre", *HIT, *FAIL, *FULL)
    assert "burns" not in (await table.say("@hal next round", 4, 4, 1, 1)).text
    await table.say("@hal fight end")
    assert f"Burning: {each} every" in str((await table.say("@hal char export Ogre")).answer)
    rested = await table.say(f"@hal rest Ogre 5 {unit}", *FAIL, *FULL)
    assert rested.roll()["target"] == 5 - 4
    assert f"burns for {2 * each}, and it ends" in rested.text
    assert await table.statuses("Ogre") == set()


@pytest.mark.parametrize(
    ("words", "allowed"),
    [
        ("range 1", False),
        ("fixed area 1", False),
        ("mobile range 1", True),
        ("mobile area 1", False),
        ("mobile area 1 duration 1 range 1 targets 1", True),
        ("any portal area 1", True),
    ],
)
async def test_a_pocket_dimensions_price_decides_its_pmvs(d6, words, allowed):
    await d6.say("@ann char new Kira")
    assert (await d6.attempt(f"@ann buy pocket dimension 1 {words}")).ok is allowed


async def test_hidden_cargo_space_needs_cargo(d6):
    await d6.say("@ann char new Kira gadgets 3")
    refused = await d6.refuse("@ann char item add dirt bike with hidden cargo space")
    assert "cannot fit" in refused.text
    await d6.say("@ann char item add van with hidden cargo space")


async def test_a_miss_can_be_rerolled_until_the_round_ends(duel):
    table = await duel("divine relationship 3")
    missed = await table.say("@ann attack Ogre", 4, 4)
    assert "a miss" in (await table.press("ann", missed, "Re-roll", *FAIL)).text
    assert ": 5 damage" in (await table.say("@ann reroll attack", *HIT, *FAIL)).text
    await table.refuse("@ann reroll attack")
    await table.say("@hal allow as Kira attack Ogre", 4, 4)
    await table.say("@hal next round", 4, 4, 1, 1)
    await table.refuse("@ann reroll attack")


async def test_initiative_can_be_rerolled_before_acting(duel):
    table = await duel("divine relationship 3")
    assert "keeps 13" in (await table.say("@ann reroll initiative", 1, 1)).text
    assert "keeps 17" in (await table.say("@ann reroll initiative", 6, 6)).text
    await table.say("@ann attack Ogre", *FAIL)
    assert "already acted" in (await table.refuse("@ann reroll initiative")).text


async def test_a_standing_order_rerolls_poor_damage(duel):
    table = await duel("divine relationship 1, special attack 1", kit=["@ann reroll auto damage"])
    assert ": 25 damage" in (await table.say("@ann attack Ogre", *HIT, *FAIL, 5, 5, *FULL)).text
    again = await table.say("@hal allow as Kira attack Ogre", *HIT, *FAIL, 5, 5)
    assert ": 15 damage" in again.text


async def test_a_miss_cannot_be_rerolled_after_the_fight(duel):
    table = await duel("divine relationship 1")
    await table.say("@ann attack Ogre", *FAIL)
    assert "reroll attack" in (await table.refuse("@ann reroll")).text
    await table.say("@hal fight end")
    await table.refuse("@ann reroll attack")


async def test_an_unreliable_attack_that_does_not_start_keeps_its_shot(duel):
    table = await duel('special attack 1 "Zap" limited shots 3, unreliable power 1 on Zap')
    assert "does not start" in (await table.say("@ann attack Ogre", 2, 2)).text
    assert "no action" in (await table.refuse("@ann attack Ogre")).text
    await table.say("@hal next round", 4, 4, 1, 1)
    fired = await table.say("@ann attack Ogre", 1, 2, *FAIL)
    assert [roll["target"] for roll in fired.rolls] == [5 - 2, 5]


async def test_an_unreliable_power_starts_before_it_affects(duel):
    table = await duel("teleport 2 targets 1, unreliable power 1 on teleport")
    used = await table.say("@ann affect Ogre with teleport", 1, 2, *HIT, *FAIL)
    assert [roll["target"] for roll in used.rolls] == [5 - 2, 5, 5]


async def test_a_refusal_does_not_tell_whether_an_enemy_has_a_weak_point(duel):
    table = await duel()
    without = await table.refuse("@ann attack Ogre weak point")
    await table.say("@hal char set weak point 3")
    assert (await table.refuse("@ann attack Ogre weak point")).text == without.text
    aimed = await table.say("@hal allow as Kira attack Ogre weak point", *FAIL)
    assert aimed.roll()["target"] == 5 - 2


async def test_a_sheet_names_invisibility_with_its_senses(d6):
    await d6.say("@ann char new Kira invisibility 1 radar")
    assert "Invisibility (Radar)" in (await d6.say("@ann sheet")).text


async def test_a_rest_never_leaves_out_some_of_a_burns_checks(d6):
    """At 120 Health, 201 pangs of 1 are not mortal."""
    file = "Rondo character 1\nGame: Tri-Stat dX\nName: Moss\nStats: Body 12, Mind 4, Soul 12\n"
    asking = await d6.say("@ann char import")
    await d6.press("ann", asking, "Paste it", values=[f"{file}Burning: 1 every 60 minutes"])
    too_long = await d6.attempt("@ann rest 201 hours", then=6)
    assert not too_long.ok
    assert "shorter time" in too_long.text
    assert "burns for 200," in (await d6.say("@ann rest 200 hours", then=6)).text
