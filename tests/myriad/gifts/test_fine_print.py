"""The clauses of gifts that are easily overlooked."""

import pytest

from tests.myriad.bare import bare
from tests.myriad.gifts.invokers import fight, party, spent

RIFLE = "semi-auto rifle"


async def test_an_elver_cannot_kick(table):
    await fight(table, "elver body")
    assert "limb" in (await table.refuse("@ann attack Grix with kick")).text
    assert "Kick" not in (await table.say("@ann attack Grix", then=2)).text


async def test_a_two_handed_implant_leaves_one_hand(table):
    await fight(table, f'cybernetic weapon "{RIFLE}"', gear=[RIFLE, "knife", "compound bow"])
    assert "hands" in (await table.refuse("@ann equip compound bow")).text
    await table.say("@ann equip knife")
    assert "not holding" not in (await table.say(f"@ann drop {RIFLE}")).text
    assert "free hand" in (await table.refuse("@ann attack Grix with punch")).text


async def test_a_one_handed_implant_leaves_both_hands_free(table):
    await fight(table, "cybernetic weapon knife", gear=["knife", RIFLE])
    await table.say(f"@ann equip {RIFLE}")
    dropped = (await table.say("@ann drop")).text
    assert "Knife" in dropped
    assert "Rifle" in dropped


@pytest.mark.parametrize(("gifts", "sides"), [([], [12]), (["cybernetic weapon autocannon"], [8])])
async def test_an_implanted_burden_cannot_be_left_at_home(table, gifts, sides):
    await party(table, *gifts, gear=["autocannon"], figures="speed d12")
    await table.say("@ann char item set autocannon stored")
    assert (await table.say("@ann roll speed", 2)).sides() == sides


@pytest.mark.parametrize(
    ("gifts", "line", "sides"), [(["aquatic"], "", [4, 4]), ([], "limit d6", [6, 6])]
)
async def test_a_claimed_die_is_limited_like_the_rest(table, gifts, line, sides):
    await party(table, "personality Bold", *gifts)
    await table.say(f"@ann roll body {line}", 2)
    assert (await table.say("@ann claim personality", 2)).sides() == sides


async def test_a_die_that_is_claimed_on_an_attack_is_limited_too(table):
    await fight(table, "personality Bold")
    await table.say("@hal as Grix auto dodge")
    await table.say("@ann attack Grix with punch limit d6", 2, 2, 2, then=4)
    assert (await table.say("@ann claim personality", 5, then=2)).sides("attack") == [6] * 4


async def test_a_claimed_rift_replaces_lesser_cover(table):
    await fight(table, "disjunction legacy")
    await table.play("@hal cover Vex fair\n@hal next")
    await table.say("@hal as Grix attack Vex with punch", 6, then=2)
    claimed = await table.say("@ann claim disjunction legacy", 2, 9)
    assert claimed.sides("dodge") == [12, 12, 8]


@pytest.mark.parametrize("line", ["reload at Grix", "reload compound bow at Grix"])
async def test_an_archer_aims_while_reloading(table, line):
    await fight(table, "archery", gear=["compound bow"])
    await table.say("@ann char item set compound bow empty")
    await table.say(f"@ann {line}")
    assert (await table.say("@ann attack Grix", then=2)).sides("attack") == [8, 8, 8]


@pytest.mark.parametrize(("gifts", "weapon"), [([], "compound bow"), (["archery"], RIFLE)])
async def test_nobody_else_aims_while_reloading(table, gifts, weapon):
    await fight(table, *gifts, gear=[weapon])
    await table.say(f"@ann char item set {weapon} empty")
    await table.refuse("@ann reload at Grix")


@pytest.mark.parametrize(
    ("gift", "line"),
    [("Resolve", "@hal damage Vex flat 1"), ("Climbing", "@ann roll athletics climbing")],
)
async def test_a_recalled_gift_that_never_exhausts_is_used_once(table, gift, line):
    await fight(table, "morphir absorption", "morphir recall", theirs=[gift])
    await table.say("@hal as Grix auto dodge")
    await table.say("@ann attack Grix with morphir absorption", 8, then=2)
    await table.say(f"@ann invoke morphir recall {gift}")
    assert gift in (await table.say(line, then=5)).text
    assert gift not in (await table.sheet("Vex"))["gifts"]


async def test_a_frenzy_ends_by_cancelling_terror(table):
    await fight(table, "frenzy")
    await table.say("@ann invoke frenzy")
    await table.play("@hal status Vex +panicked\n@hal next")
    await table.say("@hal as Grix scare Vex", 6, then=2)
    assert await table.statuses("Vex") == {"Panicked"}


@pytest.mark.parametrize(
    ("at", "line", "hindered"),
    [
        ("short", "status +blinded", False),
        ("medium", "status +blinded", True),
        ("short", "exhaust cybernetic brain", True),
    ],
)
async def test_a_charged_cybernetic_brain_needs_no_light(table, at, line, hindered):
    await fight(table, "cybernetic brain", gear=["compound bow"], at=at)
    await table.play(f"@hal as Grix auto dodge\n@hal concealment Grix partial\n@ann {line}")
    shot = await table.say("@ann attack Grix", then=2)
    assert ("concealment" in shot.text) is hindered


@pytest.mark.parametrize("gift", ["Cybernetic Body", "Cybernetic Brain", "Cybernetic Auto-Repair"])
async def test_a_cybernetic_part_breaks_to_take_a_point_of_damage(table, gift):
    await fight(table, gift)
    await table.press("ann", await table.say("@hal damage Vex flat 2", then=2), "claim")
    assert await table.statuses("Vex") == {"Hurt"}
    assert await spent(table) == [gift]


async def test_one_success_of_a_sync_buys_one_of_each_boon(table):
    await fight(table, "lampyr sync", at="near")
    await table.say("@bob status +reeling +panicked")
    await table.say("@ann invoke lampyr sync", 4, 2, 2)
    assert await table.statuses("Kit") == {"Focused"}


@pytest.mark.parametrize(("second", "helped"), [(4, 2), (2, 1)])
async def test_a_sync_gives_each_boon_once_for_each_success(table, second, helped):
    await fight(table, "lampyr sync")
    await bare(table, "Zed", "cat")
    await table.play("@hal range medium\n@bob status +reeling\n@cat status +reeling")
    said = await table.say("@ann invoke lampyr sync", 4, second, 2)
    if helped == 1:
        assert not (await table.press("ann", said, "spend Reeling for Kit")).choices
    left = [await table.statuses(name) for name in ("Kit", "Zed")]
    assert sum("Reeling" not in each for each in left) == helped


async def test_a_safari_rifle_comes_back_with_its_one_shot_large_bore(table):
    await party(table, "safari load-out")
    await table.play(f"@ann char item remove {RIFLE}\n@ann restock\n@hal fight start\n@ann join")
    await bare(table, "Grix")
    await table.say(f"@ann char item set {RIFLE} in hand")
    await table.say(f"@ann use {RIFLE}", then=2)
    assert "empty" in (await table.attempt(f"@ann attack Grix with {RIFLE}")).text


async def test_an_exoskeleton_comes_with_its_waldos_fitted(table):
    await fight(table, "exoskeleton load-out", "rapid waldo attack")
    await table.play("@ann aim Grix\n@ann guard")
    await table.say("@ann attack Grix with power cutter", then=2)
    assert await spent(table) == ["Rapid Waldo Attack"]


@pytest.mark.parametrize("gift", ["exoskeleton", "high tech", "manufacturing"])
async def test_the_spares_of_a_load_out_are_those_that_repairs_use(table, gift):
    await party(table, f"{gift} load-out")
    items = (await table.sheet("Vex"))["items"]
    assert {"Electrical Spare Parts", "Mechanical Spare Parts"} <= set(items)


@pytest.mark.parametrize(
    ("gift", "need"),
    [
        ("disjunction amplifier", "an attack that rolls Psyche"),
        ("leitmotif monstrosity resolve", "a Monstrous gift"),
    ],
)
async def test_a_requirement_that_is_not_a_gift_is_checked(table, gift, need):
    await party(table, gift)
    assert any(need in breach for breach in (await table.sheet("Vex"))["breaches"])


async def test_a_second_personality_cannot_be_bought(table):
    await party(table, "personality Bold")
    await table.say("@hal xp Vex 10")
    assert "only once" in (await table.refuse("@ann learn personality Shy")).text


@pytest.mark.parametrize(
    ("name", "line"),
    [
        ("coward", "adds d12 on Dodge (while Panicked or Terrified)"),
        ("acrobat", "against fall damage"),
        ("favor bonus", "for the chosen skill, with Favor"),
        ("scrounge packrat", "adds 1 Burden (while charged)"),
        ("scrounge packrat", "`recharge scrounge packrat`"),
        ("apparat conquering", "Insiders a d12 against you"),
        ("culling attack", "an extra Attack action (if the foe is Reeling)"),
        ("safari load-out", "Fitted to the Semi-Auto Shotgun: Large-Bore Conversion"),
        ("spacefarer load-out", "Raygun Pistol"),
    ],
)
async def test_lookup_says_when_a_power_holds(table, name, line):
    assert line in (await table.say(f"@ann lookup gift {name}")).text
