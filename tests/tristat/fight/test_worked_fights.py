"""Worked examples of the book's that take a fight, and the rules beside them."""

import re
from collections import Counter

import pytest

HIT, FAIL = (2, 3), (6, 6)


@pytest.mark.parametrize(
    ("die", "ways"),
    [
        (4, [1, 5, 9, 1]),
        (6, [3, 12, 18, 3]),
        (8, [6, 22, 30, 6]),
        (10, [10, 35, 45, 10]),
        (12, [15, 51, 63, 15]),
        (20, [45, 145, 174, 36]),
    ],
)
async def test_the_damage_bands_of_each_die(duel, die, ways):
    table, bands = await duel("special attack 1", "armour 3", die=f"d{die}"), Counter()
    for total in range(2, 2 * die + 1):
        faces = (total // 2, total - total // 2)
        blow = await table.say("@hal allow as Kira attack Ogre", *HIT, die, die, *faces)
        bands[int(re.search(r"(\d+)% of 20", blow.text)[1])] += die - abs(total - die - 1)
    assert [bands[percent] for percent in (100, 75, 50, 25)] == ways


async def test_extra_attacks_3_gives_four_nullifies_a_round(duel):
    powers = ("armour", "flight", "jumping", "teleport")
    table = await duel(
        "nullify 1 single targets 1; extra attacks 3",
        ";".join(f"{each} 1" for each in powers),
        first="@hal table set actions together",
    )
    for power in powers:
        assert (
            "affects Ogre" in (await table.say("@ann affect Ogre with nullify", *HIT, *FAIL)).text
        )
        assert f"{power.title()} 0" in (await table.say(f"@hal as Kira nullify Ogre {power}")).text
    assert "no action left" in (await table.refuse("@ann affect Ogre with nullify")).text


@pytest.mark.parametrize(
    ("build", "sword", "snaps"),
    [
        ("body 4 mind 4 soul 4; massive damage 3", "damage 8", True),
        ("body 4 mind 4 soul 4; massive damage 3", "damage 8 called Dawn", False),
        ("body 10 mind 10 soul 10; massive damage 2", "", False),
        ("body 10 mind 10 soul 10; massive damage 2", "called Dawn", False),
    ],
)
async def test_42_damage_stopped_snaps_only_a_plain_sword_rated_8(duel, build, sword, snaps):
    kit = [f"@hal as Kira item add long sword {sword}", "@hal item add soft body armour armour 45"]
    table = await duel(f'{build}; item of power 4 "Dawn"', kit=kit)
    blow = await table.say("@ann attack Ogre", 1, 2, *FAIL, 1, 1)
    assert sum(map(int, re.search(r"100% of (\d+), ACV \+(\d+)", blow.text).groups())) == 42
    assert "no damage" in blow.text
    assert ("snaps" in blow.text) is snaps


@pytest.mark.parametrize(
    ("rule", "ogre", "damage"),
    [("all", "", 45 - 28), ("attributes", "", 45 - 8), ("attributes", "armour 1", 45 - 38)],
)
async def test_a_table_can_exempt_worn_armour_from_low_penetration(duel, rule, ogre, damage):
    kit = ["@hal item add soft body armour", f"@hal table set penetration {rule}"]
    table = await duel("special attack 1 low penetration", ogre, kit=kit)
    assert f": {damage} damage" in (await table.say("@ann attack Ogre", *HIT, *FAIL, 1, 1)).text


@pytest.mark.parametrize(
    ("grip", "move", "bonus"),
    [("", "snatch", 0), ("two-handed", "snatch", 2), ("two-handed", "grab", 0)],
)
async def test_two_hands_guard_a_weapon_against_a_snatch(duel, grip, move, bonus):
    table = await duel(kit=["@hal item add long sword"])
    await table.say(f"@hal allow as Ogre attack Kira with long sword {grip}", *FAIL)
    tried = await table.say(f"@ann {move} Ogre", 1, 2, then=6)
    assert tried.roll("defence")["target"] == 3 + bonus
