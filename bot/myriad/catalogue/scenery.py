"""Hazards and kinds of lighting. Their data files explain the fields."""

from bot.game.entry import Entry
from bot.myriad.catalogue.gear import Effect
from bot.myriad.catalogue.powers import Cause
from bot.myriad.terms import Range


class Hazard(Entry, frozen=True, kw_only=True):
    effect: Effect | None = None
    cause: Cause | None = None
    soak: tuple[str, ...] = ()
    lasts: bool = False
    airless: bool = False
    burns: bool = False


class Lighting(Entry, frozen=True, kw_only=True):
    clear: Range | None = None
    dim: Range | None = None
    placed: bool = False
    beam: Range | None = None
