"""`fair` counts what was rolled in the open, and judges it honestly."""

import pytest

from bot.dice.fairness import as_uneven
from tests.scenes import Table


async def faces(table):
    return (await table.say("fair")).data["faces"]


async def test_open_rolls_are_counted_and_outlast_a_restart(table):
    await table.say("roll d4 2d6", 4, 4, 4)
    await table.say("sum d4 + d100", 1, 50)
    assert await faces(Table(table.store)) == {"d4": [1, 0, 0, 1], "d6": [0, 0, 0, 2, 0, 0]}
    assert (await table.say("fair")).text.startswith("Too few rolls to judge")


async def test_a_secret_roll_leaves_no_trace(table):
    await table.say("roll d6", 2)
    before = (await table.say("fair")).text
    await table.say("roll d6 secret", 5)
    await table.say("sum d6 secret", 5)
    assert (await table.say("fair")).text == before


async def test_undo_and_redo_leave_the_count_alone(table):
    await table.play("@hal host\n@ann char new Vex human soldier\n@hal fight start\n@ann join")
    await table.say("@hal initiative ready", then=4)
    counted = await faces(table)
    assert counted
    for line in ("@hal undo", "@hal redo"):
        await table.say(line)
        assert await faces(table) == counted


@pytest.mark.parametrize(
    ("counts", "verdict"),
    [
        ((6, 4, 5, 5), "Nothing unusual"),
        ((11, 3, 3, 3), "Uneven, but luck can do that"),
        ((20, 0, 0, 0), "Hard to put down to luck"),
    ],
)
async def test_the_verdict(table, counts, verdict):
    await table.say("sum 20d4", *(face for face, n in enumerate(counts, 1) for _ in range(n)))
    assert (await table.say("fair d4")).text.startswith(verdict)


def test_the_chances_are_those_of_the_chi_squared_tables():
    assert as_uneven([[60, 40]]) == pytest.approx(0.0455, abs=1e-4)
    assert as_uneven([[5, 8, 9, 8, 10, 20]]) == pytest.approx(0.0199, abs=1e-4)
    assert as_uneven([[60, 40], [50, 50]]) == pytest.approx(0.1353, abs=1e-4)


@pytest.mark.parametrize("line", ["fair d7", "fair 2d6", "fair please"])
async def test_anything_but_one_counted_die_is_refused(table, line):
    await table.refuse(line)
