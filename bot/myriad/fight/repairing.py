"""Repairs to a machine's body, and to X: Fix gifts."""

from enum import auto

from msgspec.structs import replace

from bot.dice.die import Outcome
from bot.game.call import Call
from bot.game.cast import from_the_sheet
from bot.game.command import Commands
from bot.game.markup import bold
from bot.game.names import Names
from bot.game.reply import Refusal, Reply
from bot.myriad.catalogue.books import GEAR
from bot.myriad.catalogue.powers import Rule
from bot.myriad.fight.conditions import changes, cure
from bot.myriad.fight.healing import named_patient
from bot.myriad.fight.progress import heal
from bot.myriad.fight.state import COMBATANTS
from bot.myriad.gifts.charges import names_at, of_kinds, set_exhausted
from bot.myriad.rolls.attempt import PROGRESS_PER_SUCCESS, Attempt
from bot.myriad.rolls.modifiers import read_modifiers
from bot.myriad.rolls.telling import consequence_of, tell
from bot.myriad.rolls.trying import try_for
from bot.myriad.scene import Scene, everyone
from bot.myriad.sheet.belongings import lose
from bot.myriad.sheet.sheet import CAST, Sheet
from bot.myriad.terms import Purpose, Recharge, Status, Word

commands: Commands[Call] = Commands("Healing")

_ELECTRICAL, _MECHANICAL = "electrical-spare-parts", "mechanical-spare-parts"
_TO_RESTART: dict[Status | None, tuple[int, tuple[str, ...]]] = {
    None: (2, ()),
    Status.DYING: (2, (_ELECTRICAL,)),
    Status.DEAD: (3, (_ELECTRICAL, _MECHANICAL)),
}
"""The successes and the spares, by what shut the machine down."""


class Job(Word):
    UNCONSCIOUS = auto()
    GIFTS = auto()
    HURT = auto()
    INJURED = auto()


def _jobs(patient: Sheet) -> list[Job]:
    faults = {s.value for s in patient.statuses} if patient.follows(Rule.MACHINE) else set()
    faults |= {Job.GIFTS} if _spent(patient) else set()
    return [job for job in Job if job in faults and not patient.gone]


def _spent(patient: Sheet) -> list[int]:
    return of_kinds(patient, [Recharge.FIX], exhausted=True)


def _spares(mender: Sheet, patient: Sheet) -> int:
    owners = {mender.id: mender, patient.id: patient}.values()
    return sum(item.count for each in owners for item in each.items if item.id == _MECHANICAL)


def _fixable(mender: Sheet, patient: Sheet) -> list[int]:
    """The exhausted gifts that need no spare, and as many of the rest as there are spares."""
    in_suit = [at for at in _spent(patient) if patient.gifts[at].gift.in_the_suit]
    return [at for at in _spent(patient) if at not in in_suit[_spares(mender, patient) :]]


def use_up(scene: Scene, key: str, sheet: Sheet, *others: Sheet) -> Sheet:
    """One of these goods, from the first character who has any."""
    for each in map(scene.fresh, (sheet, *others)):
        if item := next((item for item in each.items if item.id == key), None):
            scene.put(lose(each, replace(item, count=1)))
            scene.say(f"It uses up one of {each.name}'s {item.name}.")
            break
    else:
        scene.forbid(sheet, f"needs {GEAR[key].name} for that.", secret=True)
    return scene.fresh(sheet)


@commands.add(
    "fix", "[NAME] [gifts|hurt|injured] [OPTIONS]", "fix", "fix Vex hurt", completes=everyone
)
def fix(call: Call) -> Reply:
    """Roll Mind and Craft. In an hour, each success recharges an X: Fix gift.

    On a machine, one success cures Hurt, and each heals 5% of Injured for a mechanical spare a try.
    A restart takes two successes and an electrical spare, or if killed, three and both kinds.
    """
    scene, sheet = Scene(call), CAST.actor(call)
    patient = named_patient(call, sheet)
    if not (jobs := _jobs(patient)):
        with from_the_sheet(patient, secret=call.is_host):
            raise Refusal(f"{bold(patient.name)} has nothing to fix.")
    job = call.words.exactly(Names((job.value, job) for job in jobs)) or jobs[0]
    wish = read_modifiers(scene, sheet)
    if sheet.helpless or any(call.table.has(COMBATANTS, each.id) for each in (sheet, patient)):
        scene.forbid(sheet, "needs some peace and their wits for that.")
    if job is Job.GIFTS and not _fixable(sheet, patient):
        scene.forbid(sheet, f"needs {GEAR[_MECHANICAL].name} for that.", secret=True)
    need, spares = _TO_RESTART[patient.shutdown] if job is Job.UNCONSCIOUS else (1, ())
    for key in (_MECHANICAL,) if job is Job.INJURED else spares:
        use_up(scene, key, sheet, patient)
    attempt = try_for(scene, wish, Purpose.REPAIR, f"works on {patient.name}", about=[patient.id])
    tell(scene, replace(attempt, need=need, noted=(job,)))
    return scene.reply()


@consequence_of(Purpose.REPAIR)
def _fixed(scene: Scene, attempt: Attempt, before: Attempt | None) -> Attempt:
    patient, job = scene.sheet(attempt.about[0]), Job(attempt.noted[0])
    new = max(0, attempt.result.won - attempt.spent)
    if job not in _jobs(patient):
        return attempt
    if job is Job.INJURED:
        botch = attempt.result.outcome is Outcome.BOTCH
        heal(scene, patient, -patient.healing if botch else PROGRESS_PER_SUCCESS * new)
    elif new and job is Job.GIFTS:
        mender = scene.sheet(attempt.mine.character)
        # With nothing fixable from the start, the Host has allowed it without spares.
        gifts = (_fixable(mender, patient) or ([] if attempt.spent else _spent(patient)))[:new]
        for at in gifts:
            spares = _spares(scene.fresh(mender), scene.fresh(patient))
            if spares and patient.gifts[at].gift.in_the_suit:
                use_up(scene, _MECHANICAL, mender, patient)
        scene.put(set_exhausted(scene.fresh(patient), gifts, to=False))
        names = "a gift" if patient.hosted else ", ".join(names_at(patient, gifts))
        scene.say(f"Recharged: {names}." if gifts else "There are no spares for the rest.")
    elif new:
        scene.say(f"{patient.name}: {bold(changes(patient, cure(scene, patient, [Status(job)])))}")
    return replace(attempt, spent=attempt.spent + new)
