"""A barrier stands for as long as the gift that raised it holds it as a stake."""

from bot.game.records import Draft
from bot.myriad.catalogue.special_powers import Barrier
from bot.myriad.fight.state import COMBATANTS
from bot.myriad.sheet.sheet import CAST, Sheet

BARRIER_COVER, BARRIER_INVULNERABILITY = 12, 1


def barriers_of(sheet: Sheet) -> list[int]:
    """The places of the gifts whose barriers stand."""
    return [
        at
        for at, owned in enumerate(sheet.gifts)
        if owned.stake and any(isinstance(power, Barrier) for power in owned.gift.powers)
    ]


def sheltered_by(table: Draft, sheet: Sheet) -> Sheet | None:
    """Whose barrier a combatant is Close to."""
    combatant = table.get(COMBATANTS, sheet.id)
    raiser = table.get(CAST.shelf, combatant.shelter) if combatant else None
    return raiser if raiser and barriers_of(raiser) else None
