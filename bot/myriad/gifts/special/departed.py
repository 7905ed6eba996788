"""What is kept beside a sheet goes when the character does. A plan outlives its planner."""

from typing import Any

from bot.game.records import Draft, Shelf
from bot.myriad.fight.passage import PASSAGES
from bot.myriad.fight.progress import WANTS
from bot.myriad.gifts.special.combining import MERGERS
from bot.myriad.gifts.special.hurling import SEIZED
from bot.myriad.gifts.teleporting import PLACES
from bot.myriad.host.exposure import EXPOSURES
from bot.myriad.host.gravity import DRIFTS
from bot.myriad.host.offstage import LURKERS
from bot.myriad.sheet.sheet import CAST

# Only their keys are read, so the types of their records do not matter.
_BY_CHARACTER: list[Shelf[Any]] = [MERGERS, EXPOSURES, WANTS, DRIFTS, PASSAGES, PLACES, SEIZED]


def forget_the_departed(table: Draft) -> None:
    """The hidden, and the second half of a combined body, are only away."""
    for shelf in _BY_CHARACTER:
        for key in table.keys(shelf):
            here = table.has(CAST.shelf, key) or table.has(LURKERS, key)
            if not (here or any(merger.second.id == key for merger in table.all(MERGERS))):
                table.put(shelf, key, None)
