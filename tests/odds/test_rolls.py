import random
from fractions import Fraction

import icepool
import pytest

from bot.myriad.rolls.line import read_roll
from bot.myriad.rolls.result import glitched
from bot.myriad.rolls.rolling import roll_as_asked
from bot.myriad.scene import Scene
from bot.myriad.sheet.sheet import CAST
from tests.myriad.bare import bare
from tests.odds.every_way import calls, every_way, fractions


async def check_by_brute_force(table, words):
    call_with = await calls(table, "ann", words)

    def play(cup):
        call = call_with(cup)
        attempt = roll_as_asked(Scene(call), read_roll(call, CAST.acting(call)))
        outcome, successes = attempt.result
        return outcome, 0 if outcome == "tie" else successes, glitched(attempt.mine.faces)

    chances, expected = every_way(play), [{}, {}, {}]
    for (outcome, successes, glitch), chance in chances.items():
        for tally, key in zip(expected, (outcome, str(successes), glitch), strict=True):
            tally[key] = tally.get(key, 0) + chance
    data = (await table.say(f"@ann odds {words}")).data
    assert [fractions(data["odds"]), fractions(data["successes"])] == expected[:2]
    assert Fraction(data["glitch"]) == expected[2].get(True, 0)


def small_roll(seed):
    pick = random.Random(seed).choice
    mine = " ".join(pick(["d4", "d4", "d6", "d8"]) for _ in range(pick([1, 2, 2, 3])))
    options = [pick(["", "favor"]), pick(["", "", "limit d6"]), pick(["", "", "need 2"])]
    against = pick(["", "vs 1", "vs 2 -d4", "vs 6", "-d6", "vs d6", "vs d4", "rote -d8"])
    return " ".join([mine, *options, against])


@pytest.mark.parametrize("words", [*map(small_roll, range(24)), "d12 favor vs 2d4", "d4 vs 99"])
async def test_small_pools_match_every_way_that_the_real_roll_can_go(table, words):
    await check_by_brute_force(table, words)


@pytest.mark.parametrize("words", ["zip pistol", "zip pistol favor vs d4", "shooting favor"])
async def test_so_do_a_sheets_pools_and_function_dice(table, words):
    await table.say("@hal host")
    await bare(table, "Vex", "ann", gear=["zip pistol"], figures="speed d4")
    await check_by_brute_force(table, words)


async def test_five_successes_from_five_dice(table):
    odds = await table.say("odds d12 d10 2d8 d6")
    assert odds.data["successes"]["5"] == "105/1024"


async def test_four_dice_against_three(table):
    odds = await table.say("odds d12 d10 d8 d6 vs d10 2d8")
    assert odds.data["odds"]["success"] == "2182649/3686400"
    assert odds.text.startswith("d12 d10 d8 d6 vs d10 2d8: 59% success")


def above(sides, bar):
    return sum(icepool.d(size).map(lambda face: int(face > bar)) for size in sides)


def as_fractions(die):
    return {str(n): Fraction(ways, die.denominator()) for n, ways in die.items() if ways}


async def test_a_large_contest_matches_icepool(table):
    mine, theirs = [12] * 9 + [8] * 14 + [4] * 7, [10] * 3 + [6] * 20
    best = icepool.highest(*map(icepool.d, theirs))
    expected = best.map(lambda bar: above(mine, bar).map(lambda n: n + (bar == 1 and n > 0)))
    odds = await table.say("odds 9d12 14d8 7d4 vs 3d10 20d6")
    assert fractions(odds.data["successes"]) == as_fractions(expected)


async def test_the_largest_pool_with_favor_matches_icepool(table):
    def throw(state, sides):
        def after(successes, spent, face, again):
            use = face == 1 and not spent
            return successes + ((again if use else face) > 3), spent or use

        faces = icepool.d(sides).map(lambda face: 1 if face == 1 else 2 if face < 4 else 4)
        return icepool.map(lambda old, *new: after(*old, *new), state, faces, faces, star=False)

    state = icepool.Die([(0, False)])
    for sides in [12] * 40 + [6] * 60:
        state = throw(state, sides)
    odds = await table.say("odds 60d6 40d12 favor")
    assert fractions(odds.data["successes"]) == as_fractions(state.marginals[0])
    assert len(odds.text.splitlines()) <= 11


async def test_odds_roll_nothing_and_spend_nothing(table):
    await table.play("@hal host\n@ann char new Vex human soldier\n@ann auto personality always")
    before = await table.say("@ann sheet")
    odds = await table.say("@ann odds roll d4 vs 9")
    assert (odds.rolls, odds.data["odds"]["success"]) == ([], "0")
    assert "Leaves out claims: Personality" in odds.text
    assert (await table.say("@ann sheet")).data == before.data


async def test_or_compares_two(table):
    odds = await table.say("odds 2d6 or d12 vs 4 # which?")
    assert odds.text.startswith("A is likelier: 75% against 67%")
    assert [each["odds"]["success"] for each in odds.data["compared"]] == ["3/4", "2/3"]


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        ("", "Say what to roll"),
        ("d8 or", "Say what to roll"),
        ("d8 or d6 or d4", "two things at most"),
        ("d8 or d6 blorp", "»blorp«"),
        ("100d6 d8", "at most 100 dice"),
    ],
)
async def test_what_cannot_be_read_is_refused(table, words, reason):
    assert reason in (await table.refuse(f"odds {words}")).text
