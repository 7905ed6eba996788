import asyncio

import pytest
from msgspec.structs import replace

from bot.store.rows import AlreadyDone
from bot.terminal import door
from tests.scenes import Table


@pytest.mark.parametrize("line", ["char new Vex human soldier", "roll 2d6 rote", "undo"])
async def test_a_repeated_event_acts_once(table, line):
    await table.say("away")
    request = replace(door.request(line), event="17")
    assert (await table.tables.say(request)).ok
    with pytest.raises(AlreadyDone):
        await table.tables.say(request)


async def test_a_double_press_acts_once(table):
    button = (await table.refuse("roll 2d6 rtoe")).button("rote")
    presses = (table.tables.press(door.request(""), *button) for _ in range(2))
    assert sorted(answer.ok for answer in await asyncio.gather(*presses)) == [False, True]


async def test_a_suggestion_is_for_whoever_made_the_slip_and_outlasts_a_restart(table, store):
    slip = await table.refuse("@ann roll d20")
    restarted = Table(store)
    assert not (await restarted.press("bob", slip, "sum")).ok
    assert (await restarted.press("ann", slip, "sum", 17)).roll()["total"] == 17


async def test_a_writer_with_a_stale_view_reads_again(table, store):
    await table.say("table")
    await Table(store).say("@hal host")
    assert not (await table.attempt("@bea host")).ok


@pytest.mark.parametrize(
    ("dice", "faces", "total"),
    [("2d6+3", (2, 5), 10), ("d100", (73,), 73), ("d%", (9,), 9), ("d20 - d4 - 1", (9, 3), 5)],
)
async def test_sum_adds(table, dice, faces, total):
    assert (await table.say(f"sum {dice}", *faces)).roll("sum")["total"] == total


@pytest.mark.parametrize(
    "dice",
    ["", "2d6*3", "2d6 / 2", "2d6x2", "d6+1.5", "2d6=7", "d0", "d1001", "60d6+60d6", "4d6k3"],
)
async def test_sum_refuses_what_it_cannot_add(table, dice):
    await table.refuse(f"sum {dice}")
