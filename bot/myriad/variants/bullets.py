"""Counted bullets. A gun with too few for a volley counts as empty, but for single shots."""

from msgspec.structs import replace

from bot.game.records import Draft
from bot.myriad.catalogue.gear import Weapon
from bot.myriad.sheet.items import Item
from bot.myriad.variants.settings import COUNTED_BULLETS, is_on


def with_bullets_spent(table: Draft, before: Item, after: Item, *, single: bool = False) -> Item:
    """Corrects what one use has left of a weapon that has a Capacity."""
    gear = before.gear
    if not (isinstance(gear, Weapon) and gear.capacity and is_on(table, COUNTED_BULLETS)):
        return replace(after, spent=0) if after.spent and not single else after
    left = max(0, before.bullets - (1 if single else gear.volley))
    fired = gear.uses if left < gear.volley else gear.uses - 1
    return replace(after, spent=gear.bullets - left, fired=fired)
