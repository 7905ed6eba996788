"""What a creature leaves: its Loot row."""

from bot.dice.die import Die, Roll
from bot.myriad.catalogue.books import GEAR
from bot.myriad.catalogue.origins import Creature
from bot.myriad.rolls.result import shown
from bot.myriad.scene import Scene
from bot.myriad.sheet.belongings import gain, sundry
from bot.myriad.sheet.items import Item
from bot.myriad.sheet.sheet import Sheet


def with_spoils(scene: Scene, body: Sheet) -> Sheet:
    """A body with its Loot laid out, the first time that it is searched."""
    kind = body.kind
    if body.looted or not isinstance(kind, Creature):
        return body
    for loot in (each for each in kind.loot if each.item not in kind.gear):
        gear, count = GEAR[loot.item] if loot.item else sundry(loot.name), loot.count
        if loot.die:
            faces = scene.cup.roll([Die(loot.die, gear.name)])
            count = faces[0].face
            scene.rolls.append(Roll("sum", body.name, faces, total=count))
            scene.say(f"{body.name}: {shown(faces, 12)}")
        body = gain(body, gear, count)
    return body


def can_be_salvaged(body: Sheet, item: Item) -> bool:
    """A weapon that is built into a creature comes off only if its Loot row says so."""
    kind = body.kind
    if not isinstance(kind, Creature) or item.id not in kind.gear:
        return True
    return any(loot.item == item.id for loot in kind.loot)
