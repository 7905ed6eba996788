"""What befalls many is told in few lines."""

import pytest

pytestmark = pytest.mark.usefixtures("guard_post")


async def test_a_mob_shares_a_line_for_each_initiative_result(fight):
    rolled = await fight.say("@hal initiative ready Guards", 4, 2, 2, 3, 5, 1, 4, 6, 3, 3)
    assert rolled.text.splitlines()[2:] == [
        "Guard 1, 3: Ready (4·2, 5·1)",
        "Guard 2, 5: Unready (2·3, 3·3)",
        "Guard 4: Ready with Focus (4·6)",
        "Yet to roll: Vex and Bo.",
    ]
    rest = await fight.press("hal", rolled, "They are ready", then=4)
    assert [roll["who"] for roll in rest.rolls] == ["Vex", "Bo"]


async def test_a_long_hazard_counts_the_blows_that_change_nothing(table):
    """Two points of #Smother, less one of Soak, is Hurt. Then three less one is Panicked."""
    told = await table.say("@hal hazard Vex vacuum 1 minute", then=4)
    assert told.text.splitlines()[:3] == [
        "Vex suffers it: Hurt",
        "Vex suffers it: Panicked",
        "Vex takes no further harm from 8 other blows.",
    ]
    assert told.text.count("Soak") == 2
    assert "`hazard Vex off`" in told.text


async def test_a_crowd_with_one_fate_has_one_line(table):
    told = await table.say("@hal damage Guards 2", then=4)
    assert told.text.splitlines()[:2] == [
        "Each of Guard 1–5 suffers it: Hurt",
        "Hazard: Damage flat 2",
    ]


async def test_smoke_conceals_those_who_dodge_it_too(fight):
    await fight.play("@ann char item add smoke grenade\n@hal range short")
    await fight.say("@hal range Guard 1-2 near")
    thrown = await fight.say("@ann attack Guard 1 with smoke grenade", 2, 2, 6, then=1)
    assert "Guard 1 dodges" in thrown.text
    rows = (await fight.say("tracker")).text.splitlines()
    concealed = " ".join(row for row in rows if "total concealment" in row)
    assert "Guard 1" in concealed
    assert "Guard 3" not in concealed
