import pytest

from tests.myriad.fight.stage import is_charged, spend_gifts


@pytest.mark.parametrize(
    ("best", "statuses"),
    [
        *((face, {"Panicked", "Fatigued"}) for face in (10, 12)),
        *((face, {"Panicked", "Confused", "Sick"}) for face in (8, 9)),
        *((face, {"Panicked", "Terrified", "Confused", "Sick"}) for face in (6, 7)),
        *((face, {"Unconscious", "Sick"}) for face in (4, 5)),
        *((face, {"Dead"}) for face in (1, 3)),
    ],
)
async def test_first_aid_gives_the_dying_their_recovery_roll_with_a_d12(party, best, statuses):
    await party.say("@bob status +dying")
    treated = await party.say("@ann first aid Bo", 4, 2, 1, 1, 1, best)
    assert treated.sides(who="Bo") == [12, 6, 6, 6]
    assert await party.statuses("Bo") == statuses


async def test_first_aid_in_a_fight_is_a_stunt_at_close_range(fight):
    await fight.say("@bob status +dying")
    await fight.refuse("@ann first aid Bo")
    await fight.say("@ann range Bo close")
    await fight.press("ann", await fight.say("@ann turn"), "First aid", 3, 2)
    assert (await fight.statuses("Vex"), await fight.statuses("Bo")) == ({"Reeling"}, {"Dying"})


async def test_hurt_is_cured_only_after_the_fight(fight):
    await fight.play("@hal range close\n@bob status +hurt +injured +asleep")
    assert "five minutes" in (await fight.refuse("@ann first aid Bo")).text
    await fight.say("@hal fight end")
    await fight.say("@ann first aid Bo", 4, 2)
    assert await fight.statuses("Bo") == {"Injured", "Asleep"}
    await fight.refuse("@ann first aid Bo")


async def test_first_aid_wakes_the_unconscious(party):
    await party.say("@bob status +unconscious")
    await party.refuse("@bob first aid")
    await party.say("@ann first aid Bo", 4, 2)
    assert await party.statuses("Bo") == set()


async def test_the_unaided_roll_body_three_times_and_then_recover(party):
    await party.play("@hal status Players +dying")
    assert "cannot rest" in (await party.say("@ann rest")).text
    await party.say("@ann survive", 2, 2, 2, 5, 1, 1)
    await party.say("@bob survive", 2, 1)
    assert await party.statuses("Vex") == {"Unconscious", "Sick"}
    assert await party.statuses("Bo") == {"Dead"}


async def test_each_success_fixes_one_gift(party):
    await spend_gifts(party, "cybernetic armor", "cybernetic brain")
    await party.say("@hal rest")
    assert "Recharged: Cybernetic Armor." in (await party.say("@bob fix Vex", 4)).text
    await party.say("@ann fix", 4)
    await party.refuse("@ann fix")


async def test_a_machine_is_repaired_and_never_heals(party):
    await party.play("""
        @ann char gift add cybernetic body
        @ann char item add mechanical spare parts
        @ann status +hurt +injured +unconscious
        @hal rest 30 days
    """)
    await party.refuse("@bob first aid Vex")
    await party.say("@bob fix Vex +d6", 4, 2)
    assert await party.statuses("Vex") == {"Hurt", "Injured", "Unconscious"}
    await party.say("@bob fix Vex +d6", 4, 4)
    await party.say("@bob fix Vex", 4)
    assert await party.statuses("Vex") == {"Injured"}
    assert "10% healed" in (await party.say("@bob fix Vex +d6", 4, 4)).text


@pytest.mark.parametrize("status", ["injured", "sick"])
async def test_slow_healing_takes_twenty_days(party, status):
    await party.say(f"@ann status +{status} +hurt")
    assert "95% healed" in (await party.say("@ann rest 19 days")).text
    await party.say("@hal rest")
    assert await party.statuses("Vex") == {"Hurt"}


async def test_a_new_injury_starts_from_nothing(party):
    await party.play("@ann status +sick\n@ann rest 19 days\n@ann status +injured")
    assert "is 5% healed" in (await party.say("@ann rest")).text


async def test_a_rough_day_heals_only_on_a_success(party):
    await party.say("@ann status +injured")
    assert "is 5% healed" in (await party.say("@ann rest 2 days rough", 3, 2, 6, 6)).text


async def test_an_hour_ends_fatigue_and_eight_are_a_rest(party):
    await spend_gifts(party, "personality")
    await party.play("@ann status +fatigued +terrified\n@ann rest for an hour")
    assert await party.statuses("Vex") == set()
    assert not await is_charged(party, "Personality")
    await party.say("@ann rest 8 hours")
    assert await is_charged(party, "Personality")


async def test_a_chapter_gift_waits_for_the_chapter(party):
    await spend_gifts(party, "luck", "personality")
    await party.refuse("@ann chapter")
    assert "Vex recharges Personality." in (await party.say("@hal rest")).text
    assert "Vex recharges Luck." in (await party.say("@hal chapter")).text
    assert await is_charged(party, "Luck")


async def test_the_addicted_rest_only_with_a_dose(party):
    await spend_gifts(party, "personality")
    await party.say("@ann status +addicted +injured")
    without = await party.say("@ann rest 3 days", 4, 1, 5)
    assert "5% clean" in without.text.splitlines()[-1]
    assert not await is_charged(party, "Personality")
    assert "is 5% healed" in (await party.say("@ann rest dosed")).text
    await party.say("@ann rest 19 days", then=4)
    assert await party.statuses("Vex") == {"Injured"}


async def test_nobody_rests_in_a_fight_or_for_another(fight):
    await fight.refuse("@hal rest")
    await fight.say("@hal fight end")
    await fight.refuse("@ann rest Bo")
