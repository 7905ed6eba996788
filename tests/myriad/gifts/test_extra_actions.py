"""Gifts that add an action to a turn or an interrupt."""

import pytest

from tests.myriad.bare import bare
from tests.myriad.gifts.shows import case, shows

PISTOL = "semi-auto pistol"


async def duel(table, *gifts, gear=(), at="close", figures=""):
    await table.play(f"@hal host\n@hal fight start {at}")
    await bare(table, "Vex", "ann", gifts=gifts, gear=gear, figures=figures)
    await bare(table, "Grix")


async def do(table, *lines):
    """Vex acts. Every die shows 2."""
    for line in lines:
        said = await table.say(f"@ann {line}", then=2)
    return said


async def miss(table, line):
    """Vex attacks with a first die of 1, and nothing comes of it."""
    return await table.say(f"@ann {line}", 1, then=2)


async def exhausted(table):
    return (await table.say("@hal tracker")).data["combatants"]["Vex"]["exhausted"]


@pytest.mark.parametrize("place", [0, 1, 2])
@pytest.mark.parametrize(
    ("gift", "line"),
    [
        case("rapid-aim", "aim Grix"),
        case("rapid-guard", "guard"),
        case("rapid-dash", "dash"),
        case("rapid-scramble", "scramble"),
    ],
)
async def test_a_rapid_gift_makes_three_actions_in_any_order(table, gift, line, place):
    await duel(table, gift)
    lines = ["control", "stride"]
    lines.insert(place, line)
    await do(table, *lines[:2])
    assert await exhausted(table) == []
    assert "exhausts Rapid" in (await do(table, lines[2])).text
    assert await exhausted(table) == [gift.replace("-", " ").title()]
    assert "no actions left" in (await table.refuse("@ann hide")).text


async def test_an_extra_action_is_never_the_same_action_twice(table):
    await duel(table, "rapid aim")
    assert "but for Rapid Aim" in (await do(table, "aim Grix", "guard")).text
    assert "already used Aim" in (await table.refuse("@ann aim Grix")).text


async def test_a_standing_order_of_never_keeps_the_gift(table):
    await duel(table, "rapid aim")
    await do(table, "auto rapid aim never", "aim Grix", "guard")
    assert "no actions left" in (await table.refuse("@ann stride")).text


@shows("rapid-recover")
async def test_rapid_recover_leaves_two_actions_but_never_reopens_a_turn(table):
    await duel(table, "rapid recover")
    await do(table, "status +reeling", "recover", "guard", "stride")
    assert await exhausted(table) == ["Rapid Recover"]
    await table.play("@hal refresh Vex rapid recover\n@hal next\n@hal next\n@ann stunt")
    await table.refuse("@ann recover")


@shows("rapid-reload")
async def test_rapid_reload_pays_for_reloading_only(table):
    await duel(table, "rapid reload", gear=[PISTOL, "knife"])
    await do(table, f"use {PISTOL}", "guard", "stride")
    await table.refuse("@ann equip knife")
    await do(table, "reload")
    assert await exhausted(table) == ["Rapid Reload"]


@pytest.mark.parametrize(
    ("gift", "status", "line"),
    [
        case("acrobat", "down", "stand"),
        case("elver-body", "down", "stand"),
        case("panic-guard", "panicked", "guard"),
        case("panic-guard", "terrified", "guard"),
    ],
)
async def test_a_free_extra_action_uses_none_of_the_turns(table, gift, status, line):
    await duel(table, gift)
    assert "(2 actions left)" in (await do(table, f"status +{status}", line)).text


async def test_the_calm_get_no_panic_guard(table):
    await duel(table, "panic guard")
    assert "(1 action left)" in (await do(table, "guard")).text


@shows("brawling-advantage")
async def test_brawling_advantage_adds_an_attack_without_a_weapon(table):
    await duel(table, "brawling advantage", gear=["knife"])
    await do(table, "aim Grix", "guard")
    assert "Extra actions: Brawling Advantage" in (await table.say("@ann turn")).text
    await table.refuse("@ann attack Grix with knife")
    assert "Brawling Advantage" in (await miss(table, "attack Grix with kick")).text


@shows("culling-attack")
async def test_culling_attack_adds_one_attack_on_the_reeling(table):
    await duel(table, "culling attack", gear=[PISTOL], at="near")
    await do(table, "dash to Grix", "aim Grix")
    await table.refuse("@ann attack Grix")
    await table.say("@hal status Grix +reeling")
    assert (await table.say("@ann turn")).button("Attack Grix")
    await miss(table, "attack Grix")
    await table.refuse("@ann attack Grix")


@shows("cybernetic-weapon", "rapid-cybernetic-attack")
async def test_an_implant_is_readied_for_nothing_and_attacks_for_a_charge(table):
    await duel(table, f'cybernetic weapon "{PISTOL}"', "rapid cybernetic attack", gear=[PISTOL])
    await do(table, "drop", "aim Grix", "guard", f"equip {PISTOL}")
    await table.refuse("@ann attack Grix with kick")
    await miss(table, "attack Grix")
    assert await exhausted(table) == ["Rapid Cybernetic Attack"]


async def test_an_exhausted_implant_is_broken(table):
    await duel(table, f'cybernetic weapon "{PISTOL}"', gear=[PISTOL])
    await do(table, "exhaust cybernetic weapon")
    assert "broken" in (await table.refuse(f"@ann attack Grix with {PISTOL}")).text


@shows("rapid-waldo-attack")
async def test_rapid_waldo_attack_needs_a_waldo(table):
    await duel(table, "rapid waldo attack", gear=["knife", "battle suit"])
    await table.say("@hal as Vex char item mod waldo armature to battle suit")
    await do(table, "aim Grix", "guard")
    await table.refuse("@ann attack Grix with knife")
    await miss(table, "attack Grix with waldo armature")
    assert await exhausted(table) == ["Rapid Waldo Attack"]


@shows("primitive-synergy")
@pytest.mark.parametrize(("outfit", "left"), [("hides", "2 actions"), ("battle suit", "1 action")])
async def test_primitive_synergy_recharges_in_a_primitive_outfit(table, outfit, left):
    await duel(table, "primitive synergy", "rapid aim", gear=["knife", outfit])
    assert f"({left} left)" in (await do(table, "exhaust rapid aim", "recharge")).text


@shows("troodon-scream")
async def test_a_raging_scream_recharges_and_wakes_sleepers(table):
    await duel(table, "troodon scream", "rapid aim")
    await table.say("@hal status Grix +asleep")
    said = await do(table, "exhaust rapid aim", "status +enraged", "recharge")
    assert "(2 actions left)" in said.text
    assert await table.statuses("Grix") == set()


@shows("quick-draw", "quick-sheathe")
@pytest.mark.parametrize(
    ("gifts", "hands", "left"),
    [
        (["quick draw"], "drop", "2 actions"),
        (["quick draw"], "turn", "1 action"),
        (["quick draw", "quick sheathe"], "turn", "2 actions"),
    ],
)
async def test_quick_draw_swaps_only_with_quick_sheathe(table, gifts, hands, left):
    await duel(table, *gifts, gear=[PISTOL, "crossbow"])
    assert f"({left} left)" in (await do(table, hands, "equip crossbow")).text


@shows("sleight-of-hand")
async def test_sleight_of_hand_steals_and_draws_the_hidden_without_a_stunt(table):
    await duel(table, "quick draw", "sleight of hand", gear=["knife"])
    said = await do(table, "char item set knife hidden", "equip knife")
    assert "(2 actions left)" in said.text
    await do(table, "steal", "guard")
    assert await table.statuses("Vex") == {"Guarding"}


@shows("archery")
async def test_an_archer_reloads_while_aiming(table):
    await duel(table, "archery", gear=["primitive flatbow"])
    await do(table, "use primitive flatbow", "aim Grix")
    assert "nothing that needs reloading" in (await table.refuse("@ann reload")).text


@shows("skulking")
async def test_skulking_ends_the_turn_without_reeling(table):
    await duel(table, "skulking")
    await table.say("@ann hide with skulking", 5)
    assert await table.statuses("Vex") == {"Hidden"}
    assert await exhausted(table) == ["Skulking"]
    assert "no actions left" in (await table.refuse("@ann guard")).text


@shows("ishato-prowl")
async def test_a_prowler_recharges_after_a_hide_that_works(table):
    await duel(table, "ishato prowl", "rapid aim")
    await do(table, "exhaust rapid aim", "hide")
    await table.refuse("@ann recharge")
    await table.play("@hal next\n@hal next\n@ann recover")
    await table.press("ann", await table.say("@ann hide", 5), "Recharge Rapid Aim")
    assert await exhausted(table) == []


async def test_an_interrupt_has_its_extra_actions_too(table):
    await duel(table, "quick draw", "rapid aim", gear=[PISTOL], at="near")
    await table.play("@ann drop\n@ann focus\n@hal next")
    await do(table, f"equip {PISTOL}", "aim Grix")
    await miss(table, "attack Grix")
    assert await exhausted(table) == ["Rapid Aim"]
    await table.refuse("@ann guard")


async def test_an_interrupt_is_over_once_somebody_else_acts(table):
    await duel(table, "rapid guard")
    await table.play("@ann focus\n@hal next\n@ann stride\n@hal as Grix guard")
    await table.refuse("@ann guard")


@shows("watchful-leader")
async def test_a_watchful_leader_interrupts_an_attack_on_a_rallied_ally(table):
    await duel(table, "watchful leader", gear=["knife"])
    await bare(table, "Kess", "bob", gear=["knife"])
    await table.say("@ann rally Kess", then=5)
    await table.say("@hal next")
    await table.refuse("@ann attack Grix")
    assert "Vex can interrupt" in (await table.say("@hal as Grix attack Kess", then=2)).text
    await miss(table, "attack Grix")
    assert await exhausted(table) == ["Watchful Leader"]


@shows("dissonant-behavior")
@pytest.mark.parametrize(
    ("faces", "line"), [((2, 5), "aim Grix"), ((5, 2), "guard"), ((4, 4), "recover")]
)
async def test_the_lower_of_mind_and_will_picks_an_extra_action(table, faces, line):
    await duel(table, "dissonant behavior")
    await table.play("@hal next\n@ann status +confused")
    if line == "recover":
        await table.say("@ann status +reeling")
    await table.say("@hal next", *faces)
    assert "(2 actions left)" in (await do(table, line)).text
