"""Contests, helpers and secrets."""

import pytest


@pytest.mark.parametrize(
    ("faces", "result"),
    [
        ((1, 2, 3, 3), "Kira wins by 1"),
        ((3, 4, 5, 6), "Kira wins by 2"),
        ((2, 2, 3, 3), "Kira and Tam tie"),
        ((2, 3, 3, 3), "Tam wins by 1"),
    ],
)
async def test_the_best_margin_wins_even_if_all_fail(crew, faces, result):
    assert (await crew.say("@ann roll body vs Tam", *faces)).text.startswith(result)


async def test_a_natural_two_beats_any_failure(crew):
    spoken = await crew.say("@ann roll body -9 vs Tam", 1, 1, 3, 4)
    assert spoken.text.startswith("Kira wins")


async def test_words_after_a_rival_are_theirs(crew):
    spoken = await crew.say("@ann roll mind +1 vs Tam soul -2 vs Grix vs value 9", then=3)
    assert [(roll["who"], roll["target"]) for roll in spoken.rolls] == [
        ("Kira", 8),
        ("Tam", 5),
        ("Grix", 3),
        ("The opposition", 9),
    ]


async def test_a_penalty_after_a_numbered_name_is_no_range(crew):
    await crew.play("@hal char new Guard 1\n@hal char new Guard 2")
    penalised = await crew.say("@ann roll body vs Guard 1 -2", then=3)
    assert [roll["target"] for roll in penalised.rolls] == [4, 2]
    both = await crew.say("@ann roll body vs Guard 1-2", then=3)
    assert [roll["who"] for roll in both.rolls] == ["Kira", "Guard 1", "Guard 2"]


async def test_each_helper_who_passes_adds_two_to_one_check(crew, value):
    await crew.say("@bob assist Kira mind", 2, 3)
    await crew.refuse("@bob assist Kira mind")
    await crew.say("@hal assist Kira mind", 2, 3)
    assert "Check Value 9" in (await crew.say("@ann odds mind")).text
    await crew.say("@hal assist Kira mind", 1, 2)
    assert await value("@ann roll mind") == 11
    assert await value("@ann roll mind") == 7


async def test_a_secret_check_reaches_no_other_player(crew):
    spoken = await crew.say("@hal as Kira roll perception secret", 5, 6)
    assert spoken.answer.said[0].reply.headline == "The Host rolls in secret."
    assert "Perception" not in (await crew.say("@ann log")).text


async def test_what_makes_up_a_hosts_check_value_is_the_hosts_to_see(crew):
    assert "Body 8" not in (await crew.say("@hal roll body", 3, 3)).text
    assert "Body 8" not in (await crew.say("@ann roll body vs Grix secret", then=3)).text
    assert "Body 8" in (await crew.say("@hal roll body secret", 3, 3)).text
    await crew.refuse("@ann odds body vs Grix")
