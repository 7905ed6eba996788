"""Property damage."""

import pytest

from tests.myriad.bare import bare


@pytest.fixture(autouse=True)
async def _hosted(table):
    await table.say("@hal host")


@pytest.mark.parametrize(
    ("points", "result"),
    [
        (1, {"Hurt"}),
        (2, {"Hurt", "Shaken"}),
        (3, {"Hurt", "Shaken", "Broken"}),
        (4, {"Hurt", "Shaken", "Broken", "Wrecked"}),
        (5, {"Hurt", "Shaken", "Broken", "Destroyed"}),
        (9, {"Hurt", "Shaken", "Broken", "Demolished"}),
    ],
)
async def test_an_object_has_its_own_ladder(table, points, result):
    await table.say("@hal object Vase glass")
    await table.say(f"@hal damage Vase {points} confused #poison")
    assert await table.statuses("Vase") == result


@pytest.mark.parametrize(
    ("material", "stops"), [("wood", 1), ("stone", 2), ("iron", 3), ("steel", 4)]
)
async def test_a_material_is_invulnerability(table, material, stops):
    await table.say(f"@hal object Cell Door {material}")
    await table.say(f"@hal damage Cell Door {stops + 1}")
    assert await table.statuses("Cell Door") == {"Hurt"}


async def test_penetrating_turns_a_material_into_soak(table):
    await table.say("@hal object Wall stone")
    assert (await table.say("@hal damage Wall penetrating 2", 4, 2)).sides("soak") == [6, 6]
    assert await table.statuses("Wall") == {"Hurt"}


async def test_hurt_and_broken_each_add_a_point(table):
    await table.play("@hal object Crate\n@hal damage Crate 3\n@hal damage Crate 2")
    assert "Wrecked" in await table.statuses("Crate")


@pytest.mark.parametrize(("size", "die"), [("", 4), ("small", 8), ("tiny", 12)])
async def test_an_object_defends_by_its_size_and_takes_no_turn(table, size, die):
    await table.play(f"@hal object Lamp {size}\n@hal fight start close")
    await bare(table, "Vex", "ann")
    assert "Lamp" not in (await table.say("@hal initiative ready", then=5)).text
    attack = await table.say("@ann attack Lamp with punch", then=lambda sides: 2)
    assert f"d{die}" in attack.text
    assert "helpless" not in attack.text
    assert await table.statuses("Lamp") == set()
    assert "Round 2: Players" in (await table.say("@hal next")).text


async def test_rest_does_not_mend_an_object(table):
    await table.play("@hal object Door\n@hal damage Door 1")
    await table.attempt("@hal rest Door 1 day", then=4)
    assert await table.statuses("Door") == {"Hurt"}


async def test_an_object_has_one_material(table):
    assert "one material" in (await table.refuse("@hal object Door wood steel")).text
