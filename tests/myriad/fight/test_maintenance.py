import pytest

from tests.myriad.fight.stage import tracked, up


async def test_an_item_heats_in_two_steps_and_cools_one_at_its_own_maintenance(fight):
    await fight.say("@ann char item add raygun pistol")
    assert (await fight.say("@ann use raygun")).text.endswith(": Hot")
    assert (await fight.say("@ann use raygun")).text.endswith(": Over-Heated")
    await fight.refuse("@ann use raygun")
    for face, outcome, heat in [
        (3, "tie", "Over-Heated"),
        (6, "success", "Hot"),
        (4, "success", "Cool"),
    ]:
        assert (await fight.say("@hal next", face)).roll("cool-down")["outcome"] == outcome
        assert not (await fight.say("@hal next")).rolls
        assert (await tracked(fight, "Vex"))["heat"] == {"Raygun Pistol": heat}
    assert not (await fight.say("@hal next")).rolls


async def test_two_successes_still_cool_one_step(fight):
    await fight.play("@ann char item add Exciplex-β\n@ann heat Exciplex-β over-heated")
    await fight.say("@hal next", 6, 6)
    assert (await tracked(fight, "Vex"))["heat"] == {"Exciplex-β": "Hot"}


@pytest.mark.parametrize(
    ("status", "faces", "ends"),
    [
        ("Blinded", (4, 4, 4), True),
        ("Blinded", (6, 6, 3), False),
        ("Confused", (4, 4), True),
        ("Confused", (6, 3), False),
    ],
)
async def test_blindness_and_confusion_need_every_die(fight, status, faces, ends):
    await fight.say(f"@ann status +{status}")
    await fight.say("@hal next", *faces)
    assert (status not in await fight.statuses("Vex")) is ends


async def test_only_the_last_roll_of_a_maintenance_offers_a_claim(fight):
    await fight.play("@ann char gift add personality\n@ann status +blinded +confused")
    ended = await fight.say("@hal next", 2, 2, 2, 4, 2)
    assert ended.choices == ["claim Personality"]
    await fight.press("ann", ended, "claim", 9)
    assert await fight.statuses("Vex") == {"Blinded"}


async def test_the_dying_stop_rolling_after_three(fight):
    await fight.say("@ann status +dying")
    for _ in range(3):
        await fight.refuse("@ann survive")
        await fight.say("@hal next", 2)
        await fight.say("@hal next")
    assert not (await fight.say("@hal next")).rolls
    assert await fight.statuses("Vex") == {"Dying"}


async def test_a_one_kills_the_dying_unless_a_claim_saves_them(fight):
    await fight.play("@ann char gift add personality\n@ann status +dying")
    ended = await fight.say("@hal next", 1)
    assert await fight.statuses("Vex") == {"Dead"}
    assert "1 of 3" in (await fight.press("ann", ended, "claim", 2)).text
    assert await fight.statuses("Vex") == {"Dying"}


async def test_fire_ignores_armor_and_burns_while_it_does_new_harm(fight):
    await fight.say("@ann status +burning")
    assert (await fight.say("@hal next", 4)).sources("soak") == [("Body", 6)]
    assert await fight.statuses("Vex") == {"Burning", "Hurt"}
    await fight.play("@hal next\n@ann status +down +panicked")
    assert (await fight.say("@hal next", 4, 2)).sides("soak") == [6, 6]
    assert await fight.statuses("Vex") == {"Hurt", "Down", "Panicked"}


async def test_the_shaken_calm_down_out_of_sight(fight):
    await fight.play("@hal status Players +panicked +vulnerable\n@bob cover total")
    ended = await fight.say("@hal next")
    assert await fight.statuses("Bo") == set()
    assert await fight.statuses("Vex") == {"Panicked", "Vulnerable"}
    await fight.press("ann", ended, "Vex is out of sight")
    assert await fight.statuses("Vex") == set()


async def test_the_trackers_next_button_works_once_a_phase(fight):
    tracker = await fight.say("@hal tracker")
    assert (await fight.press("hal", tracker, "Next")).ok
    assert not (await fight.press("hal", tracker, "Next")).ok
    assert await up(fight) == (1, "Enemies")
