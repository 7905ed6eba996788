"""The smaller records that a sheet is made of."""

from enum import auto
from typing import NamedTuple

import msgspec

from bot.myriad.catalogue.books import GIFTS, NATURES
from bot.myriad.catalogue.gear import Bonus, Weapon
from bot.myriad.catalogue.origins import Career, Choosing, Gift
from bot.myriad.catalogue.starts import USUAL_START, Start
from bot.myriad.sheet.items import Item
from bot.myriad.terms import Recharge, Word


class Source(Word):
    LEGACY = auto()
    UPBRINGING = auto()
    CAREER = auto()
    AUTOMATIC = auto()
    PICKED = auto()
    """One of the three that a new character chooses, or any that the sheet was simply told of."""
    BOUGHT = auto()
    REWARD = auto()
    LENT = auto()
    """It comes and goes with another gift, which may be a master's."""


class Order(Word):
    ASK = auto()
    DODGE = auto()
    COUNTER = auto()
    BEST = auto()
    ALWAYS = auto()
    NEVER = auto()


class Stake(msgspec.Struct, frozen=True, omit_defaults=True):
    """What an exhausted gift holds, and a recharge would destroy."""

    what: str
    gifts: tuple["OwnedGift", ...] = ()
    """Those that can be recalled from it."""
    fleeting: bool = False
    """It lasts only minutes, so the end of a fight recharges the gift."""


class Bond(msgspec.Struct, frozen=True, omit_defaults=True):
    """What ties a companion to its master."""

    master: int
    gift: str
    led: bool = False
    """It acts on its master's Control action."""
    shaken: bool = False
    """Its wounds have been answered for."""
    ridden: bool = False


class OwnedGift(msgspec.Struct, frozen=True, omit_defaults=True):
    id: str
    source: Source = Source.PICKED
    choice: str = ""
    exhausted: bool = False
    order: Order | None = None
    """A standing order for this gift alone: always, ask or never."""
    owing: bool = False
    """It was last spent to replace gear that had been sold."""
    stake: Stake | None = None
    due: Recharge | None = None
    """How an X: Special gift recharges this time."""
    borrowed: "OwnedGift | None" = None
    """The gift that this one has called up."""
    own: Gift | None = None
    """What it is, if it is home-made."""
    career: Career | None = None
    """Its choice, if that is a home-made career."""

    @property
    def recharge(self) -> Recharge | None:
        return self.due or self.gift.recharge

    @property
    def gift(self) -> Gift:
        return self.own or NATURES.get(self.id) or GIFTS[self.id]

    @property
    def name(self) -> str:
        return self.gift.name

    @property
    def full_name(self) -> str:
        if not self.choice:
            return self.name
        typed = self.gift.choice is Choosing.TEXT
        return f"{self.name} ({self.choice if typed else self.choice.replace('-', ' ').title()})"


class Orders(msgspec.Struct, frozen=True, omit_defaults=True):
    """Standing orders. None leaves the matter to the default for whoever runs the character."""

    defence: Order | None = None
    claims: Order | None = None
    save: Order | None = None


class Story(msgspec.Struct, frozen=True, omit_defaults=True):
    motto: str = ""
    goals: tuple[str, ...] = ()
    favorites: dict[str, str] = {}
    """Favorite Uses, by skill."""
    flaws: tuple[str, ...] = ()
    hindered: tuple[str, ...] = ()
    """The flaws that have got in the way since the last debriefing."""
    oath: str = ""
    notes: str = ""
    portrait: str = ""


class Ledger(msgspec.Struct, frozen=True, omit_defaults=True):
    """How the character has grown since it was made."""

    start: Start = USUAL_START
    forgone: tuple[str, ...] = ()
    """Starting gifts that a variant rule left out."""
    experience: int = 0
    marks: dict[str, int] = {}
    """Bought, less those retrained."""
    retrained: tuple[str, ...] = ()
    """Starting gifts that were sold back."""
    first_career: str = ""
    history: tuple[str, ...] = ()
    allowed: tuple[str, ...] = ()
    """Breaches of the rules that the Host has accepted."""


class Arm(NamedTuple):
    """A way to attack: a weapon that is owned, a gift's attack, or a Brawling move."""

    weapon: Weapon
    item: Item | None = None

    @property
    def name(self) -> str:
        return self.item.name if self.item else self.weapon.name


class Repertoire(NamedTuple):
    """The things on a sheet that a roll can name."""

    arms: tuple[str, ...] = ()
    gifts: tuple[tuple[str, str], ...] = ()
    """Each one's id and name."""
    bonuses: tuple[Bonus, ...] = ()
