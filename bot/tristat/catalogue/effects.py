"""What an Attribute, a Defect, a Technique or a piece of gear does to a sheet's figures."""

from enum import StrEnum, auto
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


class Basis(StrEnum):
    """What an Attribute's effect is multiplied by."""

    LEVEL = auto()
    POWER = auto()
    """The Level, less Ability slots and plus Disability slots."""
    CHART = auto()


class Effect(Model, frozen=True):
    figure: Figure
    per_level: int = 0
    flat: int = 0
    every: int = 1
    """How many Levels it takes to gain `per_level`."""
    by: Basis = Basis.LEVEL
    on: str = ""
    """What it is confined to, such as a Stat, a Skill's id, or an aspect like `awareness`."""

    def at(self, level: int, name: str) -> Bonus:
        amount = self.flat + self.per_level * (level // self.every)
        return Bonus(self.figure, self.on, Source(name, amount))
