"""Progress tracks, and going without."""

import pytest

from tests.myriad.bare import bare


@pytest.fixture(autouse=True)
async def cast(table):
    await table.say("@hal host")
    await bare(table, "Vex", "ann", gifts=["personality", "luck"])
    await bare(table, "Kess", "bob")


async def test_each_success_is_five_percent_whoever_rolls_and_a_botch_ruins_it(table):
    await table.say("@hal progress new Hull Plates")
    first = await table.say("@ann work on hull plates mind body", 4, 5)
    assert "Hull Plates: 10%" in first.text
    assert "15%" in (await table.say("@bob work hull mind", 4)).text
    assert "20%" in (await table.press("ann", first, "Roll again", 4, 2)).text
    assert "Hull Plates: 0%" in (await table.say("@bob work hull mind", 1)).text


async def test_a_claim_adds_only_the_difference_and_luck_takes_a_botch_back(table):
    await table.play("@hal progress new Rondo 40\n@hal progress set rondo 10")
    await table.say("@ann work rondo mind", 4)
    await table.say("@bob work rondo mind", 4)
    assert "13 of 40" in (await table.say("@ann claim personality", 9)).text
    await table.say("@ann work rondo mind", 1)
    assert "14 of 40" in (await table.say("@ann claim luck", 6, 6)).text


async def test_the_host_sets_finishes_and_drops_a_track(table):
    await table.say("@hal progress new Lock 4")
    await table.refuse("@ann progress set lock 4")
    await table.refuse("@hal progress new lock")
    assert "2 of 4" in (await table.say("@hal progress set lock 50%")).text
    assert "finished" in (await table.say("@hal progress set lock +9")).text
    await table.refuse("@ann work lock mind")
    await table.say("@hal progress drop lock")
    assert "no progress tracks" in (await table.say("@ann progress")).text


async def test_two_dry_days_make_sick_and_then_each_eight_hours_may_kill(table):
    await table.say("@hal deprive Vex of water 1 day")
    assert await table.statuses("Vex") == set()
    await table.say("@hal deprive Vex of water 1 day")
    assert await table.statuses("Vex") == {"Sick"}
    thirst = await table.say("@hal deprive Vex of water 1 day d12", 8, 2, 7, 2, 2, 9)
    assert thirst.sides("contest", "the opposition") == [12]
    assert "Vex collapses after 64 hours without water" in thirst.text
    assert await table.statuses("Vex") == {"Sick", "Dying"}


async def test_hunger_takes_a_week_and_a_rest_starts_the_count_again(table):
    await table.play("@hal deprive Vex, Kess of food 6 days\n@bob rest")
    await table.say("@hal deprive Vex, Kess of food")
    assert (await table.statuses("Vex"), await table.statuses("Kess")) == ({"Sick"}, set())


async def test_the_sleepless_cannot_focus_and_after_a_day_are_confused(table):
    await table.say("@hal deprive Vex of sleep 21 hours", 5)
    assert await table.statuses("Vex") == {"Sleepless"}
    await table.play("@hal fight start\n@ann join")
    await table.say("@hal initiative ready", then=8)
    assert "Focused" not in await table.statuses("Vex")
    await table.say("@hal fight end")
    await table.say("@hal deprive Vex of sleep 3 hours", 5, 5, 5)
    assert await table.statuses("Vex") == {"Sleepless", "Confused"}
    await table.say("@hal deprive Vex of sleep 3 hours", 1)
    assert "Asleep" in await table.statuses("Vex")
    await table.say("@ann rest")
    assert await table.statuses("Vex") == set()


async def test_a_cybernetic_brain_needs_no_sleep(table):
    await table.play("@bob char gift add cybernetic brain\n@hal deprive Kess of sleep 2 days")
    assert await table.statuses("Kess") == set()


async def test_a_track_cannot_be_set_beyond_its_goal(table):
    await table.play("@hal progress new Lock 4\n@hal progress set lock 4")
    for beyond in ("5", "150%"):
        assert "finished at 4" in (await table.refuse(f"@hal progress set lock {beyond}")).text
    assert "3 of 4" in (await table.say("@hal progress set lock -30%")).text


async def test_more_than_thirty_days_without_is_refused(table):
    assert "at most 30 days" in (await table.refuse("@hal deprive Vex of food 31 days")).text
    assert "720" in (await table.refuse("@hal deprive Vex of food 721 hours")).text
