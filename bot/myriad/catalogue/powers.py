"""What a gift does, as data: a hook, when it holds, how it is called on, and what that costs."""

from enum import auto

from bot.myriad.catalogue.entry import Model
from bot.myriad.catalogue.gear import Label, Sides, Tag
from bot.myriad.terms import Purpose, Role, Status, Word


class When(Model, frozen=True):
    """Every field that is given must hold. A list holds if any of its members does."""

    rolls: frozenset[Purpose] = frozenset()
    skills: frozenset[str] = frozenset()
    weapon: frozenset[Label] = frozenset()
    statuses: frozenset[Status] = frozenset()
    foe_rolls: frozenset[str] = frozenset()
    """Roles among the dice of the other side."""
    charged: bool = False


class Use(Word):
    ALWAYS = auto()
    DECLARE = auto()
    """Named in the command, before any dice."""
    CLAIM = auto()
    """Offered once the dice are seen."""


class Power(Model, frozen=True, kw_only=True, tag_field="hook"):
    when: When | None = None
    use: Use = Use.ALWAYS
    exhausts: bool = False


class Dice(Power, frozen=True, tag="dice"):
    dice: tuple[Sides, ...] = ()
    trait: str = ""
    """Add this Trait's die."""


class Resize(Power, frozen=True, tag="resize"):
    role: Role
    to: Sides | None = None
    steps: int = 0
    """Sizes to grow by, stopping at d12."""


class Reroll(Power, frozen=True, tag="reroll"):
    """Roll one die of either side again, and keep the face that suits."""

    times: int


class Weaken(Power, frozen=True, tag="weaken"):
    """Damage taken becomes Weak."""


class Absorb(Power, frozen=True, tag="absorb"):
    points: int


class Save(Power, frozen=True, tag="save"):
    """Against an attack: no Dead, Dying or Unconscious, and Dying in place of Overkilled."""


class Intercept(Power, frozen=True, tag="intercept"):
    """Take a Near ally's place as the target."""


class Immunity(Power, frozen=True, tag="immunity"):
    tags: tuple[Tag, ...]


class Figure(Word):
    BURDENS = auto()
    """Burdens that are not felt."""
    HANDS = auto()
    REACH = auto()
    """Range bands added to Fighting weapons."""


class Raise(Power, frozen=True, tag="raise"):
    figure: Figure
    by: int = 1


class Growth(Power, frozen=True, tag="growth"):
    """The chosen Trait is a size larger."""


class Rule(Word):
    AIRTIGHT = auto()
    BLACK_MARKET = auto()
    BRAWLING_THREATENS = auto()
    FIRST_AID_IS_AN_ACTION = auto()
    HAGGLES = auto()
    MACHINE = auto()
    """Is repaired instead of healed, and is Unconscious where others are Dying or Dead."""
    SAFE_ASSISTS = auto()


class Flag(Power, frozen=True, tag="flag"):
    """Switches a named rule on."""

    rule: Rule


AnyPower = (
    Dice | Resize | Reroll | Weaken | Absorb | Save | Intercept | Immunity | Raise | Growth | Flag
)
