"""Attributes against people, against one another, and past their limits."""

import pytest


def targets(spoken):
    return [roll["target"] for roll in spoken.rolls]


@pytest.mark.parametrize(
    ("has", "uses", "winner"),
    [("flight 3", "flight", "Tam"), ("flight 3, superstrength 4", "flight superstrength", "Grix")],
)
async def test_the_higher_levels_win_with_no_roll(crew, has, uses, winner):
    await crew.play(f"@bob char set superstrength 5\n@hal char set {has}")
    spoken = await crew.say(f"@hal as Tam roll superstrength vs Grix {uses}")
    assert spoken.text.startswith(f"{winner} wins with no roll")


async def test_close_levels_roll_without_superstrengths_bonus(crew):
    await crew.play("@bob char set body 8, superstrength 5\n@hal char set flight 4")
    line = "@hal as Tam roll superstrength vs Grix flight"
    tied = await crew.say(line, 2, 2, 2, 2)
    assert targets(tied) == [8, 8]
    assert "tie" in tied.text
    assert (await crew.say(line, 1, 2, 2, 2)).text.startswith("Tam wins")


async def test_a_player_cannot_probe_for_the_hosts_attributes(crew):
    await crew.say("@hal char set flight 4")
    has = await crew.refuse("@ann roll body vs Grix flight")
    assert has.text == (await crew.refuse("@ann roll body vs Grix teleport")).text


async def test_a_target_resists_with_soul_only_if_the_check_passes(crew):
    await crew.say("@ann char set teleport 2 targets 1")
    assert targets(await crew.say("@ann affect Grix with teleport", 4, 4)) == [7]
    landed = await crew.say("@ann affect Grix with teleport", 3, 4, 2, 3)
    assert targets(landed) == [7, 4]
    assert landed.text.startswith("Kira's Teleport affects Grix")
    resisted = await crew.say("@ann affect Grix with teleport vs body", 3, 4, 2, 3)
    assert resisted.text.startswith("Kira's Teleport is resisted")


async def test_a_crowd_resists_with_one_check_on_its_mean_soul(crew):
    await crew.play("@ann char set teleport 2 targets 2\n@bob char set soul 7")
    spoken = await crew.say("@ann affect Tam and Grix together with teleport", 2, 2, 3, 4)
    assert targets(spoken) == [7, 6]
    assert spoken.text.startswith("Kira's Teleport affects Tam's group\n")


async def test_it_takes_the_attribute_and_its_targets_pmv(crew):
    assert "no Teleport" in (await crew.refuse("@ann affect Grix with teleport")).text
    await crew.say("@ann char set teleport 2")
    assert "Targets" in (await crew.refuse("@ann affect Grix with teleport")).text


async def test_mind_control_sways_both_checks(crew):
    await crew.play("@ann char set mind control 7 targets 1\n@bob char set mind 9")
    assert targets(await crew.say("@ann affect Tam with mind control", then=2)) == [7 + 4, 9 - 3]
    await crew.say("@bob char set mind shield 2, block power 1 all")
    assert targets(await crew.say("@ann affect Tam with mind control", then=2)) == [10, 8]


async def test_pushing_sets_a_point_aside_until_the_level_is_bought(crew):
    await crew.play("@ann char set flight 1\n@hal award 1")
    assert "optional rule" in (await crew.refuse("@ann push flight")).text
    await crew.say("@hal table set pushing on")
    assert "fails by 4" in (await crew.say("@ann push flight", 4, 4)).text
    assert "to spare" in (await crew.refuse("@ann push flight")).text
    await crew.say("@ann char set flight 2")
    assert "Set aside for Teleport" in (await crew.say("@ann push flight for teleport", 2, 2)).text
