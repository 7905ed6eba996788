"""Going without water, food or sleep."""

from typing import NamedTuple

from bot.dice.die import Die, Outcome
from bot.game.call import Call
from bot.game.command import Commands
from bot.game.markup import bold, counted
from bot.game.names import Names
from bot.game.reader import Reader
from bot.game.reply import Refusal, Reply
from bot.myriad.catalogue.powers import Rule
from bot.myriad.crowd import roll_call, some_characters
from bot.myriad.fight.conditions import changes, inflict
from bot.myriad.fight.progress import WANTS, bare_roll
from bot.myriad.fight.state import COMBATANTS
from bot.myriad.rolls.line import Asked
from bot.myriad.rolls.result import shown
from bot.myriad.rolls.rolling import roll_as_asked
from bot.myriad.rolls.telling import settle
from bot.myriad.rolls.wish import Hand, Wish, read_die
from bot.myriad.scene import Scene, everyone
from bot.myriad.sheet.sheet import Sheet
from bot.myriad.terms import Status

commands: Commands[Call] = Commands("Healing")
DAY = 24
MOST_DAYS = 30


class Need(NamedTuple):
    name: str
    lasts: int
    """Hours until its lack tells."""
    every: int
    """Hours between the rolls that follow."""


SLEEP = Need("sleep", DAY - 4, 1)
_NEEDS = Names((n.name, n) for n in (Need("water", 2 * DAY, 8), Need("food", 7 * DAY, DAY), SLEEP))


@commands.add(
    "deprive",
    "NAMES of water|food|sleep [N days|N hours] [DIE]",
    "deprive Vex of water 1 day d8",
    "deprive Vex of sleep 12 hours",
    host=True,
    completes=everyone,
)
def deprive(call: Call) -> Reply:
    """Let time pass without water, food or sleep, and so without rest.

    The time adds up until the next night's `rest`. The die is the harshness of the place: d4 for
    shade, d8 (the default) for exposure, d12 for desert.
    """
    scene, sheets, words = Scene(call), some_characters(call), call.words
    words.keyword("of")
    need = words.take("water, food or sleep", _NEEDS)
    words.keyword("for")
    hours, span = _read_time(words)
    harshness = Die(read_die(words) if words.at_dice() else 8, "the place")
    scene.say(f"{roll_call(sheets, 'goes', 'go')} without {need.name} for {span}.")
    for sheet in sheets:
        if call.table.has(COMBATANTS, sheet.id):
            call.forbid(f"{bold(sheet.name)} is in a fight, where no hours pass.")
        if Status.DYING in sheet.statuses and not call.allowed:
            scene.say(f"{sheet.name} is Dying, and that must be settled first.")
            continue
        if sheet.gone or sheet.follows(Rule.NEEDS_NO_SLEEP if need is SLEEP else Rule.MACHINE):
            continue
        wants = call.table.get(WANTS, sheet.id) or {}
        before = wants.get(need.name, 0)
        call.table.put(WANTS, sheet.id, {**wants, need.name: before + hours})
        for hour in range(max(before + 1, need.lasts), before + hours + 1):
            if not _endures(scene, scene.fresh(sheet), need, hour, harshness):
                break
        if change := changes(sheet, scene.fresh(sheet)):
            scene.say(f"{sheet.name} is {change}.")
    return scene.reply()


def _read_time(words: Reader) -> tuple[int, str]:
    """The hours, and how they are said."""
    count = (None if words.at_dice() else words.number("The time", 1, MOST_DAYS * DAY)) or 1
    if words.keyword("hour", "hours"):
        return count, counted(count, "hour")
    if count > MOST_DAYS:
        raise Refusal(f"One command covers at most {MOST_DAYS} days.", words.span)
    words.keyword("day", "days")
    return count * DAY, counted(count, "day")


def _endures(scene: Scene, sheet: Sheet, need: Need, hour: int, harshness: Die) -> bool:
    if sheet.helpless:
        return False
    if need is SLEEP:
        return hour == need.lasts or _stays_awake(scene, sheet, hour)
    inflict(scene, sheet, Status.SICK)
    if hour == need.lasts or (hour - need.lasts) % need.every:
        return True
    wish, place = Wish(sheet), Hand(None)
    wish.add([name for name in ("body", "will") if name in sheet.dice])
    place.dice.append(harshness)
    attempt = settle(scene, roll_as_asked(scene, Asked(wish, theirs=place)))
    if attempt.result.outcome in (Outcome.SUCCESS, Outcome.TIE):
        return True
    assert attempt.theirs
    against = shown(attempt.theirs.faces, harshness.sides)
    dice = f"{shown(attempt.mine.faces, attempt.to_beat)} vs {against}"
    scene.say(f"{sheet.name} collapses after {hour} hours without {need.name} ({dice})")
    inflict(scene, sheet, Status.DYING)
    return False


def _stays_awake(scene: Scene, sheet: Sheet, hour: int) -> bool:
    inflict(scene, sheet, Status.SLEEPLESS, *([Status.CONFUSED] if hour >= DAY else []))
    result, dice = bare_roll(scene, sheet, "will")
    if result.outcome is Outcome.BOTCH:
        scene.say(f"{sheet.name} nods off after {hour} hours awake ({dice})")
        inflict(scene, sheet, Status.ASLEEP)
    return result.outcome is not Outcome.BOTCH
