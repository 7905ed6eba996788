"""Looking at a fight, and moving it along."""


async def tracked(table, name=None, by="hal"):
    data = (await table.say(f"@{by} tracker")).data
    return data["combatants"][name] if name else data


async def up(table):
    data = await tracked(table)
    return data["round"], data["side"]


async def exhausted(table, name="Vex"):
    return (await tracked(table, name))["exhausted"]


async def next_round(table):
    await table.say("@hal next", then=2)
    await table.say("@hal next", then=2)


async def range_between(table, one, other):
    lines = (await table.say(f"@hal range {one}")).text.splitlines()[1:]
    return next(line.partition(":")[0] for line in lines if other in line)


async def spend_gifts(table, *gifts):
    """Vex gains these gifts, exhausted."""
    for gift in gifts:
        await table.say(f"@ann char gift add {gift}")
        await table.say(f"@ann exhaust {gift}")


async def is_charged(table, gift):
    """Whether Vex's gift is charged, outside a fight."""
    await table.play("@hal fight start\n@ann join")
    charged = gift not in await exhausted(table)
    await table.say("@hal fight end")
    return charged
