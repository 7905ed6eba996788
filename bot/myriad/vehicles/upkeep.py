"""What happens to vehicles by itself: losing control, coming to rest, and carrying their crews."""

from msgspec.structs import replace

from bot.game.call import Call
from bot.game.fights import MOST_COMBATANTS
from bot.game.markup import bold, quoted
from bot.game.reply import Choice, Reply
from bot.myriad.fight.phases import at_end_of_turn
from bot.myriad.fight.state import COMBATANTS, FIGHT, SCENERY, Combatant, stand_by, update
from bot.myriad.scene import Scene
from bot.myriad.sheet.sheet import CAST, Sheet
from bot.myriad.terms import Status
from bot.myriad.vehicles.protection import WRECKS
from bot.myriad.vehicles.state import (
    FLYING,
    TRANSPORTS,
    Transport,
    at_the_controls,
    crew_of,
    keep,
    operator,
    ridden_by,
)


def tend_vehicles(call: Call) -> list[Reply]:
    vehicles = call.table.all(TRANSPORTS)
    if not (vehicles and call.table.changes_play):
        return []
    scene = Scene(call)
    for vehicle in vehicles:
        if body := call.table.get(CAST.shelf, vehicle.id):
            _carry(scene, vehicle, body)
            keep(call.table, _in_this_round(scene, _checked(scene, vehicle, body), body))
        else:
            for sheet in crew_of(call.table, vehicle):
                put_off(scene, sheet)
            call.table.put(TRANSPORTS, vehicle.id, None)
    return [scene.reply()] if scene.lines else []


def put_off(scene: Scene, sheet: Sheet) -> None:
    """They are left where the vehicle is."""
    if sheet.ride and all(scene.table.has(COMBATANTS, k) for k in (sheet.id, sheet.ride.vehicle)):
        stand_by(scene.table, sheet.id, sheet.ride.vehicle)
    else:
        update(scene.table, sheet.id, follows=0)
    scene.put(replace(scene.fresh(sheet), ride=None))


def crash_button(body: Sheet) -> Choice:
    return Choice(f"{body.name} crashes (Host)", f"crash {quoted(body.name)}")


def _lost(scene: Scene, vehicle: Transport, why: str) -> Transport:
    if vehicle.wild or not vehicle.speed:
        return vehicle
    scene.say(f"{bold(scene.sheet(vehicle.id).name)} is {bold('out of control')}: {why}.")
    return replace(vehicle, wild=True)


def _checked(scene: Scene, vehicle: Transport, body: Sheet) -> Transport:
    if vehicle.speed and (body.has(WRECKS) if body.inanimate else body.helpless):
        falls = vehicle.airborne or vehicle.speed >= FLYING
        scene.say(f"{bold(body.name)} {'falls out of the sky' if falls else 'comes to a stop'}.")
        return vehicle.at(0)
    driver = scene.table.get(CAST.shelf, vehicle.driver)
    if not vehicle.driver:
        return vehicle
    if driver is None or driver.helpless or not driver.ride or driver.ride.vehicle != vehicle.id:
        return replace(_lost(scene, vehicle, "nobody is driving"), driver=0)
    if Status.REELING in driver.statuses and at_the_controls(driver):
        return _lost(scene, vehicle, f"{driver.name} is Reeling")
    return vehicle


def _in_this_round(scene: Scene, vehicle: Transport, body: Sheet) -> Transport:
    fight = scene.table.get(FIGHT)
    now = fight.round if fight and scene.table.has(COMBATANTS, vehicle.id) else 0
    if now == vehicle.round:
        return vehicle
    if now and vehicle.round:
        if not vehicle.driven:
            vehicle = _lost(scene, vehicle, "nobody took a Control action")
        if vehicle.wild:
            scene.say(f"{body.name} hurtles on for {vehicle.bracket.metres:,} m.")
            scene.choices.append(crash_button(body))
    return replace(vehicle.afresh(), round=now, driven=False)


def _carry(scene: Scene, vehicle: Transport, body: Sheet) -> None:
    """It follows its crew into a fight. Giving one of them a new range moves them all."""
    table = scene.table
    for sheet in crew_of(table, vehicle):
        assert sheet.ride
        own, present = table.get(COMBATANTS, sheet.id), table.has(COMBATANTS, body.id)
        placed = own is not None and (present or _brought_in(scene, body, own))
        if own and placed and own.follows != body.id:
            if sheet.ride.placed or not present:
                stand_by(table, body.id, sheet.id)
            update(table, sheet.id, follows=body.id)
        if placed != sheet.ride.placed:
            scene.put(replace(sheet, ride=replace(sheet.ride, placed=placed)))


def _brought_in(scene: Scene, body: Sheet, rider: Combatant) -> bool:
    table, side = scene.table, SCENERY if body.inanimate else rider.side
    fight = table.get(FIGHT)
    if fight is None or len(table.all(COMBATANTS)) >= MOST_COMBATANTS:
        return False
    table.put(FIGHT, 0, replace(fight, sides=tuple(dict.fromkeys((*fight.sides, side)))))
    table.put(COMBATANTS, body.id, Combatant(body.id, side))
    return True


@at_end_of_turn
def _let_go_of_the_wheel(scene: Scene, combatant: Combatant) -> None:
    vehicle = ridden_by(scene.table, scene.sheet(combatant.id))
    driver = operator(scene.table, vehicle) if vehicle and not vehicle.driven else None
    if vehicle and driver and driver.id == combatant.id:
        keep(scene.table, _lost(scene, vehicle, f"{driver.name} took no Control action"))
