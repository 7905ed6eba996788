"""What an Attribute, a Defect, a Technique or a piece of gear does to a sheet's figures."""

from typing import NamedTuple

from bot.game.entry import Model
from bot.tristat.terms import Figure


class Source(NamedTuple):
    """One named part of a figure or a Check Value."""

    name: str
    amount: int


class Bonus(NamedTuple):
    """An effect as one character has it."""

    figure: Figure
    on: str
    source: Source


class Effect(Model, frozen=True):
    figure: Figure
    per_level: int = 0
    flat: int = 0
    on: str = ""
    """What it is confined to, such as a Stat, a Skill's id, or an aspect like `awareness`."""

    def at(self, level: int, name: str) -> Bonus:
        return Bonus(self.figure, self.on, Source(name, self.flat + self.per_level * level))
