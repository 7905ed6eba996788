"""A character's place aboard a vehicle."""

from enum import auto

import msgspec

from bot.myriad.terms import Word


class Seat(Word):
    PILOT = auto()
    COPILOT = auto()
    GUNNER = auto()
    PASSENGER = auto()

    @property
    def has_controls(self) -> bool:
        return self in (Seat.PILOT, Seat.COPILOT)


class Ride(msgspec.Struct, frozen=True, omit_defaults=True):
    """The last three fields follow the vehicle, so that a roll needs only the sheet."""

    vehicle: int
    seat: Seat
    belted: bool = False
    placed: bool = False
    """The fight has put them where the vehicle is."""
    moving: bool = False
    steadied: bool = False
    """Whoever drives gives them a d8 in Transport."""
    lifted_by: tuple[str, ...] = ()
    """The gifts that would free their dice of the limit."""
