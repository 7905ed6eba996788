"""Characters that are dismissed, deleted or left over from a fight."""

import pytest

from bot.game.records import Draft, Records
from bot.myriad.sheet.sheet import CAST
from bot.terminal import door

pytestmark = pytest.mark.usefixtures("guard_post")


async def test_next_does_not_wait_for_a_mobs_deleted_target(fight):
    await fight.play("""
        @ann char item add raygun pistol
        @ann char item set raygun pistol in hand
        @hal range close
        @hal initiative ambush Guards
        @hal as Guards attack Vex
        @ann char delete Vex for good
    """)
    assert "Players to act" in (await fight.say("@hal next")).text


async def test_dismiss_takes_spawned_characters_away_and_nobody_else(table):
    await table.refuse("@hal dismiss everyone")
    await table.refuse("@ann dismiss Guards")
    await table.say("@hal dismiss Guard 1-2")
    await table.play("@hal fight start\n@hal dismiss Guard 3")
    assert set((await table.say("tracker")).data["combatants"]) == {"Guard 4", "Guard 5"}
    await table.say("@hal undo")
    assert set((await table.say("tracker")).data["combatants"]) == {"Guard 3", "Guard 4", "Guard 5"}


async def test_clearing_the_last_fight_away_is_said(fight):
    await fight.say("@hal fight end")
    assert "last fight: Guard 1–5." in (await fight.say("@hal spawn hawk")).text


async def test_an_edited_enemy_is_offered_to_the_next_fight(table):
    await table.say("@hal as Guard 1 char gift add luck")
    started = await table.say("@hal fight start")
    assert "Not in it: Guard 1." in started.text
    assert "Guard 1 joins the Enemies" in (await table.press("hal", started, "Add Guard 1")).text


async def _records(table):
    return Records(*await table.store.load(door.PLACE.own_table))


async def _shelves_about(table, character):
    stored = (await _records(table)).dump()
    return {shelf for shelf, key, _ in stored if key == character}


@pytest.mark.parametrize(
    ("name", "going"),
    [("Vex", "@ann char delete Vex for good"), ("Guard 1", "@hal dismiss Guard 1")],
)
async def test_nothing_is_kept_of_a_character_that_has_gone(table, name, going):
    for each in (name, "Bo"):
        await table.say(f"@hal hazard {each} suffocation 1 round", then=4)
        await table.say(f"@hal deprive {each} of food 1 day", then=4)
    ids = {each.name: each.id for each in CAST.all(Draft(await _records(table)))}
    before = await _shelves_about(table, ids[name])
    assert before >= {"myriad.exposure", "myriad.wants"}
    await table.say(going)
    assert not await _shelves_about(table, ids[name])
    assert await _shelves_about(table, ids["Bo"]) >= {"myriad.exposure", "myriad.wants"}
    await table.say("@hal undo")
    assert await _shelves_about(table, ids[name]) >= {"myriad.exposure", "myriad.wants"}
