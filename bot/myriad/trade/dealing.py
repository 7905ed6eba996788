"""Buying, selling, bartering and giving."""

from decimal import Decimal

from msgspec.structs import replace

from bot.game.call import Call
from bot.game.command import Commands
from bot.game.markup import bold, code
from bot.game.reader import Missing, Reader
from bot.game.reply import Privacy, Refusal, Reply
from bot.myriad.catalogue.books import GEAR_NAMES
from bot.myriad.catalogue.notation import money_text
from bot.myriad.characters.editing import recorded
from bot.myriad.characters.inventory import read_count
from bot.myriad.fight.state import distance
from bot.myriad.scene import Scene, everyone
from bot.myriad.sheet.belongings import gain, hand_over, with_item
from bot.myriad.sheet.items import Item
from bot.myriad.sheet.ledger import noted
from bot.myriad.sheet.naming import item_names, item_words, take_item
from bot.myriad.sheet.sheet import CAST, Sheet
from bot.myriad.terms import Range
from bot.myriad.trade.money import (
    asking_price,
    paid,
    read_amount,
    share_of_a_barter,
    share_of_a_sale,
    take_amount,
    worth,
)
from grammar.words import Sign

commands: Commands[Call] = Commands("Trade")


def gear_words(call: Call) -> list[str]:
    return [entry.name for entry in GEAR_NAMES.entries]


def _some(name: str, count: int) -> str:
    return f"{name} ×{count}" if count > 1 else name


def _purse(sheet: Sheet) -> str:
    return f"{money_text(sheet.money)} in hand."


@commands.add("money", "[+|-AMOUNT]", "money +12.5 # wages", "money", aliases=["notes"])
def money(call: Call) -> Reply:
    """Show your notes, or add or take some."""
    scene, sheet, words = Scene(call), CAST.subject(call), call.words
    if not words:
        privacy = Privacy.SPEAKER if sheet.hosted else Privacy.QUIET
        return Reply(f"{bold(sheet.name)} has {bold(money_text(sheet.money))}.", privacy=privacy)
    sign = words.next.sign
    amount = take_amount(words, signed=True)
    if sign is Sign.NONE:
        plus, exact = code(f"money +{amount}"), code(f"char set money {amount}")
        raise Refusal(f"More, less or exactly that? Say {plus}, with a minus, or {exact}.")
    after = paid(scene, sheet, -amount if sign is Sign.MINUS else amount, call.line.comment[:60])
    return recorded(scene, sheet, after, f"{bold(sheet.name)} has {bold(money_text(after.money))}.")


def _agreed(words: Reader, usual: Decimal | None, name: str) -> Decimal:
    """A price that was named after `for`, or else the usual one."""
    if words.keyword("for", "at"):
        return take_amount(words)
    if usual is None:
        raise Missing(
            f"The book has no price for {bold(name)}. Add the Host's, like {code('for 2')}."
        )
    return usual


@commands.add(
    "buy",
    "[COUNT] ITEM [for PRICE]",
    "buy 3 reloads for magnum pistol",
    "buy knife",
    completes=gear_words,
)
def buy(call: Call) -> Reply:
    """Buy at the book's price, less any Haggling, or at a price that you name."""
    scene, sheet, words = Scene(call), CAST.actor(call), call.words
    count = read_count(words)
    gear = words.take("something that is for sale", GEAR_NAMES)
    count = count or read_count(words) or 1
    price, what = (
        _agreed(words, asking_price(sheet, gear, count), gear.name),
        _some(gear.name, count),
    )
    after = gain(paid(scene, sheet, -price, f"bought {what}"), gear, count)
    after = replace(after, sold=tuple(key for key in after.sold if key != gear.id))
    said = f"{bold(sheet.name)} buys {bold(what)} for {money_text(price)}. {_purse(after)}"
    return recorded(scene, sheet, after, said)


def take_some(words: Reader, sheet: Sheet) -> tuple[Item, int]:
    count = read_count(words) or 1
    item = take_item(words, sheet)
    if count > item.count:
        refusal = Refusal(f"{bold(sheet.name)} has only {_some(item.name, item.count)} like that.")
        refusal.secret = sheet.hosted
        raise refusal
    return item, count


def _parted(sheet: Sheet, item: Item, count: int) -> Sheet:
    """Whoever sells what a Load-Out gave cannot go on restocking it for nothing."""
    sold = tuple(dict.fromkeys([*sheet.sold, item.id]))
    from_a_gift = any(item.id in owned.gift.gear for owned in sheet.gifts)
    sheet = with_item(sheet, replace(item, count=item.count - count))
    return replace(sheet, sold=sold) if from_a_gift else sheet


@commands.add(
    "sell", "[COUNT] ITEM [desperate] [for PRICE]", "sell magnum pistol", completes=item_words
)
def sell(call: Call) -> Reply:
    """Sell for 20% of a thing's worth: 30% with Haggling, 10% if `desperate`, 5% if Proscribed.

    Roll first, if the Host asks, to find the buyer and to persuade them.
    """
    scene, sheet, words = Scene(call), CAST.actor(call), call.words
    item, count = take_some(words, sheet)
    share, value = (
        share_of_a_sale(sheet, item.gear, desperate=words.keyword("desperate")),
        worth(sheet, item),
    )
    price = _agreed(words, None if value is None else value * count * share, item.name)
    what = _some(item.name, count)
    after = paid(scene, _parted(sheet, item, count), price, f"sold {what}")
    said = f"{bold(sheet.name)} sells {bold(what)} for {money_text(price)}. {_purse(after)}"
    return recorded(scene, sheet, after, said)


@commands.add(
    "barter",
    "[COUNT] ITEM for [COUNT] ITEM",
    "barter magnum pistol for knife",
    completes=lambda call: [*item_words(call), *gear_words(call)],
)
def barter(call: Call) -> Reply:
    """Trade a thing for goods of up to half its worth, or 60% with Haggling."""
    scene, sheet, words = Scene(call), CAST.actor(call), call.words
    item, count = take_some(words, sheet)
    if not words.keyword("for"):
        words.reject(f"{code('for')} and what you want")
    wanted_count = read_count(words) or 1
    wanted = words.take("something that is for sale", GEAR_NAMES)
    credit = (worth(sheet, item) or 0) * count * share_of_a_barter(sheet)
    if wanted.price is None or wanted.price * wanted_count > credit:
        scene.forbid(
            sheet, f"'s {item.name} fetches only {money_text(credit)} in goods.", secret=True
        )
    deal = f"{_some(item.name, count)} for {_some(wanted.name, wanted_count)}"
    after = noted(gain(_parted(sheet, item, count), wanted, wanted_count), f"Bartered {deal}")
    return recorded(scene, sheet, after, f"{bold(sheet.name)} barters {deal}.")


@commands.add(
    "give",
    "[COUNT] ITEM|AMOUNT to NAME",
    "give 2.5 notes to Mercenary 1",
    "give magnum pistol to Mercenary 1",
    aliases=["pay"],
    completes=lambda call: [*item_words(call), *everyone(call)],
)
def give(call: Call) -> Reply:
    """Hand an item or money to another character. In a fight they must be at Close range."""
    scene, sheet, words = Scene(call), CAST.actor(call), call.words
    people = CAST.names(CAST.all(call.table))
    taker = words.exactly(people) if not words.peek(item_names(sheet.items)) else None
    start, amount = words.at, read_amount(words)
    if amount is not None and words and not (words.peek(people) or words.next.key == "to"):
        words.at, amount = start, None
    item, count = take_some(words, sheet) if amount is None else (None, 0)
    words.keyword("to")
    taker = taker or CAST.take(call)
    if taker.id == sheet.id:
        raise Refusal("Name somebody else to give it to.")
    if distance(call.table, sheet.id, taker.id) is not Range.CLOSE:
        scene.forbid(sheet, f"must be at Close range to {taker.name}.")
    if item:
        what, (sheet, taker) = _some(item.name, count), hand_over(sheet, taker, item, count)
    else:
        assert amount is not None
        had, sheet = sheet.money, paid(scene, sheet, -amount, f"to {taker.name}")
        what, taker = (
            money_text(had - sheet.money),
            paid(scene, taker, had - sheet.money, f"from {sheet.name}"),
        )
    scene.put(sheet)
    scene.put(taker)
    return Reply(f"{bold(sheet.name)} gives {bold(what)} to {bold(taker.name)}.")
