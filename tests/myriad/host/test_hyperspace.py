"""The jump through hyperspace. Vex rolls five d8s to plot, and two to fly."""

import pytest

from bot.games import GAMES
from bot.table.service import Tables
from tests.myriad.bare import bare

PLOT = "@ann hyperspace plot +3d8"


@pytest.fixture(autouse=True)
async def _charged(table):
    await table.say("@hal host")
    await bare(table, "Vex", "ann", figures="academics 3 transport 3", gifts=["personality"])
    await table.play("@hal hyperspace new 4 commercial\n@ann hyperspace charge")


async def test_the_safe_distance_is_a_hundred_diameters(table):
    assert "1,200 megametres" in (await table.say("@hal hyperspace new diameter 12")).text


async def test_buttons_lead_through_a_jump_across_a_restart(table):
    said = await table.say(PLOT, then=4)
    table.tables = Tables(table.store, GAMES, table._face)
    said = await table.press("ann", said, "Jump", 4, 4)
    said = await table.press("ann", said, "Check", 1, 2, 10, 5)
    assert "1 of 4 burst" in said.text
    assert "a day" in (await table.press("ann", said, "Orbit by rote")).text
    assert "3 commercial capacitors" in (await table.say("@hal hyperspace new")).text


@pytest.mark.parametrize(
    ("signal", "successes", "outcome"),
    [
        ("strong", 3, "course is set"),
        ("strong", 2, "five minutes"),
        ("strong", 1, "an hour"),
        ("strong", 0, "breaks"),
        ("weak", 3, "five minutes"),
        ("weak", 4, "course is set"),
        ("lost", 4, "five minutes"),
        ("lost", 5, "course is set"),
    ],
)
async def test_a_course_needs_successes_by_its_signal(table, signal, successes, outcome):
    await table.play(f"@hal hyperspace new {signal}\n@ann hyperspace charge")
    said = await table.say(PLOT, *[4] * successes, then=2)
    assert outcome in said.text.rpartition("Next")[0]


async def test_a_botched_course_leads_astray(table):
    await table.say(PLOT, then=1)
    assert "far off course" in (await table.say("@ann hyperspace jump", 4, 4)).text


async def test_gifts_join_in_by_themselves(table):
    for gift in ("astronomy", "mathematics", "navigation", "conductor legacy", "pilot"):
        await table.say(f"@ann char gift add {gift}")
    await table.say("@ann char set psyche 1")
    assert (await table.say("@ann hyperspace plot", then=4)).sides() == [12, 12, 12, 8, 8, 4]
    assert (await table.say("@ann hyperspace jump", then=4)).sides() == [12, 8, 8]


async def test_a_broken_rondo_takes_forty_successes(table):
    said = await table.say(PLOT, then=2)
    await table.refuse(PLOT)
    assert "0 of 40" in (await table.press("ann", said, "Repair", then=4)).text
    await table.say("@hal progress set Rondo Device 40")
    await table.say(PLOT, then=4)


async def test_a_claim_saves_the_rondo(table):
    await table.say(PLOT, then=2)
    assert "Try again in an hour" in (await table.say("@ann claim personality", 9)).text
    assert "no progress tracks" in (await table.say("progress")).text


@pytest.mark.parametrize(
    ("faces", "place", "mishaps"),
    [
        ((4, 2), "arrives", "1 mishap"),
        ((2, 2), "stays", "1 mishap"),
        ((1, 1), "stays", "3 mishaps"),
    ],
)
async def test_a_poor_jump_has_mishaps(table, faces, place, mishaps):
    await table.say(PLOT, then=4)
    text = (await table.say("@ann hyperspace jump", *faces)).text
    assert place in text
    assert mishaps in text
    await table.refuse("@ann hyperspace capacitors")
    await table.refuse("@ann hyperspace mishap fire")


async def test_a_claim_averts_a_mishap_until_it_is_picked(table):
    await table.say(PLOT, then=4)
    await table.say("@ann hyperspace jump", 4, 2)
    assert "check the capacitors" in (await table.say("@ann claim personality", 9)).text
    await table.say("@hal undo")
    assert "2 commercial capacitors" in (await table.say("@hal hyperspace mishap", 1)).text
    await table.refuse("@ann claim personality")


async def test_a_discharge_hits_everyone_aboard(table):
    await table.say("@ann auto claim never")
    await table.say("@hal hyperspace mishap discharge", 2)
    assert await table.statuses("Vex") == {"Hurt", "Panicked"}


@pytest.mark.parametrize(("grade", "burst"), [("disposable", 4), ("imperial", 0)])
@pytest.mark.parametrize(("face", "time"), [(2, "a week"), (1, "a month")])
async def test_capacitors_by_grade_and_a_slow_orbit(table, grade, burst, face, time):
    await table.play(f"@hal hyperspace new {grade}\n@ann hyperspace charge")
    await table.say(PLOT, then=4)
    await table.say("@ann hyperspace jump", then=4)
    assert f"{burst} of 4 burst" in (await table.say("@ann hyperspace capacitors")).text
    assert time in (await table.say("@ann hyperspace orbit", then=face)).text
