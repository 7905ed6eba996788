"""What a vehicle does against attacks, for itself and for its crew."""

from typing import NamedTuple

from bot.dice.die import Die, Pool
from bot.game.records import Draft
from bot.myriad.attack.state import Blow
from bot.myriad.catalogue.attack_powers import Invulnerable
from bot.myriad.gifts.situation import Situation
from bot.myriad.rolls.pool import gather
from bot.myriad.sheet.parts import Order
from bot.myriad.sheet.sheet import CAST, Sheet
from bot.myriad.terms import Purpose, Role, Status
from bot.myriad.vehicles.models import Feature
from bot.myriad.vehicles.state import TRANSPORTS, Transport, operator, ridden_by

STEERING = ("speed", "transport")
WRECKS = frozenset({Status.WRECKED, Status.DESTROYED, Status.DEMOLISHED})
_STEP = 4


class Hull(NamedTuple):
    invulnerability: int = 0
    armor: Pool = ()


def handling_dice(table: Draft, vehicle: Transport, driver: Sheet) -> list[Die]:
    """The vehicle's bonus at its speed, and the d12 of the gift for its kind."""
    dice = [Die(sides, CAST.get(table, vehicle.id).name) for sides in vehicle.pace.bonus]
    gifts = [g for g in driver.gifts if g.id == vehicle.model.gift and g.order is not Order.NEVER]
    return dice + [Die(12, owned.name, owned.id) for owned in gifts[:1]]


def evasive_dice(table: Draft, sheet: Sheet) -> Pool:
    """A machine that is moving and in control dodges with its driver's dice."""
    vehicle = table.get(TRANSPORTS, sheet.id) if sheet.inanimate else None
    driver = operator(table, vehicle) if vehicle and vehicle.speed and not vehicle.wild else None
    if not (vehicle and driver):
        return ()
    steering = Situation(Purpose.MANEUVER, STEERING)
    return gather(driver, steering, handling_dice(table, vehicle, driver))


def _between(table: Draft, sheet: Sheet, attacker: int) -> Transport | None:
    """The vehicle that somebody is in, unless it is a wreck or their attacker is in it too."""
    vehicle, foe = ridden_by(table, sheet), table.get(CAST.shelf, attacker)
    if vehicle is None or (foe and ridden_by(table, foe) == vehicle):
        return None
    body = table.get(CAST.shelf, vehicle.id)
    return vehicle if body and not body.has(WRECKS) else None


def vehicle_cover(table: Draft, sheet: Sheet, attacker: int) -> list[Die]:
    """A Broken vehicle gives a step less."""
    vehicle = _between(table, sheet, attacker)
    if vehicle is None:
        return []
    body = CAST.get(table, vehicle.id)
    sides = vehicle.model.cover - _STEP * (Status.BROKEN in body.statuses)
    return [Die(sides, f"cover ({body.name})", Role.COVER)] if sides > 0 else []


def hull(table: Draft, blow: Blow, victim: Sheet) -> Hull:
    """The Invulnerability and Armor that a vehicle adds. Only total cover shares them."""
    if own := table.get(TRANSPORTS, victim.id):
        return Hull(armor=_armor(own))
    vehicle = None if blow.hazard else _between(table, victim, blow.source)
    if vehicle is None or not vehicle.has(Feature.ENCLOSED):
        return Hull()
    body = CAST.get(table, vehicle.id)
    if Status.BROKEN in body.statuses:
        return Hull()
    hardness = sum(each.points for _, each in body.powers(Invulnerable))
    return Hull(body.size + hardness, _armor(vehicle))


def _armor(vehicle: Transport) -> Pool:
    return tuple(
        Die(sides, f"{vehicle.model.name} Armor", Role.ARMOR) for sides in vehicle.model.armor
    )
