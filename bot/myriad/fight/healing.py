"""First aid, and coming back from Dying."""

from msgspec.structs import replace

from bot.dice.die import Die, best
from bot.game.call import Call
from bot.game.command import Commands
from bot.game.markup import bold, code
from bot.game.reply import Refusal, Reply
from bot.myriad.attack.run import Run
from bot.myriad.attack.specials import after_blow
from bot.myriad.attack.state import Blow
from bot.myriad.catalogue.powers import Rule
from bot.myriad.fight.aftercare import TREATED
from bot.myriad.fight.conditions import changes, cure, mark
from bot.myriad.fight.maintenance import TRIALS
from bot.myriad.fight.progress import come_down
from bot.myriad.fight.state import COMBATANTS, distance
from bot.myriad.fight.things import require_a_patient
from bot.myriad.fight.turns import act, on_the_scene, stunt, what_is_left
from bot.myriad.rolls.attempt import Attempt
from bot.myriad.rolls.modifiers import read_modifiers
from bot.myriad.rolls.telling import consequence_of, tell
from bot.myriad.rolls.trying import plainly, try_for
from bot.myriad.scene import Scene, everyone
from bot.myriad.sheet.sheet import CAST, Sheet
from bot.myriad.terms import Action, Purpose, Range, Status

commands: Commands[Call] = Commands("Healing")

_RECOVERY = (
    (10, (Status.PANICKED, Status.FATIGUED)),
    (8, (Status.PANICKED, Status.CONFUSED, Status.SICK)),
    (6, (Status.PANICKED, Status.TERRIFIED, Status.CONFUSED, Status.SICK)),
    (4, (Status.UNCONSCIOUS, Status.SICK)),
    (1, (Status.DEAD,)),
)
"""The least that the best die must show, and what Dying then turns into."""
_FIRST_AID = Die(12, "first aid")


def named_patient(call: Call, healer: Sheet) -> Sheet:
    call.words.keyword("on", "to", "for")
    named = None if call.words.at_dice() else call.words.maybe(CAST.names(CAST.all(call.table)))
    require_a_patient(named or healer)
    return named or healer


@commands.add(
    "first aid",
    "[NAME] [OPTIONS]",
    "first aid Vex",
    aliases=["aid", "heal", "treat"],
    completes=everyone,
)
def first_aid(call: Call) -> Reply:
    """Roll Mind and Academics to save the Dying, wake the Unconscious, or cure Hurt.

    In a fight it is a stunt at Close range, and curing Hurt takes too long.
    """
    scene, sheet = Scene(call), CAST.actor(call)
    patient = named_patient(call, sheet)
    wish, fighting = read_modifiers(scene, sheet), call.table.get(COMBATANTS, sheet.id)
    if patient.follows(Rule.MACHINE):
        raise Refusal(f"{bold(patient.name)} is a machine, and needs a {code('fix')}.")
    if patient.gone or not patient.has(frozenset(TREATED)):
        raise Refusal(f"{bold(patient.name)} is not Dying, Unconscious or Hurt.")
    on_the_scene(call.table, sheet, patient)
    if fighting and patient.statuses.isdisjoint({Status.DYING, Status.UNCONSCIOUS}):
        scene.forbid(sheet, "needs five minutes to cure Hurt, and a fight has none to spare.")
    if distance(call.table, sheet.id, patient.id) is not Range.CLOSE:
        scene.forbid(sheet, f"must be at Close range to {patient.name}.")
    attempt = try_for(scene, wish, Purpose.FIRST_AID, f"treats {patient.name}", about=[patient.id])
    (act if sheet.follows(Rule.FIRST_AID_IS_AN_ACTION) else stunt)(scene, sheet, Action.FIRST_AID)
    tell(scene, attempt)
    scene.lines[0] += what_is_left(scene, sheet)
    return scene.reply()


@consequence_of(Purpose.FIRST_AID)
def _treated(scene: Scene, attempt: Attempt, before: Attempt | None) -> Attempt:
    patient = scene.sheet(attempt.about[0])
    if attempt.spent or not attempt.result.won:
        return attempt
    if Status.DYING in patient.statuses:
        _recover(scene, patient, [_FIRST_AID])
    else:
        ends = [status for status in TREATED if status in patient.statuses][:1]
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


@commands.add("come down", aliases=["comedown"])
def wear_off(call: Call) -> Reply:
    """Roll for the side effects of bad medicine. A rest, or a fight's end, does so by itself."""
    scene, sheet = Scene(call), CAST.actor(call)
    if not sheet.drugged:
        raise Refusal(f"{bold(sheet.name)} has had no medicine that has yet to wear off.")
    come_down(scene, sheet)
    return scene.reply()


@after_blow
def _tend_at_once(run: Run, blow: Blow, before: Sheet) -> None:
    scene, sheet = run.scene, run.scene.fresh(before)
    if Status.DYING in sheet.statuses - before.statuses and sheet.follows(Rule.TENDED_WHEN_DYING):
        attempt = plainly(scene, sheet, Purpose.RECOVERY, "is tended at once", [_FIRST_AID])
        said, scene.lines = scene.lines, []
        tell(scene, attempt)
        run.conclude("\n".join(scene.lines))
        scene.lines = said
