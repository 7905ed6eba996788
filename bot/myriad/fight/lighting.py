"""The scene's light, and the concealment that it gives."""

from collections.abc import Sequence

import msgspec

from bot.dice.die import Die
from bot.game.records import Draft, Shelf
from bot.myriad.catalogue.books import LIGHTING
from bot.myriad.catalogue.powers import Sense
from bot.myriad.catalogue.scenery import Lighting
from bot.myriad.fight.state import COMBATANTS, Concealment, distance
from bot.myriad.sheet.sheet import Sheet
from bot.myriad.terms import Range, Role


class Light(msgspec.Struct, frozen=True, omit_defaults=True):
    id: str
    on: int = 0
    """The combatant who is at its centre."""

    @property
    def kind(self) -> Lighting:
        return LIGHTING[self.id]


LIGHT = Shelf("myriad.light", Light)
"""Empty in daylight."""


def _at(band: Range, clear: Range | None, dim: Range | None) -> Concealment:
    if clear and band <= clear:
        return Concealment.NONE
    return Concealment.PARTIAL if dim and band <= dim else Concealment.TOTAL


def dimness(table: Draft, target: Sheet, *, to: Sheet) -> Concealment:
    light = table.get(LIGHT)
    if light is None:
        return Concealment.NONE
    kind = light.kind
    if not table.has(COMBATANTS, light.on):
        return _at(distance(table, to.id, target.id), kind.clear, kind.dim)
    band = distance(table, light.on, target.id)
    if kind.beam and target.id != light.on:
        return _at(band, None, kind.beam)
    return _at(band, kind.clear, kind.dim)


def sneaking_dice(table: Draft, watchers: Sequence[Sheet]) -> list[Die]:
    """Any poor light is worth a d8, and a d12 if it hides a sneak wholly at Short range."""
    light = table.get(LIGHT)
    senses = (sense for each in watchers for _, sense in each.powers(Sense))
    if light is None or any(sense.reach >= Range.SHORT for sense in senses):
        return []
    dark = _at(Range.SHORT, light.kind.clear, light.kind.dim) is Concealment.TOTAL
    return [Die(12 if dark else 8, light.kind.name, Role.CONCEALMENT)]
