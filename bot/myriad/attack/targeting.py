"""Whom an attack is against: one target, two, a Group, or everyone in a Blast."""

from collections.abc import Sequence

from bot.game.reply import Refusal
from bot.myriad.attack.aftermath import within
from bot.myriad.attack.orders import AttackLine, Extra
from bot.myriad.attack.state import Clash, Side
from bot.myriad.catalogue.gear import Quirk
from bot.myriad.fight.state import distance
from bot.myriad.fight.turns import in_the_fight
from bot.myriad.scene import Scene
from bot.myriad.sheet.sheet import Sheet
from bot.myriad.terms import Range

LARGEST_GROUP = 12


def clashes_of(
    scene: Scene, sheet: Sheet, sides: Sequence[Side], line: AttackLine
) -> tuple[Clash, ...]:
    targets, aim = line.distinct_targets, in_the_fight(scene.table, sheet).aim
    if len(sides) > 1 and len(targets) > len(sides):
        raise Refusal("Two weapons attack at most two targets.")
    shares = [targets[:1], targets[-1:]] if len(sides) > 1 else [targets]
    return tuple(
        Clash(
            side,
            Side(other, scene.sheet(other).name),
            at=line.at if other != sheet.id else None,
            aimed=other == aim,
            cornered=Extra.CORNERED in line.extras,
            from_centre=band,
        )
        for side, named in zip(sides, shares, strict=True)
        for other, band in caught(scene, sheet, side, named).items()
    )


def caught(scene: Scene, sheet: Sheet, side: Side, named: list[Sheet]) -> dict[int, Range | None]:
    """Each with their range from the centre, if the attack has one."""
    assert side.weapon
    effect = side.weapon.effect
    if effect.blast:
        centre = sheet if effect.from_attacker else named[0]
        bands = {each.id: Range.CLOSE if each.id == centre.id else effect.blast for each in named}
        return {**bands, **dict(within(scene.table, centre.id, effect.blast))}
    if Quirk.GROUP in side.weapon.quirks:
        _check_group(scene, sheet, named)
    elif len(named) > 1:
        hint = "A Sweep is offered after each hit." if effect.sweep else ""
        raise Refusal(f"{side.arm} attacks one target at a time. {hint}".strip())
    return dict.fromkeys(each.id for each in named)


def _check_group(scene: Scene, sheet: Sheet, group: list[Sheet]) -> None:
    if len(group) > LARGEST_GROUP:
        raise Refusal(f"A Group has at most {LARGEST_GROUP} members.")
    for member in group if len(group) > 1 else ():
        others = (each for each in group if each is not member)
        if all(distance(scene.table, member.id, each.id) > Range.NEAR for each in others):
            scene.forbid(
                sheet, f"can attack only a Group, and {member.name} is Near none of the rest."
            )
