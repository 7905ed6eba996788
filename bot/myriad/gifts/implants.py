"""Weapons that a gift has built into the body. The gift's choice names the weapon."""

from bot.myriad.catalogue.turn_powers import Implant
from bot.myriad.sheet.items import Item
from bot.myriad.sheet.sheet import OwnedGift, Sheet


def implant_of(sheet: Sheet, item: Item) -> OwnedGift | None:
    for at, _ in sheet.powers(Implant):
        names = (item.name, *(item.base.aliases if item.copy == 1 else ()))
        if sheet.gifts[at].choice.casefold() in map(str.casefold, names):
            return sheet.gifts[at]
    return None


def is_broken_implant(sheet: Sheet, item: Item) -> bool:
    implant = implant_of(sheet, item)
    return implant is not None and implant.exhausted
