"""The weapon that an invoked gift is used with."""

from collections.abc import Sequence

from bot.game.cast import from_the_sheet
from bot.game.markup import bold, listed
from bot.game.reply import Refusal
from bot.myriad.attack.arms import fault, is_ready
from bot.myriad.catalogue.powers import Power
from bot.myriad.fight.turns import in_the_fight
from bot.myriad.scene import Scene
from bot.myriad.sheet.parts import Arm
from bot.myriad.sheet.sheet import Sheet


def wielded(scene: Scene, sheet: Sheet, power: Power, named: Sequence[Arm]) -> Arm:
    """The one that is named, or else one in hand, of a kind that the power asks for."""
    assert power.when
    labels, table = power.when.weapon, scene.table
    fit = [
        arm
        for arm in named or sheet.arms
        if arm.weapon.labels & labels and is_ready(table, sheet, arm) and not arm.weapon.launcher
    ]
    if not fit:
        kinds = listed(sorted(label.label for label in labels), "or")
        with from_the_sheet(sheet):
            raise Refusal(f"{bold(sheet.name)} needs a {kinds} weapon in hand for that.")
    if state := fault(table, sheet, fit[0], 0):
        scene.forbid(sheet, f"'s {fit[0].name} {state}.")
    return fit[0]


def check_targets(scene: Scene, sheet: Sheet, targets: Sequence[Sheet]) -> None:
    for each in (sheet, *targets):
        in_the_fight(scene.table, each)
    if any(each.id == sheet.id for each in targets):
        raise Refusal(f"{bold(sheet.name)} cannot attack themselves.")
