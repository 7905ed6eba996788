"""Gaining, losing, wearing and holding things."""

from collections.abc import Mapping

from msgspec.structs import replace

from bot.game.markup import bold
from bot.game.reply import Refusal
from bot.myriad.catalogue.books import GEAR
from bot.myriad.catalogue.gear import AnyGear, Goods, Hands, Label, Outfit, Weapon
from bot.myriad.catalogue.powers import Figure
from bot.myriad.sheet.items import IN_HAND, Item, Where
from bot.myriad.sheet.parts import Arm
from bot.myriad.sheet.sheet import Sheet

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


def gain_fitted(sheet: Sheet, gear: AnyGear, fitted: Mapping[str, tuple[str, ...]]) -> Sheet:
    """Gear from a gift, with the modifications and on the mount that the gift gives it."""
    host = next((i for i in reversed(sheet.items) if gear.id in fitted.get(i.id, ())), None)
    sheet = gain(sheet, gear)
    if host:
        return with_item(sheet, replace(sheet.items[-1], where=Where.FITTED, mount=host.name))
    mods = tuple(key for key in fitted.get(gear.id, ()) if isinstance(GEAR[key], Goods))
    return with_item(sheet, replace(sheet.items[-1], mods=mods)) if mods else sheet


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
    if Label.EXOSKELETON in item.gear.labels:
        gifts = (
            replace(owned, exhausted=owned.id in item.strained) if owned.gift.in_the_suit else owned
            for owned in sheet.gifts
        )
        sheet = replace(sheet, gifts=tuple(gifts))
    return with_item(sheet, replace(item, where=Where.WORN))


def in_hand(sheet: Sheet) -> list[Item]:
    return [item for item in sheet.items if item.where in IN_HAND]


def _gripped(sheet: Sheet) -> list[Item]:
    """An implant that is ready fills no hand."""
    return [item for item in in_hand(sheet) if item.name not in sheet.implants]


def _hands_for(item: Item) -> Hands:
    return item.gear.hands if isinstance(item.gear, Weapon) else Hands.OFF


def _lost_hands(sheet: Sheet) -> int:
    """A two-handed implant takes the place of one."""
    return sum(_hands_for(i) is Hands.TWO for i in sheet.items if i.name in sheet.implants)


def free_hands(sheet: Sheet) -> int:
    used = sum(2 if item.where is Where.BOTH_HANDS else 1 for item in _gripped(sheet))
    free = 2 + sheet.figure(Figure.HANDS) - used
    return max(0, free - _lost_hands(sheet)) if free > 0 else free


def can_hold(sheet: Sheet, item: Item) -> bool:
    needed = 2 if _hands_for(item) is Hands.TWO else 1
    hands = 2 + sheet.figure(Figure.HANDS) - _lost_hands(sheet)
    return item.name in sheet.implants or needed <= hands


def put_away(sheet: Sheet, items: list[Item]) -> Sheet:
    for item in items:
        sheet = with_item(sheet, replace(item, where=Where.CARRIED))
    return sheet


def within_grasp(sheet: Sheet) -> Sheet:
    """Without whatever was held by a hand that has been lost."""
    while free_hands(sheet) < 0 and in_hand(sheet):
        last = min(reversed(in_hand(sheet)), key=lambda item: item.where is not Where.OFF_HAND)
        sheet = put_away(sheet, [last])
    return sheet


def hold(sheet: Sheet, item: Item, *, off_hand: bool = False) -> Sheet:
    """Take a weapon in hand, putting away whatever is in its way."""
    if item.name in sheet.implants:
        return with_item(sheet, replace(item, where=Where.GOOD_HAND))
    if not can_hold(sheet, item):
        raise Refusal(f"{bold(sheet.name)} has too few hands to hold that.")
    sheet, needs = put_away(sheet, [item]), _hands_for(item)
    good = [each for each in _gripped(sheet) if each.where is Where.GOOD_HAND]
    if needs is Hands.GOOD and not off_hand:
        sheet, good = put_away(sheet, good), []
    while free_hands(sheet) < (2 if needs is Hands.TWO else 1):
        sheet = put_away(
            sheet, [min(_gripped(sheet), key=lambda each: each.where is Where.GOOD_HAND)]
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
        and can_hold(sheet, arm.item)
        and (arm.item.where in IN_HAND or (arm.item.where is Where.CARRIED and _is_sidearm(arm)))
    ]
    return max(ready, key=merit, default=None)


def _is_sidearm(arm: Arm) -> bool:
    broken = arm.item is not None and arm.item.broken
    return not (broken or arm.weapon.launcher or Label.AMMO in arm.weapon.labels)
