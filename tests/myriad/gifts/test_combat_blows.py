"""Gifts that change what a hit does, or act once it has landed."""

import pytest

from tests.myriad.bare import bare
from tests.myriad.gifts.bouts import (
    arrange,
    bout,
    defend,
    exhausted,
    strike,
    struck,
    tactics_in,
    with_a_turn,
)
from tests.myriad.gifts.shows import case, shows


def damage(spoken):
    return int(spoken.text.split("Damage ")[1].split()[0].strip("*"))


@pytest.mark.parametrize(
    ("gift", "gear", "words", "status", "points"),
    [
        case("brawling-finish", [], "with punch", "Vulnerable", 5),
        case("brawling-finish", [], "with punch", "guarding", 2),
        case("brawling-finish", ["machete"], "", "Vulnerable", 3),
        case("sneaky-attack", ["knife"], "", "Vulnerable", 4),
        case("sneaky-attack", ["machete"], "", "Vulnerable", 3),
    ],
)
async def test_finish_adds_two_against_the_weakened(table, gift, gear, words, status, points):
    """Vulnerable is worth a point by itself."""
    await bout(table, gift, gear=gear, setup=f"status Grix +{status}")
    assert damage(await strike(table, words)) == points


@pytest.mark.parametrize(("move", "vulnerable"), [("shove", True), ("punch", False)])
async def test_wrestling_leaves_its_target_vulnerable(table, move, vulnerable):
    await bout(table, "wrestling")
    await strike(table, f"with {move}")
    assert ("Vulnerable" in await table.statuses("Grix")) is vulnerable


@shows("mighty-attack")
async def test_a_mighty_attack_adds_a_point_and_pushes(table):
    await bout(table, "mighty attack", gear=["raygun pistol"])
    await with_a_turn(table, "Vex")
    await table.refuse("@ann attack Grix mighty attack")
    hit = await strike(table, "with kick mighty attack")
    assert damage(hit) == 4
    assert "pushed 1 m" in hit.text


async def test_a_declared_gift_is_spent_on_a_miss(table):
    await bout(table, "mighty attack")
    await strike(table, "with kick mighty attack", 2, 2, 8)
    assert await exhausted(table) == ["Mighty Attack"]


@shows("knockout-strike")
async def test_a_knockout_strike_is_flat_and_subdual(table):
    await bout(table, "knockout strike", gear=["sword"])
    assert damage(await strike(table, "knockout strike", 8, 8)) == 2
    assert "Unconscious" in await table.statuses("Grix")


@shows("disarming-strike")
@pytest.mark.parametrize(
    ("defence", "words", "dropped"),
    [("dodge", "", "Machete"), ("dodge", "off hand", "Knife"), ("counter", "off hand", "Machete")],
)
async def test_a_disarming_strike_takes_the_countering_weapon_or_the_one_picked(
    table, defence, words, dropped
):
    setup = f"allow as Grix equip knife off hand; auto Grix {defence}"
    await bout(table, "disarming strike", foe_gear=["machete", "knife"], setup=setup)
    assert f"drops {dropped}" in (await strike(table, f"with punch disarming strike {words}")).text


async def test_a_disarming_strike_that_misses_takes_nothing(table):
    await bout(table, "disarming strike", foe_gear=["machete"], setup="auto Grix dodge")
    assert "drops" not in (await strike(table, "with kick disarming strike", 2, 2, 8)).text


@shows("brawling-equalizer")
async def test_the_equalizer_drops_your_weapon_and_then_theirs(table):
    await bout(table, "brawling equalizer", gear=["crossbow"], foe_gear=["raygun pistol"])
    countered = await defend(table, "counter brawling equalizer", 2, 2, 8, 8)
    assert countered.sides("counter") == [12, 8, 8, 8]
    assert damage(countered) == 3
    assert countered.sides("soak") == [8, 8]
    assert "drops Raygun Pistol" in countered.text
    await table.refuse("@ann drop")


@pytest.mark.parametrize(("gear", "at"), [([], "close"), (["raygun pistol"], "near")])
async def test_the_equalizer_is_only_for_a_weapon_at_close(table, gear, at):
    await bout(table, "brawling equalizer", foe_gear=gear, at=at)
    assert (await struck(table)).roll("dodge")


@shows("brawling-threat")
async def test_a_brawler_counters_with_bare_hands_unless_reeling(table):
    await bout(table, "brawling threat")
    assert (
        "counters with Punch"
        in (await defend(table, "counter punch", 2, 2, 5, against="with kick")).text
    )
    await arrange(table, "status Grix -panicked -reeling; status Vex +reeling")
    assert (await struck(table)).roll("dodge")


@pytest.mark.parametrize(("at", "tactics"), [("close", [8]), ("near", [])])
async def test_a_brawler_gives_allies_their_tactics_at_close(table, at, tactics):
    await bout(table)
    await bare(table, "Bo", "bob", gifts=["brawling threat"])
    await arrange(table, f"range Bo Grix {at}")
    assert tactics_in(await strike(table)) == tactics


@shows("frenzied-damage")
async def test_frenzied_damage_is_claimed_between_the_hit_and_the_soak(table):
    await bout(table, "frenzied damage", setup="initiative ambush everyone; status Vex +enraged")
    hit = await table.say("@ann attack Grix with punch", 5, then=2)
    assert damage(await table.press("ann", hit, "claim", then=2)) == 3
    assert await exhausted(table) == ["Frenzied Damage"]


async def test_frenzied_damage_needs_a_rage(table):
    await bout(table, "frenzied damage")
    assert damage(await strike(table, "with punch")) == 2


@shows("terror-on-the-battlefield")
async def test_only_somebody_who_was_already_panicked_is_terrified(table):
    await bout(table, "terror on the battlefield")
    await strike(table, "with punch")
    assert {"Panicked", "Terrified"} & await table.statuses("Grix") == {"Panicked"}
    await strike(table, "with punch")
    assert "Terrified" in await table.statuses("Grix")


@pytest.mark.parametrize(
    ("move", "before", "berserk"),
    [("kick", "+terrified", True), ("punch", "+injured", True), ("punch", "+guarding", False)],
)
async def test_bloodlust_answers_every_injury_by_going_berserk(table, move, before, berserk):
    await bout(table, "bloodlust", setup=f"status Vex {before}")
    await struck(table, f"with {move}", 5)
    after = await table.statuses("Vex")
    assert ("Berserk" in after) is berserk
    assert after.isdisjoint({"Panicked", "Terrified"}) is berserk


@pytest.mark.parametrize(("at", "statuses"), [("near", {"Enraged"}), ("short", set())])
async def test_an_overkill_nearby_enrages_the_bloodthirsty(table, at, statuses):
    await bout(table, gear=["jawbone maul"])
    await bare(table, "Mog", gifts=["bloodlust"])
    await arrange(table, f"range Mog Grix {at}")
    await strike(table)
    assert await table.statuses("Mog") == statuses


@shows("fearsome-reaper")
@pytest.mark.parametrize(
    ("weapon", "spent", "focused"),
    [("primitive club", 2, False), ("primitive maul", 1, False), ("jawbone maul", 1, True)],
)
async def test_a_reaper_recharges_one_gift_for_a_kill(table, weapon, spent, focused):
    setup = "exhaust Vex far shot; exhaust Vex sniper shot"
    await bout(table, "fearsome reaper", "far shot", "sniper shot", gear=[weapon], setup=setup)
    await strike(table)
    assert len(await exhausted(table)) == spent
    assert ("Focused" in await table.statuses("Vex")) is focused


@pytest.mark.parametrize(("weapon", "panicked"), [("sword", False), ("machete", True)])
async def test_a_reaper_takes_heart_from_a_counter_that_injures(table, weapon, panicked):
    await bout(table, "fearsome reaper", gear=[weapon], setup="status Vex +panicked")
    await defend(table, "counter", 2, 2, 5, against="with kick")
    assert ("Panicked" in await table.statuses("Vex")) is panicked


@shows("heavy-weapons")
@pytest.mark.parametrize(("words", "reels"), [("", True), ("heavy weapons", False)])
async def test_a_heavy_weapon_can_be_used_without_reeling(table, words, reels):
    await bout(
        table,
        "heavy weapons",
        "strength",
        gear=["sword"],
        setup="as Vex char item mod heavy weapon to sword",
    )
    await with_a_turn(table, "Vex")
    await table.refuse("@ann attack Grix with kick heavy weapons")
    await strike(table, words)
    assert ("Reeling" in await table.statuses("Vex")) is reels
