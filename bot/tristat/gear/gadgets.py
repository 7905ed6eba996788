"""How much gear the Gadgets Attribute allows."""

from typing import NamedTuple

from bot.tristat.catalogue.gear import Gadget
from bot.tristat.sheet import Sheet
from bot.tristat.terms import Figure

WORTH_OF_A_LEVEL = Gadget.MAJOR.worth + 4 * Gadget.MINOR.worth


class Allowance(NamedTuple):
    """In minor Gadgets, since a major one and four minor ones can be exchanged."""

    used: int
    allowed: int

    @property
    def levels_short(self) -> int:
        return max(-((self.allowed - self.used) // WORTH_OF_A_LEVEL), 0)

    def __str__(self) -> str:
        short = f", which needs {self.levels_short} more of Gadgets" if self.levels_short else ""
        return f"Gadgets: {self.used} of {self.allowed} minor (a major one is 4){short}"


def allowance(sheet: Sheet) -> Allowance:
    levels = sheet.figure(Figure.GADGETS)
    return Allowance(sum(item.worth for item in sheet.items), levels * WORTH_OF_A_LEVEL)
