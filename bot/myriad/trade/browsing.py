"""`shop`: what is for sale, a shelf at a time."""

from functools import cache

from bot.game.call import Call
from bot.game.markup import bold, code
from bot.game.names import Names
from bot.game.reply import Choice, Privacy, Reply, Uses, menus
from bot.myriad.catalogue.books import AMMUNITION, GEAR
from bot.myriad.catalogue.gear import AnyGear, Label, Outfit, Tier, Weapon
from bot.myriad.catalogue.notation import money_text


def _shelf_of(gear: AnyGear) -> str:
    if gear.fits:
        return "Modifications"
    if isinstance(gear, Outfit):
        return "Outfits" if gear.tier in (Tier.CHEAP, Tier.AFFORDABLE) else "Costly outfits"
    if not isinstance(gear, Weapon):
        return "Goods"
    if not gear.labels.isdisjoint({Label.EXPLOSIVE, Label.GRENADE}):
        return "Explosives"
    if "shooting" not in gear.dice:
        return "Hand weapons"
    return "Firearms" if Label.FIREARM in gear.labels else "Other guns and bows"


@cache
def stock() -> dict[str, list[AnyGear]]:
    priced = [gear for gear in GEAR.values() if gear.price and gear.id not in AMMUNITION]
    shelves: dict[str, list[AnyGear]] = {}
    for gear in sorted(priced, key=lambda gear: gear.price or 0):
        shelves.setdefault(_shelf_of(gear), []).append(gear)
    return dict(sorted(shelves.items()))


def shop(call: Call) -> Reply:
    """List what is for sale, at the book's prices, cheapest first."""
    shelves = stock()
    if not call.words:
        text = f"Pick a shelf. {code('buy ammo')} buys a reload for your weapon."
        choices = [Choice(name, f"shop {name.lower()}", Uses.MANY) for name in shelves]
        return Reply(text, choices=choices, privacy=Privacy.QUIET)
    names = Names(((name, name) for name in shelves), [("armor", "Outfits"), ("armour", "Outfits")])
    name = call.words.take("a shelf", names, hint=f"{code('shop')} lists them.")
    lines = [f"{money_text(gear.price)} {gear.name}" for gear in shelves[name] if gear.price]
    choices = menus("Buy…", "buy", [gear.name for gear in shelves[name]])
    return Reply("\n".join([bold(name), *lines]), choices=choices, privacy=Privacy.QUIET)
