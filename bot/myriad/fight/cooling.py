"""The Cool-down roll."""

from msgspec.structs import replace

from bot.dice.die import Die, Roll
from bot.game.markup import bold
from bot.myriad.catalogue.gear import Weapon
from bot.myriad.fight.sight import in_view
from bot.myriad.gifts.situation import Situation
from bot.myriad.rolls.pool import resized_by_gifts
from bot.myriad.rolls.result import against_target, shown
from bot.myriad.scene import Scene
from bot.myriad.sheet.belongings import with_item
from bot.myriad.sheet.items import Item
from bot.myriad.sheet.sheet import Sheet
from bot.myriad.terms import USUAL_TARGET, Purpose, Role

_POLARIZER = Die(6, "Polarizer", Role.COOL_DOWN)


def cool_down(scene: Scene, sheet: Sheet, item: Item) -> None:
    """Any success lowers the heat by exactly one step."""
    sheet, gear = scene.fresh(sheet), item.gear
    dice = [Die(sides, item.name, Role.COOL_DOWN) for sides in gear.cool_down]
    dice += [_POLARIZER] if item.polarized else []
    weapon = gear if isinstance(gear, Weapon) else None
    situation = Situation(Purpose.COOL_DOWN, weapon=weapon, item=item)
    faces = scene.cup.roll(resized_by_gifts(sheet, situation, dice))
    result = against_target(faces, USUAL_TARGET)
    heat = item.heat.cooler if result.won else item.heat
    scene.put(with_item(sheet, replace(item, heat=heat, polarized=False)))
    if sheet.hosted and not in_view(item):
        return
    scene.rolls.append(Roll("cool-down", sheet.name, faces, *result))
    verb = "is now" if result.won else "stays"
    rolled = shown(faces, USUAL_TARGET).replace(f"{item.name} ", "")
    scene.say(f"{sheet.name}'s {item.name} {verb} {bold(heat)} ({rolled})")
