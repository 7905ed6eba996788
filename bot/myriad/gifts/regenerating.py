"""Wounds that close by themselves."""

from bot.game.markup import bold
from bot.myriad.catalogue.turn_powers import Regenerate
from bot.myriad.fight.conditions import changes, cure
from bot.myriad.gifts.situation import Situation
from bot.myriad.rolls.attempt import Attempt
from bot.myriad.rolls.telling import consequence_of, tell
from bot.myriad.rolls.trying import try_for
from bot.myriad.rolls.wish import Wish
from bot.myriad.scene import Scene
from bot.myriad.sheet.sheet import Sheet
from bot.myriad.terms import Purpose, Status

_ROLL = Situation(Purpose.REGENERATE, ("body", "will"))


def mendable(sheet: Sheet) -> list[Status]:
    """What Recovering could remove, besides Reeling."""
    cured = (status for _, power in sheet.powers(Regenerate) for status in power.cures)
    return [status for status in cured if status in sheet.statuses]


def regenerate(scene: Scene, sheet: Sheet) -> None:
    if mendable(sheet):
        attempt = try_for(scene, Wish(sheet), _ROLL.purpose, "regenerates", situation=_ROLL)
        tell(scene, attempt, lead=False)


@consequence_of(Purpose.REGENERATE)
def _regenerated(scene: Scene, attempt: Attempt, before: Attempt | None) -> None:
    sheet = scene.sheet(attempt.mine.character)
    for _, power in sheet.powers(Regenerate):
        if change := changes(sheet, cure(scene, sheet, power.cures[: attempt.result.won])):
            scene.say(f"{sheet.name} is {bold(change)}.")
