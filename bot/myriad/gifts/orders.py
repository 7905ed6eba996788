"""A standing order for one gift: always, ask or never."""

from collections.abc import Sequence

from msgspec.structs import replace

from bot.game.cast import from_the_sheet
from bot.game.markup import bold
from bot.game.names import Names
from bot.game.reader import Reader
from bot.game.reply import Privacy, Refusal, Reply
from bot.myriad.crowd import roll_call
from bot.myriad.gifts.charges import owned_names
from bot.myriad.scene import Scene
from bot.myriad.sheet.parts import Order
from bot.myriad.sheet.sheet import Sheet

_MEANINGS = {
    Order.ALWAYS: "is used whenever it fits",
    Order.ASK: "waits to be named or claimed, unless it is free and certain",
    Order.NEVER: "is switched off",
}
GIFT_ORDERS = Names((order.value, order) for order in _MEANINGS)


def is_for_a_gift(words: Reader, others: Names[object]) -> bool:
    """Whether the rest of the line is some name and then an order, and none of the `others`."""
    rest = words.words[words.at :]
    if len(rest) < 2 or GIFT_ORDERS.get(rest[-1].key) is None:
        return False
    other = others.exact(rest, 0)
    return other is None or other[0] < len(rest)


def order_a_gift(scene: Scene, sheets: Sequence[Sheet]) -> Reply:
    words = scene.call.words
    start, name = words.at, ""
    words.at = len(words.words) - 1
    order = words.take("always, ask or never", GIFT_ORDERS)
    for sheet in sheets:
        naming = Reader(words.line, words.words[start:-1])
        with from_the_sheet(sheet):
            places = naming.take(f"a gift of {sheet.name}'s", owned_names(sheet))
            naming.finish()
            gift = sheet.gifts[places[0]].gift
            if all(power.binding for power in gift.powers):
                raise Refusal(f"{bold(gift.name)} does nothing that an order could change.")
        gifts = (replace(g, order=order) if at in places else g for at, g in enumerate(sheet.gifts))
        scene.put(replace(sheet, gifts=tuple(gifts)))
        name = gift.name
    scene.say(f"Standing order for {roll_call(sheets)}: {name} {_MEANINGS[order]}.")
    secret = any(sheet.hosted for sheet in sheets)
    return scene.reply(Privacy.SPEAKER_AND_HOSTS if secret else Privacy.PUBLIC)


def without_gift_orders(sheet: Sheet) -> Sheet:
    return replace(sheet, gifts=tuple(replace(owned, order=None) for owned in sheet.gifts))
