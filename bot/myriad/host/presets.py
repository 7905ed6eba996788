"""What each side of a usual challenge rolls."""

import msgspec

from bot.dice.die import Die
from bot.game.entry import Model
from bot.myriad.catalogue import DATA
from bot.myriad.catalogue.gear import Bonus, Sides
from bot.myriad.rolls.pool import skill_limit
from bot.myriad.rolls.wish import Wish
from bot.myriad.sheet.parts import Order
from bot.myriad.sheet.sheet import Sheet


class Part(Model, frozen=True):
    rolls: tuple[str, ...] = ()
    gifts: dict[str, Sides] = {}
    activities: tuple[Bonus, ...] = ()
    together: bool = False


class Handling(Model, frozen=True):
    """A mount or a vehicle limits every die to the best one of a skill."""

    skill: str
    lifted_by: frozenset[str]

    def limit(self, sheet: Sheet) -> int:
        return skill_limit(sheet, self.skill, self.lifted_by)


class Preset(Model, frozen=True):
    parts: tuple[Part, ...] = (Part(),)
    riding: Handling | None = None
    driving: Handling | None = None


PRESETS = msgspec.convert(
    DATA.read("challenges.toml"),
    dict[str, Preset],
)


def add_gifts(wish: Wish, part: Part) -> None:
    """Those that the part counts, whether or not the command names them."""
    gifts = enumerate(wish.sheet.gifts if wish.sheet else ())
    for owned in {(each.id, at * each.gift.repeatable): each for at, each in gifts}.values():
        if owned.id in part.gifts and owned.order is not Order.NEVER:
            wish.dice.append(Die(part.gifts[owned.id], owned.name, owned.id))
            wish.gifts = [key for key in wish.gifts if key != owned.id]
    wish.activities += part.activities
