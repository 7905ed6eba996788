import pytest

from tests.myriad.fight.stage import next_round, range_between


@pytest.mark.parametrize(
    ("body", "speed", "dash"),
    [(4, 4, 2), (4, 6, 3), (6, 8, 4), (4, 10, 5), (12, 12, 6), (12, 6, 4), (12, 4, 3)],
)
async def test_dash_is_half_of_speed_and_one_more_for_a_greater_body(fight, body, speed, dash):
    await fight.say(f"@ann char set body d{body} speed d{speed}")
    assert f"up to {dash} m" in (await fight.say("@ann dash")).text


@pytest.mark.parametrize(
    ("body", "speed", "status", "run"),
    [(6, 8, "hurt", 18), (12, 4, "hurt", 19), (12, 4, "burdened", 16), (12, 4, "confused", 16)],
)
async def test_run_is_body_speed_and_dash(fight, body, speed, status, run):
    await fight.play(f"@ann char set body d{body} speed d{speed}\n@ann status +{status}")
    assert f"up to {run} m" in (await fight.say("@ann run")).text
    assert "Reeling" in await fight.statuses("Vex")


@pytest.mark.parametrize(
    ("start", "move", "faces", "end"),
    [
        ("short", "dash to", (), "Near"),
        ("near", "dash to", (), "Close"),
        ("close", "dash from", (), "Near"),
        ("near", "dash away from", (), "Short"),
        ("medium", "run to", (), "Close"),
        ("close", "run from", (), "Medium"),
        ("short", "scramble to", (3, 3), "Short"),
        ("short", "scramble to", (9, 1), "Near"),
        ("short", "scramble to", (10, 1), "Close"),
        ("short", "scramble from", (10, 1), "Medium"),
        ("close", "scramble from", (1, 4), "Near"),
    ],
)
async def test_a_move_changes_one_range(fight, start, move, faces, end):
    await fight.play(f"@ann char set body d10\n@hal range {start}")
    await fight.say(f"@ann {move} Advisor 1", *faces)
    assert await range_between(fight, "Vex", "Advisor 1") == end
    assert await range_between(fight, "Bo", "Advisor 1") == start.title()


@pytest.mark.parametrize(
    ("start", "line"),
    [
        ("medium", "dash to Bo"),
        ("short", "dash from Bo"),
        ("medium", "scramble to Bo"),
        ("long", "run to Bo long"),
        ("short", "dash to Vex"),
        *(("close", f"{move} to Bo") for move in ("dash", "scramble", "run")),
    ],
)
async def test_a_move_that_gets_nowhere_is_refused(fight, start, line):
    await fight.say(f"@hal range {start}")
    await fight.refuse(f"@ann {line}")


async def test_long_range_takes_three_runs_whatever_else_is_done_meanwhile(fight):
    await fight.say("@hal range medium")
    for expected in ("Medium", "Medium", "Long"):
        await fight.play("@ann status -reeling\n@ann guard\n@ann run from Advisor 1")
        assert await range_between(fight, "Vex", "Advisor 1") == expected
        await next_round(fight)


async def test_a_turn_without_a_run_starts_the_count_again(fight):
    await fight.play("@hal range very long\n@ann run to Advisor 1")
    await next_round(fight)
    await next_round(fight)
    await fight.say("@ann recover")
    assert "1 of 9" in (await fight.say("@ann run to Advisor 1")).text


async def test_a_burden_limits_scramble_dice(fight):
    await fight.play("@ann char set body d12 speed d10\n@ann status +burdened")
    scrambled = await fight.say("@ann scramble", 3, 6)
    assert scrambled.sides() == [8, 8]
    assert "1 action left" in scrambled.text


async def test_a_penalty_can_spoil_a_scramble(fight):
    await fight.say("@ann scramble to Advisor 1 -d8", 5, 2, 7)
    assert await range_between(fight, "Vex", "Advisor 1") == "Short"


async def test_the_fallen_crawl_and_stand(fight):
    await fight.refuse("@ann stand")
    await fight.say("@ann status +down")
    assert "1 m" in (await fight.say("@ann stride")).text
    await fight.say("@ann stand up")
    assert await fight.statuses("Vex") == set()


async def test_ranges_are_set_in_bulk_but_only_for_ones_own(fight):
    await fight.say("@ann range Advisors near")
    assert "Near: Advisor 1–2" in (await fight.say("@ann range")).text
    await fight.refuse("@ann range Bo Advisors close")
    await fight.refuse("@ann range close")
    await fight.refuse("@ann range Vex Vex close")
    await fight.say("@hal range Players Advisor 2 long")
    assert await range_between(fight, "Bo", "Advisor 2") == "Long"


@pytest.mark.parametrize("speaker", ["ann", "hal"])
async def test_one_name_with_no_other_end_is_from_everybody(fight, speaker):
    await fight.say(f"@{speaker} range Vex medium")
    assert "Medium: Bo, Advisor 1–2" in (await fight.say("@ann range")).text
