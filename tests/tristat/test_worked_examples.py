"""Worked examples of the book's that span several parts of the game."""

import pytest


@pytest.mark.parametrize(
    ("build", "roll", "value"),
    [
        ("mind 7", "mind piloting unfamiliar 2", 7 - 2),
        ("mind 7, illusion 5", "illusion +3", 7 + 3),
        ("mind 7, projection 8", "projection +2", 7 + 2),
    ],
)
async def test_a_modifier_that_the_host_judges_is_added_by_hand(d6, build, roll, value):
    await d6.say(f"@ann char new Kira {build}")
    assert (await d6.say(f"@ann roll {roll}", 3, 3)).roll()["target"] == value


@pytest.mark.parametrize(("die", "allowed"), [(8, 8), (12, 12)])
async def test_the_die_caps_an_attributes_level(d6, die, allowed):
    await d6.play(f"@hal table system tristat d{die}\n@ann char new Kira")
    await d6.say(f"@ann buy jumping {allowed}")
    assert f"above Level {allowed}" in (await d6.refuse("@ann buy jumping")).text
