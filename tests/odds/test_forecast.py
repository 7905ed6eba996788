"""`forecast` plays a copy of the fight in a worker, for the Host alone."""

import asyncio

import pytest
from msgspec.structs import replace

from bot.game.errand import Forecast
from bot.table import errands
from bot.terminal import door
from bot.worker import forecast as worker
from tests.scenes import Spoken


@pytest.fixture
async def table(table):
    await table.play("""
        @hal host
        @ann char new Vex human soldier
        @hal encounter add Docks: 2 typical human outlaws
    """)
    return table


async def errand(table, line):
    return (await table.say(line)).answer.said[0].reply.errand


async def played(table, line):
    *_, report = worker.forecast(await errand(table, line))
    return report


async def test_a_worker_plays_an_encounter_and_changes_nothing(table):
    before = await table.store.load(door.PLACE.own_table)
    spoken = Spoken(await door.say(table.tables, "@hal forecast Docks 3"))
    assert spoken.text.startswith("Chance to win Docks: ")
    assert spoken.answer.said[0].reply.secret
    assert (spoken.data["fights"], set(spoken.data["wins"])) == (3, {"Players", "Enemies"})
    assert await table.store.load(door.PLACE.own_table) == before


async def test_a_hopeless_fight_is_lost(table):
    await table.say("@hal encounter add Doom: 10 elite human mercenaries")
    data = (await played(table, "@hal forecast Doom 10")).data
    risks = data["heroes"]["Vex"]
    assert data["wins"]["Enemies"] >= 9
    assert risks["Injured"] >= risks["Dying"] >= risks["Dead"]
    assert risks["Injured"] > 0


async def test_the_present_fight_goes_on_from_an_open_attack(table):
    await table.play("@hal encounter start Docks near\n@ann join")
    await table.say("@hal initiative ready first enemies", then=4)
    await table.say("@hal allow as Outlaw 1 attack Vex", then=2)
    report = await played(table, "@hal forecast 5")
    assert sum(report.data["wins"].values()) == 5
    assert report == await played(table, "@hal forecast 5")


async def test_it_reports_progress_and_stops_when_its_time_is_up(table, monkeypatch):
    monkeypatch.setattr(worker, "SECONDS_BETWEEN_REPORTS", 0)
    first, *_, last = worker.forecast(
        replace(await errand(table, "@hal forecast Docks"), seconds=1)
    )
    assert first.text.startswith("Played 1 fight,")
    assert (first.final, last.final) == (False, True)
    assert last.data["fights"] < 2000


async def test_one_side_is_no_fight(table):
    await table.say("@hal fight start")
    spoken = Spoken(await door.say(table.tables, "@hal forecast"))
    assert (spoken.ok, spoken.text) == (False, "A forecast needs two sides that are able to fight.")


@pytest.mark.parametrize(
    "line", ["@ann forecast Docks", "@hal forecast", "@hal forecast Moon", "@hal forecast Docks 0"]
)
async def test_refusals(table, line):
    await table.refuse(line)


def test_the_margin_is_wilsons():
    assert worker.margin(50, 100) == pytest.approx(0.0962, abs=1e-4)
    assert worker.margin(0, 100) == pytest.approx(0.0370, abs=1e-4)


async def test_a_server_is_rationed_and_its_table_plays_on(table, monkeypatch):
    release, asked = asyncio.Event(), await errand(table, "@hal forecast Docks")

    async def work(errand, progress):
        await release.wait()
        return errands.Report("Done")

    async def fetch(server="terminal"):
        request = replace(door.request("@hal "), place=replace(door.PLACE, scope=server))
        return Spoken(await table.tables.fetch(request, door.PLACE.own_table, asked, None)).text

    monkeypatch.setattr(errands, "_work", work)
    monkeypatch.setitem(errands.IN_AN_HOUR, Forecast, 1)
    first = asyncio.create_task(fetch())
    await table.say("@ann roll d8", 5)
    assert "already has a forecast" in await fetch()
    release.set()
    assert await first == "Done"
    assert "1 forecast an hour" in await fetch()
    assert await fetch("elsewhere") == "Done"
    table.now += 3600
    assert await fetch() == "Done"


async def test_a_worker_that_overruns_is_stopped(table, monkeypatch):
    monkeypatch.setattr(errands, "PATIENCE", 0.05)
    spoken = Spoken(await door.say(table.tables, "@hal forecast Docks"))
    assert (spoken.ok, spoken.text) == (False, "I could not finish that. Nothing has changed.")


async def test_a_tri_stat_giant_beats_a_weakling(table):
    await table.play("""
        @hal table system tristat d6
        @ann char new Kira body 2 mind 2 soul 2
        @hal char new Ogre body 11 mind 11 soul 11
        @hal fight start
        @hal join everyone
    """)
    data = (await played(table, "@hal forecast 10")).data
    assert data["wins"] == {"Players": 0, "Enemies": 10}
    assert data["heroes"]["Kira"]["Out of the fight"] == 10
