"""Gifts that keep a blow from landing."""

import pytest

from tests.myriad.bare import bare
from tests.myriad.gifts.shows import shows
from tests.myriad.gifts.sparring import INJURED, acts, dealt, prodded, spar, spent


@shows("bodyguard")
async def test_a_bodyguard_steps_in_even_while_reeling(table):
    await spar(table)
    await bare(table, "Kess", "bob", gifts=["bodyguard"])
    await table.say("@hal status Kess +reeling")
    asked = await acts(table, "Grix attack Vex")
    said = await table.press("bob", asked, "Bodyguard", 8, then=2)
    assert said.sides("attack") == [8] * 4
    assert (await table.statuses("Vex"), await table.statuses("Kess")) == (set(), INJURED)
    assert await spent(table, "Kess") == ["Bodyguard"]


async def test_a_bodyguard_beyond_near_range_is_not_asked(table):
    await spar(table)
    await bare(table, "Kess", "bob", gifts=["bodyguard"])
    await table.say("@hal range Vex Kess short")
    await prodded(table)
    assert await table.statuses("Vex") == INJURED


async def test_a_bodyguard_caught_in_the_same_blast_is_attacked_once(table):
    await spar(table, prod="Damage flat 1, Blast Near")
    await bare(table, "Kess", "bob", gifts=["bodyguard"])
    await table.play("@hal range Grix Vex short\n@hal range Grix Kess short")
    said = await table.press("bob", await acts(table, "Grix attack Vex"), "Bodyguard", 8, then=2)
    assert [roll["who"] for roll in said.rolls if roll["kind"] == "soak"] == ["Kess"]


@shows("contortionist")
@pytest.mark.parametrize(("faces", "statuses"), [((5, 2, 2, 5), set()), ((6, 2, 2, 5), INJURED)])
async def test_a_contortionist_wins_a_tied_dodge(table, faces, statuses):
    await spar(table, "contortionist")
    await prodded(table, *faces)
    assert await table.statuses("Vex") == statuses


@pytest.mark.parametrize(
    ("action", "bonus"),
    [("break free", 1), ("attack Grix with spines", 1), ("attack Grix with kick", 0)],
)
async def test_a_contortionist_adds_a_d12_to_any_escape(table, action, bonus):
    await spar(table, "contortionist", "spine attack", prod="Damage flat 1, Grapple", at="close")
    await table.press("ann", await acts(table, "Grix attack Vex"), "Dodge", 8, then=2)
    assert (await acts(table, f"Vex {action}")).sides("attack").count(12) == bonus


@shows("counter-tactics")
@pytest.mark.parametrize(("flanked", "dodge"), [(True, [12, 8]), (False, [8])])
async def test_counter_tactics_answers_tactics_dice(table, flanked, dodge):
    await spar(table, "counter-tactics", at="close")
    if flanked:
        await bare(table, "Mog", gear=["Prod"])
    assert (await prodded(table)).sides("dodge") == dodge


@shows("pacifist")
async def test_a_pacifist_loses_the_d12_by_countering_even_in_vain(table):
    await spar(table, "pacifist", "bite & claw attacks", prod="Damage flat 1", at="close")
    for defence, dice in (("dodge", [12, 8]), ("counter claw", [8, 8]), ("dodge", [8])):
        await table.say("@hal status Vex -reeling -hurt")
        await acts(table, "Grix attack Vex")
        assert (await table.say(f"@ann {defence}", 8, then=2)).sides(defence.split()[0]) == dice
    assert await spent(table) == ["Pacifist"]


@shows("serpentine")
@pytest.mark.parametrize(("at", "bonus"), [("short", False), ("medium", True)])
async def test_serpentine_helps_beyond_short_range(table, at, bonus):
    await spar(table, "serpentine", at=at)
    assert (("Serpentine", 12) in (await prodded(table)).sources("dodge")) is bonus


@shows("adhilian-observer")
async def test_an_observer_dodges_with_observation(table):
    await spar(table, "adhilian observer", figures="observation 2 career d4")
    assert (await prodded(table)).sides("dodge") == [8, 6, 4]


@shows("lampyr-shell")
async def test_a_shell_is_cover_until_it_is_cracked(table):
    await spar(table, "lampyr shell", prod="Damage flat 1")
    assert "saved by cover" in (await prodded(table, 5, 2, 2, 2, 5)).text
    await table.press("ann", await prodded(table), "Lampyr Shell")
    assert await table.statuses("Vex") == {"Reeling"}
    assert (await prodded(table)).sides("dodge") == [8]


@pytest.mark.parametrize(("cover", "dodge"), [("soft", [8, 8]), ("hard", [12, 8])])
async def test_a_shell_does_not_stack_with_other_cover(table, cover, dodge):
    await spar(table, "lampyr shell")
    await table.say(f"@hal cover Vex {cover}")
    assert (await prodded(table, 2)).sides("dodge") == dodge


@shows("morphir-briars")
@pytest.mark.parametrize(("at", "dodge"), [("close", [8, 6, 4]), ("near", [8, 6])])
async def test_briars_turn_a_dodge_into_a_hit_even_while_reeling(table, at, dodge):
    await spar(table, "morphir briars", at=at, figures="deceit 2 presence 1")
    await table.say("@hal status Vex +reeling")
    await acts(table, "Grix attack Vex")
    said = await table.say("@ann dodge morphir briars", 2, 2, 2, 2, 5, 5, then=2)
    assert (said.sides("dodge"), dealt(said, "Grix")) == (dodge, 4)
    assert said.sides("soak") == [8, 8]
    assert {"Reeling", "Vulnerable"} <= await table.statuses("Grix")
    assert await spent(table) == ["Morphir Briars"]


async def test_briars_do_not_reach_short_range(table):
    await spar(table, "morphir briars", at="short")
    assert not (await prodded(table)).choices


@shows("towser-threat")
@pytest.mark.parametrize(("at", "dodge"), [("close", [8, 6]), ("near", [8])])
async def test_a_towser_lends_presence_against_a_foe_that_it_threatens(table, at, dodge):
    await spar(table)
    await bare(table, "Kess", "bob", gifts=["towser threat", "towser claw"], figures="presence 2")
    await table.say(f"@hal range Kess Grix {at}")
    assert (await prodded(table)).sides("dodge") == dodge


@shows("towser-scent")
@pytest.mark.parametrize(("at", "hidden"), [("near", False), ("short", True)])
async def test_scent_ignores_concealment_as_far_as_near(table, at, hidden):
    await spar(table, "towser scent", at=at, gear=["Prod"])
    await table.say("@hal concealment Grix total")
    said = await acts(table, "Vex attack Grix")
    assert (("concealment", 12) in said.sources("dodge")) is hidden


async def test_scent_helps_in_tracking(table):
    await spar(table, "towser scent")
    said = await table.say("@ann roll mind observation towser scent", then=2)
    assert said.sides() == [12, 8, 8]


@shows("echolocation")
@pytest.mark.parametrize(
    ("darkness", "gifts", "dodge"),
    [("total", [], [8]), ("total", ["stealth"], [12, 8]), ("none", ["stealth"], [8])],
)
async def test_echolocation_is_foiled_by_stealth_and_not_by_darkness(table, darkness, gifts, dodge):
    await spar(table, "echolocation", gear=["Prod"])
    await bare(table, "Mog", gifts=gifts)
    await table.say(f"@hal concealment Mog {darkness}")
    assert (await acts(table, "Vex attack Mog")).sides("dodge") == dodge


@shows("redirecting-counter")
async def test_a_redirected_attack_deals_its_own_damage_at_any_range(table):
    await spar(table, "redirecting counter", prod="Damage +3", at="long", figures="psyche 2")
    await acts(table, "Grix attack Vex")
    said = await table.say("@ann counter", 2, 2, 2, 5, 5, then=2)
    assert (said.sides("counter"), dealt(said, "Grix")) == ([8, 6], 5)
    await table.refuse("@ann attack Grix with redirecting counter")


@shows("stitch-in-time")
@pytest.mark.parametrize(
    ("before", "after"),
    [("+reeling +asleep", set()), ("+unconscious", set()), ("+dying", {"Sick", "Panicked"})],
)
async def test_a_stitch_in_time_puts_the_fallen_on_guard(table, before, after):
    await spar(table, "stitch in time")
    await table.say(f"@hal status Vex {before}")
    asked = await acts(table, "Grix attack Vex")
    said = await table.press("ann", asked, "Stitch in Time", 2, 2, 2, 5, 5)
    assert (said.sides("dodge"), await table.statuses("Vex")) == ([8, 8], after | {"Guarding"})


async def test_a_stitch_in_time_is_offered_for_the_guard_alone_only_on_request(table):
    await spar(table, "stitch in time")
    assert not (await prodded(table, 2, 2, 2, 5)).choices
    await table.say("@ann auto stitch in time ask")
    await table.press("ann", await acts(table, "Grix attack Vex"), "Stitch in Time", 2, 2, 2, 5, 5)
    assert await table.statuses("Vex") == {"Guarding"}


@shows("replay-for-destiny")
async def test_a_replay_rolls_both_sides_again_and_stands_though_it_is_worse(table):
    await spar(table, "replay for destiny", prod="Damage +0")
    said = await table.press("ann", await prodded(table), "Replay", 8, 8, 8, 2, 2)
    assert (dealt(said), await spent(table)) == (3, ["Replay for Destiny"])


async def test_a_dodge_that_works_is_not_replayed(table):
    await spar(table, "replay for destiny")
    assert not (await prodded(table, 2, 2, 2, 5)).choices


async def test_gifts_exhausted_on_the_first_play_are_no_part_of_the_replay(table):
    gifts = ("replay for destiny", "mighty attack", "bite & claw attacks")
    await spar(table, *gifts, at="close")
    missed = await acts(table, "Vex attack Grix with claw mighty attack", 2, 2, 5)
    said = await table.press("ann", missed, "Replay", 8, 2, 2, 2)
    assert dealt(said, "Grix") == 3
    assert set(await spent(table)) == {"Replay for Destiny", "Mighty Attack"}


async def test_dice_declared_for_the_first_play_are_no_part_of_the_replay(table):
    await spar(table, "replay for destiny", "morphir briars", figures="deceit 2")
    await acts(table, "Grix attack Vex")
    hit = await table.say("@ann dodge morphir briars", 8, then=2)
    said = await table.press("ann", hit, "Replay", 2, 2, 2, 5)
    assert (said.sides("dodge"), await table.statuses("Grix")) == ([8], set())


@shows("danger-sense")
async def test_danger_sense_is_a_d12_against_a_trap_and_not_against_an_attack(table):
    await spar(table, "danger sense")
    assert (await prodded(table, 2, 2, 2, 5)).sides("dodge") == [8]
    await bare(table, "Mog", gifts=["cteniza trap"], gear=["knife"])
    await acts(table, "Mog invoke cteniza trap with knife")
    assert (await table.say("@ann trip", then=2)).sides("dodge").count(12) == 1


async def test_an_oath_helps_a_dodge_only_when_it_is_named(table):
    await spar(table, "honor")
    await table.say("@ann swear to guard the gate")
    assert (await prodded(table)).sides("dodge") == [8]
