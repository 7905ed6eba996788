"""Who is asked what, and what becomes of a question that nobody answers."""

import pytest

from bot.terminal.door import PLACE
from tests.myriad.attack.conftest import Arena
from tests.myriad.bare import bare


@pytest.fixture
async def standoff(arena):
    """Both have rayguns, of two dice, and it is the enemies' turn."""
    await arena.vex("raygun pistol")
    await arena.grix("raygun pistol")
    await arena.say("@hal next")
    return arena


ATTACK = "@hal as Grix attack Vex"


async def test_an_attack_takes_one_command_and_one_click_across_a_restart(standoff):
    asked = await standoff.say(ATTACK)
    assert [choice.split()[0] for choice in asked.choices] == ["dodge", "counter"]
    said = await Arena(standoff.store).press("ann", asked, "Counter", 2, 2, 7, 2, 2)
    assert (said.roll("soak")["who"], said.choices) == ("Grix", [])
    assert said.answer.said[0].reply.topic == asked.answer.said[0].reply.topic


@pytest.mark.parametrize(
    "setup",
    [
        *(f"status Vex +{status}" for status in ("reeling", "confused", "down", "grappled")),
        "range medium",
        "concealment Grix partial",
        "heat Vex raygun over-heated",
        "as Vex item set raygun carried",
        "as Vex item set raygun broken",
        "auto Vex dodge",
    ],
)
async def test_with_only_a_dodge_there_is_no_prompt(standoff, setup):
    await standoff.say(f"@hal {setup}")
    assert (await standoff.say(ATTACK, then=2)).roll("dodge", "Vex")


@pytest.mark.parametrize("setup", ["@hal status Vex +enraged", "@ann auto counter", "@ann away"])
async def test_a_counter_can_come_without_a_prompt(standoff, setup):
    await standoff.say(setup)
    assert (await standoff.say(ATTACK, then=2)).roll("counter", "Vex")


async def test_the_panicked_can_counter_but_not_attack(standoff):
    await standoff.say("@hal status Vex Grix +panicked")
    await standoff.refuse(ATTACK)
    await standoff.say("@hal status Grix -panicked")
    assert len((await standoff.say(ATTACK)).choices) == 2


async def test_a_counter_needs_a_weapon_that_threatens(standoff):
    await standoff.say(ATTACK)
    await standoff.refuse("@ann counter with kick")


async def test_only_the_defender_and_the_host_can_answer_and_only_once(standoff):
    asked = await standoff.say(ATTACK)
    assert not (await standoff.press("bob", asked, "Dodge")).ok
    await standoff.refuse("@bob dodge")
    assert (await standoff.press("hal", asked, "Dodge", 2, 2, 8)).ok
    assert not (await standoff.press("ann", asked, "Dodge")).ok
    assert not (await standoff.press("ann", asked, "Counter")).ok


async def test_a_stale_button_does_not_answer_a_later_attack(standoff):
    old = await standoff.say(ATTACK)
    await standoff.say("@ann dodge", 2, 2, 8)
    await standoff.shoot("Grix attack Vex")
    assert not (await standoff.press("ann", old, "Dodge")).ok


async def test_a_defence_waits_for_ever_and_waiting_reposts_it(standoff):
    await standoff.say(ATTACK)
    assert await standoff.wait(7 * 86400) is None
    await standoff.say("@hal next")
    again = await standoff.say("@bob waiting")
    assert (await standoff.press("ann", again, "Dodge", 2, 2, 8)).roll("dodge")


async def test_two_open_attacks_are_answered_in_any_order(standoff):
    await bare(standoff, "Mog", gear=["raygun pistol"])
    first, second = await standoff.say(ATTACK), await standoff.say("@hal as Mog attack Vex")
    assert (await standoff.press("ann", second, "Dodge", 2, 2, 2, 8)).roll("attack", "Mog")
    assert (await standoff.press("ann", first, "Dodge", 2, 2, 2, 8)).roll("attack", "Grix")


@pytest.mark.parametrize(
    ("event", "reason"),
    [
        ("status Vex +dead", "already dead"),
        ("status Grix +unconscious", "helpless"),
        ("heat Grix raygun over-heated", "Over-Heated"),
        ("as Grix item set raygun carried", "no longer in hand"),
        ("as Grix item remove raygun", "no longer has"),
    ],
)
async def test_an_overtaken_attack_is_cancelled_with_the_reason(standoff, event, reason):
    asked = await standoff.say(ATTACK)
    await standoff.say(f"@hal {event}")
    said = await standoff.press("ann", asked, "Dodge")
    assert reason in said.text
    assert not said.rolls


async def test_a_defender_who_loses_the_choice_is_no_longer_awaited(standoff):
    await standoff.say(ATTACK)
    await standoff.say("@hal status Vex +down")
    said = await standoff.wait(0, 2, 2, 8)
    assert "can no longer counter" in said.text
    assert said.roll("dodge", "Vex")


async def test_ending_the_fight_calls_an_attack_off(standoff):
    await standoff.say(ATTACK)
    assert "called off" in (await standoff.say("@hal fight end")).text


@pytest.mark.parametrize(("cover", "defence"), [("none", "counter"), ("hard", "dodge")])
async def test_the_hosts_characters_pick_the_better_defence(arena, cover, defence):
    await arena.vex("raygun pistol")
    await arena.grix("raygun pistol")
    await arena.say(f"@hal cover Grix {cover}")
    assert (await arena.say("@ann attack Grix", then=2)).roll(defence, "Grix")


@pytest.fixture
async def missing(arena):
    """Vex has rolled 5 and 3 against a 6, and could claim Personality."""
    await arena.vex("semi-auto pistol", gifts=["personality"])
    await arena.grix()
    return arena


MISS = ("@ann attack Grix", 5, 3, 6)


async def test_personality_turns_a_miss_into_a_hit(missing):
    said = await missing.press("ann", await missing.say(*MISS), "Personality", 9, 2)
    assert [die["face"] for die in said.roll("attack")["dice"]] == [5, 3, 9]
    assert "Damage 3" in said.text
    assert await missing.exhausted("Vex") == ["Personality"]


async def test_luck_turns_it_back_and_both_gifts_stay_spent(missing):
    await missing.say("@hal as Grix gift add luck")
    said = await missing.press("ann", await missing.say(*MISS), "Personality", 9, 4, 11)
    assert "keeps 4" in said.text
    assert await missing.statuses("Grix") == set()
    assert [await missing.exhausted(n) for n in ("Vex", "Grix")] == [["Personality"], ["Luck"]]


async def test_a_second_luck_rolls_the_same_die_again(arena):
    await arena.vex("semi-auto pistol", gifts=["luck", "luck"])
    await arena.grix()
    await arena.say(*MISS)
    await arena.say("@ann claim luck on mind", 2, 4)
    await arena.refuse("@ann claim luck on speed")
    said = await arena.say("@ann claim luck", 7, 1, 2)
    assert [die["face"] for die in said.roll("attack")["dice"]] == [5, 7]


async def test_a_claim_that_cannot_change_the_outcome_is_not_offered(missing):
    assert (await missing.say("@ann attack Grix", 7, 3, 6, 2)).choices == ["turn"]
    await missing.say("@hal cover Grix hard")
    assert not (await missing.shoot("Vex attack Grix", 5, 3, 2, 2, 12)).choices


@pytest.mark.parametrize("order", ["auto claim never", "away"])
async def test_claims_can_be_silenced(missing, order):
    await missing.say(f"@ann {order}")
    assert (await missing.say("@hal as Vex attack Grix", *MISS[1:])).choices == ["turn"]


@pytest.mark.parametrize("event", ["@ann pass", "@ann guard", "@hal next", "@hal as Vex guard"])
async def test_a_claim_lapses_when_play_moves_on(missing, event):
    asked = await missing.say(*MISS)
    assert "Grix dodges." in (await missing.say(event)).text
    assert not (await missing.press("ann", asked, "Personality")).ok
    assert await missing.exhausted("Vex") == []


async def test_a_look_a_refusal_and_other_people_leave_a_claim_open(missing):
    asked = await missing.say(*MISS)
    await missing.play("@ann sheet\n@hal cover Grix soft")
    await missing.refuse("@ann attack Grix")
    assert (await missing.press("ann", asked, "Personality", 2)).ok


async def test_a_claim_lapses_after_thirty_seconds(missing):
    await missing.say(*MISS)
    assert await missing.wait(29) is None
    assert "Grix dodges." in (await missing.wait(1)).text


@pytest.mark.parametrize("beforehand", [True, False])
async def test_time_does_not_lapse_a_claim_at_the_pace_of_posts(missing, beforehand):
    await missing.say(f"@hal table set pace {'post' if beforehand else 'live'}")
    asked = await missing.say(*MISS)
    await missing.say("@hal table set pace post")
    assert await missing.wait(7 * 86400) is None
    assert (await missing.press("ann", asked, "Personality", 2)).ok


async def test_the_clock_does_not_redo_a_lapse_that_was_undone(missing):
    await missing.say(*MISS)
    await missing.wait(30)
    await missing.say("@hal undo")
    assert (await missing.tables.outlook(PLACE.own_table))[1] is None
    assert (await missing.say("@ann claim personality", 9, 2)).roll("soak")


async def test_the_dead_are_not_asked_to_claim(missing):
    await missing.say(*MISS)
    await missing.say("@hal status Vex +dead")
    assert not (await missing.wait(0)).choices
    assert (await missing.tables.outlook(PLACE.own_table))[1] is None


async def struck(arena, points, *gifts, soak=2):
    await arena.vex(gifts=gifts)
    await arena.grix(await arena.prod(f"Damage flat {points}"))
    await arena.say("@hal next")
    return ATTACK, 8, 2, 2, 2, soak


SAVED = {"Reeling", "Hurt", "Panicked", "Injured"}


@pytest.mark.parametrize(("points", "more"), [(4, set()), (5, set()), (6, {"Dying"})])
async def test_combat_save_is_used_by_itself(arena, points, more):
    attack = await struck(arena, points, "combat save")
    await bare(arena, "Kess", "bob")
    await arena.say("@ann auto claim never")
    assert not (await arena.say(*attack)).choices
    assert await arena.statuses("Vex") == SAVED | more
    assert await arena.statuses("Kess") == set()


async def test_combat_save_is_kept_when_it_would_spare_nothing(arena):
    await struck(arena, 4, "combat save")
    await arena.say("@hal status Vex +dying")
    await arena.say(ATTACK, then=2)
    assert await arena.exhausted("Vex") == []


@pytest.mark.parametrize(("answer", "dead"), [("@ann pass", True), ("@hal next", False)])
async def test_a_save_that_is_asked_about_is_lost_only_by_refusing_it(arena, answer, dead):
    attack = await struck(arena, 5, "combat save")
    await arena.say("@ann auto save ask")
    assert (await arena.say(*attack)).choices
    await arena.say(answer)
    assert ("Dead" in await arena.statuses("Vex")) == dead


async def test_toughness_rolls_soak_again(arena):
    attack = await struck(arena, 5, "toughness", "resolve", soak=5)
    await arena.press("ann", await arena.say(*attack, 2), "Toughness", 6, 4)
    assert await arena.statuses("Vex") == {"Reeling", "Hurt", "Panicked"}


async def test_a_bodyguard_takes_the_targets_place(arena):
    attack = await struck(arena, 1)
    await bare(arena, "Kess", "bob", gifts=["bodyguard"])
    said = await arena.press("bob", await arena.say(ATTACK), "Bodyguard", *attack[1:])
    assert said.roll("soak")["who"] == "Kess"
    assert await arena.statuses("Vex") == set()
    assert await arena.exhausted("Kess") == ["Bodyguard"]


async def test_nothing_public_betrays_the_unspent_gifts_of_the_hosts_characters(arena):
    gifts = ["luck", "toughness", "combat save", "towser claw", "bodyguard"]
    await arena.vex(await arena.prod("Damage flat 5"))
    await arena.grix(gifts=gifts)
    await bare(arena, "Mog", gifts=gifts)
    await arena.play("@hal table set enemies ask\n@hal auto Grix save ask")
    said, private = await arena.say("@ann attack Grix at close"), []
    while True:
        public = f"{said.text} {said.choices} {(await arena.say('@ann tracker')).text}".lower()
        assert not any(secret in public for secret in (*gifts, "step in", "save?"))
        if said.choices == ["turn"]:
            break
        assert not (await arena.press("ann", said, "Show options")).ok
        options = await arena.press("hal", said, "Show options")
        assert options.answer.said[0].reply.secret
        private += options.choices
        answer = "Dodge" if "dodge" in said.choices else "Pass"
        said = await arena.press("hal", said, answer, *([8] if answer == "Dodge" else []), then=2)
    assert all(gift in str(private).lower() for gift in gifts)
