"""Gifts, and the legacies, upbringings, careers and classes that grant them."""

from enum import auto

from msgspec.structs import replace

from bot.game.entry import Entry, Model
from bot.myriad.catalogue.gear import Sides, Weapon
from bot.myriad.catalogue.hooks import AnyPower
from bot.myriad.catalogue.menagerie import Loot, Printed
from bot.myriad.terms import Recharge, Word


class Choosing(Word):
    """What must be chosen along with a gift."""

    SKILL = auto()
    TRAIT = auto()
    CAREER = auto()
    GIFT = auto()
    TEXT = auto()


class GiftLabel(Word):
    MAJOR = auto()
    PLOT = auto()
    CYBERNETIC = auto()
    MONSTROUS = auto()
    SECRET = auto()
    INNATE = auto()
    """Part of a creature, and not one of the game's gifts."""


class Gift(Entry, frozen=True, kw_only=True):
    recharge: Recharge | None = None
    also_recharge: Recharge | None = None
    recharges_at_initiative: bool = False
    """Whatever the roll, and besides its kind of recharge."""
    repeatable: bool = False
    choice: Choosing | None = None
    labels: frozenset[GiftLabel] = frozenset()
    automatic: bool = False
    """Every player character has it."""
    of_a_faction: bool = False
    """Its choice is the faction that `needs_insider` asks for."""
    needs: tuple[tuple[str, ...], ...] = ()
    """One gift from each group."""
    needs_legacy: str = ""
    needs_traits: dict[str, Sides] = {}
    needs_insider: str = ""
    needs_attack: str = ""
    """A skill that one of the holder's attacks must roll."""
    in_the_suit: bool = False
    """What breaks is the outfit: a fix takes a mechanical spare, and another suit is as good."""
    traits: tuple[str, ...] = ()
    """The Traits of its legacy that it stands for."""
    gear: tuple[str, ...] = ()
    fitted: dict[str, tuple[str, ...]] = {}
    """By an item of its gear: the modifications that it has, and the gear that is mounted on it."""
    sundries: tuple[str, ...] = ()
    powers: tuple[AnyPower, ...] = ()
    left_to_the_table: str = ""
    """Whatever part of it the bot does not do."""
    own_attacks: tuple[Weapon, ...] = ()
    """Those of a home-made gift."""


class Origin(Entry, frozen=True, kw_only=True):
    gifts: tuple[str, ...] = ()
    plural: str = ""
    own_gifts: tuple[Gift, ...] = ()
    """The home-made ones among the gifts that it names."""


class LegacyTrait(Model, frozen=True):
    name: str
    skills: tuple[str, ...]


class Legacy(Origin, frozen=True, kw_only=True):
    traits: tuple[LegacyTrait, ...]
    upbringing: str


class Creature(Legacy, frozen=True, kw_only=True):
    """A legacy that no player character can have. It needs no career, and may lack a Trait."""

    traits: tuple[LegacyTrait, ...] = ()
    upbringing: str = ""
    dice: dict[str, Sides] = {}
    brawls: bool = False
    """It can use Brawling moves, besides the attacks of its gifts."""
    moves: tuple[str, ...] = ()
    """The only Brawling moves of one that does not brawl."""
    size: int = 0
    upgrades: tuple[str, ...] = ()
    gear: tuple[str, ...] = ()
    """Weapons that are built into it."""
    attacks: dict[str, Printed] = {}
    subjects: dict[str, str] = {}
    """What is chosen along with its gifts."""
    loot: tuple[Loot, ...] = ()
    without: tuple[str, ...] = ()
    """Gifts and moves that it lacks, though its class, upgrades or template give them."""

    base: str = ""
    """Its template. This and the fields below belong to a stat block."""
    rank: str = ""
    differs: str = ""

    def built_on(self, template: "Creature") -> "Creature":
        """A stat block, with all that it leaves to its template."""
        return replace(
            self,
            page=template.page,
            traits=self.traits or template.traits,
            gifts=tuple(key for key in (*template.gifts, *self.gifts) if key not in self.without),
            moves=tuple(key for key in template.moves if key not in self.without),
            size=self.size or template.size,
            gear=template.gear,
            attacks=template.attacks | self.attacks,
            subjects=template.subjects,
            loot=template.loot,
            without=(*template.without, *self.without),
        )


class Upgrade(Origin, frozen=True, kw_only=True):
    subjects: dict[str, str] = {}
    """What is chosen along with its gifts."""


class Upbringing(Origin, frozen=True, kw_only=True):
    pass


class Career(Origin, frozen=True, kw_only=True):
    skills: tuple[str, ...]
    traits: tuple[str, ...]
    picks: tuple[str, ...]
    gear: tuple[str, ...] = ()
    sundries: tuple[str, ...] = ()
    appendix: bool = False
    """Meant for minor characters: a player needs the Host's consent."""


class Pick(Model, frozen=True):
    gift: str
    choice: str = ""


class Trio(Entry, frozen=True, kw_only=True):
    """A ready-made choice of starting gifts."""

    gifts: tuple[Pick, ...]


class Topic(Word):
    STATUS = auto()
    ACTION = auto()
    DESCRIPTOR = auto()
    SKILL = auto()
    RULE = auto()


class Term(Entry, frozen=True, kw_only=True):
    """An entry of the glossary."""

    topic: Topic


class Rank(Origin, frozen=True, kw_only=True):
    """A class of minor character."""

    die: Sides
