"""Every creature gets through a seeded fight."""

import random

import pytest

from bot.myriad.catalogue.books import BLOCKS, RANKS, TEMPLATES

CLASSES = [*RANKS]
CREATURES = [block.name for block in BLOCKS.values()]
CREATURES += [
    f"{CLASSES[at % 4]} {kind.name} template" for at, kind in enumerate(TEMPLATES.values())
]
FRESH = "-reeling -panicked -terrified -dead -dying -overkilled -unconscious -confused -down"


async def test_all_36_templates_spawn_at_every_class(table):
    await table.say("@hal host")
    assert len(TEMPLATES) == 36
    for kind in TEMPLATES.values():
        for rank, die in zip(CLASSES, (6, 8, 10, 12), strict=True):
            await table.say(f"@hal spawn {rank} {kind.name} template named Beast")
            assert set((await table.sheet("Beast"))["traits"].values()) == {die}
            await table.say("@hal undo")


@pytest.mark.parametrize("creature", CREATURES)
async def test_a_creature_attacks_defends_and_is_looted(table, creature):
    dice, rolls = random.Random(creature), set()

    async def say(line, *, must=True):
        speak = table.say if must else table.attempt
        spoken = await speak(f"@hal {line}", then=lambda sides: dice.randint(1, sides))
        rolls.update((roll["kind"], roll["who"]) for roll in spoken.rolls)

    for line in ("host", "fight start close", f"spawn {creature} named Beast"):
        await say(line)
    await say("spawn elite human mercenary named Vex side Players")
    await table.say("@hal initiative ready", then=4)
    for defence in ("dodge", "counter"):
        await say(f"as Beast auto {defence}")
        for attacker, target in (("Vex", "Beast"), ("Beast", "Vex")):
            await say(f"as {attacker} attack {target}", must=False)
            await say(f"status everyone {FRESH}")
            await say("next")
    await say("fight end")
    await say("status Beast -overkilled +dead")
    await say("as Vex loot Beast")
    assert {("attack", "Beast"), ("attack", "Vex")} <= rolls
    assert rolls & {("dodge", "Beast"), ("counter", "Beast")}
