"""Gifts that change their holder's state, or recharge other gifts."""

import pytest

from tests.myriad.gifts.invokers import fight, next_round, party, spent
from tests.myriad.gifts.shows import case, shows


@pytest.mark.parametrize(
    ("gift", "before", "after"),
    [
        case("frenzy", "+panicked +terrified", {"Enraged"}),
        case("coward", "+hurt", {"Hurt", "Panicked"}),
        case("bravery", "+panicked +vulnerable +terrified +reeling", {"Terrified", "Reeling"}),
        case("clear-headed", "+berserk +confused +enraged +hurt", {"Hurt"}),
        case("no-time-to-bleed", "+hurt +injured", {"Injured"}),
        case("apparat-conquering", "+hurt", {"Hurt", "Berserk"}),
        case("dissonant-voices", "+hurt", {"Hurt", "Confused"}),
    ],
)
async def test_a_gift_changes_its_holders_statuses_once(table, gift, before, after):
    await fight(table, gift)
    await table.say(f"@ann status {before}")
    await table.say(f"@ann use {gift}")
    assert await table.statuses("Vex") == after
    assert "exhausted" in (await table.refuse(f"@ann invoke {gift}")).text


async def test_a_gift_for_the_story_is_exhausted_and_put_to_the_host(table):
    await party(table, "legal authority")
    assert "Host" in (await table.say("@ann invoke legal authority")).text
    assert await spent(table) == ["Legal Authority"]


async def test_bravery_is_for_the_start_of_a_turn_and_is_offered_then(table):
    await fight(table, "bravery")
    await table.play("@ann status +panicked\n@ann guard")
    await table.refuse("@ann invoke bravery")
    assert (await table.press("ann", await next_round(table), "Vex: Bravery")).ok
    assert "Panicked" not in await table.statuses("Vex")


async def test_the_hosts_characters_take_a_remedy_by_themselves(table):
    await fight(table, theirs=["bravery", "frenzy"])
    await table.play("@hal status Grix +panicked\n@hal next")
    assert await table.statuses("Grix") == set()


@shows("frenzy")
async def test_frenzy_after_a_soak_adds_two_dice_and_cancels_the_panic(table):
    await fight(table, "frenzy")
    await table.say("@ann damage flat 3", 2)
    await table.say("@ann claim frenzy", 5, 2)
    assert await table.statuses("Vex") == {"Hurt", "Enraged"}
    assert (await table.say("@ann damage flat 1", then=6)).sides("soak") == [8, 6, 6]
    await table.say("@hal next")
    await table.say("@hal as Grix scare Vex", 6, then=2)
    assert await table.statuses("Vex") & {"Enraged", "Panicked"} == set()


@shows("coward")
async def test_a_coward_runs_and_dodges_better_when_afraid(table):
    await fight(table, "coward")
    await table.say("@ann invoke coward")
    assert (await table.say("@ann roll dodge", then=2)).sides() == [12, 8]
    assert "2 m" in (await table.say("@ann stride")).text
    assert f"{8 + 8 + 4 + 8} m" in (await table.say("@ann run")).text


@shows("apparat-conquering")
async def test_conquering_rage_adds_a_point_against_flesh(table):
    await fight(table, "apparat conquering")
    await table.say("@ann invoke apparat conquering")
    await table.say("@ann attack Grix with punch", 5, then=2)
    assert await table.statuses("Grix") == {"Reeling", "Hurt", "Panicked", "Injured"}


@shows("dissonant-voices")
async def test_the_voices_rally_the_confused(table):
    await fight(table, "dissonant voices")
    await table.play("@ann invoke dissonant voices\n@ann status +reeling")
    await next_round(table, 4)
    assert await table.statuses("Vex") == {"Confused"}


@shows("dissonant-piping")
async def test_a_taunt_that_works_also_does_damage(table):
    await fight(table, "dissonant piping")
    await table.say("@ann taunt Grix", 6, then=2)
    assert {"Hurt", "Unconscious", "Vulnerable"} <= await table.statuses("Grix")


async def test_piping_sickens_where_it_would_kill(table):
    await fight(table, "dissonant piping")
    await table.say("@hal status Grix +hurt +injured +vulnerable")
    await table.say("@ann taunt Grix", 6, then=2)
    assert await table.statuses("Grix") & {"Sick", "Dead"} == {"Sick"}


@shows("cybernetic-auto-repair")
async def test_auto_repair_recharges_every_other_cybernetic_gift(table):
    await fight(table, "cybernetic auto-repair", "cybernetic armor", "cybernetic brain")
    await table.play("@ann exhaust cybernetic armor\n@ann exhaust cybernetic brain")
    assert "1 action left" in (await table.say("@ann invoke cybernetic auto-repair")).text
    assert await spent(table) == ["Cybernetic Auto-Repair"]


@pytest.mark.parametrize(
    ("gift", "first", "second"),
    [
        case("disjunction-vigor", "Disjunction Legacy", "Disjunction Counter"),
        case("rondo-vigor", "Rondo Jaunt", "Rondo Reach"),
    ],
)
async def test_vigor_recharges_a_gift_for_each_success(table, gift, first, second):
    await fight(table, gift, first, second, figures="psyche 1")
    await table.play(f"@ann exhaust {first}\n@ann exhaust {second}")
    await table.say(f"@ann invoke {gift} {second}", 4)
    assert await spent(table) == [gift.replace("-", " ").title(), first]


@shows("morphir-mastery")
async def test_mastery_moves_and_recharges_the_other_morphir_gifts(table):
    await fight(table, "morphir mastery", "morphir thorns", "morphir spore")
    await table.play("@ann exhaust morphir thorns\n@ann exhaust morphir spore")
    assert "7 m" in (await table.say("@ann invoke morphir mastery", 7)).text
    assert await spent(table) == ["Morphir Mastery"]
    assert await table.statuses("Vex") == {"Reeling"}


@shows("cybernetic-brain")
async def test_a_cybernetic_brain_listens_with_focus_and_plugs_in(table):
    await fight(table, "cybernetic brain")
    await table.refuse("@ann invoke cybernetic brain intercept")
    await table.say("@ann status +focused")
    assert (await table.say("@ann invoke cybernetic brain intercept", then=4)).sides() == [8, 8]
    await table.say("@ann invoke cybernetic brain interface")
    assert (await table.say("@ann roll mind", then=4)).sides() == [8, 8]


@shows("disjunction-legacy")
async def test_a_rift_gives_cover_and_concealment(table):
    await fight(table, "disjunction legacy")
    await table.say("@ann invoke disjunction legacy on Grix")
    assert (await table.say("@bob attack Grix with punch", then=2)).sides("dodge") == [12, 12, 8]


async def test_a_rift_can_be_claimed_once_an_attack_has_hit(table):
    await fight(table, "disjunction legacy")
    await table.say("@hal next")
    await table.say("@hal as Grix attack Vex with punch", 6, then=2)
    await table.say("@ann claim disjunction legacy", 2, 9)
    assert await table.statuses("Vex") == set()


async def test_an_insider_has_a_die_against_conquering_rage(table):
    await fight(table, "apparat conquering", theirs=["insider Apparat"])
    await table.say("@ann invoke apparat conquering")
    assert (await table.say("@ann attack Grix with punch", then=2)).sides("dodge") == [12, 8]
