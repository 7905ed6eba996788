"""A contagious mutant's touch, and the roll against it five minutes later."""

from msgspec.structs import replace

from bot.game.call import Call
from bot.game.command import Commands
from bot.game.markup import bold
from bot.game.reply import Refusal, Reply
from bot.myriad.attack.aftermath import within
from bot.myriad.attack.run import Run
from bot.myriad.attack.specials import after_blow
from bot.myriad.attack.state import Blow
from bot.myriad.catalogue.action_powers import Nurse
from bot.myriad.catalogue.attack_powers import Immunity
from bot.myriad.catalogue.companion_powers import Contagion
from bot.myriad.catalogue.gear import Label, Tag
from bot.myriad.fight.conditions import cure, inflict
from bot.myriad.gifts.invoking import invoked
from bot.myriad.rolls.attempt import Attempt
from bot.myriad.rolls.modifiers import read_modifiers
from bot.myriad.rolls.pool import named_dice
from bot.myriad.rolls.telling import consequence_of, tell
from bot.myriad.rolls.trying import try_for
from bot.myriad.scene import Scene, everyone
from bot.myriad.sheet.sheet import CAST, Sheet
from bot.myriad.terms import Purpose, Range, Status

commands: Commands[Call] = Commands("Healing")


def _expose(scene: Scene, sheet: Sheet) -> str:
    sheet = inflict(scene, sheet, Status.VULNERABLE)
    if not any(Tag.POISON in immunity.tags for _, immunity in sheet.powers(Immunity)):
        scene.put(replace(sheet, exposed=True))
    return f"{sheet.name} is {bold('Vulnerable')}, from a mutant's touch."


@after_blow
def _spread(run: Run, blow: Blow, before: Sheet) -> None:
    """A Brawling hit is a touch, whichever of the two dealt it."""
    scene, source = run.scene, run.table.get(CAST.shelf, blow.source)
    victim, arm = scene.fresh(before), source.arm(blow.arm) if source else None
    touched = []
    if source and arm and Label.BRAWLING in arm.weapon.labels:
        touched += [victim.id] if source.powers(Contagion) else []
        touched += [source.id] if victim.powers(Contagion) else []
    if Status.OVERKILLED in victim.statuses and victim.powers(Contagion):
        touched += [other for other, _ in within(run.table, victim.id, Range.CLOSE)]
    for sheet in map(scene.sheet, dict.fromkeys(touched)):
        if not (sheet.gone or sheet.inanimate):
            run.conclude(_expose(scene, sheet))


@invoked(Contagion)
def _touch(scene: Scene, sheet: Sheet, _: int, __: Contagion) -> Reply:
    scene.call.words.keyword("on")
    other = CAST.take(scene.call)
    if other.id == sheet.id or other.gone:
        raise Refusal("Name whoever has touched the mutant.", scene.call.words.span)
    if not scene.call.is_host:
        scene.forbid(sheet, f"has been touched by {other.name} only if the Host says so.")
    scene.say(_expose(scene, other))
    return scene.reply()


def _is_a_doctor(sheet: Sheet) -> bool:
    return any(isinstance(power, Nurse) for owned in sheet.gifts for power in owned.gift.powers)


@commands.add("contagion", "[treated by NAME] [OPTIONS]", "contagion", completes=everyone)
def contagion(call: Call) -> Reply:
    """Five minutes after a mutant's touch, roll Body and Endurance or be Sick.

    A Doctor who treats you in time adds their Mind and Academics.
    """
    scene, sheet = Scene(call), CAST.actor(call)
    doctor = CAST.take(call) if call.words.keyword("treated by") else None
    if not sheet.exposed:
        scene.forbid(sheet, "has caught nothing.")
    if doctor and (doctor.helpless or not _is_a_doctor(doctor)):
        scene.forbid(sheet, f"cannot be treated by {doctor.name}. That takes an able Doctor.")
    wish = read_modifiers(scene, sheet)
    if doctor:
        care = named_dice(doctor, ("mind", "academics"))
        wish.dice += tuple(replace(die, source=doctor.name, role="") for die in care)
    attempt = try_for(scene, wish, Purpose.CONTAGION, "fights the contagion")
    tell(scene, replace(attempt, spent=int(Status.SICK in sheet.statuses)))
    return scene.reply()


@consequence_of(Purpose.CONTAGION)
def _caught(scene: Scene, attempt: Attempt, _: Attempt | None) -> None:
    sheet = scene.put(replace(scene.sheet(attempt.mine.character), exposed=False))
    if attempt.result.won:
        already_sick = bool(attempt.spent)
        cure(scene, sheet, [] if already_sick else [Status.SICK])
        scene.say(f"{sheet.name} shakes it off.")
    else:
        inflict(scene, sheet, Status.SICK)
        scene.say(f"{sheet.name} is {bold('Sick')}.")
