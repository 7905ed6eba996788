"""The game's fixed words. Their values are stored in databases and written in the data files."""

from enum import Enum, StrEnum, auto

from bot.game.names import Names

SIZES = (4, 6, 8, 10, 12)
USUAL_TARGET = 3

BASIC_TRAITS = ("body", "speed", "mind", "will")
TRAITS = (*BASIC_TRAITS, "legacy", "ldum", "rabo", "career")
SKILLS = (
    "academics",
    "athletics",
    "craft",
    "deceit",
    "endurance",
    "evasion",
    "fighting",
    "negotiation",
    "observation",
    "presence",
    "psyche",
    "questioning",
    "shooting",
    "tactics",
    "transport",
)


class Word(StrEnum):
    """A word whose stored form is its name in lower case, with hyphens."""

    @staticmethod
    def _generate_next_value_(name: str, start: int, count: int, last_values: list[str]) -> str:
        return name.lower().replace("_", "-")

    @property
    def label(self) -> str:
        return self.value.replace("-", " ").title()


class Status(Word):
    DEMOLISHED = auto()
    DESTROYED = auto()
    WRECKED = auto()
    BROKEN = auto()
    SHAKEN = auto()
    OVERKILLED = auto()
    DEAD = auto()
    DYING = auto()
    UNCONSCIOUS = auto()
    ASLEEP = auto()
    REELING = auto()
    FOCUSED = auto()
    GUARDING = auto()
    HIDDEN = auto()
    HURT = auto()
    PANICKED = auto()
    INJURED = auto()
    VULNERABLE = auto()
    TERRIFIED = auto()
    ENRAGED = auto()
    BERSERK = auto()
    CONFUSED = auto()
    BLINDED = auto()
    BURNING = auto()
    DOWN = auto()
    GRAPPLED = auto()
    ENTANGLED = auto()
    FATIGUED = auto()
    SLEEPLESS = auto()
    SICK = auto()
    ADDICTED = auto()
    BURDENED = auto()
    OVERBURDENED = auto()


PROPERTY_DAMAGE = (
    Status.HURT,
    Status.SHAKEN,
    Status.BROKEN,
    Status.WRECKED,
    Status.DESTROYED,
    Status.DEMOLISHED,
)
"""An object's ladder of wounds."""
GONE = frozenset({Status.OVERKILLED, Status.DEAD, Status.DEMOLISHED})
HELPLESS = GONE | {Status.DYING, Status.UNCONSCIOUS, Status.ASLEEP}
AFRAID = frozenset({Status.PANICKED, Status.TERRIFIED})
RAGING = frozenset({Status.ENRAGED, Status.BERSERK})
HELD = frozenset({Status.GRAPPLED, Status.ENTANGLED})
DISTRACTED = frozenset({Status.REELING, Status.CONFUSED})


def in_order(statuses: frozenset[Status]) -> list[str]:
    """The gravest first."""
    return [status.label for status in Status if status in statuses] if statuses else []


class Range(Enum):
    CLOSE = "close"
    NEAR = "near"
    SHORT = "short"
    MEDIUM = "medium"
    LONG = "long"
    VERY_LONG = "very-long"
    EXTREME = "extreme"
    FAR = "far"
    HORIZON = "horizon"

    def __init__(self, _: str) -> None:
        self._rank = len(type(self).__members__)

    def __lt__(self, other: "Range") -> bool:
        return self._rank < other._rank

    def __le__(self, other: "Range") -> bool:
        return self._rank <= other._rank

    def shifted(self, bands: int) -> "Range":
        return _BANDS[min(max(self._rank + bands, 0), len(_BANDS) - 1)] if bands else self

    @property
    def label(self) -> str:
        return self.value.replace("-", " ").title()

    @property
    def penalty(self) -> tuple[int, ...]:
        """None up to Near, a d8 at Short, and a d12 for each band beyond."""
        return (8,) if self is Range.SHORT else (12,) * (self._rank - 2)


_BANDS = tuple(Range)
RANGE_NAMES = Names((band.label, band) for band in Range)


class Heat(StrEnum):
    COOL = "Cool"
    HOT = "Hot"
    OVER_HEATED = "Over-Heated"

    @property
    def hotter(self) -> "Heat":
        return Heat.HOT if self is Heat.COOL else Heat.OVER_HEATED

    @property
    def cooler(self) -> "Heat":
        return Heat.HOT if self is Heat.OVER_HEATED else Heat.COOL


class Role(Word):
    """Where a die came from, for rules that act on some dice only.

    A Trait's or a skill's dice have its name as their role.
    """

    AIM = auto()
    ARMOR = auto()
    ASSIST = auto()
    CLAIMED = auto()
    CONCEALMENT = auto()
    COOL_DOWN = auto()
    COVER = auto()
    DEFECTIVE = auto()
    FUNCTION = auto()
    GLITCHED = auto()
    GUARD = auto()
    PENALTY = auto()
    RANGE = auto()


class Purpose(Word):
    """What a roll is for."""

    TEST = auto()
    ASSIST = auto()
    INITIATIVE = auto()
    ATTACK = auto()
    COUNTER = auto()
    DODGE = auto()
    SOAK = auto()
    COOL_DOWN = auto()
    ESCAPE = auto()
    PLANT = auto()
    DISARM = auto()
    BREACH = auto()
    SCRAMBLE = auto()
    RALLY = auto()
    HIDE = auto()
    SPOT = auto()
    FIRST_AID = auto()
    REPAIR = auto()
    CRAFT = auto()
    FIT = auto()
    REASON = auto()
    SCARE = auto()
    STEAL = auto()
    TAUNT = auto()
    TRICK = auto()
    RESIST_REASON = auto()
    RESIST_SCARE = auto()
    RESIST_STEAL = auto()
    RESIST_TAUNT = auto()
    RESIST_TRICK = auto()
    DYING = auto()
    RECOVERY = auto()
    REGENERATE = auto()
    REGAIN_SIGHT = auto()
    REGAIN_WITS = auto()
    GIFT = auto()
    MEDICINE = auto()
    NURSE = auto()
    HEARTEN = auto()
    SLIP = auto()
    RONDO = auto()
    SCROUNGE = auto()
    FORAGE = auto()
    SCAVENGE = auto()
    MUSTER = auto()
    REBUILD = auto()
    CONTAGION = auto()
    CONTROL = auto()
    MANEUVER = auto()
    PLOT = auto()
    BRIDGE = auto()
    ORBIT = auto()
    JUMP = auto()
    CLIMB = auto()
    SWIM = auto()
    GRAB = auto()
    HUNT = auto()


class Action(Word):
    AIM = auto()
    ATTACK = auto()
    CONTROL = auto()
    DASH = auto()
    EQUIP = auto()
    FIRST_AID = auto()
    GUARD = auto()
    HIDE = auto()
    RALLY = auto()
    REASON = auto()
    RECHARGE = auto()
    RECOVER = auto()
    RUN = auto()
    SCARE = auto()
    SCRAMBLE = auto()
    STAND_UP = auto()
    STEAL = auto()
    STRIDE = auto()
    STUNT = auto()
    TAUNT = auto()
    TELEPORT = auto()
    TRICK = auto()


class Recharge(Word):
    ACTION = auto()
    FOCUS = auto()
    HIDE = auto()
    GUARD = auto()
    RECOVER = auto()
    REST = auto()
    CHAPTER = auto()
    FIX = auto()
    SPECIAL = auto()
