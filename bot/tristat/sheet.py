"""A character, and the values derived from it."""

from collections.abc import Iterator
from enum import StrEnum, auto
from functools import cached_property

import msgspec
from msgspec.structs import replace

from bot.game.cast import Cast, Character
from bot.tristat.catalogue.attacks import Attack
from bot.tristat.catalogue.defects import DEFECTS
from bot.tristat.catalogue.effects import Bonus, Source
from bot.tristat.catalogue.options import Role
from bot.tristat.condition import Condition
from bot.tristat.gear.items import Item
from bot.tristat.gear.weapons import attacks_of
from bot.tristat.owned import Owned
from bot.tristat.terms import Figure, Stat


class Extra(StrEnum):
    WAITING = auto()
    FOUGHT = auto()
    EDITED = auto()
    """Waits for the next fight, and will outlast it."""


class Stats(msgspec.Struct, frozen=True):
    body: int = 4
    mind: int = 4
    soul: int = 4

    def __getitem__(self, stat: Stat) -> int:
        value: int = getattr(self, stat)
        return value


class Trained(msgspec.Struct, frozen=True, omit_defaults=True):
    """A Skill or a Skill Group that a character has."""

    id: str
    level: int
    specialisations: tuple[str, ...] = ()
    """By name. For Power Usage, the id of the Attribute that it is for."""


class Earmark(msgspec.Struct, frozen=True):
    """Advancement Points that Pushing has set aside, until the Attribute passes this Level."""

    attribute: str
    level: int
    points: int


class Push(msgspec.Struct, frozen=True):
    """Levels that Pushing has lent to an Attribute."""

    attribute: str
    """Its key."""
    levels: int
    rounds: int
    """Those that are left, counting this one. Outside a fight it is 0, and lasts for one use."""


class Sheet(Character, frozen=True, kw_only=True, omit_defaults=True, dict=True):
    stats: Stats = Stats()
    """As bought."""
    skills: tuple[Trained, ...] = ()
    groups: tuple[Trained, ...] = ()
    attributes: tuple[Owned, ...] = ()
    defects: tuple[Owned, ...] = ()
    items: tuple[Item, ...] = ()
    builds: dict[str, "Sheet"] = {}
    """Each form, Item of Power, Servant and so on, by the key of its Attribute."""
    background: int = 0
    """Background Points."""
    advancement: int = 0
    """The Advancement Character Points awarded so far, spent or not."""
    skill_advancement: int = 0
    master: int = 0
    """The character whose Servant, Agent or Duplicate this is."""
    serves: str = ""
    """The key of that character's Attribute."""
    extra: Extra | None = None
    """A spawned enemy that waits for a fight, or will be cleared away after one."""
    wounds: int = 0
    """Health Points lost."""
    condition: Condition = Condition()
    spent: int = 0
    """Energy Points lost."""
    rerolls_used: int = 0
    rerolls_in_fights: bool = False
    """A standing order to re-roll each failed check that cannot wait for an answer."""
    rerolls_damage: bool = False
    earmarks: tuple[Earmark, ...] = ()
    pushed: Push | None = None
    second_wind: int = 0
    """The wound penalty, such as -2, that a second wind has cleared."""
    helpers: tuple[str, ...] = ()
    """Those whose help counts towards the next check."""

    @property
    def shape(self) -> "Sheet":
        """The Partial-Powered form that the character is in, or else the character."""
        for owned in self.attributes if self.builds else ():
            if owned.using and owned.nest and owned.nest.role is Role.BODY:
                return self.builds.get(owned.key, self)
        return self

    def always_on(self, owned: Owned) -> bool:
        return any(DEFECTS[d.id].always_on and d.linked == owned.key for d in self.defects)

    def working(self) -> Iterator[Owned]:
        """The Attributes and Defects that count now, each at the Level in use."""
        shape = self.shape
        for owned in (*shape.attributes, *shape.defects):
            if level := owned.level if shape.always_on(owned) else owned.level_in_use:
                if self.pushed and self.pushed.attribute == owned.key:
                    level += self.pushed.levels
                yield owned if level == owned.level else replace(owned, level=level)
                if owned.key in shape.builds and owned.nest and not owned.nest.role.whole:
                    yield from shape.builds[owned.key].working()

    def _power_in(self, item: Item) -> int:
        """The Level of the Item of Power that has this item's name."""
        named = (each for each in self.attributes if each.name.casefold() == item.name.casefold())
        return sum(each.level for each in named if each.nest and each.nest.role is Role.ITEM)

    @cached_property
    def attacks(self) -> tuple[Attack, ...]:
        strength = self.figure(Figure.SUPERSTRENGTH)
        return (
            *(attack for owned in self.working() for attack in owned.attacks()),
            *(a for item in self.items for a in attacks_of(item, strength, self._power_in(item))),
        )

    def _bonuses(self) -> Iterator[Bonus]:
        """The effects of everything that the character has."""
        for owned in self.working():
            yield from owned.bonuses()
        for item in self.items:
            yield from item.bonuses()

    @cached_property
    def bonuses(self) -> tuple[Bonus, ...]:
        return tuple(self._bonuses())

    def sources(self, figure: Figure, on: str = "") -> list[Source]:
        return [b.source for b in self.bonuses if b.figure is figure and b.on == on]

    def figure(self, figure: Figure, on: str = "") -> int:
        return sum(source.amount for source in self.sources(figure, on))

    def stat(self, stat: Stat) -> int:
        """As it counts now."""
        return self._undrained(stat) - self.condition.drained.get(stat, 0)

    def _undrained(self, stat: Stat) -> int:
        return self.shape.stats[stat] + self.figure(Figure(stat))

    def skill(self, skill: str) -> Trained | None:
        return next((each for each in self.shape.skills if each.id == skill), None)

    def _combat_value(self, figure: Figure, less: int = 0) -> int:
        """Being Inept takes neither value below 1, though low Stats can."""
        amounts = [source.amount for source in self.sources(figure)]
        able = sum(map(self.stat, Stat)) // 3 - less + sum(each for each in amounts if each > 0)
        return max(able + sum(each for each in amounts if each < 0), min(able, 1))

    @property
    def acv(self) -> int:
        return self._combat_value(Figure.ACV)

    @property
    def dcv(self) -> int:
        return self._combat_value(Figure.DCV, less=2)

    @property
    def health(self) -> int:
        """The maximum."""
        return sum(map(self._undrained, (Stat.BODY, Stat.SOUL))) * 5 + self.figure(Figure.HEALTH)

    @property
    def energy(self) -> int:
        """The maximum."""
        return sum(map(self._undrained, (Stat.MIND, Stat.SOUL))) * 5 + self.figure(Figure.ENERGY)

    @property
    def health_left(self) -> int:
        return self.health - self.wounds

    @property
    def energy_left(self) -> int:
        return self.energy - self.spent

    def levels_bought(self, attribute: str) -> int:
        return sum(each.level for each in self.attributes if each.id == attribute)

    @property
    def open_earmarks(self) -> list[Earmark]:
        return [each for each in self.earmarks if self.levels_bought(each.attribute) <= each.level]

    @property
    def earmarked(self) -> int:
        return sum(each.points for each in self.open_earmarks)

    @property
    def rerolls_left(self) -> int:
        return max(self.figure(Figure.REROLLS) - self.rerolls_used, 0)

    @property
    def sprint(self) -> int:
        """Metres a round, unaided."""
        return 6 * self.stat(Stat.BODY)

    @property
    def shock_value(self) -> int:
        return self.health // 5


CAST = Cast("tristat", Sheet, "char new Kira")
