"""Telling a sheet what it owns, and gear of the Host's own making."""

from collections.abc import Callable

from msgspec.structs import replace

from bot.game.call import Call
from bot.game.command import Commands
from bot.game.markup import bold, code, listed
from bot.game.names import Names
from bot.game.reader import Missing, Reader
from bot.game.records import Shelf
from bot.game.reply import Privacy, Refusal, Reply
from bot.myriad.attack.arms import BROKEN_DOWN
from bot.myriad.attack.notation import read_outfit, read_weapon, with_tags
from bot.myriad.catalogue.books import GEAR_NAMES, OUTFITS, WEAPONS, names_of
from bot.myriad.catalogue.gear import AnyGear, Outfit, Weapon
from bot.myriad.catalogue.notation import gear_text
from bot.myriad.characters.editing import recorded
from bot.myriad.scene import Scene
from bot.myriad.sheet.belongings import gain, hold, lose, sundry, wear, with_item
from bot.myriad.sheet.items import Item, Where
from bot.myriad.sheet.naming import item_words, some_of, take_item
from bot.myriad.sheet.sheet import CAST, Sheet
from grammar.words import Kind, name_key

commands: Commands[Call] = Commands("Characters")

LONGEST_ITEM_NAME = 40
MOST_HOMEMADE = 100
MOST_AT_ONCE = 999

HOMEMADE: Shelf[Weapon | Outfit] = Shelf("myriad.gear", Weapon | Outfit)  # type: ignore[arg-type]  # msgspec takes a union as a type.
_NUMBERS = Names(
    zip(
        ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
        range(1, 11),
        strict=True,
    )
)
_ANY_OF_THE_BOOKS = names_of([*WEAPONS.values(), *OUTFITS.values()])


def known_gear(call: Call) -> list[Names[AnyGear]]:
    """The Host's own inventions are theirs to hand out."""
    return [GEAR_NAMES, names_of(call.table.all(HOMEMADE) if call.is_host else ())]


def read_count(words: Reader) -> int | None:
    words.keyword("x", "a", "an")
    count = words.number("The number", 1, MOST_AT_ONCE) or _spelt_out(words)
    words.keyword("x")
    return count


def _spelt_out(words: Reader) -> int | None:
    """Unless a hyphen makes it part of a name, as in Two-Hander."""
    alone = bool(words) and words.line.text[words.next.end : words.next.end + 1] == " "
    return words.exactly(_NUMBERS) if alone and words.next.kind is Kind.WORD else None


def read_item_name(words: Reader, count: int) -> str:
    name = words.free_text("a name", count)
    if len(name) > LONGEST_ITEM_NAME or not name_key(name):
        raise Refusal(
            f"An item's name can have from 1 to {LONGEST_ITEM_NAME} characters.", words.span
        )
    return name


@commands.add(
    "char item add",
    "[COUNT] ITEM",
    "char item add 3 smoke grenades",
    'char item add "brass key"',
    "char item add raygun pistol",
    aliases=["char add item", "item add"],
    completes=lambda call: [entry.name for names in known_gear(call) for entry in names.entries],
)
def add_item(call: Call) -> Reply:
    """Add anything of the book's. Anything else goes in quotes."""
    scene, sheet, words = Scene(call), CAST.subject(call), call.words
    count, known = read_count(words), known_gear(call)
    if words and words.next.kind is Kind.QUOTED:
        gear = words.exactly(*known) or sundry(read_item_name(words, 1))
    else:
        hint = "For a thing that is not in the book, use quotes: " + code('item add "brass key"')
        gear = words.take("an item that I know", *known, hint=hint)
    count = count or read_count(words) or 1
    after = gain(sheet, gear, count, unpaid=not call.is_host)
    if isinstance(gear, Outfit):
        after = wear(after, after.items[-1])
    new = [item for item in after.items[len(sheet.items) :] if not item.mount]
    name = new[0].name if len(new) == 1 else gear.name
    verb = "wears" if isinstance(gear, Outfit) else "gains"
    said = f"{bold(sheet.name)} {verb} {bold(name)}{f' ×{count}' if count > 1 else ''}."
    return recorded(scene, sheet, after, said, *filter(None, [gear_text(gear)]))


@commands.add(
    "char item remove",
    "[COUNT] ITEM",
    "char item remove raygun pistol",
    aliases=["char remove item", "item remove"],
    completes=item_words,
)
def remove_item(call: Call) -> Reply:
    """Remove an item, or several of a kind."""
    scene, sheet = Scene(call), CAST.subject(call)
    count = read_count(call.words)
    item = take_item(call.words, sheet)
    some, after = some_of(sheet, item, count or read_count(call.words) or 1), sheet
    for each in some:
        after = lose(after, each)
    lost, left = sum(each.count for each in some), after.item(item.name)
    said = f"{bold(sheet.name)} loses {bold(item.name)}{f' ×{lost}' if lost > 1 else ''}"
    return recorded(scene, sheet, after, f"{said}{f', and has {left.count} left' if left else ''}.")


def _moved(where: Where) -> Callable[[Sheet, Item], Sheet]:
    return lambda sheet, item: with_item(sheet, replace(item, where=where, mount=""))


def _with(**changes: object) -> Callable[[Sheet, Item], Sheet]:
    return lambda sheet, item: with_item(sheet, replace(item, **changes))


def _in_use(sheet: Sheet, item: Item) -> Sheet:
    item = sheet.bearer(item)
    return (wear if isinstance(item.gear, Outfit) else hold)(sheet, item)


def _emptied(sheet: Sheet, item: Item) -> Sheet:
    uses = item.gear.uses if isinstance(item.gear, Weapon) else 0
    return with_item(sheet, replace(item, fired=uses, spent=0))


_STATES: dict[str, Callable[[Sheet, Item], Sheet]] = {
    "in hand": _in_use,
    "worn": _in_use,
    "carried": _moved(Where.CARRIED),
    "hidden": _moved(Where.HIDDEN),
    "stored": _moved(Where.STORED),
    "loaded": _with(fired=0, spent=0),
    "empty": _emptied,
    "broken": _with(quality=BROKEN_DOWN),
    "defective": _with(defective=True),
    "fixed": lambda sheet, item: with_item(sheet, item.repaired()),
}
_STATE_NAMES = Names((state, state) for state in _STATES)


@commands.add(
    "char item set",
    "ITEM STATE",
    "char item set raygun pistol stored",
    aliases=["item set"],
    completes=lambda call: [*item_words(call), *_STATES],
)
def set_item(call: Call) -> Reply:
    """Set where an item is, or what state it is in.

    `in hand`, `worn`, `carried`, `hidden`, `stored`, `loaded`, `empty`, `broken`, `defective` or
    `fixed`.
    """
    scene, sheet = Scene(call), CAST.subject(call)
    item = take_item(call.words, sheet)
    state = call.words.take(listed([*_STATES], "or"), _STATE_NAMES)
    if _STATES[state] is _in_use:
        state = "worn" if isinstance(sheet.bearer(item).gear, Outfit) else "in hand"
    said = f"{bold(sheet.name)}'s {item.name} is {bold(state)}."
    return recorded(scene, sheet, _STATES[state](sheet, item), said)


def _define(call: Call, read: Callable[[Reader, str], Weapon | Outfit]) -> Reply:
    with_tags(call)
    words, colon = call.words, call.line.text.find(":", call.start, call.line.end)
    quoted = bool(words) and words.next.kind is Kind.QUOTED
    if colon < 0 and not quoted:
        raise Missing("Put a colon after its name.")
    name = read_item_name(words, 1 if quoted else sum(word.end <= colon for word in words.words))
    if _ANY_OF_THE_BOOKS.get(name):
        raise Refusal(f"The book already has {bold(name)}. Pick another name.", words.span)
    gear, key = read(words, name), name_key(name)
    old = call.table.get(HOMEMADE, key)
    call.table.put(HOMEMADE, key, gear)
    if len(call.table.all(HOMEMADE)) > MOST_HOMEMADE:
        raise Refusal(f"A table can have at most {MOST_HOMEMADE} items of its own.")
    for sheet in CAST.all(call.table) if type(old) is type(gear) else ():
        items = (replace(item, own=gear) if item.own == old else item for item in sheet.items)
        CAST.put(call.table, replace(sheet, items=tuple(items)))
    text = f"{bold(name)}: {gear_text(gear)}\nHand it out with {code('as NAME char item add')}."
    return Reply(text, privacy=Privacy.SPEAKER_AND_HOSTS)


@commands.add(
    "define weapon",
    "NAME: NOTATION",
    "define weapon Needler: Good hand, Strike Medium, Threat Short, Speed Shooting, "
    "Slaying Damage +1 #Critical, Cool-down d6",
    host=True,
)
def define_weapon(call: Call) -> Reply:
    """Make a weapon of your own in the book's notation, or change one that you made."""
    return _define(call, read_weapon)


@commands.add(
    "define outfit",
    "NAME: NOTATION",
    "define outfit Void Mail: Armor 2d6, Invulnerability 1, Decay d6, Airtight",
    host=True,
)
def define_outfit(call: Call) -> Reply:
    """Make an outfit of your own in the book's notation, or change one that you made."""
    return _define(call, read_outfit)
