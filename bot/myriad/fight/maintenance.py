"""What happens to a side by itself at the end of its phase."""

from collections.abc import Sequence

from msgspec.structs import replace

from bot.dice.die import Outcome
from bot.game.markup import bold
from bot.myriad.attack.flow import hazard
from bot.myriad.attack.state import Blow
from bot.myriad.catalogue.gear import Effect
from bot.myriad.fight.ammunition import feed_belts
from bot.myriad.fight.conditions import changes, cure, mark
from bot.myriad.fight.cooling import cool_down
from bot.myriad.fight.sight import out_of_sight
from bot.myriad.rolls.attempt import Attempt
from bot.myriad.rolls.chances import offer_claims
from bot.myriad.rolls.result import shown
from bot.myriad.rolls.telling import consequence_of, settle
from bot.myriad.rolls.trying import plainly
from bot.myriad.scene import Scene
from bot.myriad.sheet.sheet import Sheet
from bot.myriad.terms import USUAL_TARGET, Heat, Purpose, Status

TRIALS = 3
"""Body rolls that the Dying must survive."""
FIRE = Effect(damage=2, flat=True)

_MOST_QUESTIONS = 5
_SHAKEN_OFF = {Purpose.REGAIN_SIGHT: (Status.BLINDED, 3), Purpose.REGAIN_WITS: (Status.CONFUSED, 2)}
_CALMED = frozenset({Status.PANICKED, Status.VULNERABLE})


def maintain(scene: Scene, characters: Sequence[int]) -> None:
    living = [sheet for sheet in map(scene.sheet, characters) if not sheet.gone]
    for sheet in living:
        for item in sheet.items:
            if item.heat is not Heat.COOL:
                cool_down(scene, sheet, item)
        feed_belts(scene, scene.fresh(sheet))
        for purpose, (status, _) in _SHAKEN_OFF.items():
            if status in sheet.statuses:
                _roll(scene, sheet, purpose, f"tries to stop being {status.label}")
        if Status.DYING in sheet.statuses and sheet.trials < TRIALS:
            _roll(scene, sheet, Purpose.DYING, "clings to life")
    shaken = [sheet for sheet in living if sheet.has(_CALMED) and not sheet.helpless]
    _ask_about_sight(scene, shaken)
    burning = [sheet for sheet in map(scene.fresh, living) if Status.BURNING in sheet.statuses]
    if burning:
        blows = [Blow(sheet.id, FIRE, hazard=True, burning=True) for sheet in burning]
        scene.also.append(hazard(scene.call, "Burning", blows))


def _roll(scene: Scene, sheet: Sheet, purpose: Purpose, deed: str) -> None:
    scene.choices = [each for each in scene.choices if each.actor != sheet.id]  # Past claiming.
    attempt = settle(scene, plainly(scene, scene.fresh(sheet), purpose, deed))
    to_beat = 1 if purpose is Purpose.DYING else USUAL_TARGET
    scene.lines[-1] += f" ({shown(attempt.mine.faces, to_beat)})"
    after = scene.fresh(sheet)
    if after.gone or (purpose in _SHAKEN_OFF and _SHAKEN_OFF[purpose][0] in after.statuses):
        offer_claims(scene, attempt, named=True)


@consequence_of(*_SHAKEN_OFF)
def _shake_off(scene: Scene, attempt: Attempt, before: Attempt | None) -> None:
    sheet, (status, needed) = scene.sheet(attempt.mine.character), _SHAKEN_OFF[attempt.mine.purpose]
    ends = attempt.result.won >= needed
    cure(scene, sheet, [status] if ends else [])
    scene.say(f"{sheet.name} is {'no longer' if ends else 'still'} {bold(status.label)}")


@consequence_of(Purpose.DYING)
def _cling(scene: Scene, attempt: Attempt, before: Attempt | None) -> Attempt:
    sheet = scene.sheet(attempt.mine.character)
    survived = attempt.spent if before else sheet.trials
    if attempt.result.outcome is Outcome.BOTCH:
        mark(scene, sheet, Status.DEAD)
        scene.say(f"{sheet.name} is {bold('Dead')}")
    else:
        sheet = mark(scene, cure(scene, sheet, [Status.DEAD]), Status.DYING)
        scene.put(replace(sheet, trials=survived + 1))
        scene.say(
            f"{sheet.name} is {bold('Dying')}, and has survived {survived + 1} of {TRIALS} rolls"
        )
    return replace(attempt, spent=survived)


def _ask_about_sight(scene: Scene, shaken: Sequence[Sheet]) -> None:
    seen = []
    for sheet in shaken:
        if out_of_sight(scene.table, sheet):
            before = scene.fresh(sheet)
            scene.say(
                f"{sheet.name} is out of sight: {changes(before, cure(scene, sheet, _CALMED))}"
            )
        else:
            seen.append(sheet)
    if seen:
        scene.say("Anyone out of sight of every foe is no longer Panicked or Vulnerable.")
    for sheet in seen[:_MOST_QUESTIONS]:
        scene.offer(sheet, f"{sheet.name} is out of sight", "status -panicked -vulnerable")
