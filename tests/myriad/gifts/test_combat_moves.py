"""Gifts that change how far an attack reaches, how many there are, and what is in hand."""

import pytest

from tests.myriad.bare import bare
from tests.myriad.gifts.bouts import (
    arrange,
    bout,
    defend,
    dice_from,
    exhausted,
    labels,
    strike,
    struck,
    tactics_in,
    with_a_turn,
)
from tests.myriad.gifts.shows import case, shows


def kinds(spoken):
    return [roll["kind"] for roll in spoken.rolls if roll["kind"] != "soak"]


async def drops(table):
    return (await table.say("@ann drop")).text


@pytest.mark.parametrize(
    ("gift", "weapon", "words", "reached", "too_far", "range_dice"),
    [
        case("far-shot", "crossbow", "far shot", "very long", "extreme", [12, 12, 12]),
        case("improved-throwing", "knife", "", "medium", "long", [12]),
        case("giant", "machete", "", "near", "short", []),
    ],
)
async def test_a_gift_reaches_one_band_further(
    table, gift, weapon, words, reached, too_far, range_dice
):
    await bout(table, gift, gear=[weapon], at=reached)
    await with_a_turn(table, "Vex")
    assert "reaches" in (await table.refuse(f"@ann attack Grix at {too_far} {words}")).text
    assert dice_from("range", await strike(table, words), "dodge") == range_dice


async def test_a_giant_counters_at_near_and_shoots_no_further(table):
    await bout(table, "giant", gear=["machete", "raygun pistol"], foe_gear=["crossbow"], at="near")
    await with_a_turn(table, "Vex")
    await table.refuse("@ann attack Grix with raygun pistol at long")
    assert (await defend(table, "counter")).roll("counter")


@pytest.mark.parametrize(("gifts", "cover"), [([], []), (["giant"], [4])])
async def test_only_a_giant_is_cover_for_a_giant(table, gifts, cover):
    await bout(table, "giant")
    await bare(table, "Bo", "bob", gifts=gifts)
    await arrange(table, "cover Vex behind Bo")
    assert dice_from("bystander", await struck(table), "dodge", "Vex") == cover


@shows("charging-strike")
@pytest.mark.parametrize(
    ("at", "speed", "faces", "rolled"),
    [
        ("near", "d6", [], ["attack", "dodge"]),
        ("near", "d4", [4], ["test", "attack", "dodge"]),
        ("near", "d4", [3], ["test"]),
        ("short", "d8", [7], ["test", "attack", "dodge"]),
        ("short", "d8", [6], ["test"]),
    ],
)
async def test_a_charge_beyond_a_dash_needs_a_scramble(table, at, speed, faces, rolled):
    await bout(table, "charging strike", at=at, setup=f"as Vex char set speed {speed} body {speed}")
    assert kinds(await strike(table, "charging strike", *faces)) == rolled


async def test_a_charge_starts_from_the_range_that_is_named(table):
    await bout(table, "charging strike", at="long")
    assert kinds(await strike(table, "at near charging strike")) == ["attack", "dodge"]


@shows("towser-density")
async def test_a_towser_charges_with_a_d8(table):
    await bout(table, "charging strike", "towser density", at="short")
    assert dice_from("Towser Density", await strike(table, "charging strike"), "test") == [8]


@pytest.mark.parametrize(
    ("gift", "too_far"), [("charging strike", "medium"), ("rushing attack", "long")]
)
async def test_closing_in_is_for_fighting_and_has_a_limit(table, gift, too_far):
    await bout(table, gift, gear=["raygun pistol"], at="short")
    await with_a_turn(table, "Vex")
    await table.refuse(f"@ann attack Grix {gift}")
    await arrange(table, f"range {too_far}")
    assert "reaches only" in (await table.refuse(f"@ann attack Grix with kick {gift}")).text


@shows("rushing-attack")
@pytest.mark.parametrize("faces", [(5,), (2, 2, 8)])
async def test_a_rush_ends_in_reeling_hit_or_miss(table, faces):
    await bout(table, "rushing attack", at="medium")
    assert kinds(await strike(table, "with kick rushing attack", *faces)) == ["attack", "dodge"]
    assert "Reeling" in await table.statuses("Vex")


@pytest.mark.parametrize("defence", ["dodge", "counter"])
async def test_a_rush_ends_in_reeling_when_the_weapon_breaks(table, defence):
    setup = f"auto Grix {defence}"
    await bout(table, "rushing attack", gear=["cut pipe"], foe_gear=["machete"], setup=setup)
    faces = [5, 1, 2] if defence == "dodge" else [5, 1, 2, 2, 8]
    assert "breaks down" in (await strike(table, "rushing attack", *faces)).text
    assert await table.statuses("Vex") == {"Reeling"}


async def test_a_mob_crusher_reaches_somebody_whom_a_sweep_cannot(table):
    await bout(table, "mob crusher", gear=["military pistol"], at="medium")
    await bare(table, "Mog")
    await arrange(table, "range Grix Mog long")
    assert labels(await strike(table, "", 8, 8)) == ["Attack Mog"]


@shows("mob-crusher")
async def test_a_mob_crusher_goes_on_while_targets_fall(table):
    await bout(table, "mob crusher", gear=["primitive maul"])
    for name in ("Mog", "Nib", "Ott"):
        await bare(table, name)
    first = await strike(table)
    assert labels(first) == ["Attack Mog", "Attack Nib", "Attack Ott"]
    second = await table.press("ann", first, "Attack Mog", 5, then=2)
    await arrange(table, "as Nib char set body d12; as Nib char gift add resolve")
    third = await table.press("ann", second, "Attack Nib", 5, 2, 2, 8, 8, then=2)
    assert "Injured" in await table.statuses("Nib")
    assert labels(third) == []
    await table.refuse("@ann sweep Ott")


async def test_a_mob_crusher_stops_when_the_gun_is_empty(table):
    await bout(table, "mob crusher", gear=["magnum pistol"])
    await bare(table, "Mog")
    assert labels(await strike(table, "", 8, 8)) == []
    assert await table.statuses("Grix") & {"Dying", "Dead", "Overkilled"}


async def test_a_counter_crushes_no_mob(table):
    await bout(table, "mob crusher", gear=["primitive maul"])
    await bare(table, "Mog")
    assert labels(await defend(table, "counter", 2, 2, 5, against="with kick")) == []
    assert "Dead" in await table.statuses("Grix")


@shows("second-throw")
async def test_a_second_throw_follows_even_a_miss_but_only_once(table):
    await bout(table, "second throw", gear=["knife", "tomahawk", "switchblade"], at="near")
    missed = await strike(table, "with knife", 2, 2, 8)
    again = await table.press("ann", missed, "Attack Grix", 5, then=2)
    assert "Tomahawk" in again.text
    assert labels(again) == []
    assert await exhausted(table) == ["Second Throw"]


@pytest.mark.parametrize(("gear", "at"), [(["knife"], "near"), (["knife", "tomahawk"], "close")])
async def test_a_second_throw_needs_a_first_and_another_weapon(table, gear, at):
    await bout(table, "second throw", gear=gear, at=at)
    assert labels(await strike(table, "with knife")) == []


@shows("dexterity")
async def test_dexterity_equips_two_weapons_and_flanks_with_the_other(table):
    await bout(
        table,
        "dexterity",
        gear=["sword", "machete", "raygun pistol"],
        setup="initiative ambush everyone",
    )
    await table.say("@ann equip raygun pistol and machete")
    attacked = await table.say("@ann attack Grix with machete", then=2)
    assert tactics_in(attacked) == [8]
    assert attacked.sources("dodge") == [("Speed", 8)]


async def test_a_weapon_that_does_not_threaten_does_not_flank(table):
    await bout(
        table,
        "dexterity",
        gear=["raygun pistol", "machete"],
        at="near",
        setup="allow as Vex equip machete off hand",
    )
    assert tactics_in(await strike(table, "with raygun pistol")) == []


@pytest.mark.parametrize(
    ("gifts", "words"),
    [
        ([], "machete and knife"),
        (["dexterity"], "sword and knife"),
        (["dexterity"], "knife and knife"),
        (["dexterity"], "knife and punch"),
    ],
)
async def test_two_weapons_need_dexterity_and_a_hand_each(table, gifts, words):
    await bout(table, *gifts, gear=["axe", "sword", "machete", "knife"])
    await with_a_turn(table, "Vex")
    await table.refuse(f"@ann equip {words}")


async def two_handed(table, gift, *, second="machete", **more):
    await bout(table, "dexterity", gift, gear=["billy club", second], **more)
    await arrange(table, f"allow as Vex equip {second} off hand")


@shows("tandem-strike")
async def test_one_target_defends_once_against_a_tandem_strike(table):
    await two_handed(table, "tandem strike")
    both = await strike(table, "with billy club and machete tandem strike", 5, 2, 2, 2, 3, 5)
    assert both.text.count("is hit") == 2
    assert {roll["dice"][0]["face"] for roll in both.rolls if roll["kind"] == "dodge"} == {3}
    assert await exhausted(table) == ["Tandem Strike"]


@pytest.mark.parametrize(("targets", "hits"), [("", 1), ("Mog", 2)])
async def test_each_target_of_a_tandem_strike_counters_at_most_once(table, targets, hits):
    await two_handed(table, "tandem strike", foe_gear=["knife"])
    await bare(table, "Mog", gear=["knife"])
    await arrange(table, "auto Grix Mog counter")
    faces = [2, 2, 2, 2, 3, 2, *([2, 2, 2, 3] if targets else [])]
    both = await strike(table, f"{targets} with billy club and machete tandem strike", *faces)
    assert both.text.replace("*", "").count("Vex is hit") == hits


@pytest.mark.parametrize("weapons", ["sword and axe", "sword and kick", "kick and punch"])
async def test_a_tandem_strike_is_for_one_handed_weapons(table, weapons):
    await bout(
        table,
        "tandem strike",
        "extra pair of arms",
        gear=["sword", "axe"],
        setup="allow as Vex equip axe",
    )
    await with_a_turn(table, "Vex")
    assert (
        "cannot use" in (await table.refuse(f"@ann attack Grix with {weapons} tandem strike")).text
    )


@shows("portia-dual-attack", "extra-pair-of-arms")
@pytest.mark.parametrize("second", ["axe", "kick"])
async def test_a_portia_strikes_with_two_weapons_of_any_size(table, second):
    await bout(
        table,
        "portia dual attack",
        "extra pair of arms",
        gear=["sword", "axe"],
        foe=["insider Malmignatti"],
        setup="allow as Vex equip axe",
    )
    both = await strike(table, f"with sword and {second} portia dual attack")
    assert kinds(both).count("attack") == 2
    assert both.sources("dodge") == [("Speed", 8), ("Insider", 12)]


async def test_extra_arms_that_take_a_blow_let_go(table):
    await bout(
        table,
        "extra pair of arms",
        gear=["crossbow", "air rifle"],
        setup="allow as Vex equip air rifle",
    )
    await table.press("ann", await struck(table, "with punch", 5), "claim")
    assert {"Hurt", "Panicked"} & await table.statuses("Vex") == {"Hurt"}
    assert " and " not in await drops(table)


async def test_extra_arms_are_off_hands(table):
    await bout(
        table,
        "extra pair of arms",
        gear=["machete", "billy club"],
        setup="allow as Vex equip billy club off hand",
    )
    assert dice_from("off hand", await strike(table, "with billy club"), "dodge") == [12]


@shows("tandem-replay")
async def test_a_tandem_replay_undoes_a_counter_but_not_the_ammunition(table):
    await two_handed(
        table,
        "tandem replay",
        second="magnum pistol",
        foe_gear=["knife"],
        setup="auto Grix counter",
    )
    lost = await strike(table, "with magnum pistol", 2, 2, 2, 8)
    again = await table.press("ann", lost, "claim", 5, then=2)
    assert "Hurt" in await table.statuses("Grix")
    assert "Hurt" not in await table.statuses("Vex")
    assert "Magnum Pistol: empty" in again.text


async def test_a_tandem_replay_needs_a_second_weapon(table):
    await bout(table, "tandem replay", gear=["machete"])
    assert labels(await strike(table, "", 2, 2, 8)) == []


async def test_a_knife_that_is_thrown_in_a_replay_is_gone(table):
    await bout(
        table,
        "tandem replay",
        gear=["raygun pistol", "knife"],
        at="near",
        setup="allow as Vex equip knife",
    )
    await table.press("ann", await strike(table, "with raygun pistol", 2, 2, 8), "claim", 5, then=2)
    assert "Knife" not in await drops(table)


@shows("sudden-draw")
async def test_a_sudden_draw_is_in_time_to_counter(table):
    await bout(table, "sudden draw", gear=["machete"], setup="as Vex drop")
    drawn = await table.press("ann", await struck(table), "claim")
    assert (await table.press("ann", drawn, "Counter: Machete", then=2)).roll("counter")
    assert await exhausted(table) == ["Sudden Draw"]


async def test_a_sudden_draw_is_for_any_turn_but_your_own(table):
    await bout(
        table, "sudden draw", gear=["machete", "crossbow"], setup="initiative ambush everyone"
    )
    await table.refuse("@ann equip crossbow sudden draw")
    await table.say("@hal next")
    await table.say("@ann equip crossbow sudden draw")
    assert await exhausted(table) == ["Sudden Draw"]
    await table.refuse("@ann equip machete sudden draw")
    assert "Crossbow" in await drops(table)
