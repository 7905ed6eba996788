"""A fight between Ann's Vex and the Host's Grix, for the scenes of the gifts that attack."""

import re

from bot.terminal import door
from tests.myriad.bare import bare


async def bout(table, *gifts, gear=(), foe=(), foe_gear=(), at="close", setup=""):
    """Vex has a die in Fighting only if `setup` gives one. Its commands are the Host's."""
    await table.play(f"@hal host\n@hal fight start {at}")
    await bare(table, "Vex", "ann", gifts=gifts, gear=gear)
    await bare(table, "Grix", gifts=foe, gear=foe_gear)
    await arrange(table, setup)


async def arrange(table, commands):
    for command in filter(None, commands.split("; ")):
        await table.say(f"@hal {command}")


async def with_a_turn(table, name):
    """Focus buys one action at any time."""
    await table.attempt(f"@hal done {name}")
    await table.say(f"@hal status {name} +focused")


async def strike(table, words="", *faces):
    """Vex attacks Grix. Unless `faces` say otherwise, it is one success, and nothing is soaked."""
    await with_a_turn(table, "Vex")
    return await table.say(f"@ann attack Grix {words}", *(faces or [5]), then=2)


async def struck(table, words="", *faces):
    """Grix attacks Vex, who is asked for a defence if there is a choice."""
    await with_a_turn(table, "Grix")
    return await table.say(f"@hal as Grix attack Vex {words}", *faces, then=2)


async def defend(table, defence, *faces, against=""):
    asked = await struck(table, against)
    return asked if asked.rolls else await table.say(f"@ann {defence}", *faces, then=2)


def dice_from(source, spoken, kind="attack", who=None):
    """The sizes of the dice that one source gave to a roll."""
    wanted = source.replace("-", " ").lower()
    dice = spoken.sources(kind, who)
    return [sides for name, sides in dice if name.replace("-", " ").lower() == wanted]


def tactics_in(spoken):
    return [sides for name, sides in spoken.sources("attack") if "tactics" in name.lower()]


def labels(spoken):
    """Without their odds."""
    choices = [choice for said in spoken.answer.said for choice in said.reply.choices]
    return [re.sub(r" \S+%$", "", choice.label) for choice in choices]


async def exhausted(table):
    return (await table.sheet("Vex"))["exhausted"]


async def suggested(table, line):
    """What autocomplete would put in place of the line's last word."""
    start = line.rindex(" ") - line.index(" ")
    return [each[start:].strip('"') for each in await table.tables.complete(door.request(line))]
