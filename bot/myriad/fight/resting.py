"""Rests, days and chapters."""

from msgspec.structs import replace

from bot.dice.die import Outcome
from bot.game.call import Call
from bot.game.command import Commands
from bot.game.markup import bold, counted, listed
from bot.game.reader import Reader
from bot.game.reply import Refusal, Reply
from bot.myriad.catalogue.powers import Rule
from bot.myriad.catalogue.turn_powers import Regenerate
from bot.myriad.crowd import named_characters, roll_call, subjects
from bot.myriad.fight.conditions import SLOW_TO_HEAL, changes, cure
from bot.myriad.fight.progress import WANTS, bare_roll, come_down, heal
from bot.myriad.fight.roster import ENDS_WITH_THE_FIGHT, cooled_off
from bot.myriad.fight.state import COMBATANTS
from bot.myriad.gifts.charges import ask_about_stakes, in_debt, names_at, of_kinds, recharged
from bot.myriad.gifts.special.rabies import fester
from bot.myriad.rolls.attempt import LATEST, PROGRESS_PER_SUCCESS
from bot.myriad.scene import Scene, everyone
from bot.myriad.sheet.sheet import CAST, Sheet
from bot.myriad.terms import RAGING, Recharge, Status

commands: Commands[Call] = Commands("Healing")
MOST_DAYS = 365

_QUICK = (Recharge.ACTION, Recharge.FOCUS, Recharge.HIDE, Recharge.GUARD, Recharge.RECOVER)
_PASSING = (
    ENDS_WITH_THE_FIGHT
    | RAGING
    | {Status.FATIGUED, Status.TERRIFIED, Status.CONFUSED, Status.BLINDED, Status.BURNING}
)
"""What an hour's rest ends."""
_A_NIGHT = 8


def _recharge(scene: Scene, sheet: Sheet, *kinds: Recharge) -> None:
    sheet = scene.fresh(sheet)
    names = list(dict.fromkeys(names_at(sheet, of_kinds(sheet, kinds, exhausted=True))))
    scene.put(recharged(sheet, kinds))
    ask_about_stakes(scene, sheet, kinds)
    if names and not sheet.hosted:
        scene.say(f"{sheet.name} recharges {listed(names)}.")


@commands.add(
    "rest",
    "[NAMES] [N hours|N days|N weeks] [rough] [dosed]",
    "rest Vex 7 days",
    "rest 1 hour",
    "rest",
    aliases=["sleep"],
    completes=everyone,
)
def rest(call: Call) -> Reply:
    """Sleep and eat. It recharges X: Rest gifts, and each day heals 5% of Injured and Sick.

    The Host's `rest` is for everyone. Under 8 hours it ends only Fatigue and passing statuses. A
    `rough` day heals on a roll of Body and Will. The Addicted must be `dosed`, or roll to kick it.
    """
    scene, words = Scene(call), call.words
    named = named_characters(call, words, exactly=True)
    words.at = 0
    for_all = call.is_host and call.acting is None and not named
    sheets = CAST.all(call.table) if for_all else subjects(call)
    days, hours, span = _read_length(words)
    rough = words.keyword("rough")
    dosed = words.keyword("dosed")
    rough = rough or words.keyword("rough")
    whom = bold("Everyone rests") if for_all else roll_call(sheets, "rests", "rest")
    scene.say(f"{whom}{span}.")
    for sheet in sheets:
        if call.table.get(COMBATANTS, sheet.id):
            call.forbid(
                f"{bold(sheet.name)} is in a fight, and cannot rest.", "" if for_all else sheet.name
            )
        if Status.DYING in sheet.statuses:
            scene.say(f"{sheet.name} is Dying, and cannot rest.")
        elif not (sheet.gone or sheet.inanimate):
            _rest(scene, sheet, days, rough=rough, dosed=dosed)
            _regenerate(scene, scene.fresh(sheet), hours - days)
    return scene.reply()


def _read_length(words: Reader) -> tuple[int, int, str]:
    """The nights of sleep, the hours, and how the time is said."""
    words.keyword("for")
    words.keyword("a", "an", "the")
    count = words.number("The length of a rest", 1, MOST_DAYS) or 1
    if words.keyword("hour", "hours"):
        return (count + 24 - _A_NIGHT) // 24, count, f" for {counted(count, 'hour')}"
    if words.keyword("week", "weeks"):
        count *= 7
        if count > MOST_DAYS:
            raise Refusal(f"A rest can last at most {MOST_DAYS} days.", words.span)
    else:
        words.keyword("day", "days", "night", "nights", "overnight")
    return count, 24 * count if count > 1 else _A_NIGHT, f" for {count} days" if count > 1 else ""


def _rest(scene: Scene, sheet: Sheet, days: int, *, rough: bool, dosed: bool) -> None:
    scene.table.put(LATEST, sheet.id, None)
    sheet = come_down(scene, sheet)
    sheet = scene.put(replace(sheet, doctored=sheet.doctored and not days))
    machine = sheet.follows(Rule.MACHINE)
    woken = {Status.ASLEEP} if machine else {Status.ASLEEP, Status.UNCONSCIOUS}
    ended = _PASSING | woken | {Status.SLEEPLESS} if days else _PASSING
    if days:
        scene.table.put(WANTS, sheet.id, None)
    if days and Status.ADDICTED in sheet.statuses and not dosed:
        days -= _detox(scene, sheet, days)
    after = scene.put(cooled_off(cure(scene, sheet, ended)))
    if (change := changes(sheet, after)) and not sheet.extra:
        scene.say(f"{sheet.name} is {change}.")
    _recharge(scene, sheet, *_QUICK, *([Recharge.REST] if days else []))
    days = fester(scene, sheet, days)
    if days and after.has(SLOW_TO_HEAL) and not (machine or sheet.extra):
        good = _comfortable_days(scene, after, days) if rough else days
        heal(scene, after, PROGRESS_PER_SUCCESS * good)


def _regenerate(scene: Scene, sheet: Sheet, hours: int) -> None:
    """The hours leave out one for each night, whose healing everybody has had."""
    for _, power in sheet.powers(Regenerate):
        if change := changes(sheet, cure(scene, sheet, power.cures)):
            scene.say(f"{sheet.name} is {change}.")
        if sheet.has(SLOW_TO_HEAL):
            heal(scene, sheet, power.hourly * hours)


def _comfortable_days(scene: Scene, sheet: Sheet, days: int) -> int:
    good = 0
    for _ in range(days):
        if sheet.healing + PROGRESS_PER_SUCCESS * good >= 100:
            break
        result, dice = bare_roll(scene, sheet, "body", "will")
        good += bool(result.won)
        scene.say(f"{sheet.name} sleeps {'well' if result.won else 'badly'} ({dice})")
    return good


def _detox(scene: Scene, sheet: Sheet, days: int) -> int:
    """Go without until clean, and count the days that it takes."""
    progress, day = sheet.detox, 0
    while day < days and progress < 100:
        result, dice = bare_roll(scene, sheet, "will")
        gained = min(100, progress + PROGRESS_PER_SUCCESS * result.won)
        progress, day = 0 if result.outcome is Outcome.BOTCH else gained, day + 1
        scene.say(f"{sheet.name} goes without: {progress}% clean ({dice})")
    scene.put(replace(sheet, detox=progress))
    cure(scene, sheet, [Status.ADDICTED] if progress == 100 else [])
    return day


@commands.add("chapter", aliases=["new chapter"], host=True)
def chapter(call: Call) -> Reply:
    """Begin a new chapter, which recharges every X: Chapter gift."""
    scene = Scene(call)
    scene.say(bold("A new chapter begins."))
    for sheet in CAST.all(call.table):
        _recharge(scene, sheet, Recharge.CHAPTER)
        for at, owned in enumerate(() if sheet.hosted else sheet.gifts):
            if in_debt(sheet, at):
                scene.say(f"{sheet.name}'s {owned.name} waits for sold gear to be bought back.")
    return scene.reply()
