"""A Blast that catches the thrower's own side."""

from itertools import pairwise

A_SQUAD = """
    @hal host
    @hal fight start near
    @ann char new Vex human soldier
    @ann item add fragmentation grenade
    @bob char new Kit human soldier
    @ann join
    @bob join
    @bob equip magnum pistol
    @hal spawn 3 typical human outlaw
    @hal auto Vex Kit Outlaws dodge
    @hal auto Vex Kit claim never
"""
OUTLAWS = {"Outlaw 1", "Outlaw 2", "Outlaw 3"}


async def test_a_throw_gains_tactics_but_only_against_foes(table):
    await table.play(A_SQUAD)
    thrown = await table.say("@ann attack Outlaw 1 with fragmentation grenade anyway", then=2)
    assert "Outlaw 1–3" in thrown.text
    with_tactics = {
        dodge["who"]
        for attack, dodge in pairwise(thrown.rolls)
        if attack["kind"] == "attack" and any(d["source"] == "Tactics" for d in attack["dice"])
    }
    assert thrown.roll("dodge", "Vex")
    assert with_tactics == OUTLAWS


async def test_a_player_is_asked_before_a_blast_catches_their_own_side(table):
    await table.play(A_SQUAD)
    asked = await table.refuse("@ann attack Outlaw 1 with fragmentation grenade # fire in the hole")
    assert "would also catch Vex and Kit, on your own side" in asked.text
    thrown = await table.press("ann", asked, "Go ahead", then=2)
    assert thrown.roll("dodge", "Kit")
    assert "fire in the hole" in thrown.text


async def test_a_friend_who_is_named_is_no_accident(table):
    await table.play(A_SQUAD)
    asked = await table.refuse("@ann attack Outlaw 1 and Kit with fragmentation grenade")
    assert "would also catch Vex, on" in asked.text


async def test_a_blast_that_catches_only_foes_needs_no_answer(table):
    await table.play(A_SQUAD.replace("start near", "start short"))
    thrown = await table.say("@ann attack Outlaws with fragmentation grenade", then=2)
    assert {roll["who"] for roll in thrown.rolls if roll["kind"] == "dodge"} <= OUTLAWS
    assert "Outlaw 1–3" in thrown.text


async def test_asking_the_odds_catches_nobody(table):
    await table.play(A_SQUAD)
    odds = await table.say("@ann odds attack Outlaw 1 with fragmentation grenade")
    assert "to hit" in odds.text


async def test_a_second_throw_asks_too(table):
    await table.play(A_SQUAD)
    await table.play("""
        @hal define weapon Popper: Strike Short, Body Athletics, Blast Near, flat 1, Thrown
        @ann gift add second throw
        @ann item add knife
        @hal as Vex char item add popper
    """)
    await table.say("@ann attack Outlaw 1 with knife", then=2)
    asked = await table.refuse("@ann sweep Outlaw 2 with popper")
    assert (await table.press("ann", asked, "Go ahead", then=2)).roll("dodge", "Kit")


async def test_setting_off_an_explosive_asks_too(table):
    await table.play(f"{A_SQUAD}@ann char item mod radio detonator to fragmentation grenade")
    await table.say("@ann attack Outlaw 1 with fragmentation grenade", then=4)
    assert "Vex and Kit" in (await table.refuse("@bob detonate")).text
    assert (await table.say("@bob detonate anyway", then=2)).roll("dodge", "Vex")
