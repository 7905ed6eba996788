"""One command for many."""

import pytest

from bot.game.chorus import in_chorus
from bot.game.markup import plain
from tests.myriad.bare import bare


@pytest.fixture
async def mob(table):
    """Ten armed outlaws have the turn, against Ann's Vex and Bob's Bo, who both hold rayguns."""
    await table.play("@hal host\n@hal fight start near")
    await bare(table, "Vex", "ann", gear=["raygun pistol"])
    await bare(table, "Bo", "bob", gear=["raygun pistol"])
    await table.play("@hal spawn 10 typical human outlaws\n@hal initiative ambush Outlaws")
    return table


def misses(sides):
    """The outlaws roll d6s, and their targets d8s."""
    return 1 if sides == 6 else 4


def attackers(spoken):
    return [roll["who"] for roll in spoken.rolls if roll["kind"] == "attack"]


async def combatants(table):
    return (await table.say("tracker")).data["combatants"]


def outlaws(first, last):
    return [f"Outlaw {number}" for number in range(first, last + 1)]


async def test_like_deeds_are_one_line_and_one_undo(mob):
    before = await combatants(mob)
    guarded = await mob.say("@hal as Outlaw 1-3, Outlaw 7 guard")
    assert guarded.text == "Each of Outlaw 1–3, 7 guards. (1 action left)"
    now = await combatants(mob)
    assert [name for name in now if now[name]["statuses"]] == [*outlaws(1, 3), "Outlaw 7"]
    await mob.say("@hal undo")
    assert await combatants(mob) == before


async def test_those_who_cannot_act_are_one_line(mob):
    await mob.say("@hal status Outlaw 2-4 +reeling")
    assert (await mob.say("@hal as Outlaws recover")).text.splitlines()[1:] == [
        "Left out: Outlaw 1, 5–10 (not Reeling)."
    ]
    assert await mob.statuses("Outlaw 3") == set()


async def test_it_is_refused_if_nobody_can_and_the_host_may_allow_it(mob):
    await mob.say("@hal next", then=2)
    refused = await mob.refuse("@hal as Outlaws guard")
    assert "Each of Outlaw 1–10 guards" in (await mob.press("hal", refused, "Allow it")).text


@pytest.mark.parametrize(
    "line",
    [
        "@ann as Outlaws guard",
        "@ann as everyone guard",
        "@hal as Outlaws next",
        "@hal as Outlaws undo",
        "@hal as Outlaws guard wibble",
        "@hal as Outlaws attack",
        "@hal as Outlaws attack Vex then",
        "@hal as Outlaws attack Vex wibble",
        "@ann dodge all",
    ],
)
async def test_what_makes_no_sense_is_refused(mob, line):
    assert (await mob.refuse(line)).text


async def test_each_rolls_their_own_dice(mob):
    rolled = await mob.say("@hal as Outlaw 1-3 roll will", 6, 3, 1)
    assert [roll["outcome"] for roll in rolled.rolls] == ["success", "tie", "botch"]
    assert len(rolled.text.splitlines()) == 3


async def test_secret_replies_stay_secret_together(mob):
    for command in ("roll will secret", "sheet"):
        spoken = await mob.say(f"@hal as Outlaw 1-2 {command}", then=4)
        assert all(said.reply.secret for said in spoken.answer.said)


async def test_a_round_for_ten_is_three_commands_and_one_press(mob):
    await mob.say("@hal status Outlaw 1-3 +reeling")
    await mob.say("@hal as Outlaws recover")
    asked = await mob.say("@hal as Outlaws attack Vex")
    assert len(asked.answer.said) == 1
    assert not (await mob.press("bob", asked, "Dodge all")).ok
    answered = await mob.press("ann", asked, "Dodge all", then=misses)
    assert attackers(answered) == outlaws(1, 10)
    assert len(answered.answer.said) == 1
    assert len(answered.text.splitlines()) <= 3
    assert "Players to act" in (await mob.say("@hal next", then=2)).text
    assert (await mob.press("bob", answered, "Show dice")).text.count("Speed d6: 1") == 10


async def test_the_attacks_can_be_answered_one_by_one(mob):
    asked = await mob.say("@hal as Outlaw 1-3 attack Vex")
    second = await mob.say("@ann dodge", then=misses)
    assert "1 more attack to come" in second.text
    assert second.answer.said[0].reply.topic == asked.answer.said[0].reply.topic
    assert not (await mob.press("ann", asked, "Dodge all")).ok
    assert "1 more attack to come" in (await mob.say("waiting")).text


async def test_one_undo_takes_back_a_whole_volley(mob):
    await mob.say("@ann auto dodge")
    before = await combatants(mob)
    assert attackers(await mob.say("@hal as Outlaws attack Vex", then=misses)) == outlaws(1, 10)
    await mob.say("@hal undo")
    assert await combatants(mob) == before


async def test_the_rest_hold_when_the_target_drops(mob):
    await mob.say("@hal as Outlaws attack Vex")
    dropped = await mob.say("@hal status Vex +unconscious")
    rest = await mob.say("waiting", then=misses)
    assert "Outlaw 2–10 hold" in dropped.text + rest.text
    assert "Outlaw 2–10: to act" in (await mob.say("tracker")).text


async def test_the_rest_go_on_to_the_next_target_who_answers_for_themselves(mob):
    await mob.say("@hal as Outlaws attack Vex then Bo")
    await mob.say("@hal status Vex +unconscious")
    assert "Outlaw 2 attacks Bo" in (await mob.say("waiting", then=misses)).text
    assert attackers(await mob.say("@bob dodge all", then=misses)) == outlaws(2, 10)


async def test_one_pass_serves_for_every_claim(mob):
    await mob.say("@ann char gift add personality")
    await mob.say("@hal as Outlaws attack Vex")
    asked = await mob.say("@ann dodge all", then=2)
    over = await mob.press("ann", asked, "Pass all", then=misses)
    assert over.choices == ["volley"]


async def test_the_phase_waits_for_the_volley_unless_the_host_insists(mob):
    await mob.say("@hal as Outlaws attack Vex")
    await mob.press("hal", await mob.refuse("@hal next"), "Allow it", then=2)
    assert attackers(await mob.say("@ann dodge", then=misses)) == ["Outlaw 1"]


async def test_the_end_of_the_fight_calls_the_volley_off(mob):
    await mob.say("@hal as Outlaws attack Vex")
    assert "called off" in (await mob.say("@hal fight end")).text
    assert (await mob.say("waiting")).text == "Nothing is waiting."


async def test_the_tracker_folds_like_enemies_wherever_they_stand(mob):
    await mob.say("@hal status Outlaw 2, Outlaw 5-6 +hurt")
    lines = (await mob.say("tracker")).text.splitlines()
    rows = [line.partition(":")[0] for line in lines if line.startswith("• Outlaw")]
    assert rows == ["• Outlaw 1, 3–4, 7–10", "• Outlaw 2, 5–6"]


async def test_a_fallen_mob_is_looted_in_one_command(mob):
    await mob.play("@hal status Outlaw 1-3 +dead\n@hal fight end")
    looted = await mob.say("@ann loot Outlaws take all", 2, 3, 6)
    assert looted.sides("sum") == [6, 6, 6]
    assert "loots Outlaw 1–3: ♪11" in looted.text
    assert "Semi-Auto Rifle ×3" in looted.text
    assert (await mob.sheet("Outlaw 2"))["items"] == []
    assert (await mob.sheet("Outlaw 4"))["items"]


@pytest.mark.parametrize("line", ["tracker", "waiting", "damage Vex 2", "challenge Vex, Bo body"])
async def test_a_command_that_is_nobodys_own_is_given_once(mob, line):
    once = await mob.say(f"@hal {line}", then=4)
    await mob.attempt("@hal status Vex clear")
    crowd = await mob.say(f"@hal as Outlaws {line}", then=4)
    assert (crowd.text, crowd.rolls) == (once.text, once.rolls)


async def test_a_crowd_that_is_done_has_one_line(mob):
    assert (await mob.say("@hal as Outlaw 1-9 done")).text == "Each of Outlaw 1–9 is done."


def test_what_each_of_several_owns_is_theirs():
    told = in_chorus((name, f"{name}'s check fails") for name in ("Goon 7", "Goon 11"))
    assert [*map(plain, told)] == ["Goon 7, 11: their check fails"]
