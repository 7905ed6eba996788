"""Telling a sheet what it has. These never refuse by a rule: the sheet notes what breaks one."""

from collections.abc import Iterator

from msgspec.structs import replace

from bot.game.call import Call
from bot.game.cast import from_the_sheet
from bot.game.command import Commands
from bot.game.markup import bold, code, listed
from bot.game.names import Names
from bot.game.reader import Missing, Reader
from bot.game.reply import Refusal, Reply
from bot.myriad.catalogue.books import GIFT_NAMES
from bot.myriad.catalogue.homebrew import NO_HOMEBREW, Homebrew, homebrew_at
from bot.myriad.catalogue.notation import dice_text, money_text
from bot.myriad.catalogue.origins import Choosing, Gift
from bot.myriad.characters.story import TEXT_NAMES, told
from bot.myriad.rolls.wish import read_die
from bot.myriad.scene import Scene
from bot.myriad.sheet.creation import with_gear_of, with_gift, without_gift
from bot.myriad.sheet.legality import breaches
from bot.myriad.sheet.naming import gift_words, take_gift
from bot.myriad.sheet.parts import OwnedGift
from bot.myriad.sheet.sheet import CAST, Sheet
from bot.myriad.terms import BASIC_TRAITS, SIZES, SKILLS
from bot.myriad.trade.money import take_amount
from bot.myriad.variants.barring import check_gains
from grammar.words import Kind

commands: Commands[Call] = Commands("Characters")

MOST_MARKS = 100
MOST_GIFTS = 100
LARGEST_SIZE = 8
LONGEST_CHOICE = 40
SKILL_NAMES = Names((skill.title(), skill) for skill in SKILLS)
_FIGURES = Names((name, name) for name in ("size", "money", "inanimate", "animate"))


def trait_names(sheet: Sheet) -> Names[str]:
    callings = [(label, key) for key, label, _ in sheet.callings()]
    return Names([*((name.title(), name) for name in BASIC_TRAITS), *callings])


def recorded(scene: Scene, before: Sheet, after: Sheet, *lines: str) -> Reply:
    """Keep an edited sheet, and tell of any rule that it newly breaks."""
    check_gains(scene, before, after)
    after = scene.put(replace(after, extra=False, fought=False))
    scene.lines += lines
    known = set(breaches(before))
    scene.lines += [f"Note: {breach}" for breach in breaches(after) if breach not in known]
    scene.lines += weighed_down(before, after)
    return scene.about(after)


def weighed_down(before: Sheet, after: Sheet) -> list[str]:
    if after.load <= before.load:
        return []
    state = "Overburdened" if after.load > 1 else "Burdened"
    return [f"{after.name} is now {state}. {code('item set ITEM stored')} lightens the load."]


def _settable(call: Call) -> Iterator[str]:
    yield from (entry.name for entry in trait_names(CAST.actor(call)).entries)
    yield from (skill.title() for skill in SKILLS)
    yield from (entry.name for names in (TEXT_NAMES, _FIGURES) for entry in names.entries)


@commands.add(
    "char set",
    "TRAIT DIE | SKILL MARKS ...",
    "char set motto Never twice",
    "char set athletics 2",
    "char set body d8 speed d8",
    completes=_settable,
)
def set_figures(call: Call) -> Reply:
    """Set Trait dice and skill Marks, as many as you like at once.

    Also `money`, `size`, and the texts `personality`, `motto`, `notes` and `portrait` (a link).
    `inanimate` makes it a thing, such as a door.
    """
    scene, words = Scene(call), call.words
    before = sheet = CAST.subject(call)
    said: list[str] = []
    while words or not said:
        words.keyword("and")
        with from_the_sheet(sheet):
            sheet, what = told(words, sheet) if words.peek(TEXT_NAMES) else _figure(words, sheet)
        said.append(what)
    return recorded(scene, before, sheet, f"{bold(sheet.name)}: {', '.join(said)}.")


def _figure(words: Reader, sheet: Sheet) -> tuple[Sheet, str]:
    traits = trait_names(sheet)
    if traits.get("legacy") is None and words.keyword("legacy"):
        example = code("char set ldum d6 rabo d4")
        raise Refusal(f"This legacy has two Traits. Set each, like {example}.")
    name = words.take("a Trait or a skill", traits, SKILL_NAMES, _FIGURES)
    words.keyword("to")
    if name == "money":
        sheet = replace(sheet, money=take_amount(words))
        return sheet, money_text(sheet.money)
    if name in ("inanimate", "animate"):
        return replace(sheet, inanimate=name == "inanimate"), name
    if name == "size":
        sheet = replace(sheet, size=words.take_number("the size", 0, LARGEST_SIZE))
        return sheet, f"size +{sheet.size}"
    if name in SKILLS:
        sheet = _with_marks(sheet, name, words)
        return sheet, f"{name.title()} {dice_text(die.sides for die in sheet.dice[name])}"
    sides = read_trait_die(words)
    label = sheet.careers[name].name if name in sheet.careers else name.title()
    sheet = replace(sheet, traits=sheet.traits | {name: sides - sheet.growth(name)})
    return sheet, f"{label} d{sides}"


def read_trait_die(words: Reader) -> int:
    bare_number = bool(words) and words.next.kind is Kind.NUMBER and not words.at_dice()
    if bare_number and words.next.count in SIZES:
        return words.take_number("the die's sides", SIZES[0], SIZES[-1])
    return read_die(words)


def _with_marks(sheet: Sheet, skill: str, words: Reader) -> Sheet:
    if words and words.next.kind is Kind.DICE:
        words.advance()
        raise Refusal("A skill is set in Marks: 1 gives a d4, 2 a d6, and 5 a d12.", words.span)
    count = words.take_number(f"the Marks in {skill.title()}", 0, MOST_MARKS)
    words.keyword("mark", "marks")
    marks = {name: number for name, number in (sheet.marks | {skill: count}).items() if number}
    return replace(sheet, marks=marks)


def gift_words_at(call: Call) -> list[str]:
    """For autocomplete."""
    return [entry.name for entry in homebrew_at(call.table).gift_names.entries]


def read_gift(words: Reader, sheet: Sheet, brew: Homebrew) -> OwnedGift:
    gift = words.take("a gift", brew.gift_names)
    return owning(gift, read_choice(words, sheet, gift, brew) if gift.choice else "", brew)


def owning(gift: Gift, choice: str, brew: Homebrew) -> OwnedGift:
    career = brew.careers.get(choice) if gift.choice is Choosing.CAREER else None
    return OwnedGift(gift.id, choice=choice, own=brew.gifts.get(gift.id), career=career)


def read_choice(words: Reader, sheet: Sheet, gift: Gift, brew: Homebrew = NO_HOMEBREW) -> str:
    """What goes with a gift: its skill, Trait, career or subject."""
    words.keyword("of", "in", "for")
    match gift.choice:
        case Choosing.SKILL:
            return words.take(f"a skill for {gift.name}", SKILL_NAMES)
        case Choosing.TRAIT:
            with from_the_sheet(sheet):
                return words.take(f"a Trait for {gift.name}", trait_names(sheet))
        case Choosing.CAREER:
            return words.take(f"a career for {gift.name}", brew.career_names).id
        case Choosing.GIFT:
            return words.take(f"a gift for {gift.name}", GIFT_NAMES).id
        case Choosing.TEXT if words:
            text = words.free_text("its subject").strip("()[] ")
            if len(text) > LONGEST_CHOICE:
                raise Refusal(f"That can have at most {LONGEST_CHOICE} characters.", words.span)
            return text
    return ""


def gaining(sheet: Sheet, owned: OwnedGift) -> tuple[Sheet, list[str]]:
    """A sheet with one more gift and all that comes with it, and the news of that."""
    if len(sheet.gifts) >= MOST_GIFTS:
        raise Refusal(f"A character can have at most {MOST_GIFTS} gifts.")
    after = with_gear_of(with_gift(sheet, owned), owned.gift)
    news = [f"{bold(sheet.name)} gains {bold(owned.full_name)}."]
    if owned.choice in sheet.traits and after.trait(owned.choice) != sheet.trait(owned.choice):
        news.append(f"That Trait is now d{after.trait(owned.choice)}.")
    if gear := [item.name for item in after.items if item not in sheet.items]:
        news.append(f"It brings {listed(gear)}.")
    return after, news


@commands.add(
    "char gift add",
    "GIFT [CHOICE]",
    "char gift add increased trait body",
    "char gift add luck",
    aliases=["char add gift", "gift add"],
    completes=gift_words_at,
)
def add_gift(call: Call) -> Reply:
    """Add a gift, with any gear that it brings."""
    scene, sheet = Scene(call), CAST.subject(call)
    owned = read_gift(call.words, sheet, homebrew_at(call.table))
    gift = owned.gift
    copies = [at for at, each in enumerate(sheet.gifts) if each.id == gift.id]
    blank = next((at for at in copies if owned.choice and not sheet.gifts[at].choice), None)
    if blank is not None:
        gifts = list(sheet.gifts)
        gifts[blank] = replace(gifts[blank], choice=owned.choice, career=owned.career)
        after = replace(with_gift(sheet, owned), gifts=tuple(gifts))
        return recorded(scene, sheet, after, f"{bold(sheet.name)} has {bold(owned.full_name)}.")
    same = [
        at for at in copies if owned.choice.casefold() in ("", sheet.gifts[at].choice.casefold())
    ]
    if same and not gift.repeatable:
        said = f"{bold(sheet.name)} already has {bold(owned.full_name)}."
        return recorded(scene, sheet, sheet, said)
    after, news = gaining(sheet, owned)
    return recorded(scene, sheet, after, *news)


@commands.add(
    "char gift remove",
    "GIFT",
    "char gift remove veteran",
    aliases=["char remove gift", "gift remove"],
    completes=gift_words,
)
def remove_gift(call: Call) -> Reply:
    """Remove one copy of a gift."""
    scene, sheet = Scene(call), CAST.subject(call)
    if not call.words:
        raise Missing("Say which gift.")
    at = max(take_gift(call.words, sheet), key=lambda at: (sheet.gifts[at].exhausted, at))
    said = f"{bold(sheet.name)} loses {bold(sheet.gifts[at].full_name)}."
    return recorded(scene, sheet, without_gift(sheet, at), said)
