import pytest

from tests.myriad.fight.stage import exhausted, spend_gifts, tracked, up


@pytest.mark.parametrize(("footing", "target"), [("ready", 3), ("surprised", 5), ("off guard", 7)])
async def test_a_die_must_beat_the_footing(fight, footing, target):
    await fight.say("@ann char set speed d8")
    rolled = await fight.say(f"@hal initiative {footing} Vex", target, 2)
    assert rolled.sources("initiative") == [("Speed", 8), ("Mind", 6)]
    assert "Vex: Unready" in rolled.text
    rolled = await fight.say(f"@hal initiative {footing} Vex", target + 1, 2)
    assert "Vex: Ready" in rolled.text


@pytest.mark.parametrize(
    ("faces", "statuses", "armed"),
    [
        ((4, 4), ["Focused"], True),
        ((4, 3), [], True),
        ((3, 1), [], False),
        ((1, 1), ["Reeling"], False),
    ],
)
async def test_the_four_results(fight, faces, statuses, armed):
    await fight.say("@hal initiative ready Vex", *faces)
    vex = await tracked(fight, "Vex")
    assert (vex["statuses"], bool(vex["in_hand"])) == (statuses, armed)


async def test_the_panicked_are_ready_without_focus(fight):
    await fight.say("@ann status +panicked")
    assert "Focus" not in (await fight.say("@hal initiative ready Vex", 6, 6)).text


async def test_action_focus_and_hide_gifts_recharge_even_for_the_unready(fight):
    await spend_gifts(fight, "rapid dash", "frenzy", "morphir briars", "personality")
    await fight.say("@hal initiative ready Vex", 2, 2)
    assert await exhausted(fight) == ["Personality"]


async def test_a_botch_exhausts_action_gifts_and_recharges_nothing(fight):
    await spend_gifts(fight, "frenzy")
    await fight.say("@ann char gift add rapid dash")
    await fight.say("@hal initiative ready Vex", 1, 1)
    assert set(await exhausted(fight)) == {"Frenzy", "Rapid Dash"}


async def test_a_claim_rescues_a_botch(fight):
    await fight.play("@ann char gift add personality\n@ann char gift add rapid dash")
    rolled = await fight.say("@hal initiative ready Vex", 1, 1)
    await fight.press("ann", rolled, "Vex: Personality", 9)
    vex = await tracked(fight, "Vex")
    assert (vex["statuses"], vex["exhausted"]) == ([], ["Personality"])
    assert vex["in_hand"]


@pytest.mark.parametrize(
    "orders",
    [
        "ambush Enemies surprised Players",
        "ambush Enemies surprised",
        "surprised ambush Enemies",
        "Enemies ambush Players surprised",
        "surprised Players ambush Enemies first",
    ],
)
async def test_ambushers_go_first_without_a_roll(fight, orders):
    rolled = await fight.say(f"@hal initiative {orders}", 2, 2, 2, 2)
    assert [roll["who"] for roll in rolled.rolls] == ["Vex", "Bo"]
    assert await up(fight) == (1, "Enemies")
    assert (await tracked(fight, "Advisor 1"))["in_hand"]


@pytest.mark.parametrize("orders", ["ambush", "ready surprised", "sleepy"])
async def test_unclear_orders_are_refused(fight, orders):
    await fight.refuse(f"@hal initiative {orders}")


@pytest.mark.parametrize("orders", ["ready first Enemies", "ready Enemies first"])
async def test_the_host_says_who_goes_first(fight, orders):
    assert len((await fight.say(f"@hal initiative {orders}", then=2)).rolls) == 4
    assert await up(fight) == (1, "Enemies")


async def test_an_empty_side_does_not_open_the_fight(party):
    await party.play("@hal fight start\n@hal join Vex side Red\n@hal join Bo side Blue")
    await party.say("@hal initiative ready", then=2)
    assert await up(party) == (1, "Red")
    await party.say("@hal join Bo side Players")
    assert await up(party) == (1, "Players")


async def test_a_latecomer_alone_rolls_and_the_round_goes_on(fight):
    await fight.say("@hal initiative ready", then=2)
    await fight.play("@hal next\n@hal spawn typical human advisor")
    rolled = await fight.say("@hal initiative ready", 4, 2)
    assert [roll["who"] for roll in rolled.rolls] == ["Advisor 3"]
    assert await up(fight) == (1, "Enemies")
    await fight.refuse("@hal initiative ready")
    await fight.refuse("@hal initiative first Players")


async def test_being_ready_gives_one_free_equip(fight):
    await fight.say("@ann char item add raygun pistol")
    await fight.say("@hal initiative ready Vex", 4, 2)
    await fight.play("@ann drop\n@ann equip raygun")
    assert "1 action left" in (await fight.say("@ann equip holdout pistol")).text


async def test_individual_initiative_counts_down_to_one_shared_maintenance(fight):
    await fight.play("""
        @hal table set initiative individual
        @bob char item add raygun pistol
        @bob use raygun pistol
    """)
    rolled = await fight.say("@hal initiative ready", 3, 2, 2, 6, 5, 2, 5, 1)
    assert rolled.text.startswith("Round 1: Players at 6 to act (Bo)")
    await fight.refuse("@ann guard")
    assert "(Advisor 1–2)" in (await fight.say("@hal next")).text
    assert "(Vex)" in (await fight.say("@hal next")).text
    ended = await fight.say("@hal next", 4)
    assert ended.text.startswith("Round 2: Players at 6")
    assert ended.roll("cool-down")["who"] == "Bo"
