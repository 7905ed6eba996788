"""Buying, selling, bartering and giving."""

from decimal import Decimal

from msgspec.structs import replace

from bot.game.call import Call
from bot.game.cast import from_the_sheet
from bot.game.command import Commands
from bot.game.markup import bold, code, typed
from bot.game.names import Names
from bot.game.reader import MOST_READINGS, Missing, Reader
from bot.game.reply import Choice, Privacy, Refusal, Reply
from bot.myriad.catalogue.books import AMMUNITION, GEAR_NAMES, GIFT_NAMES
from bot.myriad.catalogue.gear import AnyGear
from bot.myriad.catalogue.notation import money_text
from bot.myriad.characters.editing import SKILL_NAMES, recorded, weighed_down
from bot.myriad.characters.inventory import read_count
from bot.myriad.fight.state import distance
from bot.myriad.scene import Scene, everyone
from bot.myriad.sheet.belongings import gain, hand_over, lose, made_good
from bot.myriad.sheet.items import Item
from bot.myriad.sheet.ledger import noted
from bot.myriad.sheet.naming import item_names, item_words, some_of, take_item
from bot.myriad.sheet.sheet import CAST, Sheet
from bot.myriad.terms import Range
from bot.myriad.trade.browsing import shop, stock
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
commands.add(
    "shop",
    "[SHELF]",
    "shop",
    "shop firearms",
    aliases=["prices", "lookup weapons", "lookup outfits"],
    look=True,
    completes=lambda _: stock(),
)(shop)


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


def _for_sale(words: Reader, sheet: Sheet) -> AnyGear:
    if not words.peek(GEAR_NAMES):
        if words.keyword("ammo", "ammunition", "reload", "reloads"):
            return _reload(words, sheet)
        learnt = words.peek(GIFT_NAMES) or words.peek(SKILL_NAMES)
        if learnt and not GEAR_NAMES.partial(words.words, words.at):
            learn = f"learn {words.free_text('a name')}"
            raise Refusal(f"That costs Experience: {code(learn)}", choices=[Choice(learn, learn)])
    return words.take(
        "something that is for sale", GEAR_NAMES, hint=f"{code('shop')} shows what is."
    )


def _reload(words: Reader, sheet: Sheet) -> AnyGear:
    """For the buyer's own weapon, which need not be named if only one takes ammunition."""
    span = words.span
    fed = {goods.feeds: goods for goods in AMMUNITION.values() if not goods.supply}
    own = {item.base.name: fed[item.base.name] for item in sheet.items if item.base.name in fed}
    with from_the_sheet(sheet):
        start = words.at
        if words.keyword("for") and read_amount(words) is None:
            words.keyword("my", "the")
            return words.take(
                f"a weapon of {sheet.name}'s that takes ammunition", Names(own.items())
            )
        words.at = start
        if len(own) == 1:
            return next(iter(own.values()))
        choices = [Choice(n, words.retyped(span, typed(goods.name))) for n, goods in own.items()]
        raise Missing("For which weapon?", span, choices[:MOST_READINGS])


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
    gear = _for_sale(words, sheet)
    count = count or read_count(words) or 1
    price = _agreed(words, asking_price(sheet, gear, count), gear.name)
    what = _some(gear.name, count)
    after = gain(made_good(paid(scene, sheet, -price, f"bought {what}"), gear.id), gear, count)
    said = f"{bold(sheet.name)} buys {bold(what)} for {money_text(price)}. {_purse(after)}"
    return recorded(scene, sheet, after, said)


def _take_some(words: Reader, sheet: Sheet) -> tuple[list[Item], str]:
    """Some things of one kind, and what to call them."""
    count = read_count(words) or 1
    item = take_item(words, sheet)
    some = some_of(sheet, item, count)
    if (has := sum(each.count for each in some)) < count:
        with from_the_sheet(sheet):
            raise Refusal(f"{bold(sheet.name)} has only {has} of {bold(item.base.name)}.")
    return some, _some(item.name, count)


def _worth(sheet: Sheet, some: list[Item]) -> Decimal:
    return sum(((worth(sheet, item) or Decimal()) * item.count for item in some), Decimal())


def _parted(sheet: Sheet, some: list[Item]) -> Sheet:
    """Whoever sells what a Load-Out gave cannot go on restocking it for nothing."""
    for item in some:
        sheet = lose(sheet, item)
    key = some[0].id
    if key in sheet.sold or all(key not in owned.gift.gear for owned in sheet.gifts):
        return sheet
    return replace(sheet, sold=(*sheet.sold, key))


@commands.add(
    "sell", "[COUNT] ITEM [desperate] [for PRICE]", "sell magnum pistol", completes=item_words
)
def sell(call: Call) -> Reply:
    """Sell for 20% of a thing's worth: 30% with Haggling, 10% if `desperate`, 5% if Proscribed.

    Roll first, if the Host asks, to find the buyer and to persuade them.
    """
    scene, sheet, words = Scene(call), CAST.actor(call), call.words
    some, what = _take_some(words, sheet)
    gear = some[0].gear
    offer = _worth(sheet, some) * share_of_a_sale(sheet, gear, desperate=words.keyword("desperate"))
    with from_the_sheet(sheet):
        price = _agreed(words, None if gear.price is None else offer, gear.name)
    after = paid(scene, _parted(sheet, some), price, f"sold {what}")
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
    some, what = _take_some(words, sheet)
    with from_the_sheet(sheet):
        if not words.keyword("for"):
            words.reject(f"{code('for')} and what you want")
        count = read_count(words) or 1
        wanted = words.take("something that is for sale", GEAR_NAMES)
    credit = _worth(sheet, some) * share_of_a_barter(sheet)
    if wanted.price is None or wanted.price * count > credit:
        scene.forbid(sheet, f"'s {what} fetches only {money_text(credit)} in goods.", secret=True)
    deal = f"{what} for {_some(wanted.name, count)}"
    after = gain(made_good(_parted(sheet, some), wanted.id), wanted, count)
    after = noted(after, f"Bartered {deal}")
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
    some, what = _take_some(words, sheet) if amount is None else ([], "")
    words.keyword("to")
    taker = taker or CAST.take(call)
    if taker.id == sheet.id:
        raise Refusal("Name somebody else to give it to.")
    if distance(call.table, sheet.id, taker.id) is not Range.CLOSE:
        scene.forbid(sheet, f"must be at Close range to {taker.name}.")
    before = taker
    for item in some:
        sheet, taker = hand_over(sheet, taker, item, item.count)
    if amount is not None:
        had, sheet = sheet.money, paid(scene, sheet, -amount, f"to {taker.name}")
        taker = paid(scene, taker, had - sheet.money, f"from {sheet.name}")
        what = money_text(had - sheet.money)
    scene.put(sheet)
    scene.put(taker)
    scene.say(f"{bold(sheet.name)} gives {bold(what)} to {bold(taker.name)}.")
    scene.lines += [] if taker.hosted else weighed_down(before, taker)
    return scene.about(sheet) if taker.hosted else scene.reply()
