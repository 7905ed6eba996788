"""A fight as it is stored: its own record, and one for each combatant."""

from enum import auto

import msgspec

from bot.game.fights import Fights
from bot.game.people import Setting
from bot.game.records import Draft
from bot.myriad.catalogue.gear import Effect, Weapon
from bot.myriad.terms import Action, Purpose, Range, Word

MOST_SIDES = 10
SCENERY = "Scenery"
"""The side of objects, which takes no turn."""

INITIATIVE = Setting(
    "initiative",
    ("sides", "individual"),
    "individual has everyone act by their highest die",
    variant=True,
)


class Cover(Word):
    NONE = auto()
    SOFT = auto()
    FAIR = auto()
    HARD = auto()
    TOTAL = auto()


class Concealment(Word):
    NONE = auto()
    PARTIAL = auto()
    TOTAL = auto()


class Readiness(Word):
    BOTCHED = auto()
    UNREADY = auto()
    READY = auto()
    FOCUSED = auto()


class Turn(msgspec.Struct, frozen=True, omit_defaults=True):
    started: bool = False
    ended: bool = False
    allowance: int = 2
    taken: tuple[Action, ...] = ()
    extras: int = 0
    """How many of those were granted by gifts."""
    reserve: tuple[str, ...] = ()
    """Gifts that could have been exhausted for one of the others, and still can be."""
    opened: bool = False
    """Its opening rolls have been made."""
    whim: Action | None = None

    @property
    def left(self) -> int:
        return 0 if self.ended else max(0, self.allowance + self.extras - len(self.taken))


class Sweep(msgspec.Struct, frozen=True):
    """An attack that may go on to another target."""

    arm: str
    reach: Range
    struck: tuple[int, ...]
    """The latest comes last."""
    weapon: Weapon | None = None
    declared: frozenset[str] = frozenset()
    encore: str = ""
    """The gift that allows it, if it is a whole new attack and no Sweep."""


class Charge(msgspec.Struct, frozen=True):
    """An explosive that waits for its detonator."""

    weapon: Weapon
    by: int
    """Whom it lies beside."""
    side: str


class Zone(msgspec.Struct, frozen=True):
    """What a Persistent Blast leaves behind."""

    name: str
    effect: Effect
    face: int
    dodged: int = 0


class Combatant(msgspec.Struct, frozen=True, omit_defaults=True):
    id: int
    side: str
    readiness: Readiness | None = None
    count: int = 0
    """The highest initiative die."""
    turn: Turn = Turn()
    free_equip: bool = False
    improvised: str = ""
    aim: int = 0
    cover: Cover = Cover.NONE
    behind: int = 0
    """Somebody who is used as cover."""
    concealment: Concealment = Concealment.NONE
    unseen_by: int = 0
    """The successes that it takes to spot this Hidden combatant."""
    ranges: dict[int, Range] = {}
    """To combatants with a higher id, where it is not the fight's own."""
    running: tuple[int, bool, int] | None = None
    """Whom the last Run was measured from, whether towards them, and how many there have been."""
    follows: int = 0
    """It is wherever this combatant is, until it is given a range of its own."""
    holder: int = 0
    held_with: str = ""
    sweep: Sweep | None = None
    controlled: int = 0
    """The last round in which they took a Control action."""
    suppressing: str = ""
    """The weapon that has a zone under fire."""
    shelter: int = 0
    """Whose barrier this combatant is Close to."""
    must_focus: bool = False
    lure: Range | None = None
    """How far this combatant's light distracts foes."""
    rift: int = 0
    """The phase in which a rift shields this combatant."""
    rallied: tuple[int, ...] = ()
    """Allies who were Rallied in or since the last turn."""
    aloft: int = 0
    """The round of the latest flight, while in the air."""
    rebuffed: tuple[tuple[Purpose, int], ...] = ()
    """Stunts that have failed, and on whom."""


Slot = tuple[int, str]
"""Who acts together: an initiative count, which is 0 when sides alternate, and a side."""


class Fight(msgspec.Struct, frozen=True, omit_defaults=True):
    phase: int
    sides: tuple[str, ...]
    """In their order of play."""
    up: Slot
    individual: bool = False
    long: bool = False
    """Whether this is a long round."""
    round: int = 1
    begun: bool = False
    """Whether anyone has acted."""
    distance: Range = Range.SHORT
    zones: tuple[Zone, ...] = ()
    charges: tuple[Charge, ...] = ()
    interrupt: tuple[int, Turn] | None = None
    """Whose interrupt is going on. It lasts until somebody else acts."""
    latest_attack: tuple[int, int] | None = None
    """Who attacked whom, if that was the last action taken."""

    def slot(self, combatant: Combatant) -> Slot:
        return combatant.count if self.individual else 0, combatant.side

    def order(self, slot: Slot) -> tuple[int, int]:
        return -slot[0], self.sides.index(slot[1])


FIGHTS = Fights("myriad", Fight, Combatant)
FIGHT, COMBATANTS = FIGHTS.fight, FIGHTS.combatants
the_fight, update = FIGHTS.the_fight, FIGHTS.update


def _leader(table: Draft, character: int) -> int:
    combatant = table.get(COMBATANTS, character)
    return (combatant.follows if combatant else 0) or character


def distance(table: Draft, one: int, other: int) -> Range:
    one, other = _leader(table, one), _leader(table, other)
    if one == other:
        return Range.CLOSE
    fight, lower = table.get(FIGHT), table.get(COMBATANTS, min(one, other))
    if fight is None or lower is None or not table.has(COMBATANTS, max(one, other)):
        return Range.CLOSE
    return lower.ranges.get(max(one, other), fight.distance)


def stand_by(table: Draft, mover: int, other: int) -> None:
    """Go to where somebody else is now."""
    free = [each.id for each in table.all(COMBATANTS) if not each.follows]
    bands = {third: distance(table, other, third) for third in free}
    update(table, mover, follows=0)
    for third, band in bands.items():
        if distance(table, mover, third) is not band:
            set_distance(table, mover, third, band)


def set_distance(table: Draft, one: int, other: int, band: Range) -> None:
    for each in (one, other):
        if (leader := _leader(table, each)) != each and distance(table, one, other) is not band:
            stand_by(table, each, leader)
    lower = table.get(COMBATANTS, min(one, other))
    if lower and one != other:
        update(table, lower.id, ranges={**lower.ranges, max(one, other): band})


def swap_places(table: Draft, one: int, other: int) -> None:
    for third in [each.id for each in table.all(COMBATANTS) if each.id not in (one, other)]:
        ours, theirs = distance(table, one, third), distance(table, other, third)
        if ours is not theirs:
            set_distance(table, one, third, theirs)
            set_distance(table, other, third, ours)
