"""The vehicles of the book, their speeds and their maneuvers."""

from collections.abc import Iterator
from enum import auto

import msgspec

from bot.game.entry import Entry, Model
from bot.myriad.catalogue import DATA
from bot.myriad.catalogue.gear import Glitch, Sides
from bot.myriad.catalogue.notation import dice_text
from bot.myriad.sheet.ride import Seat
from bot.myriad.terms import Range, Word

_DATA = DATA.read("vehicles.toml")


class Feature(Word):
    DUCTS = auto()
    ENCLOSED = auto()
    HOVER = auto()
    JETS = auto()
    LEGS = auto()
    MOUNT = auto()
    OFF_ROAD = auto()
    SEATBELTS = auto()
    STALL = auto()
    WHEELS = auto()


class Bracket(Model, frozen=True):
    name: str
    metres: int
    """In a round."""
    needs: int
    reach: Range
    """The maneuver distance."""
    collision: int


class Maneuver(Model, frozen=True):
    deed: str
    penalty: int = 0
    first_is_free: bool = False
    crashes: bool = False
    leaps: bool = False


BRACKETS = msgspec.convert(list(_DATA["brackets"].values()), tuple[Bracket, ...])
SPEEDS: dict[str, int] = {key: speed for speed, key in enumerate(_DATA["brackets"])}
"""A speed is a place in the brackets, and 0 is standing still."""
MANEUVERS = msgspec.convert(_DATA["maneuvers"], dict[str, Maneuver])


class Pace(Model, frozen=True):
    bracket: str
    bonus: tuple[Sides, ...] = ()
    function: Glitch | None = None

    @property
    def speed(self) -> int:
        return SPEEDS[self.bracket]

    def __str__(self) -> str:
        parts = [BRACKETS[self.speed].name if self.speed else "none"]
        parts += [f"bonus {dice_text(self.bonus)}"] if self.bonus else []
        return ", ".join(parts + ([f"{self.function.label} d8"] if self.function else []))


class Vehicle(Entry, frozen=True, kw_only=True):
    size: int
    seats: dict[Seat, int]
    features: tuple[Feature, ...]
    cruise: Pace
    top: Pace
    gift: str
    cover: int = 0
    armor: tuple[Sides, ...] = ()

    def facts(self) -> Iterator[tuple[str, str]]:
        yield "Size", str(self.size)
        yield "Seats", ", ".join(f"{seat} ×{count}" for seat, count in self.seats.items())
        yield "Cruise", str(self.cruise)
        yield "Max", str(self.top)
        enclosed = Feature.ENCLOSED in self.features
        yield "Cover", "total" if enclosed else f"d{self.cover}" if self.cover else ""
        yield "Armor", dice_text(self.armor) if self.armor else ""
        yield "Features", ", ".join(feature.label for feature in self.features)
        yield "Gift", self.gift.title()


MODELS = {
    key: msgspec.convert({"id": key, **fields}, Vehicle) for key, fields in _DATA["models"].items()
}
