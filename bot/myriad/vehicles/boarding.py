"""Getting in and out, seats and belts."""

from msgspec.structs import replace

from bot.game.call import Call
from bot.game.command import Commands
from bot.game.markup import bold, code
from bot.game.names import Names
from bot.game.reply import Refusal, Reply
from bot.myriad.catalogue.powers import Rule
from bot.myriad.crowd import named_characters, some_characters
from bot.myriad.fight.state import COMBATANTS, FIGHT, distance
from bot.myriad.fight.things import require_somebody
from bot.myriad.fight.turns import act, stop_acting, stunt
from bot.myriad.scene import Scene, everyone
from bot.myriad.sheet.ride import Ride, Seat
from bot.myriad.sheet.sheet import CAST, Sheet
from bot.myriad.terms import Action, Range
from bot.myriad.vehicles.garage import take_vehicle, vehicle_names
from bot.myriad.vehicles.models import Feature
from bot.myriad.vehicles.state import TRANSPORTS, Transport, crew_of, keep, must_ride, ridden_by
from bot.myriad.vehicles.upkeep import put_off

commands: Commands[Call] = Commands("Vehicles")
_SEATS = Names(
    ((seat.value, seat) for seat in Seat), [("driver", Seat.PILOT), ("co-pilot", Seat.COPILOT)]
)


def mounting_stunt(scene: Scene, sheet: Sheet) -> None:
    """Getting on or off a mount, which a gift can make safe."""
    if sheet.follows(Rule.MOUNTS_WITHOUT_REELING):
        stop_acting(scene, act(scene, sheet, Action.STUNT, risky=True))
    else:
        stunt(scene, sheet, Action.STUNT)


def _as_a_stunt(scene: Scene, sheet: Sheet, vehicle: Transport, *, mounting: bool = False) -> None:
    """It is free until a fight has begun."""
    fight = scene.table.get(FIGHT)
    if not (fight and fight.begun and scene.table.has(COMBATANTS, sheet.id)):
        if sheet.helpless:
            scene.forbid(sheet, "is helpless.")
    elif mounting and vehicle.has(Feature.MOUNT):
        mounting_stunt(scene, sheet)
    else:
        stunt(scene, sheet, Action.STUNT)


def _read_seat(call: Call, vehicle: Transport) -> tuple[Seat | None, bool]:
    call.words.keyword("as")
    seat, belted = call.words.maybe(_SEATS), call.words.keyword("belted")
    if belted:
        _require_belts(call, vehicle)
    return seat, belted


def _require_belts(call: Call, vehicle: Transport) -> None:
    if not vehicle.has(Feature.SEATBELTS):
        call.forbid(f"{bold(CAST.get(call.table, vehicle.id).name)} has no seatbelts.")


def _seated(scene: Scene, sheet: Sheet, vehicle: Transport, seat: Seat | None, belted: bool) -> str:
    name = scene.sheet(vehicle.id).name
    if scene.table.has(TRANSPORTS, sheet.id):
        raise Refusal(f"{bold(sheet.name)} is a vehicle, and cannot board one.")
    require_somebody(sheet, "take a seat")
    taken = [e.ride.seat for e in crew_of(scene.table, vehicle) if e.ride and e.id != sheet.id]
    free = [each for each, count in vehicle.model.seats.items() if taken.count(each) < count]
    if not free or (seat and seat not in free):
        if seat and seat.has_controls:
            raise Refusal(f"{bold(name)} has no free {seat}'s seat.")
        scene.call.forbid(f"{bold(name)} has no free {f'{seat} ' if seat else ''}seat.")
    seat = seat or (free[0] if free else Seat.PASSENGER)
    scene.put(replace(scene.fresh(sheet), ride=Ride(vehicle.id, seat, belted)))
    keep(scene.table, vehicle)
    return f"{bold(sheet.name)} is aboard {name}, as {seat}{', belted' if belted else ''}."


@commands.add(
    "board",
    "VEHICLE [pilot|copilot|gunner|passenger] [belted]",
    "board Cab pilot belted",
    aliases=["get in", "get into"],
    completes=lambda call: [*vehicle_names(call), *Seat],
)
def board(call: Call) -> Reply:
    """Take a seat in a vehicle, or change seats. Once a fight has begun, that is a stunt."""
    scene, sheet, vehicle = Scene(call), CAST.actor(call), take_vehicle(call)
    (seat, belted), fight = _read_seat(call, vehicle), call.table.get(FIGHT)
    present, name = ridden_by(call.table, sheet), scene.sheet(vehicle.id).name
    if present and present != vehicle:
        scene.forbid(sheet, f"must {code('disembark')} first.")
    if not present and vehicle.speed:
        scene.forbid(sheet, f"cannot board {name} while it is moving.")
    if fight and fight.begun:
        if distance(call.table, sheet.id, vehicle.id) > Range.NEAR:
            scene.forbid(sheet, f"must be Near {name} to board it.")
        if belted or (sheet.ride and sheet.ride.belted):
            scene.forbid(sheet, f"needs a stunt of its own for a {code('belt')}.")
    _as_a_stunt(scene, sheet, vehicle, mounting=True)
    scene.lead(_seated(scene, sheet, vehicle, seat, belted))
    return scene.reply()


@commands.add(
    "crew",
    "VEHICLE NAMES [SEAT] [belted]",
    "crew Cab Mercenaries belted",
    host=True,
    completes=everyone,
)
def crew(call: Call) -> Reply:
    """Put characters aboard at no cost. They fill the free seats in order, the pilot's first.

    The helpless are seated last.
    """
    scene, vehicle, sheets = Scene(call), take_vehicle(call), some_characters(call)
    seat, belted = _read_seat(call, vehicle)
    sheets.sort(key=lambda each: each.helpless)
    scene.lines += [_seated(scene, sheet, vehicle, seat, belted) for sheet in sheets]
    return scene.reply()


@commands.add("disembark", "[NAMES]", "disembark", aliases=["get out"], completes=everyone)
def disembark(call: Call) -> Reply:
    """Leave a vehicle that has stopped, as a stunt. The Host takes out those named at no cost."""
    scene, named = Scene(call), named_characters(call, call.words)
    if named:
        call.require_host("take others out of a vehicle")
    for sheet in [each for each in named if each.ride] or named or [CAST.actor(call)]:
        vehicle = must_ride(call.table, sheet)
        name = scene.sheet(vehicle.id).name
        scene.say(f"{bold(sheet.name)} gets out of {name}.")
        if not named:
            fight = call.table.get(FIGHT)
            if vehicle.speed:
                scene.forbid(sheet, f"cannot step out of {name} while it is moving.")
            if fight and fight.begun and sheet.ride and sheet.ride.belted:
                scene.forbid(sheet, f"must {code('unbelt')} first.")
            _as_a_stunt(scene, sheet, vehicle, mounting=True)
        put_off(scene, sheet)
    return scene.reply()


@commands.add("belt", aliases=["buckle up"])
def belt(call: Call) -> Reply:
    """Fasten your seatbelt, as a stunt. It makes a crash Weak, and keeps you aboard."""
    return _buckle(call, belted=True)


@commands.add("unbelt", aliases=["unbuckle"])
def unbelt(call: Call) -> Reply:
    """Unfasten your seatbelt, as a stunt."""
    return _buckle(call, belted=False)


def _buckle(call: Call, *, belted: bool) -> Reply:
    scene, sheet = Scene(call), CAST.actor(call)
    vehicle = must_ride(call.table, sheet)
    assert sheet.ride
    if sheet.ride.belted is not belted:
        if belted:
            _require_belts(call, vehicle)
        _as_a_stunt(scene, sheet, vehicle)
        scene.put(replace(scene.fresh(sheet), ride=replace(sheet.ride, belted=belted)))
    scene.lead(f"{bold(sheet.name)} is {'belted in' if belted else 'unbelted'}.")
    return scene.reply()
