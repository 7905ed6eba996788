"""A Conductor with Mind d10, Will d6 and a d4 of Psyche, and the creature that they call up."""

import pytest

from tests.myriad.bare import bare
from tests.myriad.gifts.shows import shows


async def conductor(table, *gifts, at="short", figures=""):
    await table.say("@hal host")
    figures = f"mind d10 will d6 psyche 1 {figures}"
    await bare(table, "Vex", "ann", gifts=["leitmotif legacy", *gifts], figures=figures)
    await table.say("@ann invoke leitmotif legacy named Hound")
    await table.play(f"@hal fight start {at}\n@ann join")
    await bare(table, "Grix", gear=["raygun pistol"])
    await table.say("@hal as Grix auto dodge")


async def exhausted(table):
    return (await table.sheet("Vex"))["exhausted"]


@shows("leitmotif-legacy")
async def test_a_control_action_sends_it_ten_metres_to_attack(table):
    await conductor(table)
    await table.say("@hal status Grix +hurt")
    strike = await table.say("@ann invoke leitmotif legacy Grix", 9, then=2)
    assert strike.sides("attack", "Hound") == [10, 6, 4]
    assert "Damage 5" in strike.text  # Flat 0, Hurt, #Finish and #Warp.
    assert "Vulnerable" in await table.statuses("Grix")
    await table.refuse("@ann control")


async def test_it_rushes_thirty_metres_to_counter_for_its_conductor(table):
    await conductor(table, at="medium")
    await table.play("@hal next\n@hal as Grix attack Vex")
    counter = await table.say(
        "@ann counter leitmotif counter", then=lambda sides: 10 if sides == 10 else 2
    )
    assert {10, 6, 4} <= set(counter.sides("counter"))
    assert "Vulnerable" in await table.statuses("Grix")
    assert await exhausted(table) == []


async def test_it_counters_with_mind_and_psyche_and_never_reels_or_panics(table):
    await conductor(table, at="close")
    await table.say("@hal next")
    hit = await table.say("@hal as Grix attack Hound with punch", 8, 8, then=2)
    assert hit.sides("counter") == [10, 4]
    assert await table.statuses("Hound") & {"Hurt", "Reeling", "Panicked"} == {"Hurt"}


async def test_it_gives_its_conductor_away(table):
    await conductor(table)
    asking = "@hal as Grix roll mind questioning vs Vex will"
    assert ("Leitmotif Legacy", 8) in (await table.say(asking, then=2)).sources(who="Grix")
    await table.say("@ann invoke leitmotif legacy dismiss")
    assert ("Leitmotif Legacy", 8) not in (await table.say(asking, then=2)).sources(who="Grix")


@pytest.mark.parametrize(("wounds", "action"), [("+hurt", "guard"), ("+hurt +injured", "recover")])
async def test_recharging_the_gift_heals_it(table, wounds, action):
    await conductor(table)
    await table.say(f"@hal status Hound {wounds}")
    assert await exhausted(table) == ["Leitmotif Legacy"]
    await table.say(f"@ann {action}")
    assert (await table.statuses("Hound"), await exhausted(table)) == (set(), [])


@pytest.mark.parametrize(
    ("fate", "shock", "cure"),
    [
        ("dying", set(), "@ann recharge leitmotif legacy"),
        ("dead", {"Panicked"}, "@hal rest"),
        ("overkilled", {"Panicked", "Reeling"}, "@hal chapter"),
    ],
)
async def test_it_is_banished_until_the_gift_recharges(table, fate, shock, cure):
    await conductor(table)
    await table.say(f"@hal status Hound +{fate}")
    assert await table.statuses("Vex") == shock
    await table.refuse("@ann recharge leitmotif legacy")
    await table.say("@hal fight end")
    await table.refuse("@ann invoke leitmotif legacy")
    await table.play(f"{cure}\n@ann invoke leitmotif legacy")
    assert await table.statuses("Vex's Leitmotif") == set()


async def test_it_shares_its_terror_and_leaves_a_helpless_conductor(table):
    await conductor(table)
    await table.say("@hal status Hound +terrified")
    assert await table.statuses("Vex") == {"Terrified"}
    assert "exo-space" in (await table.say("@hal status Vex +asleep")).text
    await table.refuse("@hal sheet Hound")


@shows("leitmotif-hardiness")
async def test_hardiness_negates_two_points_until_a_guard(table):
    await conductor(table, "leitmotif hardiness")
    await table.say("@hal damage Hound 2", then=2)
    await table.say("@ann as Hound claim hardy form")
    assert (await table.statuses("Hound"), await exhausted(table)) == (
        set(),
        ["Leitmotif Hardiness"],
    )
    await table.say("@ann guard")
    assert "Hardy Form" in (await table.sheet("Hound"))["gifts"]


@shows("leitmotif-swiftness")
async def test_swiftness_sends_it_a_hundred_metres(table):
    await conductor(table, "leitmotif swiftness", at="long")
    assert not (await table.say("@ann invoke leitmotif legacy Grix")).rolls
    await table.say("@hal undo")
    assert (await table.say("@ann invoke leitmotif swiftness Grix", then=2)).roll("attack", "Hound")
    assert await exhausted(table) == ["Leitmotif Swiftness"]


@shows("leitmotif-riding")
async def test_a_rider_is_limited_by_transport_and_falls_without_control(table):
    await conductor(table, "leitmotif riding", figures="transport 2 evasion 5")
    assert "Close" in (await table.say("@ann invoke leitmotif riding to Grix")).text
    assert (await table.say("@ann roll dodge", then=2)).sides() == [6, 6]
    assert max((await table.say("@ann roll punch", then=2)).sides()) == 6
    await table.play("@hal next\n@hal next")
    assert "Down" not in await table.statuses("Vex")
    await table.say("@hal next")
    assert "Down" in await table.statuses("Vex")


@shows("leitmotif-vengeance")
@pytest.mark.parametrize(
    ("state", "damage"), [("-hurt", 2), ("+hurt", 2 + 3), ("+unconscious", 2 + 2 * 3)]
)
async def test_vengeance_counts_successes_and_then_slays(table, state, damage):
    await conductor(table, "leitmotif vengeance")
    await table.say(f"@hal status Vex {state}")
    strike = await table.say("@ann invoke leitmotif legacy Grix", 4, 4, 4, then=2)
    assert f"Damage {damage} " in strike.text  # Two of them are #Warp's.


async def test_a_vengeful_leitmotif_outlasts_its_conductor_by_one_fight(table):
    await conductor(table, "leitmotif vengeance")
    await table.play("@hal status Vex +dead\n@hal sheet Hound\n@hal fight end")
    await table.refuse("@hal sheet Hound")


@shows("leitmotif-tactics")
@pytest.mark.parametrize(("at", "d12s"), [("close", 1), ("near", 0)])
async def test_tactics_threatens_at_near_and_gives_a_d12_at_close(table, at, d12s):
    await conductor(table, "leitmotif tactics", at="close")
    await table.say(f"@hal range Hound Grix {at}")
    punch = await table.say("@ann attack Grix with punch", then=2)
    assert punch.sides("attack").count(12) == d12s
    assert ("Tactics (Legacy)", 8) in punch.sources("attack")


@shows("leitmotif-monstrosity")
async def test_monstrosity_waits_for_personality_and_rolls_the_conductors_dice(table):
    await conductor(table, "personality", "leitmotif monstrosity space-worthy", at="close")
    await table.refuse("@ann invoke leitmotif monstrosity")
    await table.play("@ann exhaust personality\n@ann invoke leitmotif monstrosity")
    assert (await table.say("@ann as Hound roll body speed fighting", then=2)).sides() == [10, 6, 4]
    assert "Damage 1 " in (await table.say("@hal damage Hound flat 1 #Smother", then=4)).text
    await table.say("@ann guard")
    assert await exhausted(table) == ["Personality"]
    assert "Damage 3 " in (await table.say("@hal damage Hound flat 1 #Smother", then=4)).text
