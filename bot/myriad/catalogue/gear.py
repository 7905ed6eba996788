"""Weapons and outfits."""

from decimal import Decimal
from enum import auto
from typing import Literal

from bot.game.entry import Entry, Model
from bot.myriad.terms import Range, Status, Word

Sides = Literal[4, 6, 8, 10, 12]


class Label(Word):
    AIRTIGHT = auto()
    AMMO = auto()
    ARCHERY = auto()
    BRAWLING = auto()
    BURDEN = auto()
    CONCEALABLE = auto()
    ELECTRIC = auto()
    EXCITER = auto()
    EXOSKELETON = auto()
    EXPLOSIVE = auto()
    FIRE = auto()
    FIREARM = auto()
    FIREPROOF = auto()
    GRENADE = auto()
    HYPERGOLIC = auto()
    IMPROVISED = auto()
    ISHATO = auto()
    LOBBED = auto()
    LOUD = auto()
    METANOIC = auto()
    MODIFICATION = auto()
    POWERTOOLS = auto()
    PRIMITIVE = auto()
    PROSCRIBED = auto()
    RAPID_FIRE = auto()
    RARE = auto()
    RAY = auto()
    ROCKET = auto()
    RONDO = auto()
    SCROUNGE = auto()
    THROWN = auto()
    UNIPOLAR = auto()
    WALDO = auto()
    WRESTLING = auto()
    XENHARMONIC = auto()


class Tier(Word):
    CHEAP = auto()
    AFFORDABLE = auto()
    EXPENSIVE = auto()
    EXTRAVAGANT = auto()


class Hands(Word):
    NONE = auto()
    OFF = auto()
    GOOD = auto()
    TWO = auto()


class Damage(Word):
    PENETRATING = auto()
    SLAYING = auto()
    WEAK = auto()
    SUBDUAL = auto()


class Tag(Word):
    CRITICAL = auto()
    EMP = auto()
    FINISH = auto()
    LOWEST = auto()
    NEARBY = auto()
    POISON = auto()
    SCORCH = auto()
    SMOTHER = auto()
    WARP = auto()

    @property
    def label(self) -> str:
        return "#EMP" if self is Tag.EMP else f"#{self.value.title()}"


class Glitch(Word):
    MISFIRE = auto()
    DECAY = auto()
    BREAKDOWN = auto()
    BACKFIRE = auto()


class Capacity(Word):
    LOW = auto()
    HIGH = auto()


class Bonus(Word):
    """An activity to which an outfit or a kit adds a d8."""

    CLIMB = auto()
    FIGHTING = auto()
    FREE_FALL = auto()
    HIDE = auto()
    HOLDOUT = auto()
    MEDICINE = auto()
    MINING = auto()
    POLICING = auto()
    PSYCHE = auto()
    REASON = auto()
    REPAIR = auto()
    SABOTAGE = auto()
    SCARE = auto()
    SCIENCE = auto()
    SURVEY = auto()
    SURVIVAL = auto()


class Function(Model, frozen=True):
    kind: Glitch
    dice: tuple[Sides, ...]


class Splash(Model, frozen=True):
    radius: Range
    effect: "Effect"


class Effect(Model, frozen=True):
    """What a hit does. weapons.toml explains the fields."""

    damage: int | None = None
    flat: bool = False
    kinds: tuple[Damage, ...] = ()
    tags: tuple[Tag, ...] = ()
    inflicts: tuple[Status, ...] = ()
    push: int = 0
    push_per_success: bool = False
    drag: int = 0
    drag_stride: bool = False
    sweep: Range | None = None
    splash: Splash | None = None
    blast: Range | None = None
    from_attacker: bool = False
    persistent: bool = False
    concealment: int = 0
    escapes: bool = False
    attacker_down: bool = False
    down_on_miss: bool = False
    lethal: bool = False
    sickens: bool = False
    """Dead and Overkilled become Sick."""
    spares_airtight: bool = False


class Quirk(Word):
    """A rule that a modification or a gift brings. notation.py says what each one does."""

    ARMOR_DICE = auto()
    ATTACHED = auto()
    BELT_FED = auto()
    DAMPED = auto()
    DISGUISED = auto()
    GUIDED = auto()
    HEAVY = auto()
    IMPACT_FUSE = auto()
    NEEDS_CONTROL = auto()
    PEACE_BOUND = auto()
    POLARIZED = auto()
    RADIO_DETONATED = auto()
    SMART_SIGHTED = auto()
    SPRING_LOADED = auto()
    TELESCOPIC = auto()
    UNDER_BARREL = auto()

    COUNTER_ONLY = auto()
    DISARMS = auto()
    EQUALIZES = auto()
    FINDS_WEAK_POINT = auto()
    GROUP = auto()
    LEAPS = auto()
    PICKS_OFF_HAND = auto()
    REDIRECTS = auto()
    SAVES_AMMUNITION = auto()
    SEES_ALL = auto()
    SHATTERS = auto()
    STRIPS_OUTFIT = auto()
    SWAPS_ON_OVERKILL = auto()
    UNANSWERABLE = auto()
    UNERRING = auto()


class Load(Word):
    HIGH = auto()
    LOW = auto()
    ONE_SHOT = "1 shot"
    SHOTS = auto()


class Fits(Model, frozen=True):
    kinds: tuple[Literal["weapon", "outfit"], ...] = ("weapon",)
    labels: frozenset[Label] = frozenset()
    family: str = ""
    """How the weapon's id begins."""
    hands: tuple[Hands, ...] = ()
    skill: str = ""
    loads: tuple[Load, ...] = ()
    sweep: bool = False
    cool_down: bool = False


class Change(Model, frozen=True):
    damage: int = 0
    flat: bool | None = None
    push: int = 0
    blast: Range | None = None
    widens_splash: bool = False
    drops_splash: bool = False
    sweeps_its_range: bool = False
    kinds: tuple[Damage, ...] = ()
    drop_kinds: tuple[Damage, ...] = ()
    tags: tuple[Tag, ...] = ()
    inflicts: tuple[Status, ...] = ()
    splash: Splash | None = None
    sweep: Range | None = None
    widens_sweep: bool = False
    drops_sweep: bool = False
    strike: int = 0
    threat: int = 0
    aimed_reach: int = 0
    bonus: tuple[Sides, ...] = ()
    function: Function | None = None
    cool_down: tuple[Sides, ...] = ()
    cover: int = 0
    shots: int = 0
    capacity: Capacity | None = None
    labels: frozenset[Label] = frozenset()
    drop_labels: frozenset[Label] = frozenset()
    quirks: frozenset[Quirk] = frozenset()


class Gear(Entry, frozen=True, kw_only=True, tag_field="type"):
    labels: frozenset[Label] = frozenset()
    function: Function | None = None
    cool_down: tuple[Sides, ...] = ()
    bonuses: tuple[Bonus, ...] = ()
    tier: Tier | None = None
    price: Decimal | None = None
    fits: Fits | None = None
    added: tuple[Function, ...] = ()
    """Function dice that modifications and ammunition have brought."""

    @property
    def functions(self) -> tuple[Function, ...]:
        return (self.function, *self.added) if self.function else self.added


class Weapon(Gear, frozen=True, kw_only=True, tag="weapon"):
    hands: Hands
    strike: Range
    dice: tuple[str, ...]
    effect: Effect = Effect()
    threat: Range | None = None
    needs_grapple: bool = False
    resist: tuple[str, ...] = ()
    capacity: Capacity | None = None
    shots: int = 0
    cover: int = 0
    gift: str = ""
    proxy: Range | None = None
    """It only counters, and is struck by the gift's companion, from at most this far."""
    launcher: bool = False
    stunt: bool = False
    bonus: tuple[Sides, ...] = ()
    aimed_reach: int = 0
    """Bands added to its Strike range against a target that it is aimed at."""
    quirks: frozenset[Quirk] = frozenset()
    comes_with: tuple[str, ...] = ()
    """An attachment, and then any modifications of that attachment."""

    @property
    def uses(self) -> int:
        """How often it fires between reloads, or 0 if it needs none."""
        return {Capacity.LOW: 1, Capacity.HIGH: 2, None: self.shots}[self.capacity]

    @property
    def bullets(self) -> int:
        """What its Capacity comes to, where bullets are counted."""
        held = {Capacity.LOW: 8, Capacity.HIGH: 15, None: 0}[self.capacity]
        return held * (2 if self.effect.sweep else 1)

    @property
    def volley(self) -> int:
        return 10 if self.effect.sweep else 5

    @property
    def is_move(self) -> bool:
        """A way of fighting that anyone has, and not a thing to own."""
        return self.price is None and bool(self.labels & {Label.BRAWLING, Label.IMPROVISED})


class Outfit(Gear, frozen=True, kw_only=True, tag="outfit"):
    armor: tuple[Sides, ...] = ()
    invulnerability: int = 0


class Goods(Gear, frozen=True, kw_only=True, tag="goods"):
    """Anything else that can be owned."""

    change: Change | None = None
    kilos: int = 0
    burdens: int = 0
    """For a thing that is several Burdens by itself."""
    free_up_to: int = 0
    """More of them than this are a Burden."""
    feeds: str = ""
    """The name of the weapon that it reloads."""
    supply: int = 0
    """How many reloads or shots one of them holds, if more than one."""


AnyGear = Weapon | Outfit | Goods
