"""A small fight for gifts that are invoked: Vex and Kit against Grix, all at Close range."""

from tests.myriad.bare import bare


async def party(table, *gifts, gear=(), figures=""):
    await table.say("@hal host")
    await bare(table, "Vex", "ann", gifts=gifts, gear=gear, figures=figures)
    await bare(table, "Kit", "bob")


async def fight(table, *gifts, gear=(), figures="", theirs=(), at="close"):
    await table.say("@hal host")
    await table.say("@hal fight start")
    await bare(table, "Vex", "ann", gifts=gifts, gear=gear, figures=figures)
    await bare(table, "Kit", "bob")
    await bare(table, "Grix", gifts=theirs)
    await table.say(f"@hal range {at}")


async def spent(table, name="Vex"):
    return (await table.sheet(name))["exhausted"]


async def next_round(table, *faces):
    await table.say("@hal next", then=1)
    return await table.say("@hal next", *faces)
