import pytest

from tests.myriad.fight.stage import exhausted, next_round, spend_gifts, tracked


async def test_a_turn_is_two_different_actions(fight):
    assert (await fight.say("@ann guard")).text == "Vex guards. (1 action left)"
    assert "different" in (await fight.refuse("@ann guard")).text
    assert "turn over" in (await fight.say("@ann stride")).text
    await fight.refuse("@ann control")
    await next_round(fight)
    await fight.say("@ann guard")


async def test_nobody_acts_out_of_turn_or_for_another(fight):
    assert "wait" in (await fight.refuse("@hal as Advisor 1 guard")).text
    for line in ("@hal done Advisor 1", "@ann done Bo", "@ann as Bo guard", "@ann next"):
        await fight.refuse(line)


async def test_focus_takes_a_whole_turn(fight):
    await fight.play("@ann focus\n@bob guard")
    await fight.refuse("@bob focus")
    assert await fight.statuses("Vex") == {"Focused"}


async def test_a_turn_begun_with_focus_has_three_actions(fight):
    await fight.say("@ann focus")
    await next_round(fight)
    await fight.play("@ann guard\n@ann stride\n@ann control")
    await fight.refuse("@ann dash")
    assert await fight.statuses("Vex") == {"Guarding"}


@pytest.mark.parametrize("wait", ["@bob done", "@hal next"])
async def test_focus_buys_one_interrupt_in_any_phase(fight, wait):
    await fight.play(f"@ann focus\n{wait}")
    await fight.refuse("@ann aim Advisor 1")
    assert "interrupt" in (await fight.say("@ann guard")).text
    await fight.refuse("@ann stride")


@pytest.mark.parametrize("status", ["reeling", "panicked", "terrified", "unconscious"])
async def test_some_statuses_end_focus_and_bar_it(fight, status):
    await fight.say(f"@ann status +focused +{status}")
    assert "Focused" not in await fight.statuses("Vex")
    await fight.refuse("@ann focus")


async def test_the_reeling_recover_first_and_have_one_action_more(fight):
    await fight.say("@ann status +reeling")
    refused = await fight.refuse("@ann guard")
    await fight.press("ann", refused, "Recover")
    assert "turn over" in (await fight.say("@ann guard")).text
    await fight.refuse("@bob recover")


async def test_a_stunt_ends_the_turn_even_if_its_reeling_is_rallied_away(fight):
    await fight.say("@ann stunt # bolt the door")
    assert not any("recover" in choice for choice in (await fight.refuse("@ann guard")).choices)
    await fight.refuse("@ann recover")
    await fight.say("@bob rally Vex", 6, 2, 1)
    assert await fight.statuses("Vex") == set()
    await fight.refuse("@ann guard")


async def test_guard_lasts_through_reeling_until_the_next_turn_starts(fight):
    await fight.play("@ann guard\n@ann stunt\n@bob guard\n@hal next")
    assert await fight.statuses("Vex") == {"Guarding", "Reeling"}
    await fight.play("@hal next\n@ann recover")
    assert await fight.statuses("Vex") == set()
    assert "Passed over: Bo." in (await fight.say("@hal next")).text
    assert await fight.statuses("Bo") == set()


async def test_the_unconscious_lose_their_guard(fight):
    await fight.play("@ann guard\n@ann status +unconscious")
    assert await fight.statuses("Vex") == {"Unconscious"}


async def test_aim_ends_with_the_turn(fight):
    await fight.refuse("@ann aim Vex")
    await fight.say("@ann aim at Advisor 1")
    assert "aiming at Advisor 1" in (await fight.say("@ann tracker")).text
    await fight.say("@ann done")
    assert "aiming" not in (await fight.say("@ann tracker")).text


@pytest.mark.parametrize("rage", ["enraged", "berserk"])
async def test_the_raging_must_leave_room_to_attack(fight, rage):
    await fight.say(f"@ann status +{rage}")
    for line in ("focus", "hide", "run", "stunt", "scare Advisor 1", "rally Bo"):
        await fight.refuse(f"@ann {line}")
    await fight.say("@ann guard")
    assert "Attack" in (await fight.refuse("@ann stride")).text


@pytest.mark.parametrize("status", ["fatigued", "sick"])
async def test_the_weak_fall_when_sent_reeling(fight, status):
    await fight.play(f"@ann status +{status}\n@ann stunt")
    assert {"Down", "Reeling"} < await fight.statuses("Vex")


@pytest.mark.parametrize(
    ("status", "barred"),
    [
        *((each, ["guard", "stride"]) for each in ("asleep", "unconscious", "dying", "dead")),
        *((each, ["attack Advisor 1", "rally Bo"]) for each in ("panicked", "terrified")),
        *((each, ["dash", "run", "scramble", "stride"]) for each in ("grappled", "entangled")),
        *((each, ["dash"]) for each in ("blinded", "burdened", "overburdened")),
        ("confused", ["dash", "rally Bo"]),
        ("down", ["dash", "scramble", "run"]),
    ],
)
async def test_statuses_bar_actions(fight, status, barred):
    await fight.say(f"@ann status +{status}")
    for line in barred:
        assert f'ask as "Vex" {line}' in (await fight.refuse(f"@ann {line}")).choices


async def test_the_host_can_allow_what_a_rule_refuses(fight):
    await fight.play("@ann guard\n@ann stride")
    asked = await fight.press("ann", await fight.refuse("@ann control"), "Ask the Host")
    assert not (await fight.press("ann", asked, "Allow it")).ok
    assert "Vex takes a Control action" in (await fight.press("hal", asked, "Allow it")).text
    refused = await fight.refuse("@hal as Advisor 1 guard")
    assert (await fight.press("hal", refused, "Allow it")).ok


async def test_an_action_recharges_one_gift_a_turn(fight):
    await spend_gifts(fight, "rapid dash", "rapid aim")
    assert len((await fight.refuse("@ann recharge")).choices) == 2
    await fight.say("@ann recharge rapid dash")
    await fight.refuse("@ann recharge rapid aim")
    assert await exhausted(fight) == ["Rapid Aim"]


async def test_a_focus_gift_costs_focus(fight):
    await spend_gifts(fight, "frenzy")
    await fight.refuse("@ann recharge frenzy")
    await fight.play("@ann focus\n@ann recharge frenzy")
    assert (await exhausted(fight), await fight.statuses("Vex")) == ([], set())


async def test_guard_and_a_failed_hide_each_recharge_one_gift(fight):
    await spend_gifts(fight, "leitmotif hardiness", "morphir briars", "morphir thorns")
    await fight.say("@ann guard")
    await fight.say("@ann hide morphir thorns", 2)
    assert await exhausted(fight) == ["Morphir Briars"]


@pytest.mark.parametrize(
    "gift", ["personality", "luck", "cybernetic armor", "morphir briars", "leitmotif hardiness"]
)
async def test_other_kinds_say_what_recharges_them(fight, gift):
    await spend_gifts(fight, gift)
    assert "recharges with" in (await fight.refuse(f"@ann recharge {gift}")).text


async def test_a_special_gift_recharges_on_its_owners_word(fight):
    await spend_gifts(fight, "wealth")
    await fight.say("@ann recharge wealth")
    assert await exhausted(fight) == []


async def test_equipping_swaps_weapons_and_dropping_is_free(fight):
    await fight.play("""
        @ann char item add raygun pistol
        @hal allow as Vex equip holdout pistol
    """)
    await next_round(fight)
    await fight.say("@ann equip raygun")
    assert (await tracked(fight, "Vex"))["in_hand"] == ["Raygun Pistol"]
    assert "already" in (await fight.say("@ann equip raygun")).text
    await fight.say("@ann drop")
    await fight.refuse("@ann drop")
    await fight.refuse("@ann equip raygun")
    assert "turn over" in (await fight.say("@ann guard")).text


@pytest.mark.parametrize(("hands_full", "statuses"), [(False, set()), (True, {"Reeling"})])
async def test_reloading_without_a_free_hand_is_a_stunt(party, hands_full, statuses):
    await party.play(
        "@ann char item add zip pistol\n@ann char item add raygun\n@ann equip zip pistol"
    )
    if hands_full:
        await party.play("@ann equip raygun off hand")
        assert "already" in (await party.say("@ann equip raygun off hand")).text
    await party.play("@hal fight start\n@ann join")
    await party.refuse("@ann reload")
    await party.say("@ann use zip pistol")
    await party.refuse("@ann use zip pistol")
    await party.play("@ann reload\n@ann use zip pistol")
    assert await party.statuses("Vex") == statuses
