"""Gaining, losing, wearing and holding things."""

from msgspec.structs import replace

from bot.game.reply import Refusal
from bot.myriad.catalogue.books import GEAR
from bot.myriad.catalogue.gear import AnyGear, Goods, Hands, Label, Outfit, Weapon
from bot.myriad.catalogue.powers import Figure
from bot.myriad.sheet.items import IN_HAND, Item, Where
from bot.myriad.sheet.sheet import Arm, Sheet

MOST_ITEMS = 100
LARGEST_STACK = 9999


def sundry(name: str) -> Goods:
    return Goods(id="", name=name)


def with_item(sheet: Sheet, item: Item) -> Sheet:
    """Put back an item whose condition has changed. At a count of 0 it goes, attachments too."""
    items = [item if each.name == item.name else each for each in sheet.items]
    kept = (each for each in items if each.count and (item.count or each.mount != item.name))
    return replace(sheet, items=tuple(kept))


def gain(sheet: Sheet, gear: AnyGear, count: int = 1, *, unpaid: bool = False) -> Sheet:
    item = Item(gear.id, unpaid=unpaid) if GEAR.get(gear.id) == gear else Item(own=gear)
    if stacks(gear):
        return receive(sheet, replace(item, count=count))
    for _ in range(count):
        sheet = receive_whole(sheet, item)
    return sheet


def receive_whole(sheet: Sheet, item: Item) -> Sheet:
    """A new custom weapon has its attachment already fitted."""
    sheet, gear = receive(sheet, item), item.gear
    if not (isinstance(gear, Weapon) and gear.comes_with):
        return sheet
    part, *mods = gear.comes_with
    fitted = Item(part, where=Where.FITTED, mount=sheet.items[-1].name, mods=tuple(mods))
    return receive(sheet, fitted)


def made_good(sheet: Sheet, key: str) -> Sheet:
    """Load-Out gear that was sold has been replaced in play."""
    return replace(sheet, sold=tuple(each for each in sheet.sold if each != key))


def lose(sheet: Sheet, some: Item) -> Sheet:
    """Without as many of an item as `some` counts."""
    had = sheet.item(some.name)
    return with_item(sheet, replace(had, count=had.count - some.count)) if had else sheet


def stacks(gear: AnyGear) -> bool:
    return not gear.supply if isinstance(gear, Goods) else Label.AMMO in gear.labels


def attachments(sheet: Sheet, item: Item) -> list[Item]:
    return [each for each in sheet.items if each.mount == item.name]


def hand_over(giver: Sheet, taker: Sheet, item: Item, count: int) -> tuple[Sheet, Sheet]:
    """Move some of an item from one sheet to another, in its condition and with its attachments."""
    moved = replace(item, count=count, where=Where.CARRIED, mount="", unpaid=False)
    taker = receive(made_good(taker, item.id), moved)
    mount = taker.items[-1].name
    for part in attachments(giver, item):
        taker = receive(taker, replace(part, mount=mount, unpaid=False))
    return lose(giver, replace(item, count=count)), taker


def receive(sheet: Sheet, item: Item) -> Sheet:
    """Consumables stack. Anything else keeps its own condition, and is numbered."""
    gear = item.gear
    if stacks(gear) and not item.broken:
        for stack in sheet.items:
            if (stack.gear, stack.defective, stack.broken) == (gear, item.defective, False):
                if stack.count + item.count > LARGEST_STACK:
                    raise Refusal(f"A character can have at most {LARGEST_STACK:,} of one thing.")
                return with_item(sheet, replace(stack, count=stack.count + item.count))
    if len(sheet.items) >= MOST_ITEMS:
        raise Refusal(f"A character can have at most {MOST_ITEMS} items.")
    taken = {each.name.casefold() for each in sheet.items}
    item = replace(item, copy=1)
    while item.name.casefold() in taken:
        item = replace(item, copy=item.copy + 1)
    if isinstance(gear, Outfit) and item.where is Where.CARRIED and not item.broken:
        item = replace(item, where=Where.STORED if sheet.worn else Where.WORN)
    return replace(sheet, items=(*sheet.items, item))


def wear(sheet: Sheet, item: Item) -> Sheet:
    if sheet.worn:
        sheet = with_item(sheet, replace(sheet.worn, where=Where.STORED))
    return with_item(sheet, replace(item, where=Where.WORN))


def in_hand(sheet: Sheet) -> list[Item]:
    return [item for item in sheet.items if item.where in IN_HAND]


def free_hands(sheet: Sheet) -> int:
    used = sum(2 if item.where is Where.BOTH_HANDS else 1 for item in in_hand(sheet))
    return 2 + sheet.figure(Figure.HANDS) - used


def put_away(sheet: Sheet, items: list[Item]) -> Sheet:
    for item in items:
        sheet = with_item(sheet, replace(item, where=Where.CARRIED))
    return sheet


def hold(sheet: Sheet, item: Item, *, off_hand: bool = False) -> Sheet:
    """Take a weapon in hand, putting away whatever is in its way."""
    sheet = put_away(sheet, [item])
    needs = item.gear.hands if isinstance(item.gear, Weapon) else Hands.OFF
    good = [each for each in in_hand(sheet) if each.where is Where.GOOD_HAND]
    if needs is Hands.GOOD and not off_hand:
        sheet, good = put_away(sheet, good), []
    while free_hands(sheet) < (2 if needs is Hands.TWO else 1):
        sheet = put_away(
            sheet, [min(in_hand(sheet), key=lambda each: each.where is Where.GOOD_HAND)]
        )
    last_hand = free_hands(sheet) == 1 and not good and not off_hand
    if needs is Hands.TWO:
        return with_item(sheet, replace(item, where=Where.BOTH_HANDS))
    in_good_hand = last_hand or (needs is Hands.GOOD and not off_hand)
    return with_item(
        sheet, replace(item, where=Where.GOOD_HAND if in_good_hand else Where.OFF_HAND)
    )


def main_weapon(sheet: Sheet) -> Arm | None:
    """The weapon in hand, or else the best one that is ready to draw."""

    def merit(arm: Arm) -> tuple[bool, bool, int]:
        assert arm.item
        pool = sum(die.sides for name in arm.weapon.dice for die in sheet.dice[name])
        worth = pool + 2 * (arm.weapon.effect.damage or 0) + 4 * len(arm.weapon.strike.penalty[:1])
        return arm.item.where in IN_HAND, not arm.weapon.cover, worth

    ready = [
        arm
        for arm in sheet.arms
        if arm.item
        and (arm.item.where in IN_HAND or (arm.item.where is Where.CARRIED and _is_sidearm(arm)))
    ]
    return max(ready, key=merit, default=None)


def _is_sidearm(arm: Arm) -> bool:
    broken = arm.item is not None and arm.item.broken
    return not (broken or arm.weapon.launcher or Label.AMMO in arm.weapon.labels)
