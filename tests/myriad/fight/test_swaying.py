import pytest

from tests.myriad.fight.stage import next_round


@pytest.fixture
async def near(fight):
    await fight.say("@hal range near")
    return fight


@pytest.mark.parametrize("status", ["reeling", "panicked", "vulnerable", "asleep", "confused"])
async def test_a_rally_is_an_action_that_removes_a_status(near, status):
    await near.say(f"@bob status +{status} +terrified")
    assert "1 action left" in (await near.say("@ann rally Bo", 4, 3)).text
    assert await near.statuses("Bo") == {"Terrified"}


async def test_a_rally_asks_only_when_it_cannot_do_everything(near):
    await near.say("@bob status +reeling +panicked +confused")
    rallied = await near.say("@ann rally Bo", 4, 4)
    assert rallied.choices == ["spend Reeling", "spend Panicked", "spend Confused", "turn"]
    assert not (await near.press("bob", rallied, "Remove Reeling")).ok
    await near.press("ann", rallied, "Remove Confused")
    assert not (await near.press("ann", rallied, "Remove Confused")).ok
    await near.press("ann", rallied, "Remove Reeling")
    await near.refuse("@ann spend panicked")
    assert await near.statuses("Bo") == {"Panicked"}


async def test_a_rally_does_nothing_for_rage(near):
    await near.say("@bob status +enraged")
    assert "changes nothing for Bo" in (await near.say("@ann rally Bo", 4, 4)).text


async def test_a_rally_suffers_range_and_concealment(fight):
    await fight.play("@bob status +reeling\n@bob concealment total")
    assert (await fight.say("@ann rally Bo", 5, 5, 5, 2)).sides("penalty") == [12, 8]
    assert await fight.statuses("Bo") == {"Reeling"}


async def test_an_onlooker_cannot_sway_a_combatant_for_free(near):
    await near.say("@bob leave")
    for line in ("rally Vex", "scare Advisor 1", "steal from Advisor 1"):
        assert (await near.refuse(f"@bob {line}")).choices == ["join Bo"]


async def test_a_sway_needs_a_fitting_target(near):
    await near.play("@hal status Advisor 1 +unconscious\n@hal status Advisor 2 +blinded")
    for line in ("rally Vex", "rally Advisor 2", "scare Advisor 1", "trick Advisor 2"):
        await near.refuse(f"@ann {line}")


@pytest.mark.parametrize(
    ("stunt", "mine", "theirs"),
    [
        ("scare", [6] * 2, [6] * 2),
        ("taunt", [6] * 4, [6] * 5),
        ("trick", [6] * 2, [8] + [6] * 4),
        ("reason with", [8] + [6] * 3, [8] + [6] * 4),  # A Fancy outfit adds the first d8.
    ],
)
async def test_each_stunt_has_its_dice_at_short_range(fight, stunt, mine, theirs):
    rolled = await fight.say(f"@ann {stunt} Bo", then=1)
    assert (rolled.sides(who="Vex"), rolled.sides(who="Bo")) == (mine, theirs)
    assert (await fight.statuses("Vex"), await fight.statuses("Bo")) == ({"Reeling"}, set())


@pytest.mark.parametrize(
    ("stunt", "before", "after"),
    [
        ("scare", "hurt", {"Hurt", "Panicked"}),
        ("scare", "panicked", {"Panicked", "Terrified"}),
        ("scare", "enraged", set()),
        ("scare", "berserk", set()),
        ("taunt", "hurt", {"Hurt", "Enraged"}),
        ("taunt", "panicked", set()),
        ("trick", "hurt", {"Hurt", "Confused"}),
        ("reason", "berserk", {"Enraged"}),
        ("reason", "enraged", set()),
        ("reason", "terrified", {"Panicked"}),
    ],
)
async def test_one_success_buys_the_only_boon_that_fits(near, stunt, before, after):
    await near.say(f"@hal status Advisor 1 +{before}")
    await near.say(f"@ann {stunt} Advisor 1", 6, then=2)
    assert await near.statuses("Advisor 1") == after


async def test_a_spare_success_sweeps_to_a_new_target(near):
    scared = await near.say("@ann scare Advisor 1", 6, 6, then=2)
    assert scared.choices == ["spend Terrified", "spend sweep Advisor 2"]
    swept = await near.press("ann", scared, "Sweep", 6, 2, then=2)
    assert not swept.choices
    assert await near.statuses("Advisor 1") == await near.statuses("Advisor 2") == {"Panicked"}
    await near.refuse("@ann spend terrified")


async def test_trying_again_after_a_failure_suffers_a_d12(near):
    await near.say("@ann scare Bo", 2, 2, 5, 5)
    await next_round(near)
    await near.say("@ann recover")
    assert (await near.say("@ann scare Bo", then=2)).sides(who="Bo") == [12, 6, 6]


async def test_reason_forces_the_next_turn_to_be_focus(near):
    await near.say("@hal status Advisor 1 +focused")
    await near.say("@ann reason with Advisor 1", 6, then=2)
    await near.play("@hal as Advisor 1 guard\n@hal next")
    assert "Focus turn" in (await near.refuse("@hal as Advisor 1 guard")).text
    await near.say("@hal as Advisor 1 focus")
    await next_round(near)
    await near.say("@hal as Advisor 1 guard")


@pytest.mark.parametrize(("face", "left"), [(12, {"Focused"}), (5, {"Panicked"})])
async def test_the_targets_claim_takes_back_what_is_no_longer_paid_for(near, face, left):
    await near.play("@ann char gift add personality\n@ann focus\n@hal next")
    scared = await near.say("@hal as Advisor 1 scare Vex", 6, 4, then=2)
    assert await near.statuses("Vex") == {"Panicked", "Terrified"}
    await near.press("ann", scared, "Vex: Personality", face)
    assert await near.statuses("Vex") == left


async def test_a_claim_after_the_menu_was_used_spends_nothing_twice(near):
    await near.play("@bob char gift add personality\n@bob status +focused")
    taunted = await near.say("@ann taunt Bo", 6, then=2)
    await near.press("ann", taunted, "Make Enraged")
    await near.press("bob", taunted, "Bo: Personality", 1)
    assert await near.statuses("Bo") == {"Enraged", "Focused"}
    await near.refuse("@ann spend focused")
