"""Eaten brains, mutants, and monsters that merge or divide."""

import pytest

from tests.myriad.bare import bare
from tests.myriad.gifts.shows import shows


async def duel(table, own=(), theirs=(), figures=""):
    await table.play("@hal host\n@hal fight start close")
    await bare(table, "Vex", "ann", gifts=own)
    await bare(table, "Grix", gifts=theirs, figures=figures)
    await table.say("@hal as Grix auto dodge")


async def fed(table, *theirs):
    await duel(table, ["morphir absorption", "morphir recall"], theirs)
    await table.say("@ann attack Grix with morphir absorption", 8, then=2)


@shows("morphir-absorption")
async def test_an_eaten_brain_gives_a_d8_until_it_is_given_up(table):
    await fed(table)
    assert await table.statuses("Grix") & {"Dead", "Overkilled"}
    assert (await table.say("@ann roll mind stolen memories", then=2)).sides() == [8, 8]
    warned = await table.refuse("@ann refresh morphir absorption")
    assert "loses Grix's brain" in warned.text
    await table.press("ann", warned, "Recharge")
    await table.refuse("@ann roll mind stolen memories")


@pytest.mark.parametrize("command", ["@hal initiative ready Vex", "@ann hide"])
async def test_a_recharge_that_would_lose_the_brain_asks_first(table, command):
    await fed(table)
    await table.play("@hal fight end\n@hal fight start\n@ann join")
    asked = await table.say(command, then=4)
    assert (await table.sheet("Vex"))["exhausted"] == ["Morphir Absorption"]
    await table.press("ann", asked, "Recharge Morphir Absorption")
    assert (await table.sheet("Vex"))["exhausted"] == []


async def test_towsers_and_cybernetic_brains_cannot_be_eaten(table):
    await duel(table, ["morphir absorption"], ["cybernetic brain"])
    await table.say("@hal spawn towser laborer named Rex")
    for target in ("Grix", "Rex"):
        assert "no brain" in (await table.refuse(f"@ann attack {target} morphir absorption")).text


@shows("morphir-recall")
@pytest.mark.parametrize(
    ("gift", "due"), [("Resolve", "Action"), ("Rapid Aim", "Rest"), ("Personality", "Chapter")]
)
async def test_recall_borrows_a_gift_and_recharges_a_step_slower(table, gift, due):
    await fed(table, gift)
    await table.refuse("@ann invoke morphir recall veteran")
    assert f"X: {due}" in (await table.say(f"@ann invoke morphir recall {gift}")).text
    assert gift in (await table.sheet("Vex"))["gifts"]
    await table.say("@hal next" if gift == "Resolve" else f"@ann exhaust {gift}")
    assert gift not in (await table.sheet("Vex"))["gifts"]
    await table.play("@hal fight end\n@hal rest")
    assert ("Morphir Recall" in (await table.sheet("Vex"))["exhausted"]) is (due == "Chapter")


@shows("mutation")
async def test_three_mutations_bring_three_gifts_three_d8_and_three_damage(table):
    extra = ["Swimming", "Climbing", "Elver Electric"]
    await duel(table, [f"mutation {gift}" for gift in extra])
    sheet = await table.sheet("Vex")
    assert set(extra) <= set(sheet["gifts"])
    assert not any("Elver" in breach for breach in sheet["breaches"])
    hurt = await table.say("@hal damage Vex 1", then=2)
    assert "Damage 4" in hurt.text
    assert hurt.sides("soak") == [8, 8, 8, 8]


@shows("contagious-mutant")
@pytest.mark.parametrize(("face", "sick"), [(3, True), (4, False)])
async def test_a_mutants_punch_leaves_its_victim_vulnerable_and_maybe_sick(table, face, sick):
    await duel(table, ["contagious mutant"])
    await table.say("@ann attack Grix with punch", 8, then=2)
    assert "Vulnerable" in await table.statuses("Grix")
    await table.press("hal", await table.say("@hal fight end"), "Grix resists", then=face)
    assert ("Sick" in await table.statuses("Grix")) is sick
    await table.refuse("@hal as Grix contagion")


async def test_an_overkilled_mutant_spatters_those_close_and_a_doctor_helps(table):
    await duel(table, theirs=["contagious mutant"])
    await bare(table, "Doc", "bob", gifts=["doctor"], figures="mind d12 academics 1")
    await table.say("@hal range Doc Grix near")
    await table.say("@hal damage Grix 9", then=2)
    assert await table.statuses("Doc") == set()
    treated = await table.say("@ann contagion treated by Doc", then=2)
    assert {("Doc", 12), ("Doc", 4)} <= set(treated.sources())


@shows("combining")
async def test_two_monsters_become_the_best_of_both_and_part_again(table):
    await table.play("@hal host\n@hal fight start close")
    gifts = ["combining", "strength", "resolve"]
    await bare(table, "Ooze", gifts=gifts, figures="body d8 speed d6 will d6")
    await bare(
        table, "Goo", gifts=gifts, figures="body d6 speed d10 will d4", gear=["raygun pistol"]
    )
    await table.play("@hal status Ooze +hurt +injured\n@hal status Goo +panicked +down\n@hal next")
    await table.say("@hal as Ooze invoke combining with Goo")
    ooze = await table.sheet("Ooze")
    assert [ooze["traits"][name] for name in ("Body", "Speed", "Will")] == [8, 10, 6]
    assert (ooze["gifts"].count("Strength"), ooze["gifts"].count("Resolve")) == (2, 1)
    assert (set(ooze["statuses"]), ooze["items"]) == ({"Hurt", "Down"}, ["Raygun Pistol"])
    assert ooze["exhausted"] == ["Combining", "Combining"]
    await table.refuse("@hal sheet Goo")
    await table.say("@hal as Ooze invoke combining giving hurt")
    ooze, goo = await table.sheet("Ooze"), await table.sheet("Goo")
    assert (ooze["statuses"], ooze["traits"]["Speed"], ooze["exhausted"]) == (["Down"], 6, [])
    assert (goo["statuses"], goo["items"], goo["exhausted"]) == (["Hurt"], ["Raygun Pistol"], [])


async def merged(table, one, other):
    await table.play("@hal host\n@hal fight start close")
    for name, statuses in (("Ooze", one), ("Goo", other)):
        await bare(table, name, gifts=["combining"])
        await table.attempt(f"@hal status {name} {statuses}")
    await table.say("@hal allow as Ooze invoke combining with Goo")


@pytest.mark.parametrize(
    ("one", "other", "left"),
    [
        ("+hurt", "+hurt", set()),
        ("-hurt", "+injured", {"Hurt"}),
        ("+burning", "+confused", {"Burning", "Confused"}),
    ],
)
async def test_combining_mends_a_step_of_wounds_and_nothing_else(table, one, other, left):
    await merged(table, one, other)
    assert await table.statuses("Ooze") == left


@pytest.mark.parametrize("given", [{"Burning"}, {"Injured"}, {"Burning", "Injured"}])
async def test_a_split_shares_out_the_statuses_in_any_way(table, given):
    await merged(table, "-hurt", "-hurt")
    await table.say("@hal status Ooze +burning +injured")
    await table.say(f"@hal allow as Ooze invoke combining giving {' and '.join(given)}")
    assert await table.statuses("Goo") == given
    assert await table.statuses("Ooze") == {"Burning", "Injured"} - given


async def test_monsters_of_different_sizes_do_not_combine(table):
    await table.say("@hal host")
    await bare(table, "Ooze", gifts=["combining"], figures="size 1")
    await bare(table, "Goo", gifts=["combining"])
    assert "Size" in (await table.refuse("@hal as Ooze invoke combining Goo")).text


@shows("fission-upon-death")
@pytest.mark.parametrize(("size", "points", "pieces"), [(2, 4, 3), (2, 5, 3), (2, 6, 1), (0, 4, 1)])
async def test_a_large_monster_dies_into_three_smaller_ones(table, size, points, pieces):
    await duel(table, theirs=["fission upon death"], figures=f"size {size}")
    blow = await table.say(f"@hal damage Grix {points + size}", then=2)
    assert len((await table.say("@hal tracker")).data["combatants"]) == 1 + pieces
    assert ("Size +1" in blow.text) is (pieces == 3)
    assert (await table.statuses("Grix") == set()) is (pieces == 3)
