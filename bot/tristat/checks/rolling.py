"""`roll`, saved rolls, and the Host's call for a roll."""

from collections.abc import Iterator

from msgspec.structs import replace

from bot.game.call import Call
from bot.game.calling import called_for
from bot.game.cast import controlled, from_the_sheet
from bot.game.command import Commands
from bot.game.markup import bold, code, listed
from bot.game.reply import Privacy, Reply
from bot.tristat.catalogue.effects import Source
from bot.tristat.checks.attempt import HELP_BONUS, Attempt, Purpose, tell
from bot.tristat.checks.line import SAVED, Asked, place_of_vs, read_check, take_names
from bot.tristat.checks.reckoning import Effort, level_in, reckon, rolled
from bot.tristat.checks.vocabulary import ASPECTS, VOCABULARY, Option, own_words
from bot.tristat.checks.wish import Wish
from bot.tristat.fight.conditions import use_up_push
from bot.tristat.scene import Scene, everyone
from bot.tristat.sheet import CAST, Sheet
from bot.tristat.suggesting import skills
from bot.tristat.terms import Figure, Stat

commands: Commands[Call] = Commands("Rolls")
_ANYONE = Sheet(id=0, name="Anyone", owner="nobody")


def check_words(call: Call) -> Iterator[str]:
    """For autocomplete."""
    yield from SAVED.completes(call)
    yield from (*(stat.label for stat in Stat), *skills(call))
    yield from (entry.name for entry in own_words(CAST.acting(call)).entries)
    yield from (entry.name for entry in VOCABULARY.entries)
    yield from everyone(call)


def asked_of(call: Call, sheet: Sheet | None) -> Asked:
    """A refusal's suggestion may name what is on the sheet."""
    with from_the_sheet(sheet or _ANYONE):
        return read_check(call, sheet)


def _pitted(asked: Asked) -> bool:
    return bool(asked.rivals) and all(each.attributes for each in (asked.wish, *asked.rivals))


def helped(scene: Scene, wish: Wish, effort: Effort) -> Effort:
    """Add, and use up, the help that awaits a character's next check. So too with a push."""
    sheet = wish.sheet
    if sheet and effort.character:
        use_up_push(scene, sheet)
    if not (sheet and sheet.helpers and effort.character):
        return effort
    scene.put(replace(scene.fresh(sheet), helpers=()))
    bonus = Source(f"help from {listed(sheet.helpers, most=3)}", HELP_BONUS * len(sheet.helpers))
    return replace(effort, parts=(*effort.parts, bonus))


def efforts_for(scene: Scene, asked: Asked) -> tuple[Effort, ...]:
    pitted, efforts = _pitted(asked), list[Effort]()
    for wish in (asked.wish, *asked.rivals):
        if (
            wish.sheet
            and wish.sheet.hosted
            and (wish.attributes or Option.REQUIRED in wish.options)
        ):
            controlled(scene.call, wish.sheet)  # Or a player could probe the sheet by refusals.
        effort = helped(scene, wish, reckon(scene.call, wish, pitted=pitted))
        nameless = efforts and wish.sheet is None
        efforts.append(replace(effort, who="The opposition") if nameless else effort)
    return tuple(efforts)


@commands.add(
    "roll",
    "STATS [SKILL] [MODIFIERS] [vs ...]",
    "roll body",
    "roll mind soul difficult",
    "roll vs 7",
    "roll body stealth vs Guard 1 perception",
    "roll piloting unfamiliar 2 secret # land the thing",
    "roll mind computers hacking +2",
    aliases=["r", "check"],
    slash=True,
    completes=check_words,
)
def roll(call: Call) -> Reply:
    """Roll two dice, and pass at or under the Check Value.

    Name Stats, a Skill and its Specialisation, an Attribute, or an aspect such as `strength` or
    `hearing`. Add a difficulty, `+2`, `synergy 1` or `secret`. For those who lack the Skill,
    `unfamiliar 2` is a penalty and `required` rules it out. After `vs` comes a bare Check Value,
    or a rival and their own words.
    """
    scene, asked = Scene(call), asked_of(call, CAST.acting(call))
    efforts = efforts_for(scene, asked)
    if decided := outclassed(scene, asked):
        return decided
    checks = tuple([rolled(scene, effort) for effort in efforts])
    _remind(scene, asked.wish)
    purpose = Purpose.CONTEST if asked.rivals else Purpose.CHECK
    secret = call.speaker.id if asked.secret else ""
    return tell(scene, Attempt(call.table.new_id(), purpose, efforts, checks, secret))


def _remind(scene: Scene, wish: Wish) -> None:
    """A bare Stat does not say what the check is about, so tell what would have mattered."""
    sheet = wish.sheet
    if sheet is None or sheet.hosted or wish.aspects or wish.skill or wish.attributes:
        return
    missed = [
        f"{code(aspect.name.lower())} {each.source.amount:+}"
        for each in sheet.bonuses
        if each.figure is Figure.CHECK
        and (aspect := ASPECTS.get(each.on))
        and aspect.stat in wish.stats
    ]
    if missed:
        scene.say(f"Counted only when named: {listed(missed, most=4)}.")


def outclassed(scene: Scene, asked: Asked) -> Reply | None:
    """Attribute against Attribute needs no dice unless they are within a Level."""
    if not _pitted(asked):
        return None
    levels = [
        (level_in(wish.sheet, (each.id for each in wish.attributes)), wish.sheet.name)
        for wish in (asked.wish, *asked.rivals)
        if wish.sheet
    ]
    (best, winner), (second, _) = sorted(levels, reverse=True)[:2]
    if best - second <= 1:
        return None
    scene.say(f"{bold(winner)} wins with no roll, by 2 Levels or more.")
    return scene.reply(Privacy.SPEAKER_AND_HOSTS if asked.secret else Privacy.PUBLIC)


@commands.add("save", "NAME ROLL", "save hack mind computers hacking", completes=check_words)
def save(call: Call) -> Reply:
    """Save a roll under a name of one word, or of several in quotes. `roll hack` then rolls it."""
    return SAVED.save(call, VOCABULARY, _checked)


def _checked(call: Call) -> int:
    asked_of(call, CAST.acting(call) or _ANYONE)
    return place_of_vs(call)


@commands.add("unsave", "NAME", "unsave hack", completes=SAVED.completes)
def unsave(call: Call) -> Reply:
    """Forget a saved roll. `save` alone lists them."""
    return SAVED.unsave(call)


@commands.add(
    "call",
    "[NAMES] ROLL",
    "call Kira piloting unfamiliar 4",
    "call perception difficult",
    aliases=["call for"],
    host=True,
    slash=True,
    completes=check_words,
)
def call_for_a_roll(call: Call) -> Reply:
    """Call for a roll. Each player presses a button to roll their own."""
    named = take_names(call, call.words, exactly=True)
    start = call.words.span[1] if named else call.start
    call.skip_to(start)
    read_check(call, _ANYONE)
    return called_for(call.rest(), named, CAST.all(call.table))
