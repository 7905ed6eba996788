"""Somebody who is caught in their own Blast claims only as its defender."""


async def test_dodging_your_own_blast_leaves_no_claim_that_cannot_be_passed(table):
    await table.play("""
        @hal host
        @ann char new Vex human soldier
        @ann item add glue grenade
        @hal fight start close
        @ann join
        @bob char new Mog human laborer
        @bob join
        @cat char new Kess human soldier
        @cat gift add bodyguard
        @cat join
        @ann auto dodge
    """)
    await table.say("@hal initiative ready", then=4)
    line = "@hal allow as Vex attack Mog with glue grenade at close"
    await table.say(line)  # Kess is asked whether to step in, so no dice are rolled yet.
    await table.say("@hal status Mog +dead")
    await table.say("@cat pass")
    await table.say("@cat pass", 3, 3, 3, then=12)
    for _ in range(6):
        await table.attempt("@hal pass", then=12)
    assert "claim" not in (await table.say("@hal waiting")).text
