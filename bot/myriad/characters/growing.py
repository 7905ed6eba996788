"""Experience: earning it, spending it and retraining."""

from msgspec.structs import replace

from bot.game.call import Call
from bot.game.cast import from_the_sheet
from bot.game.command import Commands
from bot.game.markup import bold, code, listed
from bot.game.names import Names
from bot.game.reply import Choice, Menu, Privacy, Refusal, Reply, Uses
from bot.game.sheets import recipients
from bot.myriad.catalogue.homebrew import gift_name, homebrew_at
from bot.myriad.catalogue.notation import dice_text
from bot.myriad.characters.editing import (
    MOST_MARKS,
    SKILL_NAMES,
    gaining,
    gift_words_at,
    read_gift,
    recorded,
)
from bot.myriad.characters.story import LONGEST_USE
from bot.myriad.crowd import named_characters
from bot.myriad.gifts.charges import owned_names
from bot.myriad.scene import Scene, everyone
from bot.myriad.sheet.creation import homemade_careers, without_gift
from bot.myriad.sheet.ledger import noted
from bot.myriad.sheet.legality import all_breaches, breaches, obstacle, unmet
from bot.myriad.sheet.naming import gift_words, take_gift
from bot.myriad.sheet.parts import OwnedGift, Source
from bot.myriad.sheet.sheet import CAST, Sheet
from bot.myriad.terms import SKILLS

commands: Commands[Call] = Commands("Growth")

MARK_COST, GIFT_COST, FAVORITE_COST = 4, 10, 1
MARK_REFUND, GIFT_REFUND = 2, 5
MOST_EXPERIENCE = 9999


def _skills(call: Call) -> list[str]:
    return [skill.title() for skill in SKILLS]


@commands.add(
    "award",
    "[NAMES] EXPERIENCE",
    "award Vex 1 # lived by the motto",
    "award 20",
    host=True,
    completes=everyone,
)
def award(call: Call) -> Reply:
    """Give Experience to those named, or to every player's character. A minus takes it back."""
    scene, words = Scene(call), call.words
    named = named_characters(call, words)
    amount = words.take_number("the Experience", -MOST_EXPERIENCE, MOST_EXPERIENCE)
    words.keyword("xp", "experience")
    words.keyword("to")
    named = named or named_characters(call, words)
    sheets = named or recipients(call, CAST, lambda sheet: not (sheet.gone or sheet.bond))
    reason = f" ({call.line.comment[:60]})" if call.line.comment else ""
    scene.say(f"{bold(f'{amount:+} Experience')} for {listed([sheet.name for sheet in sheets])}.")
    for sheet in sheets:
        sheet = scene.put(earned(sheet, amount, reason))
        scene.lines += [] if sheet.hosted else [f"{sheet.name} has {sheet.ledger.experience}."]
    if any(not s.hosted and scene.fresh(s).ledger.experience >= MARK_COST for s in sheets):
        scene.choices.append(Choice("Spend it", "xp", Uses.MANY))
    return scene.reply()


@commands.add("xp", "[NAMES EXPERIENCE]", "xp", aliases=["experience"], completes=everyone)
def experience(call: Call) -> Reply:
    """Show your Experience, and what it buys. From a Host, with an amount, it is `award`."""
    if call.words:
        call.require_host(f"use {code('award')}")
        return award(call)
    sheet, menu = CAST.actor(call), Menu(tuple(_skills(call)))
    mark = Choice("Learn a Mark in…", "learn", Uses.MANY, sheet.id, menu=menu)
    return Reply(
        f"{bold(sheet.name)} has {bold(f'{sheet.ledger.experience} Experience')}.\n"
        f"A Mark costs {MARK_COST}: {code('learn athletics')}\n"
        f"A gift costs {GIFT_COST}: {code('learn bravery')}",
        choices=[mark] if sheet.ledger.experience >= MARK_COST else [],
        privacy=Privacy.SPEAKER if sheet.hosted else Privacy.QUIET,
    )


def earned(sheet: Sheet, amount: int, reason: str) -> Sheet:
    if not 0 <= sheet.ledger.experience + amount <= MOST_EXPERIENCE:
        with from_the_sheet(sheet):
            limits = f"from 0 to {MOST_EXPERIENCE:,}"
            raise Refusal(f"{bold(sheet.name)}'s Experience must stay {limits}.")
    return noted(sheet, f"{amount:+} Experience{reason}", experience=amount)


def _spend(scene: Scene, sheet: Sheet, cost: int, what: str) -> Sheet:
    """If the Host allows what cannot be afforded, it takes all that there is."""
    has = sheet.ledger.experience
    if has < cost:
        scene.forbid(sheet, f"has {has} Experience, and that costs {cost}.", secret=True)
    return noted(sheet, f"-{min(cost, has)} Experience: {what}", experience=-min(cost, has))


def _left(sheet: Sheet) -> str:
    return f"{sheet.ledger.experience} Experience left."


def _marked(sheet: Sheet, skill: str, by: int) -> Sheet:
    def changed(marks: dict[str, int]) -> dict[str, int]:
        marks = marks | {skill: marks.get(skill, 0) + by}
        return {name: count for name, count in marks.items() if count}

    marks, bought = changed(sheet.marks), changed(sheet.ledger.marks)
    return replace(sheet, marks=marks, ledger=replace(sheet.ledger, marks=bought))


@commands.add(
    "learn",
    "SKILL [MARKS] | GIFT [CHOICE]",
    "learn bravery",
    "learn athletics",
    aliases=["buy mark", "buy gift", "improve"],
    completes=lambda call: [*_skills(call), *gift_words_at(call)],
)
def learn(call: Call) -> Reply:
    """Spend 4 Experience on a Mark, or 10 on a gift whose requirements you meet."""
    scene, sheet, words = Scene(call), CAST.actor(call), call.words
    words.keyword("in", "mark", "mark in", "a mark in", "gift")
    vocabularies: list[Names[object]] = [SKILL_NAMES, homebrew_at(call.table).gift_names]
    at, wanted = words.at, words.take("a skill or a gift", *vocabularies)
    if isinstance(wanted, str):
        count = words.number("The number of Marks", 1, MOST_MARKS) or 1
        if sheet.marks.get(wanted, 0) + count > MOST_MARKS:
            raise Refusal(f"A skill can have at most {MOST_MARKS} Marks.")
        what = f"{f'{count} Marks' if count > 1 else 'a Mark'} in {wanted.title()}"
        after = _marked(_spend(scene, sheet, MARK_COST * count, what), wanted, count)
        dice = dice_text(die.sides for die in after.dice[wanted])
        said = f"{bold(sheet.name)}'s {wanted.title()} is now {bold(dice)}."
        return recorded(scene, sheet, after, said, _left(after))
    words.at = at
    owned = new_gift(scene, sheet, Source.BOUGHT)
    after, news = gaining(_spend(scene, sheet, GIFT_COST, owned.full_name), owned)
    return recorded(scene, sheet, after, *news, _left(after))


def new_gift(scene: Scene, sheet: Sheet, source: Source) -> OwnedGift:
    owned = replace(read_gift(scene.call.words, sheet, homebrew_at(scene.table)), source=source)
    if reason := obstacle(sheet, owned):
        scene.forbid(sheet, f"cannot take {owned.name}: it {reason}.", secret=True)
    return owned


def _with_consent(scene: Scene, sheet: Sheet) -> None:
    if not scene.call.is_host:
        scene.forbid(sheet, "needs the Host's consent to retrain.")


@commands.add(
    "retrain",
    "SKILL | GIFT",
    "as Vex retrain gossip",
    completes=lambda call: [*_skills(call), *gift_words(call)],
)
def retrain(call: Call) -> Reply:
    """With the Host's consent, sell a Mark back for 2 Experience, or a gift for 5."""
    scene, sheet, words = Scene(call), CAST.subject(call), call.words
    skill = None if words.peek(owned_names(sheet)) else words.maybe(SKILL_NAMES)
    if skill:
        if skill not in sheet.marks:
            with from_the_sheet(sheet):
                raise Refusal(f"{bold(sheet.name)} has no Marks in {skill.title()}.")
        after, what, refund = _marked(sheet, skill, -1), f"a Mark in {skill.title()}", MARK_REFUND
    else:
        at = take_gift(words, sheet)[-1]
        after, what, refund = _forgotten(scene, sheet, at), sheet.gifts[at].full_name, GIFT_REFUND
    call.finish()
    _with_consent(scene, sheet)
    after = earned(after, refund, f": retrained {what}")
    said = (
        f"{bold(sheet.name)} retrains {bold(what)}, and has {after.ledger.experience} Experience."
    )
    return recorded(scene, sheet, after, said)


def _forgotten(scene: Scene, sheet: Sheet, at: int) -> Sheet:
    owned, after = sheet.gifts[at], without_gift(sheet, at)
    last_copy = owned.id not in after.gift_ids
    needing = [
        each.name for each in after.gifts if len(unmet(after, each)) > len(unmet(sheet, each))
    ]
    if owned.source in (Source.LEGACY, Source.AUTOMATIC, Source.LENT):
        scene.forbid(sheet, f"can never retrain {owned.name}.", secret=True)
    if last_copy and sheet.career and owned.id in sheet.careers[sheet.career].gifts:
        reason = f"needs {owned.name} for their career. {code('retrain career')} switches first."
        scene.forbid(sheet, reason, secret=True)
    if needing:
        scene.forbid(sheet, f"needs {owned.name} for {listed(needing)}.", secret=True)
    if owned.source in (Source.BOUGHT, Source.REWARD):
        return after
    return replace(
        after, ledger=replace(after.ledger, retrained=(*after.ledger.retrained, owned.id))
    )


@commands.add(
    "retrain career",
    "CAREER",
    "allow as Vex retrain career mercenary",
    completes=lambda call: [entry.name for entry in homebrew_at(call.table).career_names.entries],
)
def retrain_career(call: Call) -> Reply:
    """With the Host's consent, switch to a career whose two gifts you have. It costs nothing."""
    scene, sheet = Scene(call), CAST.actor(call)
    call.words.keyword("to")
    career = call.words.take("a career", homebrew_at(call.table).career_names)
    if not sheet.career:
        raise Refusal(f"{bold(sheet.name)} is a creature, and has no career.")
    if lacks := [gift_name(key) for key in career.gifts if key not in sheet.gift_ids]:
        scene.forbid(sheet, f"needs {listed(lacks)} to become a {career.name}.", secret=True)
    _with_consent(scene, sheet)
    ledger = replace(sheet.ledger, first_career=sheet.ledger.first_career or sheet.career)
    own = homemade_careers(career, sheet.careers[ledger.first_career])
    after = replace(sheet, career=career.id, own_careers=own, ledger=ledger)
    after = noted(after, f"Became a {career.name}")
    return recorded(scene, sheet, after, f"{bold(sheet.name)}'s career is now {bold(career.name)}.")


@commands.add(
    "favorite",
    "SKILL USE",
    "favorite shooting with pistols",
    aliases=["favourite", "favorite use", "favourite use"],
    completes=_skills,
)
def favorite(call: Call) -> Reply:
    """Choose a skill's Favorite Use: free the first time, and 1 Experience to change.

    When it applies, add `favor` to the roll.
    """
    scene, sheet = Scene(call), CAST.actor(call)
    skill = call.words.take("a skill", SKILL_NAMES)
    use, after = call.words.free_text("its Favorite Use"), sheet
    if not 0 < len(use) <= LONGEST_USE:
        raise Refusal(f"A Favorite Use can have from 1 to {LONGEST_USE} characters.")
    if not sheet.dice[skill]:
        scene.forbid(
            sheet, f"has no dice in {skill.title()}, so it has no Favorite Use.", secret=True
        )
    if sheet.story.favorites.get(skill, use).casefold() != use.casefold():
        after = _spend(scene, sheet, FAVORITE_COST, f"a new Favorite Use of {skill.title()}")
    after = replace(
        after, story=replace(after.story, favorites=after.story.favorites | {skill: use})
    )
    return recorded(scene, sheet, after, f"{bold(sheet.name)} favors {skill.title()}: {bold(use)}.")


@commands.add("char allow", "NAME", "char allow Vex", host=True, completes=everyone)
def allow(call: Call) -> Reply:
    """Accept a sheet as it stands, whatever rules of creation it breaks."""
    sheet = CAST.actor(call) if call.acting else CAST.take(call)
    accepted = breaches(sheet)
    CAST.put(
        call.table, replace(sheet, ledger=replace(sheet.ledger, allowed=tuple(all_breaches(sheet))))
    )
    verdict = "is allowed as it stands" if accepted else "breaks no rule"
    return Reply("\n".join([f"{bold(sheet.name)}'s sheet {verdict}.", *accepted]))
