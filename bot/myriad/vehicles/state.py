"""A vehicle as it is stored. Its damage is on its sheet, and its crew's seats are on theirs."""

import msgspec
from msgspec.structs import replace

from bot.game.markup import bold, code
from bot.game.records import Draft, Shelf
from bot.game.reply import Refusal
from bot.myriad.sheet.ride import Seat
from bot.myriad.sheet.sheet import CAST, Sheet
from bot.myriad.vehicles.models import BRACKETS, MODELS, SPEEDS, Bracket, Feature, Pace, Vehicle

FLYING = SPEEDS["flight"]


class Transport(msgspec.Struct, frozen=True, omit_defaults=True):
    id: int
    """That of its sheet."""
    key: str
    speed: int = 0
    wild: bool = False
    """Out of control."""
    glitched: frozenset[str] = frozenset()
    """The ranges of speed in which it cannot be controlled."""
    rough: bool = False
    airborne: bool = False
    driver: int = 0
    """Who made the latest Control roll."""
    round: int = 0
    """The round of the fight that the fields below are about."""
    driven: bool = False
    successes: int = 0
    maneuvers: int = 0
    turned: bool = False
    steadied: tuple[int, ...] = ()

    @property
    def model(self) -> Vehicle:
        return MODELS[self.key]

    @property
    def bracket(self) -> Bracket:
        return BRACKETS[self.speed]

    @property
    def cruising(self) -> bool:
        return self.speed <= self.model.cruise.speed

    @property
    def pace(self) -> Pace:
        return self.model.cruise if self.cruising else self.model.top

    @property
    def gear(self) -> str:
        return "cruise" if self.cruising else "max"

    @property
    def jolting(self) -> bool:
        return self.rough and self.has(Feature.WHEELS)

    @property
    def stalling(self) -> bool:
        return self.airborne and self.has(Feature.STALL) and self.speed < FLYING

    @property
    def needs(self) -> int:
        return self.bracket.needs + self.jolting + self.stalling

    def has(self, feature: Feature) -> bool:
        return feature in self.model.features

    def at(self, speed: int) -> "Transport":
        """What has stopped is on the ground and in control. At Flight speed, wings take off."""
        flies = speed >= FLYING and self.has(Feature.STALL)
        airborne, wild = bool(speed) and (flies or self.airborne), self.wild and bool(speed)
        return replace(self, speed=speed, airborne=airborne, wild=wild)

    def afresh(self) -> "Transport":
        """Without what the latest Control roll bought."""
        return replace(self, successes=0, maneuvers=0, turned=False, steadied=())

    def __str__(self) -> str:
        notes = [f"{self.bracket.name} speed" if self.speed else "stopped"]
        notes += [bold("out of control")] * self.wild
        notes += ["stalling"] if self.stalling else ["airborne"] * self.airborne
        notes += ["on rough ground"] * self.rough
        notes += [f"glitched at {' and '.join(sorted(self.glitched))}"] * bool(self.glitched)
        return ", ".join(notes)


TRANSPORTS = Shelf("myriad.vehicle", Transport)


def ridden_by(table: Draft, sheet: Sheet) -> Transport | None:
    return table.get(TRANSPORTS, sheet.ride.vehicle) if sheet.ride else None


def must_ride(table: Draft, sheet: Sheet) -> Transport:
    vehicle = ridden_by(table, sheet)
    if vehicle is None:
        raise Refusal(f"{bold(sheet.name)} is not aboard a vehicle. Try {code('board')}.")
    return vehicle


def crew_of(table: Draft, vehicle: Transport) -> list[Sheet]:
    return [each for each in CAST.all(table) if each.ride and each.ride.vehicle == vehicle.id]


def at_the_controls(sheet: Sheet) -> bool:
    return sheet.ride is not None and sheet.ride.seat.has_controls


def operator(table: Draft, vehicle: Transport) -> Sheet | None:
    """Whoever has driven it this round, or else the pilot, or else the copilot."""
    able = [each for each in crew_of(table, vehicle) if not each.helpless]
    driving = [each for each in able if vehicle.driven and each.id == vehicle.driver]
    seated = [
        each
        for seat in (Seat.PILOT, Seat.COPILOT)
        for each in able
        if each.ride and each.ride.seat is seat
    ]
    return next(iter(driving + seated if vehicle.round else seated + driving), None)


def keep(table: Draft, vehicle: Transport) -> Transport:
    """Store a vehicle, and let its crew's sheets know how it goes."""
    table.put(TRANSPORTS, vehicle.id, vehicle)
    driver = operator(table, vehicle)
    for sheet in crew_of(table, vehicle):
        assert sheet.ride
        smooth = not vehicle.wild and (vehicle.cruising or sheet.id in vehicle.steadied)
        ride = replace(
            sheet.ride,
            moving=vehicle.speed > 0,
            steadied=smooth and vehicle.speed > 0 and driver is not None and driver.id != sheet.id,
            lifted_by=(vehicle.model.gift,) if at_the_controls(sheet) else (),
        )
        if ride != sheet.ride:
            CAST.put(table, replace(sheet, ride=ride))
    return vehicle


def vehicle_notes(table: Draft, sheet: Sheet) -> list[str]:
    """For the tracker."""
    if sheet.ride and (body := table.get(CAST.shelf, sheet.ride.vehicle)):
        return [f"{sheet.ride.seat} of {body.name}{', belted' if sheet.ride.belted else ''}"]
    vehicle = table.get(TRANSPORTS, sheet.id)
    return [str(vehicle)] if vehicle else []
