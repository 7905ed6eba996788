"""The `Item` lines of a character file."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from bot.game.markup import bold
from bot.game.names import Names
from bot.game.reader import Reader
from bot.game.reply import Refusal
from bot.myriad.catalogue.books import GEAR_NAMES, GOODS, names_of
from bot.myriad.catalogue.gear import AnyGear, Label, Outfit
from bot.myriad.catalogue.modifying import misfit
from bot.myriad.characters.inventory import read_item_name
from bot.myriad.sheet.belongings import LARGEST_STACK, MOST_ITEMS, free_hands, stacks, sundry
from bot.myriad.sheet.items import Item, Where
from bot.myriad.sheet.sheet import Sheet
from bot.myriad.terms import Heat
from bot.myriad.trade.money import take_amount
from bot.myriad.trade.workshop import MOST_MODIFICATIONS
from grammar.words import Kind

_PARTS = [goods for goods in GOODS.values() if goods.change]
_MODIFICATIONS = names_of(part for part in _PARTS if Label.MODIFICATION in part.labels)
_ROUNDS = names_of(part for part in _PARTS if Label.AMMO in part.labels)
_NUMBERS = {
    "count": (1, LARGEST_STACK),
    "copy": (1, 999),
    "fired": (0, 400),
    "spent": (0, 30),
    "decay": (0, 5),
    "quality": (0, 100),
}
_NUMBER_NAMES = Names((name, name) for name in _NUMBERS)
_STATES: Names[Mapping[str, object]] = Names(
    dict[str, Mapping[str, object]](
        {
            **{where.label: {"where": where} for where in Where if where is not Where.FITTED},
            **{heat.value: {"heat": heat} for heat in Heat},
            **{flag: {flag: True} for flag in ("defective", "unpaid", "stripped", "polarized")},
        }
    ).items()
)


def read_item(words: Reader, own: Names[AnyGear]) -> Item:
    if words and words.next.kind is Kind.QUOTED:
        item = Item(own=words.exactly(own) or sundry(read_item_name(words, 1)))
    else:
        hint = "Put anything else in quotes."
        gear = words.take("an item of the book", GEAR_NAMES, own, hint=hint)
        item = Item(gear.id) if gear.id else Item(own=gear)
    while words:
        item = _noted(words, item)
    if item.count > 1 and not stacks(item.gear):
        raise Refusal(f"Each {item.name} needs a line of its own.")
    if item.where is Where.WORN and not isinstance(item.gear, Outfit):
        raise Refusal(f"{item.name} cannot be worn.")
    return item


def _noted(words: Reader, item: Item) -> Item:
    if words.keyword("fitted to"):
        return replace(item, where=Where.FITTED, mount=words.free_text("an item", 1))
    if words.keyword("work"):
        return replace(item, work=take_amount(words))
    if name := words.exactly(_NUMBER_NAMES):
        return replace(item, **{name: words.take_number(name, *_NUMBERS[name])})
    loaded = words.keyword("loaded with")
    if not (loaded or words.keyword("with")):
        return replace(item, **words.take("a note on an item", _STATES))
    part = words.take(
        "ammunition" if loaded else "a modification", _ROUNDS if loaded else _MODIFICATIONS
    )
    assert part.fits
    if need := misfit(part.fits, item.gear):
        raise Refusal(f"{bold(item.name)} would have to be {need}, for {part.name}.")
    if len(item.mods) >= MOST_MODIFICATIONS:
        raise Refusal(f"An item can have at most {MOST_MODIFICATIONS} modifications.")
    return replace(item, rounds=part.id) if loaded else replace(item, mods=(*item.mods, part.id))


def with_items(sheet: Sheet, items: Sequence[Item]) -> Sheet:
    """Items of one name are numbered, so that a person can simply repeat a line."""
    if len(items) > MOST_ITEMS:
        raise Refusal(f"A character can have at most {MOST_ITEMS} items.")
    by_name: dict[str, Item] = {}
    for item in items:
        while item.name.casefold() in by_name:
            item = replace(item, copy=item.copy + 1)
        by_name[item.name.casefold()] = item
    placed = []
    for item in by_name.values():
        host = by_name.get(item.mount.casefold())
        if item.mount and (host is None or host.mount):
            raise Refusal(f"{bold(item.name)} is fitted to {item.mount}, which cannot bear it.")
        placed.append(replace(item, mount=host.name) if host else item)
    sheet = replace(sheet, items=tuple(placed))
    if sum(item.where is Where.WORN for item in placed) > 1:
        raise Refusal("Only one outfit can be worn.")
    rested = replace(sheet, gifts=tuple(replace(owned, exhausted=False) for owned in sheet.gifts))
    if free_hands(rested) < 0:
        raise Refusal("More is in hand than there are hands for.")
    return sheet
