"""Weapons, armour, vehicles, what can be fitted to them, and objects that can be broken."""

from enum import StrEnum, auto

from bot.game.entry import Entry, Model
from bot.tristat.catalogue.attacks import Ability, Bullet, Disability
from bot.tristat.catalogue.effects import Effect
from bot.tristat.catalogue.loading import load, names_of

TIMES_TO_DESTROY = 5


class Gadget(StrEnum):
    MUNDANE = auto()
    MINOR = auto()
    MAJOR = auto()

    @property
    def worth(self) -> int:
        """In minor Gadgets."""
        return {Gadget.MUNDANE: 0, Gadget.MINOR: 1, Gadget.MAJOR: 4}[self]


class Rating(StrEnum):
    """A figure of a piece of gear, which one item can have its own value for."""

    DAMAGE = auto()
    ARMOUR = auto()
    HEALTH = auto()
    RADIUS = auto()
    SPEED = auto()
    INITIATIVE = auto()


class Slot(StrEnum):
    """Where something is worn. Each holds one thing."""

    BODY = auto()
    ARM = auto()
    FACE = auto()
    EARS = auto()
    SEAT = auto()
    """The vehicle that the character is driving."""


class Gear(Entry, frozen=True, kw_only=True):
    gadget: Gadget = Gadget.MINOR
    gadgets: int = 1
    """How many Gadgets of that kind it counts as."""
    tags: tuple[str, ...] = ()
    """What sort of thing it is, which decides what can be fitted to it."""
    damage: int = 0
    armour: int = 0
    health: int = 0
    radius: int = 0
    speed: int = 0
    initiative: int = 0
    estimates: tuple[Rating, ...] = ()
    lost: tuple[Rating, ...] = ()
    """Figures that cannot even be estimated, so the Host must give them."""

    def rating(self, rating: Rating) -> int:
        value: int = getattr(self, rating)
        return value

    @property
    def ratings(self) -> list[Rating]:
        """Those that it has."""
        return [each for each in Rating if self.rating(each) or each in self.lost]


class Change(Model, frozen=True):
    """What a grip, an option or a kind of ammunition does to a weapon's attack."""

    mode: str = ""
    """If given, this is another way to attack, with these words after the weapon's name."""
    only: str = ""
    """The tag of the weapons that it applies to, if not all."""
    damage: int = 0
    to_hit: int = 0
    single_shot: int = 0
    """To hit, unless the weapon has Auto-Fire."""
    gains: tuple[str, ...] = ()
    """The ids of Abilities and Disabilities."""
    loses: tuple[str, ...] = ()
    shots: int | None = None
    shots_used: int = 1
    two_handed: bool = False
    scope: bool = False
    night_vision: bool = False
    bullet: Bullet | None = None


class Strength(Model, frozen=True):
    body: int = 0
    superstrength: int = 0


class Weapon(Gear, frozen=True, kw_only=True):
    abilities: dict[Ability, int] = {}
    disabilities: dict[Disability, int] = {}
    shots: int = 0
    skill: str = ""
    specialisation: str = ""
    form: str = ""
    modes: tuple[Change, ...] = ()
    needs: Strength | None = None
    """Only an improvised weapon has this."""


class Protection(Gear, frozen=True, kw_only=True):
    slot: Slot
    partial: bool = False
    """A Called Shot can get past it."""
    only: tuple[str, ...] = ()
    """The forms of attack that it stops, if not all."""
    hands: int = 0
    effects: tuple[Effect, ...] = ()


class Vehicle(Gear, frozen=True, kw_only=True):
    """Its `initiative` is its Manoeuvre Bonus. A negative one also counts against driving."""

    size: int
    people: int
    cargo: int
    """In kilograms."""
    exposed: bool = False
    """Its Armour does not cover those who ride it."""
    skill: str
    specialisation: str

    @property
    def ratings(self) -> list[Rating]:
        return [Rating.ARMOUR, Rating.HEALTH, Rating.SPEED, Rating.INITIATIVE]


class Fitting(Gear, frozen=True, kw_only=True):
    """Its ratings add to those of what it is fitted to."""

    fits: tuple[str, ...] = ()
    """It needs one of these tags, if any are listed."""
    repeats: bool = False


class WeaponOption(Fitting, frozen=True, kw_only=True):
    ammunition: bool = False
    """It changes the weapon only while it is loaded."""
    changes: tuple[Change, ...] = ()
    adds: str = ""
    """The id of a weapon that it can be used as."""


class Customisation(Fitting, frozen=True, kw_only=True):
    people: int = 0
    capacity: int = 1
    """Multiplies the cargo."""
    least_size: int = 0
    least_cargo: int = 0


class Scale(StrEnum):
    OBJECT = auto()
    BUILDING = auto()
    PLANETOID = auto()


class StaticObject(Entry, frozen=True, kw_only=True):
    armour: int
    scale: Scale = Scale.OBJECT
    size: int = 0


def damage_to_destroy(rating: int, penetrating: int = 0) -> int:
    """The least that ends an object in one hit."""
    return rating * max(TIMES_TO_DESTROY - penetrating, 1)


WEAPONS = load(Weapon, "gear/weapons.toml")
PROTECTION = load(Protection, "gear/protection.toml")
VEHICLES = load(Vehicle, "gear/vehicles.toml")
WEAPON_OPTIONS = load(WeaponOption, "gear/firearm-options.toml", "gear/ammunition.toml")
CUSTOMISATIONS = load(Customisation, "gear/customisations.toml")
OBJECTS = load(StaticObject, "gear/objects.toml")
GEAR: dict[str, Gear] = {**WEAPONS, **PROTECTION, **VEHICLES, **load(Gear, "gear/tools.toml")}
FITTINGS: dict[str, Fitting] = {**WEAPON_OPTIONS, **CUSTOMISATIONS}

GEAR_NAMES = names_of(GEAR.values())
FITTING_NAMES = names_of(FITTINGS.values())
VEHICLE_NAMES = names_of(VEHICLES.values())
OBJECT_NAMES = names_of(OBJECTS.values())
