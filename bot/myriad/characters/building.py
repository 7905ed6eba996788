"""The guided builder: the book's steps, one screen at a time. It can be resumed at any time."""

from collections.abc import Callable

from msgspec.structs import replace

from bot.game.builder import builder_reply, finishing
from bot.game.call import Call
from bot.game.command import Commands
from bot.game.markup import bold, counted
from bot.game.names import Names
from bot.game.reader import Missing, Reader
from bot.game.records import Shelf
from bot.game.reply import Refusal, Reply
from bot.myriad.catalogue.books import (
    GEAR_NAMES,
    LEGACIES,
    TRIO_NAMES,
    UPBRINGING_NAMES,
    UPBRINGINGS,
)
from bot.myriad.catalogue.gear import Outfit
from bot.myriad.catalogue.homebrew import homebrew_at
from bot.myriad.catalogue.starts import USUAL_START
from bot.myriad.characters.editing import SKILL_NAMES, read_gift, trait_names
from bot.myriad.characters.making import introduce
from bot.myriad.characters.screens import Build, Step, screen
from bot.myriad.characters.story import told
from bot.myriad.scene import Scene
from bot.myriad.sheet.belongings import gain, wear
from bot.myriad.sheet.creation import (
    finished,
    outline,
    suggested_gifts,
    trio_gifts,
    with_gift,
    with_picks,
)
from bot.myriad.sheet.legality import (
    breaches,
    is_free_at_the_start,
    obstacle,
    picks_left,
    starting_dice,
)
from bot.myriad.sheet.sheet import Sheet
from bot.myriad.variants.starting import start_at
from grammar.line import read_line
from grammar.parser import WORDS
from grammar.words import Kind

commands: Commands[Call] = Commands("Characters")

BUILDS = Shelf("myriad.build", tuple[Build, ...], play=False)
"""For each person, the build as it stood after each of their choices."""
MOST_CHOICES = 40
_MOST_EXTRA_GEAR = 6


def _sheet(build: Build) -> Sheet:
    assert build.sheet
    return build.sheet


def _legacy(call: Call, build: Build) -> Build:
    return Build(
        Step.UPBRINGING, call.words.take("a legacy", homebrew_at(call.table).legacy_names).id
    )


def _upbringing(call: Call, build: Build) -> Build:
    upbringing = call.words.take("an upbringing", UPBRINGING_NAMES)
    return replace(build, step=Step.CAREER, upbringing=upbringing.id)


def _career(call: Call, build: Build) -> Build:
    brew = homebrew_at(call.table)
    career = call.words.take("a career", brew.career_names)
    legacy = (LEGACIES | brew.legacies).get(build.legacy)
    if legacy is None:
        raise Refusal("That legacy is no longer at this table. Go back and choose another.")
    start = start_at(call.table)
    sheet = outline(legacy, career, UPBRINGINGS[build.upbringing], start)
    if start.point_buy:
        return replace(build, step=Step.GEAR, sheet=finished(sheet))
    return replace(build, step=Step.BEST if start == USUAL_START else Step.GIFTS, sheet=sheet)


def _distinct(words: Reader, what: str, names: Names[str]) -> list[str]:
    found: list[str] = []
    while words or not found:
        words.keyword("and")
        found.append(words.take(what, names))
    if len(set(found)) < len(found):
        raise Refusal("One of those is named twice.")
    return found


def _best(call: Call, build: Build) -> Build:
    sheet = _sheet(build)
    if call.words.keyword("suggested"):
        return replace(build, step=Step.GIFTS)
    best = _distinct(call.words, "a Trait", trait_names(sheet))
    if len(best) != starting_dice(sheet).count(8):
        raise Refusal("Exactly two Traits start at d8.")
    traits = {name: 8 if name in best else 6 for name in sheet.traits}
    return replace(build, step=Step.WORST, sheet=replace(sheet, traits=traits))


def _worst(call: Call, build: Build) -> Build:
    sheet = _sheet(build)
    worst, due = _distinct(call.words, "a Trait", trait_names(sheet)), starting_dice(sheet)
    traits = sheet.traits | dict.fromkeys(worst, 4)
    if sorted(traits.values()) != sorted(due):
        raise Refusal(f"Exactly {counted(due.count(4), 'Trait')} that is not a d8 starts at d4.")
    return replace(build, step=Step.GIFTS, sheet=replace(sheet, traits=traits))


def _gifts(call: Call, build: Build) -> Build:
    sheet, words = _sheet(build), call.words
    if words.keyword("suggested"):
        sheet = with_picks(sheet, suggested_gifts(sheet))
    elif trio := words.exactly(TRIO_NAMES):
        sheet = with_picks(sheet, trio_gifts(trio))
    else:
        while words or sheet is build.sheet:
            words.keyword("and", "gift")
            sheet = _pick(call, sheet, words)
    if picks_left(sheet) > 0:
        return replace(build, sheet=sheet)
    return replace(build, step=Step.MARKS, sheet=replace(sheet, marks={}), suggested=sheet.marks)


def _pick(call: Call, sheet: Sheet, words: Reader) -> Sheet:
    own = words
    if words and words.next.kind is Kind.QUOTED:  # A form's field holds a gift and its choice.
        line = read_line(words.free_text("a gift", 1))
        own = Reader(line, WORDS.read(line, 0))
    try:
        owned = read_gift(own, sheet, homebrew_at(call.table))
        gift = owned.gift
        if own is not words:
            own.finish()
    except Refusal as refusal:
        raise refusal if own is words else Refusal(refusal.message, words.span) from None
    after = with_gift(sheet, owned)
    if picks_left(after) < 0:
        raise Refusal(f"That is more gifts than are left to choose, from {bold(gift.name)} on.")
    if reason := obstacle(sheet, owned):
        raise Refusal(f"{bold(gift.name)} {reason}.")
    if new := [breach for breach in breaches(after) if gift.name in breach]:
        raise Refusal(new[0])
    return after


def _marks(call: Call, build: Build) -> Build:
    sheet, words = _sheet(build), call.words
    level = sheet.ledger.start.level
    if words.keyword("suggested"):
        marks = build.suggested
    else:
        each = words.take_number("the Marks in each", 1, level.most_marks)
        marks = sheet.marks | dict.fromkeys(_distinct(words, "a skill", SKILL_NAMES), each)
    total = sum(marks.values())
    if total > level.marks:
        raise Refusal(f"That makes {total} Marks, and a character starts with {level.marks}.")
    sheet = replace(sheet, marks=marks)
    if total < level.marks:
        return replace(build, sheet=sheet)
    return replace(build, step=Step.GEAR, sheet=finished(sheet))


def _gear(call: Call, build: Build) -> Build:
    sheet, gear = _sheet(build), call.words.take("a weapon or an outfit", GEAR_NAMES)
    if not is_free_at_the_start(sheet, gear):
        raise Refusal(f"{bold(gear.name)} is not free to start with. Finish, and then buy it.")
    if sum(item.unpaid for item in sheet.items) >= _MOST_EXTRA_GEAR:
        raise Refusal(
            f"The builder adds at most {_MOST_EXTRA_GEAR} things. More can be added later."
        )
    sheet = gain(sheet, gear, unpaid=True)
    return replace(build, sheet=wear(sheet, sheet.items[-1]) if isinstance(gear, Outfit) else sheet)


_STEPS: dict[Step, Callable[[Call, Build], Build]] = {
    Step.LEGACY: _legacy,
    Step.UPBRINGING: _upbringing,
    Step.CAREER: _career,
    Step.BEST: _best,
    Step.WORST: _worst,
    Step.GIFTS: _gifts,
    Step.MARKS: _marks,
    Step.GEAR: _gear,
}
_STEP_NAMES = Names((step.value, step) for step in Step)


@commands.add("char build", "[[STEP] CHOICE]", "char build", aliases=["build"], look=True)
def build_a_character(call: Call) -> Reply:
    """Build a character step by step, with menus. It remembers where you were.

    `char build back` takes the last choice back, and `char build cancel` starts afresh.
    """
    words, user = call.words, call.speaker.id
    builds = call.table.get(BUILDS, user) or ()
    build = builds[-1] if builds else Build()
    if words.keyword("finish"):
        return _finish(call, build)
    if words.keyword("back"):
        builds = builds[:-1]
    elif words.keyword("cancel", "restart"):
        builds = ()
    elif words:
        step = words.exactly(_STEP_NAMES) or build.step
        if step is not build.step:
            raise Refusal(f"The builder is at its {bold(build.step)} step, not at {step}.")
        builds = (*builds, _STEPS[step](call, build))[-MOST_CHOICES:]
    call.table.put(BUILDS, user, builds or None)
    return builder_reply(call, *screen(builds[-1] if builds else Build()))


def _finish(call: Call, build: Build) -> Reply:
    if build.step is not Step.GEAR:
        raise Refusal(f"The builder is only at its {bold(build.step)} step.")
    words, sheet = call.words, _sheet(build)
    words.keyword("name")
    if not words:
        raise Missing("Give the character a name.")
    name = words.free_text("a name", 1 if words.next.kind is Kind.QUOTED else None)
    while words:
        sheet, _ = told(words, sheet)
    call.table.put(BUILDS, call.speaker.id, None)
    return finishing(introduce(Scene(call), sheet, name))
