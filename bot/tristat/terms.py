"""The game's fixed vocabulary."""

from enum import StrEnum, auto

from bot.game.names import Names


class Stat(StrEnum):
    BODY = auto()
    MIND = auto()
    SOUL = auto()

    @property
    def label(self) -> str:
        return self.capitalize()


class Figure(StrEnum):
    """A number that Attributes, Defects, Techniques and gear add to."""

    BODY = auto()
    MIND = auto()
    SOUL = auto()
    ACV = auto()
    DCV = auto()
    HEALTH = auto()
    ENERGY = auto()
    INITIATIVE = auto()
    CHECK = auto()
    """Stat and Skill checks. Its effect's `on` is a Stat, a Skill's id or an aspect."""
    REROLLS = auto()


STAT_NAMES = Names((stat.label, stat) for stat in Stat)
