"""Attributes, Techniques and Defects that few characters bring to a fight."""

import pytest

from tests.tristat.fight.conftest import duel

__all__ = ["duel"]
HIT, FAIL, FULL = (2, 3), (6, 6), (1, 1)
SWORD, PISTOL = "@ann char item add broadsword", "@ann char item add medium pistol"
BLASTER = "body 7 mind 7 soul 7; special attack 4"
"""Its best blow deals 87."""
MIRROR = "deflection; reflection"


async def health(table, name):
    return (await table.say("@hal tracker")).data["combatants"][name]["health"]


@pytest.mark.parametrize(
    ("kira", "kit", "words", "needed"),
    [
        ("", [], "", 6),
        ("", [], "touch", 6),
        ("", [SWORD], "", 8),
        ("", [SWORD], "form wood", 4),
        ("", [PISTOL], "", 10),
        ("special attack 1", [], "", 12),
    ],
)
@pytest.mark.parametrize("short", [0, 2])
async def test_insubstantial_lets_through_what_is_no_denser(duel, kira, kit, words, needed, short):
    kit = [*kit, f"@hal as Ogre activate insubstantial {needed - short}"]
    table = await duel(kira, "insubstantial 12", kit=kit)
    blow = await table.say(f"@ann attack Ogre {words}", *HIT, *FAIL, then=1)
    assert ("passes through" in blow.text) == (not short)
    assert short or await health(table, "Ogre") == 50


@pytest.mark.parametrize("ability", ["2 affects incorporeal", "6 mind or soul attack"])
async def test_some_attacks_reach_the_incorporeal(duel, ability):
    kit = ["@hal as Ogre activate insubstantial"]
    table = await duel(f"special attack {ability}", "insubstantial 12", kit=kit)
    await table.say("@ann attack Ogre", *HIT, *FAIL, *FULL)
    assert await health(table, "Ogre") == 50 - 25


@pytest.mark.parametrize(
    ("kira", "points"),
    [
        ("damage conversion 5; armour 3", 10),
        ("damage conversion 5 before armour; armour 3", 20),
        ("damage conversion 5 before armour; armour 1; force field 2", 10),
        ("damage conversion 5; damage absorption 3", 20),
    ],
)
async def test_what_damage_conversion_counts(duel, kira, points):
    table = await duel(f"{kira}; tough 3", BLASTER)
    await table.say("@hal allow as Ogre attack Kira", *HIT)
    assert f"to {points} Character Points" in (await table.say("@ann take it", *FULL)).text


async def test_stun_is_not_converted(duel):
    table = await duel("damage conversion 5", "special attack 3 stun")
    await table.say("@hal allow as Ogre attack Kira", *HIT)
    blow = await table.say("@ann take it", *FULL)
    assert "45 damage" in blow.text
    assert "converts" not in blow.text


async def test_an_offensive_field_weakens_with_its_levels(duel):
    table = await duel(ogre="force field 3 offensive")
    await table.say("@hal damage Ogre 41")
    await table.say("@ann attack Ogre touch", *HIT, *FAIL)
    assert await health(table, "Kira") == 50 - 10


@pytest.mark.parametrize(
    ("words", "lost"), [("", 40), ("distant", 20), ("swallowed", 80), ("distant times 3", 60)]
)
async def test_a_bane_harms_past_armour(duel, words, lost):
    table = await duel('bane 2 "Sunlight"; armour 3')
    await table.say(f"@hal expose Kira to sunlight {words}")
    assert await health(table, "Kira") == 50 - lost


@pytest.mark.parametrize(
    ("words", "armour", "lost"), [("", "", 25), ("touch", "", 20), ("", "armour 1", 0)]
)
async def test_a_blow_that_reaches_the_skin_brings_its_bane(duel, words, armour, lost):
    table = await duel(ogre=f'bane 1 "Silver"; {armour}'.rstrip("; "))
    await table.say(f"@ann attack Ogre {words} form silver", *HIT, *FAIL)
    assert await health(table, "Ogre") == 50 - lost


async def test_judge_opponent_tells_health_and_compares_the_rest(duel):
    table = await duel("judge opponent", "attack combat mastery 3; gun combat 1")
    await table.say("@hal damage Ogre 19")
    judged = await table.say("@ann judge Ogre")
    assert "about 30 Health" in judged.text
    assert "ACV much higher, DCV about equal, Gun Combat higher" in judged.text
    assert not (await table.attempt("@hal as Ogre judge Kira")).ok


async def test_a_deflected_attack_is_reflected_once_for_an_action(duel):
    table = await duel(MIRROR, kit=[SWORD, "@hal char item add broadsword"])
    assert not (await table.attempt("@ann reflect Ogre")).ok
    await table.say("@hal allow as Ogre attack Kira", *HIT)
    assert "deflected" in (await table.say("@ann block", 1, 2)).text
    await table.say("@ann reflect Ogre", *HIT, *FAIL, *FULL)
    assert await health(table, "Ogre") == 50 - 12 - 5
    assert "nothing to reflect" in (await table.attempt("@ann reflect Ogre")).text
    assert "no action left" in (await table.attempt("@ann attack Ogre")).text


async def test_a_reflection_does_not_wait_for_its_count(duel):
    table = await duel(MIRROR, kit=[SWORD])
    await table.play("@hal initiative Kira is 1")
    await table.say("@hal initiative Ogre is 9")
    await table.say("@hal allow as Ogre attack Kira", *HIT)
    await table.say("@ann block", 1, 2)
    await table.say("@ann reflect Ogre", *HIT, *FAIL)
    assert await health(table, "Ogre") == 50 - 5
