"""The hooks that act between fights: on belongings, oaths, fevers and a second life."""

from typing import ClassVar

from bot.myriad.catalogue.powers import Power


class Restock(Power, frozen=True, tag="restock"):
    """Replaces whatever is missing of the gift's own gear."""

    by_command: ClassVar[str] = "restock"
    credit: bool = False
    """Or buys any one item, up to Expensive."""


class Heirlooms(Power, frozen=True, tag="starting-items"):
    """A new character may have this many items of its choice, up to Expensive."""

    count: int
    proscribed: bool = False


class Oath(Power, frozen=True, tag="oath"):
    """One task at a time can be sworn to. A second exhausts the gift."""

    by_command: ClassVar[str] = "swear"


class Clone(Power, frozen=True, tag="clone"):
    """The dead holder returns, and retrains every gift but those of its Legacy and Career."""

    by_command: ClassVar[str] = "clone"


class Infect(Power, frozen=True, tag="infection"):
    """Whoever its bodily attacks make Sick may turn rabid."""


StoryPower = Restock | Heirlooms | Oath | Clone | Infect
