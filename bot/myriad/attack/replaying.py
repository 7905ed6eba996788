"""A clash that is played again from the start, without the gifts that were spent on it."""

from msgspec.structs import replace

from bot.myriad.attack.pools import situation_of
from bot.myriad.attack.run import Run
from bot.myriad.attack.sides import modifiers, side_of
from bot.myriad.attack.state import Side


def afresh(run: Run, side: Side) -> Side:
    """With no dice rolled, and only those of its declared gifts that did not exhaust."""
    sheet, situation = run.scene.sheet(side.character), situation_of(run.table, run.clash, side)
    spent = {owned.id for owned in sheet.gifts if any(p.exhausts for p in owned.gift.powers)}
    again = replace(side, declared=side.declared - spent, faces=(), lucky=None, passed=False)
    without = replace(situation, declared=again.declared)
    arm = sheet.arm(side.arm)
    if arm is None or side.grenade or modifiers(sheet, without) == modifiers(sheet, situation):
        return again
    plain = side_of(sheet, arm, replace(without, weapon=arm.weapon))
    return replace(again, weapon=plain.weapon, effect=plain.effect)
