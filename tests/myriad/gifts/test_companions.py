"""Allies, irregulars and pets."""

import pytest

from tests.myriad.bare import bare
from tests.myriad.gifts.shows import case, shows


async def with_pet(table, kind, *, fight=True):
    await table.say("@hal host")
    await bare(table, "Vex", "ann", gifts=[kind])
    await table.say(f"@ann invoke {kind} named Pip")
    if fight:
        await table.play("@hal fight start\n@ann join")
        await bare(table, "Grix")


async def with_ally(table, *gifts):
    await table.say("@hal host")
    await bare(table, "Vex", "ann", gifts=["ally", *gifts])
    return await table.say("@ann invoke ally human soldier named Bo")


async def combatants(table):
    return set((await table.say("@hal tracker")).data["combatants"])


@shows("ally")
async def test_an_ally_is_average_is_the_hosts_to_play_and_comes_along(table):
    await with_ally(table)
    bo = await table.sheet("Bo")
    assert set(bo["traits"].values()) == {6}
    assert len(bo["gifts"]) == 4
    await table.refuse("@ann as Bo roll body")
    await table.refuse("@ann invoke ally human soldier named Cy")
    await table.say("@hal fight start")
    assert "Vex and Bo join the Players" in (await table.say("@ann join")).text


@pytest.mark.parametrize("parting", ["char gift remove ally", "char delete Vex for good"])
async def test_a_companion_goes_with_its_gift_or_its_master_and_undo_brings_it_back(table, parting):
    await with_ally(table)
    assert "Bo is gone" in (await table.say(f"@ann {parting}")).text
    await table.refuse("@hal sheet Bo")
    await table.say("@hal undo")
    await table.say("@hal sheet Bo")


@shows("improved-ally")
async def test_an_improved_ally_has_one_more_gift_that_is_not_major(table):
    await with_ally(table, "improved ally increased trait", "improved ally ally")
    await table.say("@hal as Bo char gift add increased trait body")
    bo = await table.sheet("Bo")
    assert (bo["traits"]["Body"], len(bo["gifts"])) == (8, 5)
    await table.say("@ann char gift remove improved ally (increased trait)")
    assert (await table.sheet("Bo"))["traits"]["Body"] == 6


@shows("gang-of-irregulars")
async def test_each_success_musters_an_irregular_who_flees_in_a_panic(table):
    await with_ally(table, "gang of irregulars")
    muster = await table.say("@ann invoke gang of irregulars", 4, 3, 8)
    assert muster.sides() == [8, 8, 8]
    await table.play("@hal fight start\n@ann join")
    assert await combatants(table) == {"Vex", "Bo", "Irregular 1", "Irregular 2"}
    await table.press("hal", await table.say("@hal status Irregular 2 +panicked"), "Irregular 2")
    assert "Irregular 2" not in await combatants(table)


@pytest.mark.parametrize(
    ("gift", "helped", "dodge"),
    [
        case("walking-pet", {"initiative", "observation"}, [12]),
        case("flying-pet", {"initiative", "observation"}, [12]),
        case("empathic-pet", {"observation", "psyche", "questioning"}, [12, 12]),
        case("robot-pet", {"craft", "observation"}, [12]),
    ],
)
async def test_a_pet_helps_while_it_is_close_and_dodges_well(table, gift, helped, dodge):
    name = gift.replace("-", " ").title()
    await with_pet(table, name)
    for roll in ("initiative", "mind observation", "mind psyche", "mind questioning", "mind craft"):
        dice = (await table.say(f"@ann roll {roll}", then=2)).sources()
        assert dice.count((name, 8)) == (roll.removeprefix("mind ") in helped)
    own = (await table.say("@ann as Pip roll dodge", then=2)).sources()
    assert ("Speed", 8) in own
    assert [sides for source, sides in own if source == "Pet Reflexes"] == dodge
    await table.say("@hal range Vex Pip near")
    assert (name, 8) not in (await table.say("@ann roll mind observation", then=2)).sources()
    await table.say(f"@ann invoke {name}")
    assert (name, 8) in (await table.say("@ann roll mind observation", then=2)).sources()


async def test_a_pet_keeps_up_attacks_for_a_control_action_and_otherwise_guards(table):
    await with_pet(table, "walking pet")
    await table.play("@hal range Vex Grix near\n@ann dash to Grix\n@hal as Grix auto dodge")
    bite = await table.say("@ann as Pip attack Grix", 8, 4, then=2)
    assert bite.sides("attack") == [8, 4]
    assert {"Hurt", "Vulnerable"} <= await table.statuses("Grix")
    await table.refuse("@ann guard")
    await table.play("@hal next")
    await table.say("@hal next", then=2)
    assert "Pip" not in (await table.say("@hal next", then=2)).text
    assert "Guarding" in await table.statuses("Pip")


@pytest.mark.parametrize(("pet", "flanks"), [("walking pet", True), ("flying pet", False)])
async def test_only_a_walking_pet_flanks(table, pet, flanks):
    await with_pet(table, pet)
    await table.say("@hal range Vex Grix close")
    punch = await table.say("@ann attack Grix with punch", then=2)
    assert any("Tactics" in source for source, _ in punch.sources("attack")) is flanks


@pytest.mark.parametrize(
    ("pet", "points", "left", "spared"),
    [
        ("walking pet", 5, {"Sick", "Unconscious"}, "Dead"),
        ("flying pet", 6, {"Sick", "Dying"}, "Overkilled"),
        ("robot pet", 8, {"Dead"}, "Overkilled"),
    ],
)
async def test_a_master_exhausts_the_gift_to_save_the_pet(table, pet, points, left, spared):
    await with_pet(table, pet, fight=False)
    await table.say(f"@hal damage Pip {points}", then=2)
    statuses = await table.statuses("Pip")
    assert left <= statuses
    assert spared not in statuses
    assert (await table.sheet("Vex"))["exhausted"] == [pet.title()]


async def test_a_robot_pet_is_rebuilt_by_five_percent_a_success(table):
    await with_pet(table, "robot pet", fight=False)
    await table.say("@hal status Pip +dead")
    for _ in range(3):
        hour = await table.say("@ann invoke robot pet +5d6", 4, 4, 4, 4, 4, 4, then=2)
    assert "90%" in hour.text
    assert "Dead" in await table.statuses("Pip")
    await table.say("@ann invoke robot pet +d6", then=4)
    assert await table.statuses("Pip") == set()


async def test_a_creature_has_no_mind_or_career_and_is_shown_everywhere(table):
    await with_pet(table, "walking pet")
    pip = await table.sheet("Pip")
    assert (pip["traits"], pip["career"]) == ({"Body": 4, "Speed": 8, "Will": 6}, None)
    assert "Pip: Walking Pet" in (await table.say("@ann char list")).text
    assert "Pip" in await combatants(table)
    for page in ("skills", "gifts", "gear", "story", "history"):
        await table.say(f"@ann sheet Pip {page}")
    await table.refuse("@hal allow as Pip retrain career soldier")
    await table.refuse("@bob char new Tom walking pet soldier")
    await table.play("@hal next\n@hal range Grix Pip close")
    assert "no Mind" in (await table.refuse("@hal as Grix trick Pip")).text


async def test_a_creature_is_read_back_from_its_file(table):
    await with_pet(table, "empathic pet", fight=False)
    text = (await table.say("@ann char export Pip")).answer.said[0].reply.files[0].text
    asked = await table.say("@ann char import")
    await table.press("ann", asked, "Paste", values=[text.replace("Pip", "Pop")])
    pip, pop = await table.sheet("Pip"), await table.sheet("Pop")
    assert (pop["traits"], pop["skills"]) == (pip["traits"], pip["skills"])
