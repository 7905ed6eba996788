"""Gifts that leave something behind: a zone of fire, a trap, a barrier or a plan."""

from tests.myriad.bare import bare
from tests.myriad.gifts.invokers import fight, next_round, party, spent
from tests.myriad.gifts.shows import shows

GUN, XEN = "Military Rifle", "Xenharmonic Pistol"


@shows("suppression-fire")
async def test_suppression_rolls_and_pays_for_each_target(table):
    await fight(table, "suppression fire", gear=[GUN], at="near")
    for name in ("Mog", "Nub"):
        await bare(table, name)
    fire = await table.say("@ann invoke suppression fire Grix Mog Nub", 8, then=2)
    assert [roll["kind"] for roll in fire.rolls].count("attack") == 2
    assert "No attack on Nub" in fire.text
    assert "concealment" not in fire.text
    assert not fire.choices
    assert await table.statuses("Vex") == {"Reeling"}
    assert await spent(table) == ["Suppression Fire"]


async def test_a_zone_is_under_fire_until_the_next_turn(table):
    await fight(table, "suppression fire", gear=[GUN], at="near")
    await table.refuse("@ann suppress Grix")
    await table.play("@ann invoke suppression fire\n@hal next")
    assert (await table.say("@ann suppress Grix", then=2)).roll("attack", "Vex")
    await table.say("@hal next", then=2)
    await table.refuse("@ann suppress Grix")


async def test_suppression_needs_a_firearm(table):
    await fight(table, "suppression fire", gear=["knife"])
    assert "Firearm" in (await table.refuse("@ann invoke suppression fire Grix")).text


async def trapped(table, *theirs):
    await fight(table, "cteniza trap", gear=["knife"], theirs=theirs, at="short")
    await table.say("@ann invoke cteniza trap with knife")


@shows("cteniza-trap")
async def test_a_trap_uses_up_its_weapon_and_goes_off_once(table):
    await trapped(table)
    assert not (await table.sheet("Vex"))["items"]
    assert "Grix is hit" in (await table.say("@hal as Grix trip", 8, then=2)).text
    await table.refuse("@hal as Grix trip")


async def test_two_successes_leave_a_trap_unsprung(table):
    await trapped(table, "danger sense", "sabotage", "insider Malmignatti")
    evaded = await table.say("@hal as Grix trip", 2, 2, then=5)
    assert evaded.sides("dodge").count(12) == 3
    assert "not set off" in evaded.text
    assert "goes off" in (await table.say("@hal as Grix trip", 8, then=2)).text


async def test_a_deft_disarming_saves_the_weapon(table):
    await trapped(table)
    await table.say("@bob disarm trap +d8", 8, 8, then=2)
    assert (await table.sheet("Kit"))["items"] == ["Knife"]
    await table.refuse("@hal as Grix trip")


async def test_one_success_only_breaks_a_trap(table):
    await trapped(table)
    assert "broken" in (await table.say("@bob disarm trap", 8, then=2)).text
    assert not (await table.sheet("Kit"))["items"]


async def briefed(table):
    """Kit shares a pool of two successes."""
    await party(table, "polemologist strategy")
    await table.say("@ann invoke polemologist strategy for Kit", 8, 8, then=2)
    await table.play("@hal fight start\n@ann join\n@bob join")


@shows("polemologist-strategy")
async def test_a_strategy_buys_boons_and_rallies_a_rival(table):
    await briefed(table)
    await bare(table, "Grix", gifts=["insider Adrianna Institute of Polemology"])
    await table.play("@hal status Kit Grix +reeling")
    await table.refuse("@hal as Grix strategy reeling")
    await table.refuse("@bob strategy focus")
    await table.say("@bob strategy focus reeling")
    assert await table.statuses("Kit") == {"Focused"}
    assert not await table.statuses("Grix")
    await table.refuse("@ann strategy focus")


async def test_a_strategy_is_for_the_start_of_a_turn_and_ends_with_its_recharge(table):
    await briefed(table)
    await table.say("@bob guard")
    await table.refuse("@bob strategy focus")
    await table.press("ann", await table.say("@hal chapter"), "Recharge")
    assert "no strategy pool" in (await table.refuse("@ann strategy focus")).text


async def test_a_strategy_can_be_taken_by_rote(table):
    await party(table, "polemologist strategy")
    assert "The pool has" in (await table.say("@ann invoke polemologist strategy Kit rote")).text


@shows("remanence-xen-barrier")
async def test_a_barrier_pushes_out_whoever_stands_there(table):
    await fight(table, "remanence xen-barrier", gear=[XEN], theirs=["insider Remanence"])
    raised = await table.say("@ann invoke remanence xen-barrier on Grix", 8, then=2)
    assert ("Insider", 12) in raised.sources("dodge")
    assert "Penetrating Damage 2" in raised.text
    assert "pushed 2 m" in raised.text


async def walled(table, *theirs):
    """Grix has a Xenharmonic weapon and the turn, and Kit is beside Vex's barrier."""
    await fight(table, "remanence xen-barrier", gear=[XEN], theirs=theirs, at="near")
    await table.play(f"""
        @hal as Grix char item add {XEN}
        @hal as Grix char item set {XEN} in hand
        @ann invoke remanence xen-barrier
        @bob shelter
        @hal next""")


async def test_a_barrier_gives_cover_and_invulnerability(table):
    await walled(table)
    shot = await table.say("@hal as Grix attack Kit", 8, then=2)
    assert ("barrier", 12) in shot.sources("dodge")
    assert "1 Invulnerability" in shot.text


async def test_a_barrier_ends_with_its_recharge(table):
    await walled(table)
    await table.say("@hal next")
    await table.refuse("@ann recharge remanence xen-barrier")
    assert "1 action left" in (await table.say("@ann recharge remanence xen-barrier anyway")).text
    await table.refuse("@bob shelter")


async def test_a_barrier_recharges_by_itself_after_the_fight(table):
    await walled(table)
    await table.say("@hal fight end")
    assert not await spent(table)


@shows("remanence-xen-blast")
async def test_an_aimed_blast_adds_damage_and_destroys_a_barrier(table):
    await walled(table, "remanence xen-blast")
    await table.refuse("@hal as Grix attack Kit remanence xen-blast")
    await table.play("@hal as Kit char gift add insider Remanence\n@hal as Grix aim Kit")
    shot = await table.say("@hal as Grix attack Kit remanence xen-blast", 8, then=2)
    assert shot.sources("dodge") == [("Speed", 8), ("Insider", 12)]
    assert "Damage 4" in shot.text
    assert await spent(table) == ["Remanence Xen-Barrier"]


async def test_a_blast_at_a_barrier_fails_only_on_a_botch(table):
    await walled(table, "remanence xen-blast")
    blast = "@hal as Grix invoke remanence xen-blast"
    assert "destroyed" not in (await table.say(blast, then=1)).text
    await next_round(table)
    await table.say("@hal as Grix refresh remanence xen-blast")
    assert "destroyed" in (await table.say(blast, then=2)).text


async def test_a_blast_adds_its_damage_only_where_it_is_aimed(table):
    await fight(table, "remanence xen-blast", "xenharmonic blast", gear=[XEN], at="medium")
    await bare(table, "Mog")
    await table.play("@hal range Grix Mog near\n@ann aim Grix")
    shot = await table.say(
        "@ann attack Grix remanence xen-blast xenharmonic blast splash", 8, then=2
    )
    assert "Damage 3 to Grix" in shot.text
    assert "Mog: 2 flat" in shot.text
