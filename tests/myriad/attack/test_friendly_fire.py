"""A Blast that catches the thrower's own side."""

from itertools import pairwise


async def test_tactics_counts_only_against_foes(table):
    await table.play("""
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
    """)
    thrown = await table.say("@ann attack Outlaw 1 with fragmentation grenade", then=2)
    assert "Outlaw 1–3" in thrown.text
    with_tactics = {
        dodge["who"]
        for attack, dodge in pairwise(thrown.rolls)
        if attack["kind"] == "attack" and any(d["source"] == "Tactics" for d in attack["dice"])
    }
    assert thrown.roll("dodge", "Vex")
    assert with_tactics == {"Outlaw 1", "Outlaw 2", "Outlaw 3"}
