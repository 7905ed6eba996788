"""Rests, days and chapters."""

from msgspec.structs import replace

from bot.dice.die import Outcome, Roll
from bot.game.call import Call
from bot.game.command import Commands
from bot.game.markup import bold, listed
from bot.game.reply import Reply
from bot.myriad.catalogue.powers import Rule
from bot.myriad.crowd import named_characters, subjects
from bot.myriad.fight.conditions import changes, cure
from bot.myriad.fight.healing import heal
from bot.myriad.fight.roster import ENDS_WITH_THE_FIGHT, cooled_off
from bot.myriad.fight.state import COMBATANTS
from bot.myriad.gifts.charges import names_at, of_kinds, recharged
from bot.myriad.rolls.attempt import LATEST, PROGRESS_PER_SUCCESS
from bot.myriad.rolls.result import against_target, shown
from bot.myriad.scene import Scene, everyone
from bot.myriad.sheet.sheet import CAST, Sheet
from bot.myriad.terms import RAGING, USUAL_TARGET, Recharge, Status

commands: Commands[Call] = Commands("Healing")
MOST_DAYS = 365

_QUICK = (Recharge.ACTION, Recharge.FOCUS, Recharge.HIDE, Recharge.GUARD)
_SLEPT_OFF = (
    ENDS_WITH_THE_FIGHT
    | RAGING
    | {
        Status.FATIGUED,
        Status.ASLEEP,
        Status.UNCONSCIOUS,
        Status.TERRIFIED,
        Status.CONFUSED,
        Status.BLINDED,
        Status.BURNING,
    }
)


def _recharge(scene: Scene, sheet: Sheet, *kinds: Recharge) -> None:
    sheet = scene.fresh(sheet)
    names = list(dict.fromkeys(names_at(sheet, of_kinds(sheet, kinds, exhausted=True))))
    scene.put(recharged(sheet, kinds))
    if names and not sheet.hosted:
        scene.say(f"{sheet.name} recharges {listed(names)}.")


@commands.add("rest", "[NAMES] [N days] [dosed]", "rest Vex 7 days", "rest", completes=everyone)
def rest(call: Call) -> Reply:
    """Sleep and eat. It recharges X: Rest gifts, and each day heals 5% of Injured and Sick.

    The Host's `rest` is for everyone. The Addicted rest only if `dosed`, and else roll to kick it.
    """
    scene, words = Scene(call), call.words
    named = named_characters(call, words, exactly=True)
    words.at = 0
    for_all = call.is_host and call.acting is None and not named
    sheets = CAST.all(call.table) if for_all else subjects(call)
    words.keyword("for")
    days = words.number("The days", 1, MOST_DAYS) or 1
    words.keyword("day", "days")
    dosed = words.keyword("dosed")
    whom = (
        "Everyone rests"
        if for_all
        else f"{listed([s.name for s in sheets])} {'rests' if len(sheets) == 1 else 'rest'}"
    )
    scene.say(f"{bold(whom)}{f' for {days} days' if days > 1 else ''}.")
    for sheet in sheets:
        if call.table.get(COMBATANTS, sheet.id):
            call.forbid(
                f"{bold(sheet.name)} is in a fight, and cannot rest.", "" if for_all else sheet.name
            )
        if Status.DYING in sheet.statuses:
            scene.say(f"{sheet.name} is Dying, and cannot rest.")
        elif not sheet.gone:
            _rest(scene, sheet, days, dosed=dosed)
    return scene.reply()


def _rest(scene: Scene, sheet: Sheet, days: int, *, dosed: bool) -> None:
    scene.table.put(LATEST, sheet.id, None)
    while days and Status.ADDICTED in sheet.statuses and not dosed:
        sheet, days = _detox(scene, sheet), days - 1
    if not days:
        return
    machine = sheet.follows(Rule.MACHINE)
    ended = _SLEPT_OFF - {Status.UNCONSCIOUS} if machine else _SLEPT_OFF
    after = scene.put(cooled_off(cure(scene, sheet, ended)))
    if (change := changes(sheet, after)) and not sheet.extra:
        scene.say(f"{sheet.name} is {change}.")
    _recharge(scene, sheet, Recharge.REST, *_QUICK)
    if after.statuses & {Status.INJURED, Status.SICK} and not (machine or sheet.extra):
        heal(scene, after, PROGRESS_PER_SUCCESS * days)


def _detox(scene: Scene, sheet: Sheet) -> Sheet:
    faces = scene.cup.roll(sheet.dice["will"])
    result = against_target(faces, USUAL_TARGET)
    scene.rolls.append(Roll("test", sheet.name, faces, *result))
    botch = result.outcome is Outcome.BOTCH
    progress = 0 if botch else min(100, sheet.detox + PROGRESS_PER_SUCCESS * result.won)
    scene.say(f"{sheet.name} goes without ({shown(faces, USUAL_TARGET)}): {progress}% clean.")
    sheet = scene.put(replace(sheet, detox=progress))
    return cure(scene, sheet, [Status.ADDICTED] if progress == 100 else [])


@commands.add("chapter", aliases=["new chapter"], host=True)
def chapter(call: Call) -> Reply:
    """Begin a new chapter, which recharges every X: Chapter gift."""
    scene = Scene(call)
    scene.say(bold("A new chapter begins."))
    for sheet in CAST.all(call.table):
        _recharge(scene, sheet, Recharge.CHAPTER)
    return scene.reply()
