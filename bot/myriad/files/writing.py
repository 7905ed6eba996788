"""Writes a character in Rondo's own format: a `Key: value` on each line."""

from collections.abc import Iterator

from msgspec.structs import asdict

from bot.game.document import headed
from bot.game.markup import quoted
from bot.myriad.catalogue.books import CAREERS, GIFTS, GOODS, RANKS, TEMPLATES, UPBRINGINGS
from bot.myriad.catalogue.gear import Goods
from bot.myriad.catalogue.homebrew import gift_name
from bot.myriad.catalogue.notation import gear_text, money_text
from bot.myriad.catalogue.origins import Choosing
from bot.myriad.catalogue.starts import USUAL_START
from bot.myriad.sheet.items import Item, Where
from bot.myriad.sheet.parts import OwnedGift, Source
from bot.myriad.sheet.sheet import Sheet
from bot.myriad.terms import BASIC_TRAITS, Heat, in_order

GAME = "Myriad Song"
POINT_BUY = "point buy"
FLAGS = ("inanimate", "swimming", "exposed", "doctored", "drugged")


def written(sheet: Sheet) -> str:
    lines = [f"{key}: {value}" for key, value in _fields(sheet) if value]
    return headed(GAME, lines)


def _counts(counts: dict[str, int], spec: str = "") -> str:
    return ", ".join(f"{name.title()} {number:{spec}}" for name, number in counts.items())


def _fields(sheet: Sheet) -> Iterator[tuple[str, object]]:
    story, ledger = sheet.story, sheet.ledger
    traits = [(name.title(), name) for name in BASIC_TRAITS if name in sheet.traits]
    traits += [(label, key) for key, label, _ in sheet.callings()]
    yield "Name", sheet.name
    yield "Class", RANKS[sheet.rank].name if sheet.rank else ""
    yield "Legacy", sheet.kind.name + " template" * (sheet.legacy in TEMPLATES)
    yield "Upbringing", UPBRINGINGS[sheet.upbringing].name if sheet.upbringing else ""
    yield "Career", sheet.careers[sheet.career].name if sheet.career else ""
    yield "Traits", ", ".join(f"{label} d{sheet.trait(key)}" for label, key in traits)
    capped = [(label, key) for label, key in traits if sheet.traits[key] + sheet.growth(key) > 12]
    yield "Before growth", ", ".join(f"{label} d{sheet.traits[key]}" for label, key in capped)
    yield "Marks", _counts(sheet.marks)
    for skill, sizes in sheet.skills.items():
        yield "Skill dice", " ".join([skill.title(), *(f"d{sides}" for sides in sizes)])
    yield "Size", sheet.size
    yield "Money", money_text(sheet.money)
    yield "Motto", story.motto
    yield from (("Goal", goal) for goal in story.goals)
    for skill, use in story.favorites.items():
        yield "Favorite", f"{skill.title()} {quoted(use)}"
    yield from (("Flaw", flaw) for flaw in story.flaws)
    yield from (("Hindered by", flaw) for flaw in story.hindered)
    yield "Oath", story.oath
    yield "Notes", story.notes
    yield "Portrait", story.portrait
    for owned in sheet.gifts:
        yield "Gift", _gift(owned)
        for held in owned.stake.gifts if owned.stake else ():
            yield "Gift", f"{_named(held)}, in the stake"
    for gear in dict.fromkeys(item.own for item in sheet.items):
        if gear and not isinstance(gear, Goods):
            yield type(gear).__name__, f"{quoted(gear.name)} {gear_text(gear)}"
    yield from (("Item", _item(item)) for item in sheet.items)
    yield "Statuses", ", ".join(in_order(sheet.statuses))
    yield "Shutdown", sheet.shutdown
    yield "Flags", ", ".join(flag for flag in FLAGS if getattr(sheet, flag))
    yield from {"Healing": sheet.healing, "Detox": sheet.detox, "Trials": sheet.trials}.items()
    yield "Rabies", sheet.rabies
    orders = asdict(sheet.orders).items()
    yield "Orders", ", ".join(f"{matter} {order}" for matter, order in orders if order)
    yield "Power level", ledger.start.power if ledger.start.power != USUAL_START.power else ""
    yield "Creation", POINT_BUY if ledger.start.point_buy else ""
    yield from (("Forgone", gift_name(key)) for key in ledger.forgone)
    yield "Experience", ledger.experience
    yield "Marks bought", _counts(ledger.marks, "+")
    yield from (("Retrained", gift_name(key)) for key in ledger.retrained)
    yield "First career", sheet.careers[ledger.first_career].name if ledger.first_career else ""
    yield from (("Sold", Item(key).name) for key in sheet.sold)
    yield from (("History", line) for line in ledger.history)


def _choice(owned: OwnedGift) -> str:
    if owned.gift.choice is Choosing.TEXT:
        return quoted(owned.choice)
    entry = owned.career or (GIFTS if owned.gift.choice is Choosing.GIFT else CAREERS).get(
        owned.choice
    )
    return entry.name if entry else owned.choice.title()


def _named(owned: OwnedGift) -> str:
    return f"{owned.name}: {_choice(owned)}" if owned.choice else owned.name


def _gift(owned: OwnedGift) -> str:
    notes = [
        _named(owned),
        f"from {owned.source}" if owned.source is not Source.PICKED else "",
        "exhausted" if owned.exhausted else "",
        "owing" if owned.owing else "",
        f"auto {owned.order}" if owned.order else "",
        f"until {owned.due}" if owned.due else "",
        f"holding {quoted(owned.stake.what)}" if owned.stake else "",
    ]
    return ", ".join(filter(None, notes))


def _item(item: Item) -> str:
    numbers = {"count": (item.count, 1), "copy": (item.copy, 1), "fired": (item.fired, 0)}
    numbers |= {"spent": (item.spent, 0)}
    numbers |= {"decay": (item.decay, 0), "quality": (item.quality, 100)}
    notes = [
        quoted(item.base.name) if item.own else item.base.name,
        *(f"with {GOODS[key].name}" for key in item.mods),
        f"loaded with {GOODS[item.rounds].name}" if item.rounds else "",
        f"fitted to {quoted(item.mount)}" if item.mount else "",
        item.where.label.lower() if item.where not in (Where.CARRIED, Where.FITTED) else "",
        item.heat.lower() if item.heat is not Heat.COOL else "",
        *(f"{name} {value}" for name, (value, usual) in numbers.items() if value != usual),
        f"work {money_text(item.work)}" if item.work else "",
        "defective" if item.defective else "",
        "stripped" if item.stripped else "",
        "polarized" if item.polarized else "",
        "unpaid" if item.unpaid else "",
    ]
    return ", ".join(filter(None, notes))
