"""What Attributes and Defects have in common: Levels, effects, and options to choose from."""

from enum import StrEnum, auto
from functools import cached_property

from msgspec.structs import replace

from bot.game.entry import Entry, Model
from bot.tristat.catalogue.attacks import Attack
from bot.tristat.catalogue.charts import Pmv, Scale
from bot.tristat.catalogue.effects import Effect

SUBJECT = "*"
"""As an effect's `on`: whatever the player named, or the Attribute that a Defect is linked to."""


class Role(StrEnum):
    """What a nested build does in play."""

    ITEM = auto()
    FORM = auto()
    MACHINE = auto()
    """Adds to the character as the two above do, and its contents are paid for at half price."""
    BODY = auto()
    """Takes the character's place."""
    ALLY = auto()
    """Is a character of its own."""

    @property
    def whole(self) -> bool:
        """Whether it has Stats and Skills."""
        return self in (Role.BODY, Role.ALLY)


class Nest(Model, frozen=True):
    """The points of a nested build."""

    role: Role
    points: int = 0
    """For each Level, as are `dice` (multiples of the table's die) and `skills`."""
    dice: int = 0
    skills: int = 0
    flat: int = 0
    flat_skills: int = 0
    squad: bool = False
    """There can be several of it at once."""
    excludes: tuple[str, ...] = ()


class Option(Entry, frozen=True, kw_only=True):
    """A price variant, a Technique, an Ability, a Disability or the like."""

    id: str = ""
    group: str = ""
    """Only one of a group can be taken."""
    most: int = 1
    cost: int | None = None
    """The price of a Level, in place of the usual one."""
    more: int = 0
    """Added to the price of a Level."""
    flat: int = 0
    """Added to the total, each time that it is taken."""
    slots: int = 0
    again: int | None = None
    """The slots for each time after the first, if they differ."""
    lessens: str = ""
    """A Disability whose slots it takes back, all but the last."""
    shift: int = 0
    """How many Levels further along its scale the Attribute works."""
    dice_points: int = 0
    """Multiples of the table's die that the nested build gains."""
    effects: tuple[Effect, ...] = ()
    """By the times taken if it has slots, and otherwise by the Level."""
    instead: tuple[Effect, ...] = ()
    """Effects in place of the usual ones, which make this a separate purchase."""
    scale: Scale | None = None
    nest: Nest | None = None
    attack: Attack | None = None
    subject: bool = False
    setting: str = ""
    forbids: tuple[str, ...] = ()
    not_with_all: tuple[str, ...] = ()
    needs: tuple[str, ...] = ()
    needs_attribute: str = ""
    without: tuple[Pmv, ...] = ()
    with_targets: tuple[Pmv, ...] = ()
    """PMVs that it takes only if it can be used on others."""
    most_area: int | None = None
    most_level: int | None = None

    def slots_for(self, times: int) -> int:
        return self.slots + (times - 1) * (self.slots if self.again is None else self.again)


class Buyable(Entry, frozen=True, kw_only=True, dict=True):
    most: int | None = None
    """The highest Level, where that is not the table's die."""
    repeats: bool = False
    subject: bool = False
    """It does nothing until the player names what it is about."""
    choose: str = ""
    """A group of options, one of which must be taken."""
    usual: str = ""
    """The option that counts while none of its group is taken."""
    setting: str = ""
    """The optional rule that it needs."""
    scale: Scale | None = None
    effects: tuple[Effect, ...] = ()
    options: dict[str, Option] = {}

    @cached_property
    def offered(self) -> dict[str, Option]:
        """Its options, each knowing its id and its page."""
        return {
            key: replace(option, id=key, page=option.page or self.page)
            for key, option in self.options.items()
        }
