"""Notes, kept as exact decimals, and what things are worth."""

import re
from decimal import Decimal

from msgspec.structs import replace

from bot.game.markup import bold
from bot.game.reader import Reader
from bot.game.reply import Refusal
from bot.myriad.catalogue.gear import AnyGear, Label, Tier, Weapon
from bot.myriad.catalogue.notation import money_text
from bot.myriad.catalogue.powers import Rule
from bot.myriad.scene import Scene
from bot.myriad.sheet.belongings import attachments
from bot.myriad.sheet.items import Item
from bot.myriad.sheet.ledger import noted
from bot.myriad.sheet.sheet import Sheet
from grammar.words import Sign

MOST_MONEY = Decimal(10) ** 12
QUAVERS_TO_THE_NOTE = 100

_MOST_DECIMALS = 12
_AMOUNT = re.compile(r"[♪$]?\s*([0-9][0-9.,]*(?<![.,])|\.[0-9]+)(?:\s*♪)?(?![^\W\d])")
_PLAIN = re.compile(r"[0-9]{0,13}(\.[0-9]{1,12})?")
_THOUSANDS = re.compile(
    r"[1-9][0-9]{0,2}(,[0-9]{3}){2,3}|[1-9][0-9]{0,2}(,[0-9]{3}){1,3}\.[0-9]{1,8}"
)
_DECIMAL_COMMA = re.compile(r"0,[0-9]{1,8}|[0-9]{1,12},[0-9]{1,2}")


def notes_from(text: str) -> Decimal:
    if _THOUSANDS.fullmatch(text):
        text = text.replace(",", "")
    elif _DECIMAL_COMMA.fullmatch(text):
        text = text.replace(",", ".")
    if not (text and _PLAIN.fullmatch(text)) or Decimal(text) > MOST_MONEY:
        raise Refusal(f"I can't tell what amount {bold(text)} is. Write it like 1250 or 1.25.")
    return Decimal(text)


def read_amount(words: Reader, *, signed: bool = False) -> Decimal | None:
    """An amount of money if one comes next: `2.5`, `♪3`, `40 quavers`."""
    found = _AMOUNT.match(words.line.text, words.next.start, words.line.end) if words else None
    if found is None or (words.signed(Sign.MINUS) and not signed):
        return None
    words.advance(sum(word.start < found.end() for word in words.words[words.at :]))
    amount = notes_from(found[1])
    if words.keyword("quaver", "quavers"):
        return round(amount / QUAVERS_TO_THE_NOTE, _MOST_DECIMALS)
    words.keyword("note", "notes")
    return amount


def take_amount(words: Reader, *, signed: bool = False) -> Decimal:
    amount = read_amount(words, signed=signed)
    if amount is None:
        words.reject("an amount of notes, like 2.5")
    return amount


def paid(scene: Scene, sheet: Sheet, amount: Decimal, why: str) -> Sheet:
    """With money added, or taken if it is negative. Who is let off a debt pays all they have."""
    if sheet.money + amount < 0:
        reason = f"has {money_text(sheet.money)}, and that takes {money_text(-amount)}."
        scene.forbid(sheet, reason, secret=True)
        amount = -sheet.money
    if sheet.money + amount > MOST_MONEY:
        raise Refusal(f"A character can have at most {money_text(MOST_MONEY)}.")
    line = f"{'-' if amount < 0 else '+'}{money_text(abs(amount))}{f': {why}' if why else ''}"
    return noted(replace(sheet, money=sheet.money + amount), line)


def asking_price(sheet: Sheet, gear: AnyGear, count: int) -> Decimal | None:
    if gear.price is None:
        return None
    haggles = sheet.follows(Rule.HAGGLES)
    price = gear.price * (count - count // 10 if haggles and gear.tier is Tier.CHEAP else count)
    if haggles and gear.tier in (Tier.EXPENSIVE, Tier.EXTRAVAGANT):
        price *= Decimal("0.9")
    if Label.PROSCRIBED in gear.labels and sheet.follows(Rule.BLACK_MARKET):
        price /= 2
    return price


def worth(sheet: Sheet, item: Item) -> Decimal | None:
    """Of one, in its condition. A custom weapon's price covers what it came with."""
    gear = item.gear
    if gear.price is None:
        return None
    included = gear.comes_with if isinstance(gear, Weapon) else ()
    parts = [
        worth(sheet, part) or 0 for part in attachments(sheet, item) if part.id not in included
    ]
    return gear.price * item.quality / (200 if item.defective else 100) + sum(parts)


def share_of_a_sale(sheet: Sheet, gear: AnyGear, *, desperate: bool) -> Decimal:
    if Label.PROSCRIBED in gear.labels:
        return Decimal("0.1" if sheet.follows(Rule.BLACK_MARKET) else "0.05")
    return Decimal("0.1" if desperate else "0.3" if sheet.follows(Rule.HAGGLES) else "0.2")


def share_of_a_barter(sheet: Sheet) -> Decimal:
    return Decimal("0.6" if sheet.follows(Rule.HAGGLES) else "0.5")
