import pytest

from bot.myriad.terms import Status
from tests.myriad.fight.stage import exhausted, tracked


async def test_every_status_is_set_and_cleared_out_of_turn(fight):
    for status in Status:
        for _ in range(2):
            shown = await fight.say(f"@hal status Advisor 1 +{status}")
            assert shown.text == f"Advisor 1: {status.label}"
        assert "no statuses" in (await fight.say(f"@hal status Advisor 1 -{status}")).text


@pytest.mark.parametrize(
    "names", ["Advisors", "Advisor 1-2", "Advisor 1–2", "Enemies", "Advisor 1 and Advisor 2"]
)
async def test_a_crowd_has_many_names(fight, names):
    assert (await fight.say(f"@hal status {names} +hurt")).text == "Advisor 1–2: Hurt"


@pytest.mark.parametrize(
    "line",
    [
        "@ann status Bo +hurt",
        "@ann status +hurt +reelling",
        "@hal status Vex -3 +hurt",
        "@ann heat holdout pistol hot",
        "@ann use raygun pistol",
        "@ann exhaust personality",
        "@ann cover Bo fair",
        "@ann cover behind Vex",
        "@ann concealment thick",
    ],
)
async def test_bad_bookkeeping_changes_nothing(fight, line):
    await fight.refuse(line)


async def test_a_number_in_a_name_is_kept_as_written(party):
    await party.say('@cy char new "Agent 007" human advisor')
    assert (await party.say("@cy status +hurt")).text == "Agent 007: Hurt"


async def test_each_copy_has_its_own_charge_and_its_own_heat(fight):
    await fight.play("""
        @ann char gift add luck
        @ann char gift add luck
        @ann char item add 2 raygun pistols
        @hal heat Vex raygun pistol 2 hot
    """)
    assert "1 of 2" in (await fight.say("@ann exhaust luck")).text
    await fight.play("@ann exhaust luck\n@ann exhaust luck\n@ann refresh luck")
    assert await exhausted(fight) == ["Luck"]
    vex = await tracked(fight, "Vex")
    assert vex["heat"] == {"Raygun Pistol": "Cool", "Raygun Pistol 2": "Hot"}
    assert not vex["acted"]
