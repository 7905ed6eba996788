"""Ann's Vex, who has the gifts, against the Host's Grix, whose Prod rolls 3d8.

Scripted faces come in the order attack, defence, Soak. Bare, a dodge and a Soak are one d8 each.
"""

import re

from tests.myriad.bare import bare

HURT = {"Reeling", "Hurt"}
PANICKED = HURT | {"Panicked"}
INJURED = PANICKED | {"Injured"}
ONE_SUCCESS = (8, 2, 2)
"""Grix's dice, against a defence of 2s."""


async def spar(table, *gifts, prod="Damage flat 3", at="near", gear=(), figures=""):
    await table.play(f"@hal host\n@hal fight start {at}")
    await table.say(f"@hal define weapon Prod: Strike Long, Body Speed Mind, {prod}")
    await bare(table, "Vex", "ann", gifts=gifts, gear=gear, figures=figures)
    await bare(table, "Grix", gear=["Prod"])


async def acts(table, line, *faces, then=2):
    """One action out of turn, bought with Focus, such as "Grix attack Vex"."""
    name = line.split()[0]
    await table.attempt(f"@hal done {name}")
    await table.say(f"@hal status {name} -reeling -panicked")
    await table.say(f"@hal status {name} +focused")
    return await table.say(f"@hal as {line}", *faces, then=then)


async def prodded(table, *faces, then=2):
    """Grix attacks Vex, and unless other faces are given hits with one success."""
    return await acts(table, "Grix attack Vex", *(faces or ONE_SUCCESS), then=then)


async def spent(table, name="Vex"):
    return (await table.sheet(name))["exhausted"]


async def held(table):
    return (await table.say("@hal tracker")).data["combatants"]["Vex"]["in_hand"]


def dealt(said, victim="Vex"):
    """The damage before Soak."""
    return int(re.search(rf"Damage (-?\d+) to {victim}", said.text)[1])
