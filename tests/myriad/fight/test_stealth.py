import pytest


async def hide_an_advisor(fight, *faces):
    await fight.play("@hal range near\n@ann focus\n@hal next")
    await fight.say(f"@hal as Advisor 1 hide{' +d6' * (len(faces) - 1)}", *faces)


async def test_hiding_ends_vulnerable_at_once_and_panic_at_the_maintenance(fight):
    await fight.say("@ann status +panicked +vulnerable")
    assert "5 m" in (await fight.say("@ann hide", 5)).text
    assert await fight.statuses("Vex") == {"Hidden", "Panicked", "Reeling"}
    await fight.say("@hal next")
    assert await fight.statuses("Vex") == {"Hidden", "Reeling"}
    await fight.play("@hal next\n@ann recover\n@ann dash")
    assert await fight.statuses("Vex") == set()


async def test_a_failed_hide_is_still_a_stunt(fight):
    await fight.say("@ann hide", 3)
    assert await fight.statuses("Vex") == {"Reeling"}


@pytest.mark.parametrize(
    ("ground", "penalty"),
    [
        ("cover Advisor 1 none", [8, 4]),
        ("cover Advisor 1 soft", [8, 8]),
        ("conceal Advisor 1 partial", [12, 4]),
    ],
)
async def test_hiding_improves_cover_and_concealment_a_step(fight, ground, penalty):
    await fight.say(f"@hal {ground}")
    await hide_an_advisor(fight, 4)
    assert (await fight.say("@ann spot", then=2)).sides("penalty") == penalty


@pytest.mark.parametrize(("second", "found"), [(3, False), (4, True)])
async def test_spotting_needs_focus_and_as_many_successes(fight, second, found):
    await hide_an_advisor(fight, 4, 4)
    await fight.refuse("@bob spot")
    assert "spot" in (await fight.say("@ann turn")).choices
    assert ("is found" in (await fight.say("@ann spot +d6", 6, second, 1, 1)).text) is found
    assert await fight.statuses("Vex") == {"Focused"}
    assert "Hidden" in await fight.statuses("Advisor 1")
    await fight.refuse("@ann spot")


async def test_spotting_can_be_a_rote(fight):
    await hide_an_advisor(fight, 4)
    assert "is found" in (await fight.say("@ann spot rote +d6", 1, 1)).text


@pytest.mark.parametrize(("face", "said"), [(4, "has it"), (3, "gets nothing")])
async def test_stealing_the_unattended_is_against_three(fight, face, said):
    assert said in (await fight.say("@ann steal # the keys", face)).text
    assert await fight.statuses("Vex") == {"Reeling"}


async def test_an_owner_who_wins_may_hit_back(fight):
    await fight.refuse("@ann steal from Advisor 1")
    await fight.say("@hal range close")
    caught = await fight.say("@ann steal from Advisor 1", 3, 5, 2)
    assert caught.sources(who="Advisor 1") == [("Speed", 6), ("Mind", 6)]
    assert (await fight.press("hal", caught, "Advisor 1 hits back", then=2)).ok


async def test_stealing_takes_a_free_hand(fight):
    await fight.play("@ann char item add zip rifle\n@ann equip zip rifle")
    assert "free hand" in (await fight.refuse("@ann steal")).text
