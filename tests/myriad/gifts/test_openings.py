"""Gifts that act as a battle or a turn starts, or on a Recover."""

import pytest

from tests.myriad.bare import bare
from tests.myriad.gifts.shows import shows
from tests.myriad.gifts.test_extra_actions import duel, exhausted


@shows("prudence")
async def test_the_prudent_start_guarding(table):
    await duel(table, "prudence")
    await table.say("@hal initiative ready", then=2)
    assert await table.statuses("Vex") == {"Guarding"}
    assert await table.statuses("Grix") == set()


@shows("brawling-focus")
async def test_one_success_can_be_focus_in_place_of_a_weapon(table):
    await duel(table, "brawling focus", gear=["knife"])
    rolled = await table.say("@hal initiative ready Vex", 5, 2)
    assert await table.statuses("Vex") == set()
    await table.press("ann", rolled, "Vex: Focus")
    assert await table.statuses("Vex") == {"Focused"}
    assert (await table.say("@hal tracker")).data["combatants"]["Vex"]["in_hand"] == []


@pytest.mark.parametrize(("faces", "statuses"), [((5, 2), {"Focused"}), ((2, 2), set())])
async def test_a_brawler_with_no_weapon_is_not_asked(table, faces, statuses):
    await duel(table, "brawling focus")
    await table.say("@hal initiative ready Vex", *faces)
    assert await table.statuses("Vex") == statuses
    await table.refuse("@ann focus unarmed")


async def test_desperate_attack_recharges_at_initiative(table):
    await duel(table, "desperate attack")
    await table.say("@ann exhaust desperate attack")
    await table.say("@hal initiative ready", then=2)
    assert await exhausted(table) == []


@shows("cybernetic-battle-suite")
@pytest.mark.parametrize(("face", "left"), [(4, {"Vulnerable"}), (3, {"Reeling", "Vulnerable"})])
async def test_a_battle_suite_removes_one_trouble_as_the_phase_opens(table, face, left):
    await duel(table, "cybernetic battle suite")
    await table.play("@hal next\n@ann status +reeling +vulnerable")
    assert (await table.say("@hal next", face)).sides() == [6]
    assert await table.statuses("Vex") == left


async def test_an_exhausted_battle_suite_rolls_nothing(table):
    await duel(table, "cybernetic battle suite")
    await table.play("@hal next\n@ann status +reeling\n@ann exhaust cybernetic battle suite")
    assert not (await table.say("@hal next")).rolls


@shows("esprit-de-corps")
@pytest.mark.parametrize(
    ("crowd", "at", "left"),
    [
        ("Levelers", "short", set()),
        ("Levelers", "medium", {"Reeling"}),
        ("Concord", "near", {"Reeling"}),
    ],
)
async def test_esprit_de_corps_needs_a_fellow_insider_within_short(table, crowd, at, left):
    await duel(table, "insider Levelers", "esprit de corps", at=at)
    await bare(table, "Kess", "bob", gifts=[f"insider {crowd}"])
    await table.play("@hal next\n@ann status +reeling")
    await table.say("@hal next", then=4)
    assert await table.statuses("Vex") == left


@shows("regeneration")
@pytest.mark.parametrize(
    ("faces", "left"), [((2, 3), {"Hurt", "Vulnerable"}), ((4, 3), {"Hurt"}), ((4, 4), set())]
)
async def test_recovering_regenerates(table, faces, left):
    await duel(table, "regeneration")
    await table.say("@ann status +reeling +hurt +vulnerable")
    await table.say("@ann recover", *faces)
    assert await table.statuses("Vex") == left


@pytest.mark.parametrize(("hours", "percent"), [(3, 15), (10, 50)])
async def test_regeneration_heals_five_percent_an_hour(table, hours, percent):
    await table.say("@hal host")
    await bare(table, "Vex", "ann", gifts=["regeneration"])
    await table.say("@ann status +hurt +injured")
    assert f"{percent}% healed" in (await table.say(f"@ann rest {hours} hours")).text
    assert await table.statuses("Vex") == {"Injured"}


async def test_somebody_who_may_claim_on_their_turn_is_awaited_once(table):
    await duel(table, "personality")
    await table.say("@ann attack Grix with kick", 2, 2, then=5)
    waiting = (await table.say("@hal waiting")).answer.said[0].reply.text
    assert "to claim or pass" in waiting
    assert waiting.count("Vex") == 1
