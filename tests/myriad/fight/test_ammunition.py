"""What reloading uses up, and gear that changes equipping and cooling."""

from tests.myriad.bare import bare

PISTOL = "semi-auto pistol"


async def armed(table, *gear):
    await table.play("@hal host\n@hal fight start")
    await bare(table, "Vex", "ann", gear=gear)


async def items(table):
    return (await table.sheet("Vex"))["items"]


async def test_special_rounds_last_until_a_plain_reload(table):
    await armed(table, PISTOL, "hollow point")
    await table.say(f"@ann reload {PISTOL} with hollow point")
    assert await items(table) == ["Semi-Auto Pistol"]
    assert "Hollow Point" in (await table.say("@ann tracker")).text
    await table.play(f"@hal next\n@ann reload {PISTOL}")
    assert "Hollow Point" not in (await table.say("@ann tracker")).text


async def test_only_ammunition_that_fits_is_loaded(table):
    await armed(table, PISTOL, "guided rocket", "knife")
    assert "only into" in (await table.refuse("@ann reload with guided rocket")).text
    assert "not special ammunition" in (await table.refuse("@ann reload with knife")).text


async def test_counted_ammunition_runs_out(table):
    await armed(table, PISTOL, f"{PISTOL} reload")
    await table.play(f"@hal table set ammunition counted\n@ann use {PISTOL}\n@ann reload")
    assert await items(table) == ["Semi-Auto Pistol"]
    await table.play(f"@hal next\n@ann use {PISTOL}")
    assert "no ammunition" in (await table.refuse("@ann reload")).text
    await table.play("@hal table set ammunition free\n@ann reload")


async def test_a_belt_feeds_from_a_case_at_maintenance(table):
    await armed(table, PISTOL)
    await table.play(f"@hal as Vex char item mod belt-feed to {PISTOL}\n@ann use {PISTOL}")
    assert "belt" not in (await table.say("@hal next")).text
    await table.say(f"@hal as Vex char item add {PISTOL} ammunition case")
    assert "reloads from its belt" in (await table.say("@hal next")).text
    assert "nothing that needs" in (await table.refuse("@ann reload")).text


async def test_a_disguised_weapon_is_a_stunt_to_equip(table):
    await armed(table, PISTOL)
    await table.play(f"@hal as Vex char item mod disguised to {PISTOL}\n@ann drop")
    await table.say(f"@ann equip {PISTOL}")
    assert await table.statuses("Vex") == {"Reeling"}


async def test_an_attachment_is_equipped_with_its_bearer(table):
    await armed(table, "military rifle")
    await table.play("@hal as Vex char item mod bayonet to military rifle\n@ann drop")
    await table.say("@ann equip bayonet")
    tracker = await table.say("@ann tracker")
    assert tracker.data["combatants"]["Vex"]["in_hand"] == ["Military Rifle"]
