"""Gifts that heal, hearten or shield others."""

import pytest

from tests.myriad.gifts.invokers import fight, next_round, party, spent
from tests.myriad.gifts.shows import shows


@shows("doctor")
async def test_a_doctor_spends_successes_on_a_close_patient(table):
    await fight(table, "doctor")
    await table.say("@bob status +hurt +burning +terrified")
    treated = await table.say("@ann invoke doctor on Kit", 4, 4)
    assert treated.sides() == [12, 8]
    await table.press("ann", treated, "Terrified to Panicked")
    await table.say("@ann spend burning")
    assert await table.statuses("Kit") == {"Hurt", "Panicked"}
    assert await table.statuses("Vex") == {"Reeling"}


async def test_an_hours_doctoring_comes_once_between_rests(table):
    await party(table, "doctor")
    await table.say("@bob status +injured")
    assert "10% healed" in (await table.say("@ann invoke doctor hour on Kit", 4, 4)).text
    await table.refuse("@ann invoke doctor hour on Kit")
    await table.say("@hal rest")
    assert "20% healed" in (await table.say("@ann invoke doctor hour on Kit", 4, 2)).text


@shows("bad-medicine")
@pytest.mark.parametrize(
    ("faces", "left"), [((4, 4), set()), ((4, 2), {"Fatigued"}), ((2, 2), {"Fatigued", "Addicted"})]
)
async def test_bad_medicine_cures_an_injury_and_has_side_effects(table, faces, left):
    await fight(table, "bad medicine")
    await table.say("@bob status +injured")
    assert (await table.say("@ann invoke bad medicine Kit", 4, 2, 2)).sides() == [8, 8, 8]
    await table.say("@hal fight end", *faces)
    assert await table.statuses("Kit") == left


async def test_a_foe_dodges_bad_medicine(table):
    await fight(table, "bad medicine")
    treated = await table.say("@ann invoke bad medicine Grix", 6, 2, 2, 5)
    await table.press("ann", treated, "Make Blinded")
    assert await table.statuses("Grix") == {"Blinded"}


@shows("ldum-medicine")
async def test_ldum_medicine_exhausts_only_when_it_works(table):
    await party(table, "ldum medicine")
    await table.say("@bob status +hurt +fatigued +terrified")
    await table.say("@ann invoke ldum medicine Kit", 2, 2)
    assert await spent(table) == []
    await table.say("@ann invoke ldum medicine Kit +d8", 4, 4, 4)
    assert await table.statuses("Kit") == set()
    assert await spent(table) == ["Ldum Medicine"]


@shows("lampyr-sync")
@pytest.mark.parametrize(("at", "left"), [("near", {"Focused"}), ("medium", {"Panicked"})])
async def test_a_sync_stacks_its_boons_within_their_ranges(table, at, left):
    await fight(table, "lampyr sync", at=at)
    await table.say("@bob status +reeling +panicked")
    await table.say("@ann invoke lampyr sync", 4, 4, 4)
    assert await table.statuses("Kit") == left


@shows("lampyr-dazzle")
async def test_a_dazzle_blinds_a_crowd_and_forewarned_allies_have_a_die(table):
    await fight(table, "lampyr dazzle")
    dazzled = await table.say("@ann invoke lampyr dazzle Grix and Kit", 6, then=2)
    assert dazzled.sources("dodge", "Kit") == [("Speed", 8), ("forewarned", 8)]
    assert dazzled.sources("dodge", "Grix") == [("Speed", 8)]  # Vex is not Reeling until after.
    assert await table.statuses("Grix") == {"Reeling", "Blinded"}
    assert await table.statuses("Vex") == {"Reeling"}
    assert await spent(table) == []


@shows("lampyr-lure")
@pytest.mark.parametrize(("target", "dodge"), [("Kit", [12, 8]), ("Vex", [8])])
async def test_a_lure_hinders_attacks_on_anyone_else(table, target, dodge):
    await fight(table, "lampyr lure")
    await table.play("@ann invoke lampyr lure\n@hal next")
    attacked = await table.say(f"@hal as Grix attack {target} with punch", then=2)
    assert attacked.sides("dodge") == dodge


@shows("troop-leader")
async def test_a_troop_leaders_best_die_counts_those_who_take_heart(table):
    await fight(table, "troop leader")
    await table.say("@hal spawn 3 typical human laborer side Players")
    await table.say("@hal status Laborer 1-3 +panicked +reeling")
    await table.say("@ann invoke troop leader", 2)
    assert await table.statuses("Laborer 2") == {"Reeling"}
    assert await table.statuses("Laborer 3") == {"Reeling", "Panicked"}


@shows("true-leader")
async def test_a_true_leader_gives_focus_once_the_panic_is_gone(table):
    await fight(table, "true leader")
    await table.say("@bob status +panicked")
    await table.say("@ann rally Kit", 4, 4)
    assert await table.statuses("Kit") == {"Focused"}


@shows("comic-relief")
async def test_comic_relief_rallies_in_panic_but_not_in_terror(table):
    await fight(table, "comic relief")
    await table.play("@bob status +reeling\n@ann status +terrified")
    await table.refuse("@ann rally Kit")
    await table.say("@ann status -terrified +panicked")
    await table.say("@ann rally Kit", 4, 2)
    assert await table.statuses("Kit") == set()


@shows("polemologist-aide-de-camp")
async def test_advice_adds_to_tactics_for_the_round(table):
    await fight(table, "polemologist aide-de-camp")
    await table.say("@ann rally Kit", 4, 2)
    assert (await table.say("@bob roll tactics", then=2)).sides() == [8, 8]
    await next_round(table)
    assert (await table.say("@bob roll tactics", then=2)).sides() == [8]


@shows("cybernetic-body")
@pytest.mark.parametrize(("damage", "need", "left"), [(4, 2, 1), (5, 3, 0)])
async def test_a_restart_takes_spares_and_more_for_a_killed_machine(table, damage, need, left):
    await party(table, "cybernetic body")
    await table.say("@ann exhaust cybernetic body")
    await table.say(f"@ann damage flat {damage}", 2)
    assert await table.statuses("Vex") == {"Hurt", "Panicked", "Injured", "Unconscious"}
    await table.refuse("@bob fix Vex")
    await table.say("@bob char item add electrical spare parts")
    await table.say("@bob char item add mechanical spare parts")
    fixed = await table.say("@bob fix Vex +2d6", *[4] * need, then=2)
    assert f"{need} of {need}" in fixed.text
    assert "Unconscious" not in await table.statuses("Vex")
    assert len((await table.sheet("Kit"))["items"]) == left


@shows("metanoic-outfit")
async def test_a_living_outfit_tends_its_wearer(table):
    await fight(table, "metanoic outfit")
    await table.say("@ann status +hurt +panicked")
    assert (await table.say("@ann hide metanoic outfit", then=4)).sides() == [8, 8, 8]
    assert await table.statuses("Vex") == {"Hidden", "Reeling"}
    struck = await table.say("@ann damage flat 4", 2, 2, 2, 2, 2, 2, 10)
    assert struck.sides("soak") == [8, 6, 6]
    assert await table.statuses("Vex") & {"Dying", "Fatigued"} == {"Fatigued"}


async def test_an_insider_has_a_die_against_an_attack_that_uses_the_advice(table):
    insider = 'insider "Adrianna Institute of Polemology"'
    await fight(table, "polemologist aide-de-camp", gear=["cut pipe"], theirs=[insider])
    await table.say("@ann rally Kit", 4, 2)
    assert (await table.say("@bob attack Grix with punch", then=2)).sides("dodge") == [12, 8]
