"""Challenges and their presets. Every Trait is a d8, as are Endurance and Observation."""

import pytest

from tests.myriad.bare import bare


@pytest.fixture(autouse=True)
async def cast(table):
    await table.say("@hal host")
    await bare(table, "Vex", "ann", gifts=["personality"])
    await bare(table, "Kess", "bob")
    await bare(table, "Grix")


async def guards(table, count):
    """Each has two dice for a watch or for standing firm."""
    await table.say(f"@hal spawn {count} typical human laborer named Guard")


async def test_each_runner_is_caught_or_gets_away_by_their_own_score(table):
    chase = await table.say("@hal chase Grix vs Vex, Kess", 4, 1, 1, 1, 2, 2, 2, 5, 5, 2)
    assert "Vex is caught by Grix, at Near range." in chase.text
    assert "Kess is away." in chase.text


async def test_a_head_start_is_a_free_success_and_a_tie_is_level(table):
    chase = await table.say("@hal chase Grix vs Vex ahead 1", 4, then=2)
    assert "Vex is level" in chase.text


async def test_a_driver_rolls_transport_for_body_and_is_limited_to_its_best_die(table):
    await table.say("@ann char set transport 2")
    chase = await table.say("@hal chase Vex driving vs Grix driving", then=2)
    assert {("Speed", 6), ("Transport", 6)} < set(chase.sources("test", "Vex"))
    assert (chase.sides("test", "Vex"), chase.sides("test", "Grix")) == ([6] * 4, [4] * 2)
    await table.say("@ann char gift add driver")
    chase = await table.say("@hal chase Vex driving vs Grix", then=2)
    assert chase.sides("test", "Vex") == [8, 8, 8, 6]


async def test_a_rider_rolls_the_body_and_speed_of_the_mount(table):
    await bare(table, "Horse", figures="body d12 speed d10")
    await table.say("@ann char set athletics 4")
    chase = await table.say("@hal chase Vex riding Horse vs Grix", then=2)
    assert chase.sides("test", "Vex") == [10, 10, 8, 8]


@pytest.mark.parametrize(
    ("faces", "fate"),
    [
        ((1, 1), "raises the alarm"),
        ((2, 3), "is seen at Long range"),
        ((4, 2), "gets unseen to Medium range"),
        ((4, 4), "gets unseen to Short range"),
    ],
)
async def test_how_near_a_sneak_gets(table, faces, fate):
    assert f"Vex {fate}." in (await table.say("@ann sneak +d8 vs Grix", *faces, 5, 2)).text


async def test_stealth_counts_once_whether_or_not_it_is_named(table):
    await table.say("@ann char gift add stealth")
    for line in ("@ann sneak vs Grix", "@ann sneak stealth vs Grix"):
        sneak = await table.say(line, then=2)
        assert sneak.sides("test", "Vex") == [12, 8]
        assert not any("Stealth" in choice for choice in sneak.choices)


async def test_eight_guards_by_rote_score_four_so_an_intruder_needs_five(table):
    await guards(table, 8)
    line = "@hal sneak Vex +4d8 vs Guards together rote"
    four = await table.say(line, 4, 4, 4, 4, 1)
    assert (four.roll("test", "Guard 1")["successes"], len(four.sides("test", "Guard 1"))) == (4, 9)
    assert "Medium" in four.text
    assert "Short" in (await table.say(line, 4, 4, 4, 4, 4)).text


async def test_the_host_can_raise_the_score_to_beat_when_skills_are_combined(table):
    await table.say("@ann char set craft 3")
    sneak = await table.say("@ann sneak craft +2d8 vs 5 successes", 4, 4, 4, 4, 4)
    assert "Medium" in sneak.text


async def test_a_claim_changes_the_verdict(table):
    sneak = await table.say("@ann sneak vs 1 success", 4)
    assert "gets unseen to Short" in (await table.press("ann", sneak, "Vex: Personality", 9)).text


async def test_a_sneak_must_beat_the_watch_that_was_set(table):
    await table.refuse("@ann sneak")
    await table.say("@bob char gift add danger sense")
    watch = await table.say("@bob watch", 4, 2, 2)
    assert (watch.sides(), "needs 2 successes" in watch.text) == ([12, 8, 8], True)
    assert "Medium" in (await table.say("@hal sneak Grix", 5)).text
    assert "Short" in (await table.say("@hal sneak Grix +d12", 5, 5)).text


async def test_a_secret_watch_stays_secret_when_it_is_tested(table):
    await table.say("@hal watch Grix secret", 4, 2)
    assert (await table.say("@hal sneak Vex", 5)).answer.said[0].reply.secret
    assert "Grix" not in (await table.say("@bob log")).text.split("secret")[-1]


@pytest.mark.parametrize(
    ("faces", "fate"),
    [((4, 2, 2, 2), "unseen"), ((4, 2, 4, 2), "is noticed"), ((2, 2, 4, 2), "quarry chooses")],
)
async def test_shadowing(table, faces, fate):
    assert fate in (await table.say("@ann shadow vs Grix", *faces)).text


async def test_a_tie_is_enough_for_a_tracker_unless_the_quarry_has_a_lead(table):
    assert "Grix is found" in (await table.say("@ann trail vs Grix", 4, 2, 2, 4, 2)).text
    assert "not found" in (await table.say("@ann trail vs Grix ahead 1", 4, 2, 2, 4, 2)).text


async def test_a_leader_and_six_by_rote_score_four_and_five_make_them_all_panic(table):
    await guards(table, 7)
    await table.say("@hal as Guard 1 char set presence 0")
    line = "@hal surrender Vex +3d8 vs Guards rote"
    firm = await table.say(line, 4, 4, 4, 4, 1)
    assert firm.roll("test", "Guard 1")["successes"] == 4
    assert await table.statuses("Guard 7") == set()
    await table.press("ann", firm, "Vex: Personality", 9)
    assert await table.statuses("Guard 1") == await table.statuses("Guard 7") == {"Panicked"}


async def test_a_helpers_botch_ruins_a_demand_for_surrender(table):
    demand = await table.say("@hal surrender Vex, Kess vs Grix", 1, 1, 8, 8, 2, 2)
    assert "not impressed" in demand.text
    assert await table.statuses("Grix") == set()


async def test_two_spare_successes_lend_a_friend_a_d8_once(table):
    await table.say("@bob roll body", 2)
    await table.say("@ann roll body +2d8", 4, 4, 1)
    await table.refuse("@ann lend Kess")
    await table.say("@ann roll body +2d8", 4, 4, 4)
    helped = await table.say("@ann lend Kess", 6)
    assert (helped.sides("test", "Kess"), helped.roll()["successes"]) == ([8, 8], 1)
    await table.refuse("@ann lend Kess")


@pytest.mark.parametrize(
    ("line", "successes"), [("2d6 rote", 1), ("3d6 rote", 1), ("4d6 rote", 2), ("2d6 d8 rote", 1)]
)
async def test_a_rote_is_half_the_dice(table, line, successes):
    assert (await table.say(f"@ann roll {line}")).roll()["successes"] == successes


async def test_two_dice_cannot_make_three_successes(table):
    assert (await table.say("@ann roll 2d12 need 3", 12, 12)).roll()["outcome"] == "failure"


async def test_the_books_contest(table):
    contest = await table.say("@ann roll 3d8 vs 3d8", 7, 5, 3, 4, 2, 1)
    assert (contest.rolls[0]["outcome"], contest.rolls[0]["successes"]) == ("success", 2)


@pytest.mark.parametrize(
    "line", ["chase Vex", "chase Vex vs Vex", "sneak Vex vs", "watch Vex vs Grix", "trail vs d20"]
)
async def test_a_challenge_that_makes_no_sense_changes_nothing(table, line):
    await table.refuse(f"@hal {line}")


async def test_a_bonus_is_not_taken_for_the_whole_pool_of_somebody_with_no_character(table):
    assert "no character" in (await table.refuse("@eve sneak +d8 vs Grix")).text
