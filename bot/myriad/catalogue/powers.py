"""What a gift does, as data: a hook, when it holds, how it is called on, and what that costs.

The hooks here act on any roll, or on the sheet. Others are in the modules that hooks.py gathers.
"""

from enum import auto
from typing import ClassVar, Literal

from bot.game.entry import Model
from bot.myriad.catalogue.gear import Glitch, Label, Sides
from bot.myriad.terms import Purpose, Range, Status, Word


class Cause(Word):
    """What a hazard is, for gifts that guard against one kind."""

    FALL = auto()
    FIRE = auto()
    COLD = auto()
    TRAP = auto()
    BAILOUT = auto()


class When(Model, frozen=True):
    """Every field that is given must hold. A list holds if any of its members does."""

    # Of the holder's sheet.
    charged: bool = False
    statuses: frozenset[Status] = frozenset()
    unless: frozenset[Status] = frozenset()
    outfit: frozenset[Label] = frozenset()
    empty_hands: bool = False
    gift_charged: str = ""
    gift_exhausted: str = ""
    sworn: bool = False
    """An oath is open."""
    gift_holds: str = ""
    """A gift that has something at stake, such as a brain."""
    company: frozenset[str] = frozenset()
    """See `Sheet.company`."""

    # Of the roll.
    rolls: frozenset[Purpose] = frozenset()
    skills: frozenset[str] = frozenset()
    """Traits or skills among those that are rolled."""
    chosen_skill: bool = False
    favor: bool = False
    opposed: bool = False
    own_rolls: frozenset[str] = frozenset()
    """Roles among the holder's dice."""
    with_gifts: frozenset[str] = frozenset()
    """Other gifts that were declared for it."""

    # Of the weapon. When a blow is soaked, that is the weapon that dealt it.
    weapon: frozenset[Label] = frozenset()
    not_weapon: frozenset[Label] = frozenset()
    weapon_ids: frozenset[str] = frozenset()
    """How the id of the weapon, or of the ammunition in it, begins."""
    natural: bool = False
    """A Brawling move or a gift's attack."""
    escapes: bool = False
    capacity: bool = False
    splash: bool = False
    function: Glitch | None = None
    heavy: bool = False

    # Of the foe.
    foe_statuses: frozenset[Status] = frozenset()
    foe_rolls: frozenset[str] = frozenset()
    foe_is: Literal["", "object", "flesh"] = ""
    """`flesh` has no Cybernetic gift."""
    within: Range | None = None
    beyond: Range | None = None
    aimed: bool = False
    each_foe: bool = False
    """It is judged for each target alone, and is no part of the weapon."""

    # Of a hit.
    successes: int = 0
    """Exactly this many."""
    area: bool | None = None
    """Whether it is a Blast or a Splash."""
    causes: frozenset[Cause] = frozenset()
    results: frozenset[Status] = frozenset()
    """Statuses that it has newly brought about."""
    wounds: frozenset[Status] = frozenset()
    """Wounds that it has dealt, even to somebody who had them already."""


class Use(Word):
    ALWAYS = auto()
    DECLARE = auto()
    """Named in the command, before any dice."""
    CLAIM = auto()
    """Offered once the dice are seen. It can be declared too."""
    STORY = auto()
    """Only the table can tell when it holds: declared, or claimed once on a plain roll."""


class Cost(Word):
    """What an attack pays for a power, besides any exhausting."""

    OVERHEAT = auto()
    DAMAGE = auto()
    AMMUNITION = auto()
    DOUBLE_BREAKDOWN = auto()
    SWEEP = auto()


class Power(Model, frozen=True, kw_only=True, tag_field="hook"):
    when: When | None = None
    use: Use = Use.ALWAYS
    exhausts: bool = False
    cost: Cost | None = None
    binding: bool = False
    """A drawback, or a part of the body, which no standing order switches off."""
    once: bool = False
    """Named, it counts once, however many copies of the gift there are."""
    by_command: ClassVar[str] = ""
    """The command that calls on this kind of power, for `lookup`."""


class Dice(Power, frozen=True, tag="dice"):
    dice: tuple[Sides, ...] = ()
    add: tuple[str, ...] = ()
    """Traits and skills whose dice are added."""
    role: str = ""
    per: Literal["", "guarding ally", "cybernetic gift"] = ""
    penalty: tuple[Sides, ...] = ()
    """Dice that the other side gains."""
    offered_on: frozenset[str] = frozenset()
    """It is offered only on these skills. On others it must be asked for."""
    replaces: tuple[str, ...] = ()
    """For a claim: the role of each die, where only the largest die of a role counts."""


class Resize(Power, frozen=True, tag="resize"):
    """Acts on the dice of some roles: the holder's own, or with `theirs` the other side's."""

    roles: frozenset[str]
    source: str = ""
    theirs: bool = False
    to: Sides | None = None
    steps: int = 0
    """Sizes to grow by, stopping at d12."""
    most: Sides = 12
    removes: bool = False
    takes: bool = False
    """The dice change sides."""


class Reroll(Power, frozen=True, tag="reroll"):
    """Roll one die of either side again, and keep the face that suits."""

    times: int


class Replay(Power, frozen=True, tag="replay"):
    """Roll every die again, and keep the new roll."""

    both: bool = False
    """The other side's too."""
    afresh: bool = False
    """Gifts that were exhausted on the first roll are gone."""


class Figure(Word):
    BURDENS = auto()
    """Burdens that are not felt."""
    HANDS = auto()
    REACH = auto()
    """Range bands added to Fighting weapons."""
    THROW = auto()
    """Range bands added to a throw."""
    FOOTING = auto()
    """Metres taken off a Push."""
    COVER = auto()
    """Steps added to an object's defence."""
    STRIDE = auto()
    DASH = auto()
    RUN = auto()


class Raise(Power, frozen=True, tag="raise"):
    figure: Figure
    by: int = 1


class Growth(Power, frozen=True, tag="growth"):
    """The chosen Trait is a size larger."""


class Rule(Word):
    """A core rule that a gift switches."""

    ACTS_UNBIDDEN = auto()
    """A companion needs no Control action, and outlasts its master."""
    AIRTIGHT = auto()
    AMBIDEXTROUS = auto()
    AIMS_ON_THE_DRAW = auto()
    BAILS_OUT_SOFTLY = auto()
    BLACK_MARKET = auto()
    BREAKS_LINES = auto()
    BRAWLING_THREATENS = auto()
    COOLS_AFTER_USE = auto()
    COUNTERS_BLIND = auto()
    """Counters while Reeling, and foes with concealment."""
    FINDS_THE_WAY_BLIND = auto()
    """Dashes while Blinded or Confused."""
    ECHOLOCATES = auto()
    EQUIPS_TWO = auto()
    FLANKS_ALONE = auto()
    METAL_THROUGHOUT = auto()
    """Its Cybernetic gifts cannot be exhausted."""
    FIRST_AID_IS_AN_ACTION = auto()
    FOCUSES_UNARMED = auto()
    """One success at initiative can give Focus in place of a weapon."""
    HAGGLES = auto()
    HIDES_WITHOUT_REELING = auto()
    LIGHT_FINGERED = auto()
    """Neither stealing nor drawing a hidden weapon is a stunt."""
    INSIDE_EVERY_FACTION = auto()
    MACHINE = auto()
    """Is repaired instead of healed, and is Unconscious where others are Dying or Dead."""
    RAGE_CANCELS_TERROR = auto()
    RALLIES_WHILE_PANICKED = auto()
    RALLY_ADVISES = auto()
    """Whoever is rallied has a d8 in Tactics until the round ends."""
    RALLY_GIVES_FOCUS = auto()
    MOUNTS_WITHOUT_REELING = auto()
    REELS_ONLY_IF_WOUNDED = auto()
    REROLLS_BACKFIRE = auto()
    SAFE_ASSISTS = auto()
    SHIELDS_OTHERS = auto()
    """Adds Presence to the dodge of an ally who is attacked by a foe that it threatens."""
    NEEDS_NO_SLEEP = auto()
    STEADIES_HEAVY_WEAPONS = auto()
    STRANDED_ON_LAND = auto()
    """Out of water, its best Athletics die limits all its dice."""
    SURE_FOOTED = auto()
    DODGES_WEIGHTLESS = auto()
    STICKS_TO_SURFACES = auto()
    TENDED_WHEN_DYING = auto()
    UNSHAKEN_BY_OVERKILL = auto()
    WINS_TIED_DODGES = auto()


class Flag(Power, frozen=True, tag="flag"):
    rule: Rule


class Sense(Power, frozen=True, tag="sense"):
    """Sees through concealment this far, though not through Reeling or Confusion."""

    reach: Range
    blind: bool = False
    """Even while Blinded."""


RollPower = Dice | Resize | Reroll | Replay | Raise | Growth | Flag | Sense
