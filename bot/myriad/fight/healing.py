"""First aid, coming back from Dying, and repairs to a machine's body."""

from msgspec.structs import replace

from bot.dice.die import Die, Outcome, best
from bot.game.call import Call
from bot.game.cast import from_the_sheet
from bot.game.command import Commands
from bot.game.markup import bold, code
from bot.game.reply import Refusal, Reply
from bot.myriad.catalogue.powers import Rule
from bot.myriad.fight.conditions import SLOW_TO_HEAL, changes, cure, mark
from bot.myriad.fight.maintenance import TRIALS
from bot.myriad.fight.state import COMBATANTS, distance
from bot.myriad.fight.turns import act, on_the_scene, stunt, what_is_left
from bot.myriad.gifts.charges import names_at, of_kinds, set_exhausted
from bot.myriad.rolls.attempt import (
    PROGRESS_PER_SUCCESS,
    Attempt,
    consequence_of,
    plainly,
    tell,
    try_for,
)
from bot.myriad.rolls.modifiers import read_modifiers
from bot.myriad.scene import Scene, everyone
from bot.myriad.sheet.sheet import CAST, Sheet
from bot.myriad.terms import Action, Purpose, Range, Recharge, Status

commands: Commands[Call] = Commands("Healing")

_RECOVERY = (
    (10, (Status.PANICKED, Status.FATIGUED)),
    (8, (Status.PANICKED, Status.CONFUSED, Status.SICK)),
    (6, (Status.PANICKED, Status.TERRIFIED, Status.CONFUSED, Status.SICK)),
    (4, (Status.UNCONSCIOUS, Status.SICK)),
    (1, (Status.DEAD,)),
)
"""The least that the best die must show, and what Dying then turns into."""
_TREATED = (Status.DYING, Status.UNCONSCIOUS, Status.HURT)
_TO_RESTART_A_MACHINE = 2


def _patient(call: Call, healer: Sheet) -> Sheet:
    call.words.keyword("on", "to", "for")
    named = None if call.words.at_dice() else call.words.maybe(CAST.names(CAST.all(call.table)))
    return named or healer


@commands.add("first aid", "[NAME] [OPTIONS]", "first aid Vex", aliases=["aid"], completes=everyone)
def first_aid(call: Call) -> Reply:
    """Roll Mind and Academics to save the Dying, wake the Unconscious, or cure Hurt.

    In a fight it is a stunt at Close range, and curing Hurt takes too long.
    """
    scene, sheet = Scene(call), CAST.actor(call)
    patient = _patient(call, sheet)
    wish, fighting = read_modifiers(scene, sheet), call.table.get(COMBATANTS, sheet.id)
    if patient.follows(Rule.MACHINE):
        raise Refusal(f"{bold(patient.name)} is a machine, and needs a {code('fix')}.")
    if patient.gone or not patient.has(frozenset(_TREATED)):
        raise Refusal(f"{bold(patient.name)} is not Dying, Unconscious or Hurt.")
    on_the_scene(call.table, sheet, patient)
    if fighting and patient.statuses.isdisjoint({Status.DYING, Status.UNCONSCIOUS}):
        scene.forbid(sheet, "needs five minutes to cure Hurt, and a fight has none to spare.")
    if distance(call.table, sheet.id, patient.id) is not Range.CLOSE:
        scene.forbid(sheet, f"must be at Close range to {patient.name}.")
    attempt = try_for(scene, wish, Purpose.FIRST_AID, f"treats {patient.name}", about=[patient.id])
    (act if sheet.follows(Rule.FIRST_AID_IS_AN_ACTION) else stunt)(scene, sheet, Action.FIRST_AID)
    tell(scene, attempt)
    scene.lines[0] += what_is_left(call.table, sheet)
    return scene.reply()


@consequence_of(Purpose.FIRST_AID)
def _treated(scene: Scene, attempt: Attempt, before: Attempt | None) -> Attempt:
    patient = scene.sheet(attempt.about[0])
    if attempt.spent or not attempt.result.won:
        return attempt
    if Status.DYING in patient.statuses:
        _recover(scene, patient, [Die(12, "first aid")])
    else:
        ends = [status for status in _TREATED if status in patient.statuses][:1]
        scene.say(f"{patient.name}: {bold(changes(patient, cure(scene, patient, ends)))}")
    return replace(attempt, spent=1)


def _recover(scene: Scene, sheet: Sheet, help_: list[Die]) -> None:
    tell(scene, plainly(scene, sheet, Purpose.RECOVERY, "fights to come back", help_), lead=False)


def _row(attempt: Attempt) -> tuple[Status, ...]:
    return next(statuses for least, statuses in _RECOVERY if best(attempt.mine.faces) >= least)


@consequence_of(Purpose.RECOVERY)
def _recovered(scene: Scene, attempt: Attempt, before: Attempt | None) -> None:
    start = scene.sheet(attempt.mine.character)
    sheet = cure(scene, start, _row(before) if before else [Status.DYING])
    for status in _row(attempt):
        sheet = mark(scene, sheet, status)
    last_words = " There is time for last words." if best(attempt.mine.faces) in (2, 3) else ""
    scene.say(f"{sheet.name}: {bold(changes(start, sheet) or 'no change')}.{last_words}")


@commands.add("survive")
def survive(call: Call) -> Reply:
    """For the Dying whom nobody has helped: any Body rolls still due, then the recovery roll."""
    scene, sheet = Scene(call), CAST.actor(call)
    if Status.DYING not in sheet.statuses:
        raise Refusal(f"{bold(sheet.name)} is not Dying.")
    if call.table.get(COMBATANTS, sheet.id) and sheet.trials < TRIALS:
        scene.forbid(
            sheet, f"rolls Body at each maintenance, and has survived {sheet.trials} of {TRIALS}."
        )
    while Status.DYING in sheet.statuses and sheet.trials < TRIALS:
        scene.choices.clear()
        tell(scene, plainly(scene, sheet, Purpose.DYING, "clings to life"), lead=False)
        sheet = scene.fresh(sheet)
    if Status.DYING in sheet.statuses:
        scene.choices.clear()
        _recover(scene, sheet, [])
    return scene.reply()


@commands.add("fix", "[NAME] [OPTIONS]", "fix", completes=everyone)
def fix(call: Call) -> Reply:
    """Spend an hour on Mind and Craft. Each success recharges an X: Fix gift.

    On a machine, two successes restart it. Otherwise one cures Hurt, or each heals 5% of Injured.
    """
    scene, sheet = Scene(call), CAST.actor(call)
    patient = _patient(call, sheet)
    wish = read_modifiers(scene, sheet)
    damaged = patient.follows(Rule.MACHINE) and patient.has(frozenset(_TREATED) | {Status.INJURED})
    if patient.gone or not (damaged or of_kinds(patient, [Recharge.FIX], exhausted=True)):
        with from_the_sheet(patient, secret=call.is_host):
            raise Refusal(f"{bold(patient.name)} has nothing to fix.")
    if sheet.helpless or any(call.table.has(COMBATANTS, each.id) for each in (sheet, patient)):
        scene.forbid(sheet, "needs an hour's peace and their wits for that.")
    tell(
        scene, try_for(scene, wish, Purpose.REPAIR, f"works on {patient.name}", about=[patient.id])
    )
    return scene.reply()


@consequence_of(Purpose.REPAIR)
def _fixed(scene: Scene, attempt: Attempt, before: Attempt | None) -> Attempt:
    patient, won = scene.sheet(attempt.about[0]), attempt.result.won
    new, machine = won - attempt.spent, patient.follows(Rule.MACHINE)
    gifts = of_kinds(patient, [Recharge.FIX], exhausted=True)
    if machine and Status.UNCONSCIOUS in patient.statuses:
        if won < _TO_RESTART_A_MACHINE:
            return attempt
        scene.say(
            f"{patient.name}: {bold(changes(patient, cure(scene, patient, [Status.UNCONSCIOUS])))}"
        )
    elif gifts and new > 0:
        scene.put(set_exhausted(patient, gifts[:new], to=False))
        names = ["a gift"] if patient.hosted else names_at(patient, gifts[:new])
        scene.say(f"Recharged: {', '.join(names)}.")
    elif machine and new > 0 and Status.HURT in patient.statuses:
        scene.say(f"{patient.name}: {bold(changes(patient, cure(scene, patient, [Status.HURT])))}")
    elif machine and not gifts and Status.INJURED in patient.statuses:
        botch = attempt.result.outcome is Outcome.BOTCH
        heal(scene, patient, -patient.healing if botch else PROGRESS_PER_SUCCESS * new)
    return replace(attempt, spent=won)


def heal(scene: Scene, sheet: Sheet, percent: int) -> None:
    progress = min(100, sheet.healing + percent)
    sheet = scene.put(replace(scene.fresh(sheet), healing=progress))
    if progress < 100:
        scene.say(f"{sheet.name} is {progress}% healed.")
    else:
        healed = cure(scene, sheet, SLOW_TO_HEAL)
        scene.say(f"{sheet.name}: {bold(changes(sheet, healed))}")
