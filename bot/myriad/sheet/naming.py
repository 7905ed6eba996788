"""Reading the name of something on a sheet."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from bot.game.call import Call
from bot.game.cast import from_the_sheet
from bot.game.crowd import plural
from bot.game.markup import bold
from bot.game.names import Names
from bot.game.reader import Reader
from bot.game.reply import Refusal
from bot.myriad.catalogue.books import GEAR_NAMES, GIFT_NAMES
from bot.myriad.gifts.charges import owned_names
from bot.myriad.sheet.items import IN_HAND, Item
from bot.myriad.sheet.parts import Arm
from bot.myriad.sheet.sheet import CAST, Sheet


def _readiness(arm: Arm) -> tuple[bool, bool, int]:
    item = arm.item
    return (not item.fault, item.where in IN_HAND, -item.copy) if item else (True, True, 0)


def arm_names(sheet: Sheet) -> Names[Arm]:
    """A weapon's bare name means the readiest of its copies."""
    readiest = {arm.weapon.name: arm for arm in sorted(sheet.arms, key=_readiness)}
    aliases = [(f"{arm.weapon.name} {arm.item.copy}", arm) for arm in sheet.arms if arm.item]
    aliases += [(alias, arm) for arm in readiest.values() for alias in arm.weapon.aliases]
    return Names(readiest.items(), aliases)


def take_arm(words: Reader, sheet: Sheet) -> Arm:
    names = arm_names(sheet)
    with from_the_sheet(sheet):
        _refuse_if_lacking(words, sheet, names, GEAR_NAMES)
        return words.take(f"a weapon of {sheet.name}'s", names)


def _refuse_if_lacking(
    words: Reader, sheet: Sheet, own: Names[object], book: Names[object]
) -> None:
    """Pass over `my`, and refuse a name from the book that is not on the sheet."""
    if not words.peek(own):
        words.keyword("my")
    if not words.peek(own) and words.exactly(book) is not None:
        raise Refusal(
            f"{bold(sheet.name)} has no {words.text(words.span)} to use here.", words.span
        )


def item_names(items: Iterable[Item]) -> Names[Item]:
    items = list(items)
    aliases = [
        (alias, item)
        for item in reversed(items)
        for alias in (item.gear.name, plural(item.gear.name), *item.gear.aliases)
    ]
    aliases += [(f"{item.gear.name} {item.copy}", item) for item in items]
    return Names(((item.name, item) for item in items), aliases)


def take_item(words: Reader, sheet: Sheet) -> Item:
    names = item_names(sheet.items)
    with from_the_sheet(sheet):
        _refuse_if_lacking(words, sheet, names, GEAR_NAMES)
        return words.take(f"an item of {sheet.name}'s", names)


def some_of(sheet: Sheet, item: Item, count: int) -> list[Item]:
    """Up to this many of an item, going on to its other copies. Each counts the part taken."""
    copies = [each for each in sheet.items if each.base == item.base and each.name != item.name]
    taken = []
    for each in [item, *(copy for copy in copies if not copy.mount)]:
        if count > 0:
            taken.append(replace(each, count=min(count, each.count)))
        count -= each.count
    return taken


def take_gift(words: Reader, sheet: Sheet) -> Sequence[int]:
    """The places on the sheet of every copy."""
    names = owned_names(sheet)
    with from_the_sheet(sheet):
        _refuse_if_lacking(words, sheet, names, GIFT_NAMES)
        return words.take(f"a gift of {sheet.name}'s", names)


def item_words(call: Call) -> list[str]:
    """For autocomplete."""
    return [item.name for item in CAST.actor(call).items]


def gift_words(call: Call) -> list[str]:
    """For autocomplete."""
    return [owned.name for owned in CAST.actor(call).gifts]
