"""The words for an item, which commands and files share."""

from collections import Counter
from collections.abc import Container, Iterator

from msgspec.structs import replace

from bot.game.cast import LONGEST_NAME
from bot.game.markup import bold, code, quoted
from bot.game.names import Names
from bot.game.reader import Reader
from bot.game.reply import Refusal
from bot.tristat.catalogue.gear import (
    CUSTOMISATIONS,
    FITTING_NAMES,
    FITTINGS,
    GEAR_NAMES,
    WEAPON_OPTIONS,
    Customisation,
    Fitting,
    Gadget,
    Rating,
    Slot,
    Vehicle,
    Weapon,
    WeaponOption,
)
from bot.tristat.catalogue.loading import names_of
from bot.tristat.gear.items import Item
from grammar.words import Kind, name_key

MOST_OF_A_KIND = 999
MOST_FITTED = 30
HIGHEST_RATING = 9999

AMMUNITION_NAMES = names_of(each for each in WEAPON_OPTIONS.values() if each.ammunition)
_OPTION_NAMES = names_of(WEAPON_OPTIONS.values())
_CUSTOMISATION_NAMES = names_of(CUSTOMISATIONS.values())
_RATINGS = Names(((each, each) for each in Rating), [("armor", Rating.ARMOUR)])
_GADGETS = Names((each, each) for each in Gadget)
_KEYWORDS = ("with", "without", "called", "named", "count", "carried", "worn", "driven", "loaded")
_DETAILS: tuple[Names[object], ...] = (
    *(FITTING_NAMES, _RATINGS, _GADGETS),
    Names((each, each) for each in _KEYWORDS),
)


def each_item(words: Reader) -> Iterator[Reader]:
    """Split a list. A comma or `and` begins another item, unless more about the last follows."""
    while words:
        start = words.at
        words.advance()
        while words and not _another(words):
            words.advance()
        yield Reader(words.line, words.words[start : words.at])
        words.keyword("and")


def _another(words: Reader) -> bool:
    gap = words.text((words.words[words.at - 1].end, words.next.start))
    ahead = Reader(words.line, words.words[words.at :])
    if not (ahead.keyword("and") or "," in gap or ";" in gap) or not ahead:
        return False
    detail = max(m[0] if (m := n.exact(ahead.words, ahead.at)) else 0 for n in _DETAILS)
    gear = GEAR_NAMES.exact(ahead.words, ahead.at)
    return not detail or bool(gear and gear[0] > detail)


def read_item(words: Reader, free: Container[Slot] = ()) -> Item:
    """It is worn if its slot is free, unless the words say otherwise."""
    count = words.number("The number", 1, MOST_OF_A_KIND) or 1
    words.keyword("x", "a", "an")
    if words and words.next.kind is Kind.QUOTED:
        gear = words.exactly(GEAR_NAMES)
        item = Item(id=gear.id) if gear else Item(called=_read_name(words))
    elif words.peek(FITTING_NAMES) and not words.peek(GEAR_NAMES):
        example = code("char item set heavy pistol with silencer")
        raise Refusal(f"That is fitted to a weapon or a vehicle, as in {example}.", words.next.span)
    else:
        hint = "For a thing that is not in the book, use quotes: " + code('item add "brass key"')
        item = Item(id=words.take("an item that I know", GEAR_NAMES, hint=hint).id)
    return amended(replace(item, count=count, worn=item.slot in free), words)


def amended(item: Item, words: Reader) -> Item:
    """The item, with all the changes that are left to read."""
    fitting = True
    while words:
        if words.keyword("with", "without"):
            fitting = words.words[words.at - 1].key == "with"
            item = _rated(item, words) or _refitted(item, words, fitting)
        elif not words.keyword("and"):
            item = _detailed(item, words) or _refitted(item, words, fitting)
    return item


def _detailed(item: Item, words: Reader) -> Item | None:
    if words.keyword("called", "named"):
        return replace(item, called=_read_name(words))
    if words.keyword("count"):
        return replace(item, count=words.take_number("the number", 1, MOST_OF_A_KIND))
    if words.keyword("carried"):
        return replace(item, worn=False)
    if words.keyword("worn", "driven"):
        if item.slot is None:
            raise Refusal(f"{bold(item.name)} cannot be worn.", words.span)
        return replace(item, worn=True)
    if words.keyword("loaded"):
        return loaded(item, words)
    if gadget := words.exactly(_GADGETS):
        return replace(item, gadget=gadget)
    return _rated(item, words)


def loaded(item: Item, words: Reader) -> Item:
    words.keyword("with")
    if words.keyword("standard"):
        return replace(item, loaded="")
    rounds = words.take("a kind of ammunition, or standard", AMMUNITION_NAMES)
    if rounds.id not in item.fitted:
        adding = code(f"char item set {quoted(item.name)} with {rounds.name}")
        raise Refusal(f"{bold(item.name)} has no {rounds.name}. Add it first: {adding}")
    return replace(item, loaded=rounds.id)


def _rated(item: Item, words: Reader) -> Item | None:
    start = words.at
    rating = words.exactly(_RATINGS)
    if rating is None:
        return None
    least = -HIGHEST_RATING if rating is Rating.INITIATIVE else 0
    value = words.number(rating.capitalize(), least, HIGHEST_RATING)
    if value is None:
        words.at = start
        if words.peek(FITTING_NAMES):
            return None
        words.advance()
        words.reject(f"a number for its {rating}")
    if rating not in item.entry.ratings:
        hint = "" if item.id else " Start from the nearest thing in the book, and add: called NAME"
        raise Refusal(f"{bold(item.name)} has no {rating} to set.{hint}", words.span)
    return replace(item, ratings={**item.ratings, rating: value})


def _refitted(item: Item, words: Reader, fitting: bool) -> Item:
    likely: Names[Fitting] = _OPTION_NAMES
    if isinstance(item.entry, Vehicle):
        likely = _CUSTOMISATION_NAMES
    part = words.exactly(FITTING_NAMES) or words.take(f"an option for {item.name}", likely)
    times = words.take_number("the times", 1, MOST_FITTED) if words.keyword("x") else 1
    counts = Counter(item.fitted)
    if not (fitting or counts[part.id]):
        raise Refusal(f"{bold(item.name)} has no {part.name}.", words.span)
    counts[part.id] += times if fitting else -times
    if not isinstance(item.entry, Weapon if isinstance(part, WeaponOption) else Vehicle):
        raise Refusal(f"{bold(part.name)} cannot be fitted to {item.name}.", words.span)
    if counts[part.id] > 1 and not part.repeats:
        raise Refusal(f"{bold(item.name)} can have {part.name} only once.", words.span)
    if counts.total() > MOST_FITTED:
        raise Refusal(f"An item can have at most {MOST_FITTED} options.", words.span)
    loaded = item.loaded if counts[item.loaded] > 0 else ""
    return replace(item, fitted=tuple(counts.elements()), loaded=loaded)


def suits(part: Fitting, item: Item) -> bool:
    """Whether the book offers this option for this item."""
    gear = item.entry
    if (
        isinstance(part, Customisation)
        and isinstance(gear, Vehicle)
        and (gear.size < part.least_size or gear.cargo < part.least_cargo)
    ):
        return False
    return not part.fits or any(tag in gear.tags for tag in part.fits)


def _read_name(words: Reader) -> str:
    """In quotes, or else all the rest of the line."""
    name = words.free_text("a name", 1 if words and words.next.kind is Kind.QUOTED else None)
    if len(name) > LONGEST_NAME or not any(map(str.isalpha, name_key(name))):
        raise Refusal(
            f"An item's name needs a letter, and at most {LONGEST_NAME} characters.", words.span
        )
    return name


def fitted_text(item: Item) -> str:
    counts = Counter(item.fitted).items()
    return ", ".join(FITTINGS[part].name + f" x{times}" * (times > 1) for part, times in counts)


def item_text(item: Item) -> str:
    """The words that `read_item` reads as this item."""
    return ", ".join(_parts(item))


def _parts(item: Item) -> Iterator[str]:
    name = item.entry.name if item.id else quoted(item.called)
    name += f" called {quoted(item.called)}" if item.id and item.called else ""
    name += f" with {fitted_text(item)}" if item.fitted else ""
    yield f"{item.count} {name}" if item.count > 1 else name
    if item.loaded:
        yield f"loaded {FITTINGS[item.loaded].name}"
    yield from (f"{rating} {value}" for rating, value in item.ratings.items())
    if item.gadget:
        yield item.gadget
    if item.worn:
        yield item.in_use
