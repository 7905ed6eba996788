"""Gifts that help others: medicine, and heartening a whole group."""

from msgspec.structs import replace

from bot.dice.die import best
from bot.game.markup import bold, code, listed
from bot.game.reply import Refusal, Reply
from bot.myriad.catalogue.action_powers import Hearten, Menu, Nurse
from bot.myriad.catalogue.powers import Rule
from bot.myriad.crowd import folded, named_characters
from bot.myriad.fight.conditions import SLOW_TO_HEAL, cure
from bot.myriad.fight.healing import named_patient
from bot.myriad.fight.progress import heal, wean
from bot.myriad.fight.spending import spend_what_is_obvious
from bot.myriad.fight.state import COMBATANTS, distance
from bot.myriad.fight.turns import on_the_scene
from bot.myriad.gifts.deeds import perform, roll_for, sequel_of, take_time, told
from bot.myriad.gifts.invoking import invoked
from bot.myriad.rolls.attempt import PROGRESS_PER_SUCCESS, Attempt
from bot.myriad.scene import Scene
from bot.myriad.sheet.sheet import CAST, Sheet
from bot.myriad.terms import Range, Status


def _side(scene: Scene, sheet: Sheet) -> str | bool:
    """Outside a fight, the players are one side and the Host's characters another."""
    combatant = scene.table.get(COMBATANTS, sheet.id)
    return combatant.side if combatant else sheet.hosted


def _allies(scene: Scene, sheet: Sheet) -> list[Sheet]:
    """Those who are named, or else all of them."""
    scene.call.words.keyword("on", "for")
    side = _side(scene, sheet)
    named = named_characters(scene.call, scene.call.words, exactly=True)
    pool = named or [each for each in CAST.all(scene.table) if _side(scene, each) == side]
    for each in named:
        on_the_scene(scene.table, sheet, each)
    return [each for each in pool if each.id != sheet.id and not each.helpless]


def _living_patient(scene: Scene, sheet: Sheet) -> Sheet:
    patient = named_patient(scene.call, sheet)
    if patient.follows(Rule.MACHINE) or patient.inanimate:
        raise Refusal(f"{bold(patient.name)} is not a living thing, and needs a {code('fix')}.")
    if patient.gone:
        raise Refusal(f"{bold(patient.name)} is dead.")
    on_the_scene(scene.table, sheet, patient)
    if distance(scene.table, sheet.id, patient.id) is not Range.CLOSE:
        scene.forbid(sheet, f"must be at Close range to {patient.name}.")
    return patient


@invoked(Menu)
def _menu(scene: Scene, sheet: Sheet, at: int, power: Menu) -> Reply:
    if power.medical:
        patient = _living_patient(scene, sheet)
        apart = _side(scene, patient) != _side(scene, sheet)
        foe = apart and scene.table.has(COMBATANTS, patient.id)
        deed = f"uses {sheet.gifts[at].name} on {patient.name}"
        dodger = patient if foe and not patient.helpless else None
        attempt = roll_for(scene, sheet, at, power, deed, [patient.id], dodger)
    else:
        seeing = [each.id for each in _allies(scene, sheet) if Status.BLINDED not in each.statuses]
        if not seeing:
            raise Refusal(f"{bold(sheet.name)} has no ally who can see them.")
        attempt = roll_for(scene, sheet, at, power, about=seeing)
    return told(scene, take_time(scene, sheet, power), attempt)


@sequel_of(Menu)
def _spend(scene: Scene, attempt: Attempt, before: Attempt | None, _: Menu) -> Attempt | None:
    return spend_what_is_obvious(scene, attempt, before)


@invoked(Nurse)
def _nurse(scene: Scene, sheet: Sheet, at: int, power: Nurse) -> Reply:
    patient = _living_patient(scene, sheet)
    addiction = scene.call.words.keyword("addicted", "addiction") or not patient.has(SLOW_TO_HEAL)
    if addiction and Status.ADDICTED not in patient.statuses:
        raise Refusal(f"{bold(patient.name)} has nothing that an hour's care would help.")
    if patient.doctored:
        scene.forbid(patient, "must rest before being doctored again.")
    attempt = roll_for(scene, sheet, at, power, f"doctors {patient.name}", [patient.id])
    perform(scene, sheet, at, power)
    scene.put(replace(scene.fresh(patient), doctored=True))
    return told(scene, sheet, replace(attempt, noted=(Status.ADDICTED,) if addiction else ()))


@sequel_of(Nurse)
def _nursed(scene: Scene, attempt: Attempt, before: Attempt | None, _: Nurse) -> Attempt:
    patient, new = scene.sheet(attempt.about[0]), attempt.result.won - attempt.spent
    if new > 0 and patient.has(frozenset({Status.ADDICTED}) if attempt.noted else SLOW_TO_HEAL):
        (wean if attempt.noted else heal)(scene, patient, PROGRESS_PER_SUCCESS * new)
    return replace(attempt, spent=attempt.spent + max(0, new))


@invoked(Hearten)
def _hearten(scene: Scene, sheet: Sheet, at: int, power: Hearten) -> Reply:
    group = [each.id for each in _allies(scene, sheet) if Status.PANICKED in each.statuses]
    if not group:
        raise Refusal(f"{bold(sheet.name)} has no Panicked ally to rally.")
    if not any(sheet.dice[name] for name in power.roll):
        raise Refusal(f"{bold(sheet.name)} has no dice in {listed(power.roll).title()}.")
    attempt = roll_for(scene, sheet, at, power, about=group[: power.most])
    return told(scene, perform(scene, sheet, at, power), attempt)


@sequel_of(Hearten)
def _heartened(scene: Scene, attempt: Attempt, before: Attempt | None, _: Hearten) -> None:
    reached = attempt.about[: best(attempt.mine.faces)]
    sheets = [sheet for each in reached if (sheet := scene.table.get(CAST.shelf, each))]
    names = [cure(scene, sheet, [Status.PANICKED]).name for sheet in sheets]
    scene.say(f"{listed(folded(names))}: {bold('no longer Panicked')}")
