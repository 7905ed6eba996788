"""`lookup`: any entry of the catalogue, in a few words, and where the book has it."""

from collections.abc import Iterator
from functools import cache

from bot.game.call import Call
from bot.game.command import Commands
from bot.game.entry import Entry
from bot.game.lookup import Index
from bot.game.markup import bold, listed
from bot.game.reply import Privacy, Reply
from bot.myriad.catalogue import books
from bot.myriad.catalogue.books import GEAR, GIFTS, LEGACIES
from bot.myriad.catalogue.gear import Goods, Label, Outfit, Weapon
from bot.myriad.catalogue.homebrew import NO_HOMEBREW, Homebrew, gift_name, homebrew_at, legacy_name
from bot.myriad.catalogue.notation import gear_text, money_text, special_text
from bot.myriad.catalogue.origins import Career, Creature, Gift, Legacy, Origin, Rank, Term, Trio
from bot.myriad.enemies.describing import creature_facts
from bot.myriad.gifts.describing import what_the_bot_does
from bot.myriad.vehicles.models import MODELS, Vehicle
from grammar.line import read_line

commands: Commands[Call] = Commands("Characters")


def kind_of(entry: Entry) -> str:
    if isinstance(entry, Term):
        return entry.topic.value
    if isinstance(entry, Creature):
        return "creature" if entry.base else "template"
    if isinstance(entry, Goods):
        ammunition = entry.feeds or Label.AMMO in entry.labels
        return "ammunition" if ammunition else "modification" if entry.change else "item"
    return "class" if isinstance(entry, Rank) else type(entry).__name__.lower()


@cache
def book_index() -> Index:
    return _indexed(NO_HOMEBREW)


def _index(call: Call) -> Index:
    brew = homebrew_at(call.table)
    return book_index() if brew == NO_HOMEBREW else _indexed(brew)


def _indexed(brew: Homebrew) -> Index:
    shelves = (
        *(brew.legacies, brew.careers, brew.gifts, brew.attack),
        *(LEGACIES, books.UPBRINGINGS, books.CAREERS, books.RANKS, GIFTS, books.TRIOS),
        *(books.BLOCKS, books.TEMPLATES, books.UPGRADES),
        MODELS,
        *(books.WEAPONS, books.OUTFITS, books.GOODS, books.NATURES, books.glossary()),
    )
    entries: list[Entry] = [entry for shelf in shelves for entry in shelf.values()]
    return Index(entries, kind_of, [*books.AMMUNITION.values()])


def _gifts(keys: tuple[str, ...]) -> str:
    return ", ".join(map(gift_name, keys))


def _skills(names: tuple[str, ...]) -> str:
    return ", ".join(name.title() for name in names)


def _gear(giver: Career | Gift) -> str:
    return ", ".join([*(GEAR[key].name for key in giver.gear), *giver.sundries])


def _of_a_gift(gift: Gift) -> Iterator[tuple[str, str]]:
    needs = [listed([gift_name(key) for key in group], "or", 3) for group in gift.needs]
    needs += [f"the {legacy_name(gift.needs_legacy)} legacy"] if gift.needs_legacy else []
    needs += [f"{trait.title()} d{sides}" for trait, sides in gift.needs_traits.items()]
    needs += [f"Insider ({gift.needs_insider})"] if gift.needs_insider else []
    needs += [f"an attack that rolls {gift.needs_attack.title()}"] if gift.needs_attack else []
    notes = [f"X: {gift.recharge.label}"] if gift.recharge else []
    notes += [*sorted(label.label for label in gift.labels), *(["Multiple"] * gift.repeatable)]
    yield "", ", ".join(notes)
    yield "Needs", ", ".join(needs)
    yield "Gear", _gear(gift)
    for host, parts in gift.fitted.items():
        yield f"Fitted to the {GEAR[host].name}", ", ".join(GEAR[key].name for key in parts)
    yield from what_the_bot_does(gift)


def _facts(entry: Entry) -> Iterator[tuple[str, str]]:
    yield "", entry.summary
    if isinstance(entry, Gift):
        yield from _of_a_gift(entry)
    elif isinstance(entry, Weapon | Outfit | Goods):
        yield "", gear_text(entry)
        yield "Also" if isinstance(entry, Weapon) else "", special_text(entry)
        if entry.price is not None:
            yield "", f"{entry.tier.label if entry.tier else ''} {money_text(entry.price)}".strip()
    elif isinstance(entry, Vehicle):
        yield from entry.facts()
    elif isinstance(entry, Trio):
        yield "Gifts", _gifts(tuple(pick.gift for pick in entry.gifts))
    elif isinstance(entry, Creature):
        yield from creature_facts(entry)
    elif isinstance(entry, Origin):
        yield from _of_an_origin(entry)


def _of_an_origin(origin: Origin) -> Iterator[tuple[str, str]]:
    if isinstance(origin, Legacy):
        yield from ((f"{trait.name} die", _skills(trait.skills)) for trait in origin.traits)
    if isinstance(origin, Rank):
        yield "Every Trait", f"d{origin.die}"
    if isinstance(origin, Career):
        yield "Career die", _skills(origin.skills)
        yield "Gear", _gear(origin)
        yield "", "A player needs the Host's consent to take it." * origin.appendix
    yield "Gifts", _gifts(origin.gifts)


def _shown(entry: Entry) -> list[str]:
    title = f"{bold(entry.name)} ({kind_of(entry)}{f', page {entry.page}' if entry.page else ''})"
    facts = [f"{label}: {text}" if label else text for label, text in _facts(entry) if text]
    return [title, *facts]


@commands.add(
    "lookup",
    "NAME",
    "lookup gift stealth",
    "lookup raygun pistol",
    aliases=["look up", "what is", "how much is"],
    slash=True,
    look=True,
    completes=lambda call: [entry.name for entry in _index(call).names.entries],
)
def lookup(call: Call) -> Reply:
    """Look up a weapon, a status or anything else in the game's catalogue.

    It also has legacies, careers, creatures, gifts, outfits, actions and descriptors.
    `lookup legacies`, `lookup careers` and `lookup upbringings` list those.
    """
    if call.start >= call.line.end and call.line.comment:  # A tag, such as #Critical.
        call.line = read_line(call.line.text.replace("#", " ", 1))
        call.skip_to(call.start)
    words, brew = call.words, homebrew_at(call.table)
    for kind, names in (
        ("legacies", brew.legacy_names),
        ("careers", brew.career_names),
        ("upbringings", books.UPBRINGING_NAMES),
    ):
        if words.next_is_last(kind) and words.keyword(kind):
            every = ", ".join(sorted(entry.name for entry in names.entries))
            return Reply(f"{bold(kind.title())} {every}", privacy=Privacy.QUIET)
    if len(words.words) > 1 and words.keyword("a", "an"):
        call.skip_to(words.next.start)
    return _index(call).answer(call, _shown, seldom_meant=("upgrade",))
