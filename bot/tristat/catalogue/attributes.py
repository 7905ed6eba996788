"""The Attributes."""

from bot.tristat.catalogue.charts import Pmv
from bot.tristat.catalogue.loading import load, names_of
from bot.tristat.catalogue.options import Buyable, Nest
from bot.tristat.terms import Stat


class Attribute(Buyable, frozen=True, kw_only=True):
    cost: int
    """Character Points a Level."""
    cost_without_knockback: int | None = None
    secondary_cost: int | None = None
    """The price of a Level for all but the highest of several."""
    open_price: bool = False
    stats: tuple[Stat, ...] = ()
    """Those that a check to use it may be made on."""
    required: tuple[Pmv, ...] = ()
    optional: tuple[Pmv, ...] = ()
    reversed_duration: bool = False
    level_limits: Pmv | None = None
    """A PMV whose Rank may not pass the Level."""
    picks: bool = False
    """Each Level is a slot for one of its options."""
    designed: bool = False
    """Its Abilities take slots from its power, and its Disabilities add them."""
    attacks: bool = False
    dormant: bool = False
    """It does nothing until it is activated."""
    nest: Nest | None = None


ATTRIBUTES = load(Attribute, "attributes.toml", "special-attack.toml")
ATTRIBUTE_NAMES = names_of(ATTRIBUTES.values())
