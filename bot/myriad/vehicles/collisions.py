"""Ramming, which is an attack, and crashing, which is a hazard."""

from msgspec.structs import replace

from bot.game.call import Call
from bot.game.command import Commands
from bot.game.markup import bold
from bot.game.reply import Refusal, Reply
from bot.myriad.attack.flow import begin
from bot.myriad.attack.run import Run
from bot.myriad.attack.scoring import hit_by
from bot.myriad.attack.sides import declaring, facing
from bot.myriad.attack.specials import after_clash
from bot.myriad.attack.state import Blow, Clash, Exchange, Side
from bot.myriad.catalogue.gear import Damage, Effect, Hands, Quirk, Weapon
from bot.myriad.characters.editing import LARGEST_SIZE
from bot.myriad.fight.state import distance, set_distance
from bot.myriad.fight.turns import act, in_the_fight
from bot.myriad.rolls.attempt import LATEST
from bot.myriad.rolls.modifiers import read_modifiers
from bot.myriad.scene import Scene, everyone
from bot.myriad.sheet.parts import Arm
from bot.myriad.sheet.sheet import CAST
from bot.myriad.terms import Action, Purpose, Range
from bot.myriad.vehicles.driving import in_control
from bot.myriad.vehicles.garage import take_vehicle, vehicle_names
from bot.myriad.vehicles.models import Feature
from bot.myriad.vehicles.protection import STEERING, handling_dice
from bot.myriad.vehicles.state import Transport, crew_of, keep, ridden_by
from bot.myriad.vehicles.upkeep import put_off

commands: Commands[Call] = Commands("Vehicles")

_RAM = Weapon(
    id="vehicle-ram",
    name="Ram",
    hands=Hands.NONE,
    strike=Range.CLOSE,
    dice=STEERING,
    quirks=frozenset({Quirk.UNERRING}),
)


def _force(vehicle: Transport, size: int) -> int:
    """What a body of this size does to the other in a collision."""
    return 2 + size + vehicle.bracket.collision


@commands.add("ram", "TARGET [OPTIONS]", "ram Mercenary 1", completes=everyone)
def ram(call: Call) -> Reply:
    """Attack with the vehicle that you control. If it hits, it takes damage too.

    The target must be within its maneuver distance, and counters only with a weapon that
    threatens that far.
    """
    scene, sheet, target = Scene(call), CAST.actor(call), CAST.take(call)
    vehicle, wish = in_control(scene, sheet), read_modifiers(scene, sheet)
    body, reach = scene.sheet(vehicle.id), vehicle.bracket.reach
    aimed = in_the_fight(call.table, sheet).aim == target.id
    if in_the_fight(call.table, target).unseen_by:
        scene.forbid(sheet, f"cannot see {target.name}, who is Hidden.")
    if target.gone or target.id == body.id:
        raise Refusal(f"{bold(body.name)} cannot ram {'the dead' if target.gone else 'itself'}.")
    if target.ride:
        raise Refusal(f"{bold(target.name)} is aboard {scene.sheet(target.ride.vehicle).name}.")
    if distance(call.table, sheet.id, target.id) > reach:
        scene.forbid(sheet, f"can ram only within {reach.label} range at this speed.")
    effect = Effect(_force(vehicle, body.size))
    arm = Arm(replace(_RAM, strike=reach, effect=effect))
    situation = facing(Purpose.ATTACK, arm, target, reach)
    wish.gifts = [key for key in wish.gifts if key != vehicle.model.gift]
    wish.dice += handling_dice(call.table, vehicle, sheet)
    side = replace(declaring(scene, sheet, arm, wish, situation), arm="", paid=True, effect=effect)
    act(scene, sheet, Action.ATTACK, situation=situation)
    clash = Clash(side, Side(target.id, target.name), at=reach, aimed=aimed)
    title = f"{bold(sheet.name)} rams {bold(target.name)} with {body.name}"
    title += f" at {vehicle.bracket.name} speed"
    return begin(scene, Exchange(call.table.new_id(), title, (clash,)))


@after_clash
def _collide(run: Run, clash: Clash) -> None:
    """Each point of damage is a metre of Push, and the vehicle is hit in its turn."""
    side = clash.attacker
    hit = hit_by(side, clash.defender) if side.weapon and side.weapon.id == _RAM.id else None
    vehicle = ridden_by(run.table, run.scene.sheet(side.character)) if hit else None
    if not (hit and vehicle and side.effect):
        return
    target, metres = run.scene.sheet(clash.defender.character), side.effect.damage or 0
    set_distance(run.table, vehicle.id, target.id, Range.CLOSE)
    blows = [
        replace(blow, effect=replace(blow.effect, push=metres + hit.successes))
        if blow.weapon == side.weapon
        else blow
        for blow in run.exchange.blows
    ]
    recoil = Effect(_force(vehicle, target.size), flat=True)
    run.exchange.blows = (*blows, Blow(vehicle.id, recoil, hazard=True))


@commands.add("crash", "VEHICLE [size N]", "crash Cab size 2", host=True, completes=vehicle_names)
def crash(call: Call) -> Reply:
    """Run a vehicle into something of Size 0, or the size you give. It stops, and all are hit.

    A seatbelt makes the damage Weak. Those without one are thrown out, unless it is enclosed.
    """
    scene, vehicle = Scene(call), take_vehicle(call)
    size = call.words.take_number("the size", 0, LARGEST_SIZE) if call.words.keyword("size") else 0
    body, effect = scene.sheet(vehicle.id), Effect(_force(vehicle, size), flat=True)
    if not vehicle.speed:
        raise Refusal(f"{bold(body.name)} is not moving.")
    blows = [Blow(body.id, effect, hazard=True)]
    for sheet in crew_of(call.table, vehicle):
        belted = sheet.ride is not None and sheet.ride.belted
        felt = replace(effect, kinds=(Damage.WEAK,)) if belted else effect
        blows += [] if sheet.gone else [Blow(sheet.id, felt, hazard=True)]
        call.table.put(LATEST, sheet.id, None)
        if not (belted or vehicle.has(Feature.ENCLOSED)):
            put_off(scene, sheet)
            scene.say(f"{sheet.name} is thrown out")
    keep(call.table, vehicle.at(0))
    title = f"{bold(body.name)} crashes at {vehicle.bracket.name} speed"
    return begin(scene, Exchange(call.table.new_id(), title, blows=tuple(blows)))
