"""Something always happens."""

from bot.game.records import Draft
from bot.myriad.sheet.sheet import Sheet
from bot.myriad.terms import AFRAID, Status
from bot.myriad.variants.settings import ALWAYS_HAPPENS, is_on


def old_news(table: Draft, victim: Sheet) -> frozenset[Status]:
    """The results that a blow must go beyond."""
    if not is_on(table, ALWAYS_HAPPENS):
        return frozenset()
    return victim.statuses | (AFRAID if victim.has(AFRAID) else frozenset())
