"""Who can take part in a challenge, a task or a drive, and when."""

import pytest

pytestmark = pytest.mark.usefixtures("guard_post")


def rollers(spoken):
    return {roll["who"] for roll in spoken.rolls}


async def test_the_helpless_are_left_out_of_a_challenge(table):
    await table.play("@hal status Guard 2-5 +unconscious\n@hal status Bo +dying")
    sneak = await table.say("@ann sneak past Guards", then=4)
    assert rollers(sneak) == {"Vex", "Guard 1"}
    assert "Left out: Guard 2–5 (Unconscious)." in sneak.text
    assert "Bo is Dying" in (await table.refuse("@bob chase Guard 1")).text


async def test_the_dying_neither_work_nor_wait_out_days(table):
    await table.play("@hal progress new Door\n@hal status Vex +dying")
    assert "Dying" in (await table.refuse("@ann work door mind")).text
    await table.say("@hal deprive Vex, Bo of water 2 days")
    await table.say("@hal status Vex clear")
    await table.say("@hal deprive Vex of water 1 day")
    assert (await table.statuses("Vex"), await table.statuses("Bo")) == (set(), {"Sick"})


async def test_in_a_fight_work_is_a_stunt_and_no_days_pass(fight):
    await fight.play("@hal progress new Door\n@hal progress new Hull")
    await fight.say("@ann work door mind", 4)
    assert await fight.statuses("Vex") == {"Reeling"}
    await fight.refuse("@ann work door mind")
    assert (await fight.say("@bob progress door")).text == "Door: 5% (1 of 20 successes)"
    assert "in a fight" in (await fight.refuse("@hal deprive Bo of food 9 days")).text


async def test_nobody_sneaks_past_their_own_watch(table):
    await table.say("@ann watch", then=4)
    assert "Nobody is on" in (await table.refuse("@ann sneak")).text
    assert rollers(await table.say("@bob sneak", then=4)) == {"Bo"}


async def test_the_helpless_are_not_given_the_wheel_and_everyone_can_get_out(table):
    await table.play("@hal vehicle economy car Cab\n@hal status Vex +dying")
    assert "Bo is aboard Cab, as pilot" in (await table.say("@hal crew Cab Players")).text
    assert (await table.say("@hal disembark everyone")).text.count("gets out") == 2
