"""Where objects, vehicles, challenges and the hidden meet the rest of the game."""

import pytest


@pytest.fixture(autouse=True)
async def _set_the_scene(table):
    await table.play("""
        @hal host
        @ann char new Vex human soldier
        @hal spawn 2 typical human security named Guard
        @hal vehicle economy car Cab
        @hal object Hatch iron
    """)


@pytest.mark.parametrize("fighting", [False, True])
async def test_everyone_is_no_object(table, fighting):
    if fighting:
        await table.play("@hal fight start\n@ann join\n@ann board Cab")
    await table.say("@hal status everyone +hurt")
    hurt = [bool(await table.statuses(name)) for name in ("Vex", "Guard 2", "Cab", "Hatch")]
    assert hurt == [True, True, False, False]


@pytest.mark.parametrize(
    "line",
    [
        "@ann sneak vs Hatch",
        "@hal challenge Vex, Cab body",
        "@hal chase Vex vs Hatch",
        "@hal crew Cab Hatch",
        "@ann assist Cab mind",
        "@ann first aid Cab",
        "@ann fix Cab",
    ],
)
async def test_an_object_is_not_treated_as_a_person(table, line):
    await table.say("@hal damage Cab 3")
    assert "is an object" in (await table.refuse(line)).text


async def test_a_vehicle_is_mended_as_the_refusal_says(table):
    await table.say("@hal damage Cab 4")
    assert "status Cab -hurt -shaken -broken" in (await table.refuse("@ann fix Cab")).text
    await table.say("@hal status Cab -hurt -shaken -broken")
    assert await table.statuses("Cab") == set()


async def test_an_object_is_looted_only_if_something_is_in_it(table):
    assert "nobody to loot" in (await table.refuse("@ann loot")).text
    await table.say("@hal as Hatch item add knife")
    found = (await table.say("@ann loot")).text
    assert "Knife" in found
    assert "Cab" not in found


async def test_an_objects_sheet_has_no_battle_array(table):
    assert "Initiative" not in (await table.say("@hal sheet Hatch")).text


async def test_a_vehicle_is_no_villain(table):
    assert "is a vehicle" in (await table.refuse("@hal villain keep Cab")).text


async def test_a_vehicle_in_a_chase_is_its_driver(table):
    await table.play("@hal vehicle cargo van Van\n@hal crew Van Guards")
    assert "Nobody is driving" in (await table.refuse("@hal chase Van vs Cab")).text
    await table.say("@ann board Cab")
    by_vehicle = await table.say("@hal chase Van vs Cab", then=4)
    by_driver = await table.say("@hal chase Guard 1 driving vs Vex driving", then=4)
    assert by_vehicle.text == by_driver.text
    assert "of their own" in (await table.refuse("@hal chase Van, Guard 2 vs Cab")).text


@pytest.mark.parametrize("fate", ["char delete {} for good", "status {} +unconscious"])
async def test_the_fallen_keep_no_watch(table, fate):
    await table.say("@hal watch Guards", then=4)
    await table.say(f"@hal {fate.format('Guard 1')}")
    said = (await table.say("@ann sneak", then=4)).text
    assert ("Guard 1" in said, "Guard 2" in said) == (False, True)
    await table.say(f"@hal {fate.format('Guard 2')}")
    assert "Nobody is on" in (await table.refuse("@ann sneak")).text


async def test_the_hidden_sneak_and_are_exported_in_secret(table):
    await table.say("@hal spawn elite human outlaw named Sniper hidden")
    assert "unseen" in (await table.say("@hal as Sniper sneak vs Vex", then=4)).text
    assert "as a file" in (await table.say("@hal as Sniper export")).text
    assert "Sniper" not in (await table.say("@ann log")).text


async def test_a_refused_ambush_offers_no_button_that_the_hidden_cannot_use(table):
    await table.play("@hal fight start\n@ann join\n@hal next\n@hal spawn 2 d-wolves hidden")
    refused = await table.refuse("@hal as d-wolves attack Vex")
    assert "reveal" in refused.text
    assert refused.choices == ["allow as d-wolves attack Vex"]


async def test_an_encounter_whose_villain_is_forgotten_says_what_to_do(table):
    await table.play("""
        @hal villain new elite human outlaw named Sool
        @hal encounter add Docks: Sool
        @hal villain drop Sool
    """)
    assert "encounter drop" in (await table.refuse("@hal encounter start Docks")).text


async def test_a_name_may_follow_the(table):
    assert "aboard Cab" in (await table.say("@ann get in the cab")).text
    assert "Guard 2" in (await table.say("@ann sneak vs the guards", then=4)).text


async def test_a_name_that_begins_with_the_keeps_it(table):
    await table.play('@hal object "The Hatch"\n@hal damage the hatch 1')
    assert await table.statuses("The Hatch") == {"Hurt"}


async def test_a_host_who_mistypes_a_name_is_told_so(table):
    assert "Did you mean Hatch" in (await table.refuse("@hal fall Htach 3 m")).text
