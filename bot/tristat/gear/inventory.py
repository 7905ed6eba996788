"""`char item` and `equip`."""

from collections.abc import Iterator

from msgspec.structs import replace

from bot.game.call import Call
from bot.game.cast import from_the_sheet
from bot.game.command import Commands
from bot.game.markup import bold, code, typed
from bot.game.names import Names
from bot.game.reader import Missing
from bot.game.reply import Refusal, Reply
from bot.tristat.attack.arms import disable, usable_arms
from bot.tristat.catalogue.gear import FITTING_NAMES, GEAR_NAMES, Slot, Weapon
from bot.tristat.fight.state import COMBATANTS
from bot.tristat.gear.gadgets import allowance
from bot.tristat.gear.items import Item
from bot.tristat.gear.notation import MOST_OF_A_KIND, amended, each_item, loaded, read_item, suits
from bot.tristat.gear.wording import figures, title
from bot.tristat.scene import Scene
from bot.tristat.sheet import CAST, Sheet
from bot.tristat.terms import Figure, Stat
from grammar.words import name_key

commands: Commands[Call] = Commands("Characters")
MOST_ITEMS = 60


def _owned_names(call: Call) -> list[str]:
    sheet = CAST.acting(call)
    return [item.name for item in sheet.items] if sheet else []


def _take(call: Call, sheet: Sheet) -> Item:
    own = [(item.name, item) for item in sheet.items]
    others = [(each, item) for item in sheet.items for each in item.entry.aliases]
    with from_the_sheet(sheet):
        return call.words.take(f"something that {sheet.name} has", Names(own, others))


def free_slots(sheet: Sheet) -> set[Slot]:
    return set(Slot) - {Slot.SEAT, *(item.slot for item in sheet.items if item.worn)}


def with_item(sheet: Sheet, item: Item, old: Item | None = None) -> Sheet:
    """Add an item, or put it in another's place. Whatever was worn in its slot comes off."""
    for other in sheet.items:
        if other is not old and name_key(other.name) == name_key(item.name):
            if old or replace(other, count=1, worn=False) != replace(item, count=1, worn=False):
                raise Refusal(
                    f"There is already a different {bold(other.name)}. "
                    f"Give this one a name, with {code('called NAME')}."
                )
            more = replace(other, count=other.count + item.count, worn=other.worn or item.worn)
            return with_item(sheet, more, other)
    items = [item if each is old else each for each in sheet.items] + [item] * (old is None)
    if len(items) > MOST_ITEMS or item.count > MOST_OF_A_KIND:
        raise Refusal(f"A character can have {MOST_ITEMS} items, and {MOST_OF_A_KIND} of each.")
    if item.worn:
        items = [
            replace(each, worn=False) if each.slot is item.slot and each is not item else each
            for each in items
        ]
    return replace(sheet, items=tuple(items))


def objections(sheet: Sheet, item: Item, old: Item | None = None) -> Iterator[str]:
    """What only the Host can allow about a new or changed item."""
    old = old or Item(id=item.id)
    if item.ratings != old.ratings:
        yield f"needs the Host's leave to change the figures of {item.name}."
    if item.gadget != old.gadget and item.id:
        yield f"needs the Host's leave to count {item.name} as {item.gadget}."
    for part in item.fittings:
        if part.id not in old.fitted and not suits(part, item):
            yield f"cannot fit {part.name} to {item.name}."
    if isinstance(item.entry, Weapon) and (needs := item.entry.needs):
        strength = sheet.figure(Figure.SUPERSTRENGTH)
        if strength < needs.superstrength:
            yield f"needs Superstrength {needs.superstrength} to wield {item.name}."
        elif not strength and sheet.stat(Stat.BODY) < needs.body:
            yield f"needs Body {needs.body} to wield {item.name}."


def _changed(call: Call, sheet: Sheet, item: Item, old: Item | None, verb: str) -> Reply:
    scene = Scene(call)
    return _recorded(scene, sheet, _fitted_out(scene, sheet, item, old, verb))


def _fitted_out(scene: Scene, sheet: Sheet, item: Item, old: Item | None, verb: str) -> Sheet:
    if item.lacks:
        rating = item.lacks[0]
        raise Refusal(
            f"The book's {rating} for {bold(item.name)} is lost, so the Host must give it: "
            + code(f"char item add {item.name} {rating} 120")
        )
    if not scene.call.is_host:
        for reason in objections(sheet, item, old):
            scene.forbid(sheet, reason)
    with from_the_sheet(sheet):
        after = with_item(sheet, item, old)
    said = figures(item)
    scene.say(f"{bold(sheet.name)} {verb} {bold(title(item))}{f': {said}' if said else ''}.")
    return after


def _recorded(scene: Scene, before: Sheet, after: Sheet) -> Reply:
    if not after.hosted and allowance(after) != allowance(before):
        scene.say(f"{allowance(after)}.")
    return scene.about(scene.put(after))


@commands.add(
    "char item add",
    "[COUNT] ITEM [with OPTION ...] [called NAME], ...",
    "char item add heavy pistol with laser sight, hollow point",
    "char item add soft body armour, knife",
    'char item add "lock picks" minor',
    aliases=["item add"],
    completes=lambda call: [e.name for e in (*GEAR_NAMES.entries, *FITTING_NAMES.entries)],
)
def add_item(call: Call) -> Reply:
    """Add a weapon, armour or a vehicle of the book's. Anything else goes in quotes.

    It takes the words of `char item set` too. Armour is put on if nothing is worn in its place.
    """
    scene, before = Scene(call), CAST.subject(call)
    if not call.words:
        call.words.reject("an item")
    sheet, start = before, call.words.at
    try:
        items = [read_item(call.words, free_slots(sheet))]
    except Refusal:
        call.words.at = start
        items = [read_item(part, free_slots(sheet)) for part in each_item(call.words)]
    for item in items:
        worn = item.worn and (len(items) == 1 or item.slot in free_slots(sheet))
        sheet = _fitted_out(scene, sheet, replace(item, worn=worn), None, "gains")
    return _recorded(scene, before, sheet)


@commands.add(
    "char item set",
    "ITEM CHANGE ...",
    "char item set heavy pistol with silencer without laser sight",
    aliases=["item set"],
    completes=lambda call: [*_owned_names(call), *(e.name for e in FITTING_NAMES.entries)],
)
def set_item(call: Call) -> Reply:
    """Change an item's options, name or figures.

    `with OPTION`, `without OPTION`, `called NAME`, `count N`, `worn`, `carried`, `loaded AMMO`,
    `mundane`, `minor` or `major`. The Host can set `damage`, `armour`, `health`, `radius`,
    `speed` and `initiative`.
    """
    sheet = CAST.subject(call)
    old = _take(call, sheet)
    if not call.words:
        raise Missing("Say what changes.")
    with from_the_sheet(sheet):
        return _changed(call, sheet, amended(old, call.words), old, "now has")


@commands.add(
    "equip",
    "ITEM [AMMUNITION]",
    "equip soft body armour",
    "equip heavy pistol hollow point",
    aliases=["wear", "draw", "wield"],
    completes=_owned_names,
)
def equip(call: Call) -> Reply:
    """Put on armour or a shield, take the wheel, or load other ammunition or `standard`."""
    sheet = CAST.subject(call)
    old = _take(call, sheet)
    if old.slot:
        return _changed(call, sheet, replace(old, worn=True), old, "uses")
    with from_the_sheet(sheet):
        item = loaded(old, call.words) if call.words else old
    return _changed(call, sheet, item, old, "has ready")


@commands.add("unequip", "ITEM", "unequip soft body armour", completes=_owned_names)
def unequip(call: Call) -> Reply:
    """Take off armour, put a shield away or leave a vehicle, and keep it."""
    scene, sheet = Scene(call), CAST.subject(call)
    old = _take(call, sheet)
    if not old.worn:
        with from_the_sheet(sheet):
            raise Refusal(f"{bold(sheet.name)} is not using {old.name}.")
    scene.say(f"{bold(sheet.name)} stops using {bold(old.name)}.")
    return _recorded(scene, sheet, with_item(sheet, replace(old, worn=False), old))


@commands.add("drop", "ITEM", "drop heavy pistol", completes=_owned_names)
def drop(call: Call) -> Reply:
    """Let go of a weapon in a fight, or of armour or a shield. It is free, and you still own it."""
    scene, sheet, start = Scene(call), CAST.actor(call), call.words.at
    item = _take(call, sheet)
    if item.worn:
        call.words.at = start
        return unequip(call)
    armed = any(arm.source == item.name for arm in usable_arms(sheet))
    if not (armed and call.table.has(COMBATANTS, sheet.id)):
        with from_the_sheet(sheet):
            raise Refusal(
                f"{bold(sheet.name)} is not fighting with {item.name}. "
                f"To be rid of it, say {code(f'char item remove {typed(item.name)}')}."
            )
    disable(scene, sheet, item.name, "dropped")
    scene.lead(f"{bold(sheet.name)} drops {bold(item.name)}. {code('pick up')} takes an action.")
    return scene.reply()


@commands.add(
    "char item remove",
    "[COUNT] ITEM",
    "char item remove lock picks",
    aliases=["item remove"],
    completes=_owned_names,
)
def remove_item(call: Call) -> Reply:
    """Remove an item, or several of a kind."""
    scene, sheet = Scene(call), CAST.subject(call)
    count = call.words.number("The number", 1, MOST_OF_A_KIND) or 1
    item = _take(call, sheet)
    lost = replace(item, count=min(count, item.count), worn=False)
    if left := item.count - lost.count:
        after = with_item(sheet, replace(item, count=left), item)
    else:
        after = replace(sheet, items=tuple(each for each in sheet.items if each is not item))
    scene.say(
        f"{bold(sheet.name)} loses {bold(title(lost))}{f', and has {left} left' * bool(left)}."
    )
    return _recorded(scene, sheet, after)
