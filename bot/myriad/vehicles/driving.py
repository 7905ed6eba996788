"""The Control roll, and the maneuvers that its successes buy."""

import msgspec
from msgspec.structs import replace

from bot.dice.die import Die
from bot.game.call import Call
from bot.game.command import Commands
from bot.game.markup import bold, code, counted
from bot.game.names import Names
from bot.game.reply import Refusal, Reply
from bot.myriad.catalogue.gear import Glitch
from bot.myriad.fight.state import COMBATANTS, FIGHT
from bot.myriad.fight.turns import act, stunt, what_is_left
from bot.myriad.rolls.attempt import Attempt
from bot.myriad.rolls.line import Asked
from bot.myriad.rolls.result import glitched
from bot.myriad.rolls.rolling import roll_as_asked
from bot.myriad.rolls.telling import consequence_of, tell
from bot.myriad.rolls.wish import Wish
from bot.myriad.scene import Scene
from bot.myriad.sheet.sheet import CAST, Sheet
from bot.myriad.terms import Action, Purpose, Role, Status
from bot.myriad.vehicles.garage import told
from bot.myriad.vehicles.models import BRACKETS, MANEUVERS, Feature
from bot.myriad.vehicles.protection import STEERING, WRECKS, handling_dice
from bot.myriad.vehicles.rolling import wish_for
from bot.myriad.vehicles.state import (
    FLYING,
    TRANSPORTS,
    Transport,
    at_the_controls,
    crew_of,
    keep,
    must_ride,
    operator,
)
from bot.myriad.vehicles.upkeep import crash_button

commands: Commands[Call] = Commands("Vehicles")

_BRAKE, _STOP = -2, -len(BRACKETS)
_CHANGES = Names([("faster", 1), ("slower", -1), ("brake", _BRAKE), ("stop", _STOP)])
_MANEUVERS = Names(MANEUVERS.items())
_STALL = Die(8, "Decay (Stall)", Role.FUNCTION)
_POTHOLES = Die(8, f"{Glitch.BREAKDOWN.label} (Wheels)", Role.FUNCTION)


class Stakes(msgspec.Struct, frozen=True):
    """Kept with a roll, so that a claim can settle it afresh."""

    before: Transport
    wanted: Transport
    crashes: bool = False

    @property
    def tested(self) -> Transport:
        """The faster of the two speeds sets the difficulty."""
        return self.wanted if self.wanted.speed > self.before.speed else self.before


def _steering(scene: Scene, sheet: Sheet, vehicle: Transport, purpose: Purpose) -> Wish:
    wish = wish_for(scene, sheet, purpose, STEERING)
    wish.gifts = [key for key in wish.gifts if key != vehicle.model.gift]
    wish.dice += handling_dice(scene.table, vehicle, sheet)
    if purpose is not Purpose.ASSIST:
        function = vehicle.pace.function
        wish.dice += [Die(8, function.label, Role.FUNCTION)] if function else []
        wish.dice += [_POTHOLES] * vehicle.jolting + [_STALL] * vehicle.stalling
        wish.need = vehicle.needs
    return wish


def _roll(scene: Scene, wish: Wish, deed: str, stakes: Stakes) -> Reply:
    noted = (msgspec.json.encode(stakes).decode(),)
    tell(scene, replace(roll_as_asked(scene, Asked(wish)), deed=deed, noted=noted))
    return scene.reply()


@commands.add(
    "drive",
    "[faster|slower|brake|stop] [land] [rote] [OPTIONS]",
    "drive",
    "drive faster +d8",
    aliases=["steer", "pilot"],
    completes=lambda _: [*(entry.name for entry in _CHANGES.entries), "land", "rote"],
)
def drive(call: Call) -> Reply:
    """Take the Control action that a moving vehicle needs each round.

    `faster` and `slower` change speed by one bracket, and `brake` drops two. `stop` is whichever of
    those halts it. A copilot assists the pilot. With nobody able at the controls, anyone aboard can
    drive as a stunt.
    """
    scene, sheet = Scene(call), CAST.actor(call)
    vehicle = must_ride(call.table, sheet)
    driver, body = operator(call.table, vehicle), scene.sheet(vehicle.id)
    if driver and driver.id != sheet.id:
        if at_the_controls(sheet) and at_the_controls(driver):
            return _assist(scene, sheet, driver, vehicle)
        scene.forbid(sheet, f"cannot drive while {driver.name} has the controls.")
    stakes = Stakes(vehicle, _wanted(scene, vehicle, body))
    wish = _steering(scene, sheet, stakes.tested, Purpose.CONTROL)
    if wish.rote and (vehicle.wild or vehicle.speed - stakes.wanted.speed > 1):
        scene.forbid(sheet, "cannot brake hard, or regain control, by rote.")
    (act if at_the_controls(sheet) else stunt)(scene, sheet, Action.CONTROL)
    changed, fight = stakes.wanted.speed != vehicle.speed, call.table.get(FIGHT)
    now = fight.round if fight and call.table.has(COMBATANTS, vehicle.id) else 0
    vehicle = replace(vehicle.afresh(), driver=sheet.id, driven=True, round=now)
    keep(call.table, replace(vehicle, maneuvers=int(changed)))
    ride = scene.fresh(sheet).ride
    assert ride
    wish.sheet = replace(scene.fresh(sheet), ride=replace(ride, moving=True))
    return _roll(scene, wish, f"drives {body.name}{what_is_left(scene, sheet)}", stakes)


def _wanted(scene: Scene, vehicle: Transport, body: Sheet) -> Transport:
    """A vehicle that stands still can only be setting off."""
    words = scene.call.words
    change = words.maybe(_CHANGES) or int(not vehicle.speed)
    if change < 0 and not vehicle.speed:
        raise Refusal(f"{bold(body.name)} has already stopped.")
    if body.has(WRECKS) or (body.helpless and not body.inanimate):
        scene.forbid(body, "is past driving.")
    if change >= 0 and Status.BROKEN in body.statuses:
        scene.forbid(body, f"is Broken, and can only go {code('slower')}.")
    if change == _STOP and vehicle.speed + _BRAKE > 0:
        raise Refusal(
            f"{bold(body.name)} is too fast to stop in one round. {code('drive brake')} slows it."
        )
    speed = max(0, vehicle.speed + change)
    if change > 0 and speed > vehicle.model.top.speed:
        raise Refusal(f"{bold(body.name)} is at its top speed.")
    wanted = vehicle.at(speed)
    if not words.keyword("land"):
        return wanted
    if not vehicle.airborne or speed >= FLYING:
        raise Refusal("To land, a vehicle must be airborne, and slower than Flight speed.")
    return replace(wanted, airborne=False)


def _assist(scene: Scene, sheet: Sheet, driver: Sheet, vehicle: Transport) -> Reply:
    if scene.call.words.peek(_CHANGES):
        raise Refusal(f"{bold(driver.name)} sets the speed. A copilot only assists.")
    wish = _steering(scene, sheet, vehicle, Purpose.ASSIST)
    wish.sheet = act(scene, sheet, Action.CONTROL)
    attempt = roll_as_asked(scene, Asked(wish))
    tell(scene, replace(attempt, deed=f"assists {driver.name}", about=(driver.id,)))
    return scene.reply()


def in_control(scene: Scene, sheet: Sheet) -> Transport:
    """The moving vehicle that somebody has mastered this round."""
    vehicle = must_ride(scene.table, sheet)
    if not vehicle.speed:
        raise Refusal(f"{bold(scene.sheet(vehicle.id).name)} is not moving.")
    if vehicle.wild or not vehicle.driven or vehicle.driver != sheet.id:
        scene.forbid(sheet, f"must first be in control this round, with {code('drive')}.")
    return vehicle


@commands.add(
    "maneuver",
    "MANEUVER [OPTIONS]",
    "maneuver turn 90",
    "maneuver avoid large +d8",
    aliases=["manoeuvre"],
    completes=lambda _: [*MANEUVERS, "steady"],
)
def maneuver(call: Call) -> Reply:
    """Spend a success of your Control roll on a maneuver. Failing one loses control.

    They are `turn 45`, `turn 90`, `turn 135`, `sideslip`, `gap`, `avoid` or `jump` with `small`,
    `large` or `immense`, and `steady NAME`, which helps one of the crew above cruise speed.
    """
    scene, sheet = Scene(call), CAST.actor(call)
    vehicle = in_control(scene, sheet)
    if vehicle.maneuvers >= vehicle.successes:
        scene.forbid(sheet, "has no successes left for a maneuver.")
    vehicle = replace(vehicle, maneuvers=vehicle.maneuvers + 1)
    if call.words.keyword("steady"):
        others = (each for each in crew_of(call.table, vehicle) if each.id != sheet.id)
        friend = call.words.take("somebody else aboard", CAST.names(others))
        vehicle = replace(vehicle, steadied=(*vehicle.steadied, friend.id))
        return _without_a_roll(scene, sheet, vehicle, f"steadies the ride for {friend.name}")
    move = call.words.take("a maneuver", _MANEUVERS, hint=f"{code('help maneuver')} lists them.")
    if move.first_is_free and not vehicle.turned:
        return _without_a_roll(scene, sheet, replace(vehicle, turned=True), move.deed)
    wish = _steering(scene, sheet, vehicle, Purpose.MANEUVER)
    if wish.rote:
        scene.forbid(sheet, "must roll for that maneuver.")
    wish.penalty += (Die(12, "maneuver", Role.PENALTY),) * move.penalty
    wish.dice += [Die(12, "Legs")] * (move.leaps and vehicle.has(Feature.LEGS))
    return _roll(scene, wish, move.deed, Stakes(keep(call.table, vehicle), vehicle, move.crashes))


def _without_a_roll(scene: Scene, sheet: Sheet, vehicle: Transport, deed: str) -> Reply:
    scene.say(f"{bold(sheet.name)} {deed}. {_left(keep(scene.table, vehicle))}")
    return scene.reply()


def _left(vehicle: Transport) -> str:
    return f"{counted(max(0, vehicle.successes - vehicle.maneuvers), 'maneuver')} left."


@consequence_of(Purpose.CONTROL, Purpose.MANEUVER)
def _steered(scene: Scene, attempt: Attempt, _: Attempt | None) -> None:
    stakes, won = msgspec.json.decode(attempt.noted[0], type=Stakes), attempt.result.won
    vehicle = scene.table.get(TRANSPORTS, stakes.before.id)
    if vehicle is None:
        return
    failed = {rolled.die.source for rolled in attempt.mine.faces if glitched((rolled,))}
    stalled, lasting = _STALL.source in failed, failed - {_STALL.source}
    now = stakes.wanted if won and not stalled else stakes.before
    faults = stakes.before.glitched | ({stakes.tested.gear} if lasting else set())
    vehicle = replace(
        vehicle,
        speed=now.speed,
        airborne=now.airborne,
        glitched=faults,
        wild=now.speed > 0 and (not won or bool(failed) or now.gear in faults),
        successes=won if attempt.mine.purpose is Purpose.CONTROL else vehicle.successes,
    )
    keep(scene.table, vehicle)
    going = vehicle.speed and not vehicle.wild
    scene.say(told(scene, vehicle) + (f" {_left(vehicle)}" if going else ""))
    if stalled:
        scene.say(f"It {bold('stalls')}, and drops 300 m.")
    if stalled or (vehicle.wild and stakes.crashes):
        scene.choices.append(crash_button(scene.sheet(vehicle.id)))
