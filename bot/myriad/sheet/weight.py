"""What things weigh, and which are Burdens."""

from bot.myriad.catalogue.gear import Goods, Hands, Label, Weapon
from bot.myriad.sheet.items import Item

_KILOS = {Hands.NONE: 0, Hands.OFF: 1, Hands.GOOD: 2, Hands.TWO: 4}


def burdens_of(item: Item) -> int:
    gear = item.gear
    if isinstance(gear, Goods) and (gear.burdens or gear.free_up_to):
        return gear.burdens * item.count or int(item.count > gear.free_up_to)
    return item.count * (Label.BURDEN in gear.labels)


def kilos(item: Item) -> float:
    """A Burden is counted as one, and adds no weight besides. Nor does an attachment."""
    gear = item.gear
    if Label.BURDEN in gear.labels or (item.mount and Label.MODIFICATION in gear.labels):
        return 0
    if isinstance(gear, Goods):
        return gear.kilos * item.count
    each = _KILOS[gear.hands] if isinstance(gear, Weapon) else 4
    return each * item.count / (2 if gear.labels & {Label.CONCEALABLE, Label.GRENADE} else 1)
