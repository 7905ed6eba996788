import pytest

from tests.myriad.bare import bare


async def state(table):
    return next(iter(await table.statuses("Vex")), "")


@pytest.mark.parametrize(
    ("body", "maxima"),
    [
        (4, (8, 16, 24)),
        (6, (12, 24, 36)),
        (8, (16, 32, 48)),
        (10, (20, 40, 60)),
        (12, (24, 48, 72)),
    ],
)
async def test_each_multiple_of_twice_the_body_die_is_a_burden(table, body, maxima):
    await bare(table, "Vex", "ann", figures=f"body d{body}")
    for burdens, most in enumerate(maxima):
        await table.say(f"@ann char item add {body // 2} crossbows")
        page = (await table.say("@ann sheet gear")).text
        assert f"{most} of {maxima[0]} kg, {burdens} Burden" in page
        await table.say("@ann char item add knife")
        assert f"kg, {burdens + 1} Burden" in (await table.say("@ann sheet gear")).text
        await table.say("@ann char item remove knife")


async def test_a_burden_stops_a_dash_until_it_is_stored(table):
    await bare(table, "Vex", "ann", figures="body d12 speed d4")
    assert "now Burdened" in (await table.say("@ann char item add repair kit")).text
    array = (await table.sheet("Vex"))["battle_array"]
    assert (array["Dash"], array["Run"]) == (0, 16)
    await table.say("@ann char item set repair kit stored")
    assert await state(table) == ""


async def test_a_burden_limits_the_speed_in_a_run_to_d8(table):
    await bare(table, "Vex", "ann", gear=["repair kit"], figures="body d6 speed d12")
    assert (await table.sheet("Vex"))["battle_array"]["Run"] == 6 + 8


async def test_a_burden_limits_four_kinds_of_dice_to_d8(table):
    figures = "speed d12 athletics 5 endurance 5 evasion 5 fighting 5"
    await bare(table, "Vex", "ann", gear=["repair kit"], figures=figures)
    assert (await table.say("@ann roll speed athletics evasion", then=2)).sides() == [8, 8, 8]
    skills = (await table.sheet("Vex"))["skills"]
    assert (max(skills["Endurance"]), skills["Fighting"]) == (8, [12])


@pytest.mark.parametrize(("kits", "felt"), [(3, ""), (4, "Burdened"), (5, "Overburdened")])
async def test_each_strength_cancels_a_burden(table, kits, felt):
    await bare(table, "Vex", "ann", gifts=["strength"] * 3, gear=[f"{kits} repair kits"])
    assert await state(table) == felt


@pytest.mark.parametrize("body", [4, 12])
async def test_an_ansible_is_five_burdens_for_anyone(table, body):
    await bare(table, "Vex", "ann", gear=["ansible"], figures=f"body d{body}")
    assert "5 Burdens" in (await table.say("@ann sheet gear")).text


async def test_a_two_handed_weapon_displaces_what_is_in_hand(table):
    await bare(table, "Vex", "ann", gear=["magnum pistol", "crossbow"])
    await table.say("@ann char item set crossbow in hand")
    assert "Magnum Pistol, Crossbow (both hands)" in (await table.say("@ann sheet")).text


async def test_only_one_outfit_is_worn(table):
    await bare(table, "Vex", "ann", gear=["aramid", "fancy"])
    assert "Aramid (worn), Fancy (stored)" in (await table.say("@ann sheet")).text


async def test_several_of_a_kind_are_removed_at_once(table):
    await bare(table, "Vex", "ann", gear=["3 axes"])
    await table.say("@ann char item remove 2 axes")
    assert len((await table.sheet("Vex"))["items"]) == 1
