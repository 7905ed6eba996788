"""An exchange: an attack, or a hazard, as it is stored between one answer and the next.

Its clashes are fought first, one for each target, and then the blows that they led to land.
"""

from collections.abc import Callable
from enum import auto
from typing import NamedTuple

import msgspec

from bot.dice.die import Faces, Pool
from bot.game.records import Draft, Shelf
from bot.game.reply import Choice
from bot.myriad.catalogue.attack_powers import Save
from bot.myriad.catalogue.gear import Effect, Weapon
from bot.myriad.catalogue.powers import Cause
from bot.myriad.fight.state import Sweep
from bot.myriad.gifts.claims import Duel, Pick
from bot.myriad.sheet.parts import Order
from bot.myriad.sheet.sheet import CAST
from bot.myriad.terms import Range, Status, Word

MOST_OPEN = 50


class Window(Word):
    """Where an exchange can pause."""

    INTERCEPT = auto()
    DEFEND = auto()
    ROLLED = auto()
    HIT = auto()
    SOAKED = auto()
    SAVE = auto()


class Side(msgspec.Struct, frozen=True, omit_defaults=True):
    character: int
    name: str
    arm: str = ""
    weapon: Weapon | None = None
    """As its user's size and gifts leave it."""
    effect: Effect | None = None
    """What it does on a hit. A side without one is dodging."""
    grenade: str = ""
    thrown: bool = False
    sprung: bool = False
    """A spring-loaded weapon is being fired."""
    reels: bool = False
    """Using it sends its user Reeling."""
    weakened: bool = False
    """Damage was given up for a gift, so the attack fails if none is left."""
    wins_ties: bool = False
    indirect: bool = False
    """Cover is no help against it."""
    extra: Pool = ()
    declared: frozenset[str] = frozenset()
    penalty: Pool = ()
    """Dice for the other side."""
    favor: bool = False
    limit: int = 12
    faces: Faces = ()
    passive: bool = False
    """It makes no defence, so the only dice are those of range and cover."""
    floor: int = 0
    """Stands in for a dodge that is not allowed: an attack must beat it."""
    lucky: Pick | None = None
    passed: bool = False
    paid: bool = False
    """Its heat and ammunition are spent, or it needs none."""
    allowed: bool = False
    """The Host lets the weapon fire in whatever state it is."""
    volley: bool = False
    """It is rolled and paid for afresh against each target."""
    fixed: bool = False
    """Its roll was made earlier, and nothing can change it now."""

    def against(self, other: "Side") -> Duel:
        return Duel(self.faces, other.faces, self.lucky)


class Clash(msgspec.Struct, frozen=True, omit_defaults=True):
    attacker: Side
    defender: Side
    window: Window = Window.INTERCEPT
    at: Range | None = None
    """The range, where it was given for this attack alone."""
    aimed: bool = False
    cornered: bool = False
    from_centre: Range | None = None
    """For someone caught in a Blast or a Splash: their range from its centre."""
    dodge_only: bool = False
    cause: Cause | None = None
    asked: bool = False
    """The defender has been given a choice of defences."""
    declined: tuple[int, ...] = ()
    """Those who could have stepped in, and will not."""


class Blow(msgspec.Struct, frozen=True, omit_defaults=True):
    victim: int
    effect: Effect
    source: int = 0
    arm: str = ""
    successes: int = 0
    tie: bool = False
    botched: bool = False
    nearby: bool = False
    cornered: bool = False
    defence: int = 0
    """The best die of the victim's defence."""
    lowest: bool = True
    hazard: bool = False
    """It comes from no attack, so it causes no Reeling and allows no save."""
    burning: bool = False
    on_object: bool = False
    cause: Cause | None = None
    weapon: Weapon | None = None
    declared: frozenset[str] = frozenset()
    counter: bool = False
    area: bool = False
    weakened: bool = False
    defended_with: frozenset[str] = frozenset()
    """The roles of the victim's dice."""
    lost_with: str = ""
    """The victim's own weapon in the clash."""
    roll: Faces = ()
    """The dice that struck it."""
    extra_soak: Pool = ()
    window: Window = Window.HIT
    points: int = 0
    invulnerability: int = 0
    weak: bool = False
    soak: Faces = ()
    penalty: Faces = ()
    lucky: Pick | None = None
    absorbed: int = 0
    beyond: frozenset[Status] = frozenset()
    """If these are all that it would bring, it goes on up the ladder."""
    saves: tuple[Save, ...] = ()
    passed: bool = False
    again: bool = False
    """It repeats the blow before it, as a lasting hazard does."""
    noted_from: int = 0
    """Where its own lines of the working begin."""

    @property
    def duel(self) -> Duel:
        return Duel(self.soak, self.penalty, self.lucky)


class Volley(msgspec.Struct, frozen=True, omit_defaults=True):
    """A mob's attacks: those that are over, and those that wait behind the open one."""

    id: int
    title: str
    command: str
    options: int
    """Where the command's words go on after its targets."""
    queue: tuple[int, ...] = ()
    targets: tuple[int, ...] = ()
    helpless: tuple[int, ...] = ()
    """A lone target who was down from the start, and so is meant to be hit there."""
    allowed: bool = False
    attacker: str = ""
    defences: dict[int, Order] = {}
    passing: tuple[int, ...] = ()
    results: tuple[tuple[str, str], ...] = ()
    excuses: tuple[tuple[str, str], ...] = ()
    dice: tuple[str, ...] = ()
    offers: tuple[Choice, ...] = ()

    @property
    def mark(self) -> str:
        return f"volley {self.id}"


class Exchange(msgspec.Struct, omit_defaults=True):
    id: int
    title: str
    clashes: tuple[Clash, ...] = ()
    blows: tuple[Blow, ...] = ()
    results: tuple[str, ...] = ()
    working: tuple[str, ...] = ()
    roll: Faces = ()
    """The attack's dice as they were last shown, so that a Blast does not repeat them."""
    gear: tuple[str, ...] = ()
    """The state in which it leaves weapons and outfits."""
    struck: tuple[int, ...] = ()
    """Everyone whom the attack has been rolled against."""
    sweep: tuple[int, Sweep] | None = None
    zone: str = ""
    stunt: int = 0
    """Who is sent Reeling once it is over."""
    fired: tuple[int, ...] = ()
    """Everyone who has used a weapon in it."""
    fired_with: tuple[str, ...] = ()
    """The weapon of each."""
    step: int = 0
    awaited: int = 0
    deadline: float | None = None
    volley: Volley | None = None
    idle: dict[str, int] = {}
    """How many repeated blows did nothing new, for each victim."""
    shrouded: dict[int, int] = {}
    """The concealment die of each who dodged its smoke, and will stand in it all the same."""
    actor: int = 0
    """Whose attack it is. A hazard is nobody's."""

    @property
    def topic(self) -> str:
        return f"attack {self.id}"

    @property
    def window(self) -> Window:
        return (self.clashes[0] if self.clashes else self.blows[0]).window

    @property
    def mark(self) -> str:
        """Ties a button to the question that it answers."""
        return f"attack {self.id} {self.step}"


class Ask(NamedTuple):
    character: int
    question: str
    options: list[tuple[str, str]]
    """Each button's label and command."""
    with_odds: Callable[[], list[tuple[str, str]]] | None = None
    """The same with their chances, which are worked out only for a question that is shown."""

    @property
    def buttons(self) -> list[tuple[str, str]]:
        return self.with_odds() if self.with_odds else self.options


EXCHANGES = Shelf("myriad.exchange", Exchange)


def volleys(table: Draft) -> list[tuple[Exchange, Volley]]:
    """The open attacks that have more waiting behind them."""
    return [(e, e.volley) for e in table.all(EXCHANGES) if e.volley and e.volley.queue]


def cease_fire(table: Draft) -> None:
    for exchange, volley in volleys(table):
        stopped = msgspec.structs.replace(volley, queue=())
        table.put(EXCHANGES, exchange.id, msgspec.structs.replace(exchange, volley=stopped))


def awaiting_defence(table: Draft, character: int) -> bool:
    for exchange in table.all(EXCHANGES):
        if exchange.awaited == character and exchange.window is Window.DEFEND:
            attacker = table.get(CAST.shelf, exchange.clashes[0].attacker.character)
            if attacker and not attacker.helpless:
                return True
    return False
