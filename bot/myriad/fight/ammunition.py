"""What a reload uses up."""

from msgspec.structs import replace

from bot.game.people import Setting
from bot.myriad.catalogue.gear import Goods, Label, Quirk, Weapon
from bot.myriad.scene import Scene
from bot.myriad.sheet.belongings import lose, with_item
from bot.myriad.sheet.items import Item, Where
from bot.myriad.sheet.sheet import Sheet

AMMUNITION = Setting(
    "ammunition", ("free", "counted"), "counted refuses a reload to whoever carries none"
)
NOT_TO_HAND = (Where.STORED, Where.THROWN)


def needs_reloading(item: Item) -> bool:
    return bool(item.fired or item.spent) and isinstance(item.gear, Weapon)


def _supplies(sheet: Sheet, weapon: Item) -> list[tuple[Item, int]]:
    """What is carried that feeds a weapon, loose rounds first, and how much each has left."""
    found = [
        (item, gear.supply - item.fired if gear.supply else item.count)
        for item in sheet.items
        if isinstance(gear := item.gear, Goods)
        and gear.feeds == weapon.base.name
        and item.where not in NOT_TO_HAND
    ]
    return sorted(found, key=lambda each: _is_a_case(each[0]))


def _is_a_case(item: Item) -> bool:
    return isinstance(item.gear, Goods) and item.gear.supply > 0


def refill(scene: Scene, sheet: Sheet, weapon: Item, *, free: bool = False) -> bool:
    """Load ordinary ammunition: one reload, or a shot for each that is gone. Say if any went in."""
    sheet, gear = scene.fresh(sheet), weapon.gear
    assert isinstance(gear, Weapon)
    needed = lacking = 1 if gear.capacity else gear.uses if weapon.rounds else weapon.fired
    for supply, left in _supplies(sheet, weapon):
        taken = min(lacking, left)
        lacking -= taken
        if _is_a_case(supply):
            count = supply.count - (taken == left)
            sheet = with_item(sheet, replace(supply, fired=supply.fired + taken, count=count))
        else:
            sheet = lose(sheet, replace(supply, count=taken))
    if free or AMMUNITION.of(scene.table) == "free":
        lacking = 0
    if lacking < needed:
        scene.put(with_item(sheet, replace(weapon, fired=lacking, spent=0, rounds="")))
    return lacking < needed


def load_special(scene: Scene, sheet: Sheet, weapon: Item, rounds: Item) -> None:
    sheet = lose(scene.fresh(sheet), replace(rounds, count=1))
    scene.put(with_item(sheet, replace(weapon, fired=0, spent=0, rounds=rounds.id)))


def feed_belts(scene: Scene, sheet: Sheet) -> None:
    """A belt-fed weapon that is a Burden has its case built in."""
    for item in filter(needs_reloading, sheet.items):
        gear = item.gear
        if isinstance(gear, Weapon) and Quirk.BELT_FED in gear.quirks:
            has_case = any(_is_a_case(each) for each, _ in _supplies(scene.fresh(sheet), item))
            fed = (has_case or Label.BURDEN in gear.labels) and item.where not in NOT_TO_HAND
            if fed and refill(scene, sheet, item, free=True) and not sheet.hosted:
                scene.say(f"{sheet.name}'s {item.name} reloads from its belt.")
