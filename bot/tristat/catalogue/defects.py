"""The Defects."""

from bot.tristat.catalogue.loading import load, names_of
from bot.tristat.catalogue.options import Buyable


class Defect(Buyable, frozen=True, kw_only=True):
    most: int | None = 3
    repeats: bool = True
    step: int = 1
    """The Bonus Points for each Level."""
    linked: bool = False
    """It limits one Attribute."""
    only: tuple[str, ...] = ()
    """The Attributes that it can be linked to, if not all."""
    reduces: bool = False
    """It lowers that Attribute's price a Level, and gives no Bonus Points."""
    below_level: bool = False
    """It must stay below that Attribute's Level."""
    always_on: bool = False
    needs_attribute: str = ""
    excludes: tuple[str, ...] = ()


DEFECTS = load(Defect, "defects.toml")
DEFECT_NAMES = names_of(DEFECTS.values())
