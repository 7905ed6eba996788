"""The Host's commands that bring a vehicle to the table, and set its state."""

from msgspec.structs import replace

from bot.game.call import Call
from bot.game.command import Commands
from bot.game.markup import bold, code, typed
from bot.game.names import Names
from bot.game.reply import Choice, Privacy, Refusal, Reply, Uses
from bot.myriad.fight.roster import enter
from bot.myriad.fight.state import FIGHT, SCENERY
from bot.myriad.host.objects import HARDEST, thing
from bot.myriad.scene import Scene
from bot.myriad.sheet.parts import OwnedGift, Source
from bot.myriad.sheet.sheet import CAST, Sheet
from bot.myriad.vehicles.models import BRACKETS, MODELS, Feature, Vehicle
from bot.myriad.vehicles.state import TRANSPORTS, Transport, keep, operator
from grammar.words import name_key

commands: Commands[Call] = Commands("Vehicles")
MOST_VEHICLES = 25

_MODELS = Names(
    ((model.name, model) for model in MODELS.values()),
    ((alias, model) for model in MODELS.values() for alias in model.aliases),
)
_SPEEDS = Names((bracket.name, speed) for speed, bracket in enumerate(BRACKETS))
_STATES: Names[dict[str, object]] = Names(
    [
        ("rough", {"rough": True}),
        ("smooth", {"rough": False}),
        ("airborne", {"airborne": True}),
        ("landed", {"airborne": False}),
        ("out of control", {"wild": True}),
        ("in control", {"wild": False}),
        ("mended", {"glitched": frozenset()}),
    ]
)


def vehicle_names(call: Call) -> list[str]:
    return [CAST.get(call.table, each.id).name for each in call.table.all(TRANSPORTS)]


def take_vehicle(call: Call) -> Transport:
    names = Names(zip(vehicle_names(call), call.table.all(TRANSPORTS), strict=True))
    return call.words.take("a vehicle at this table", names, hint=f"{code('vehicles')} lists them.")


def told(scene: Scene, vehicle: Transport) -> str:
    return f"{bold(scene.sheet(vehicle.id).name)}: {vehicle}."


@commands.add(
    "vehicle",
    "MODEL [NAME]",
    "vehicle economy car Cab",
    "vehicle aerodyne",
    aliases=["vehicle new"],
    host=True,
    completes=lambda _: [model.name for model in MODELS.values()],
)
def new_vehicle(call: Call) -> Reply:
    """Bring in a vehicle. It stays until `char delete`. For a horse, name a spawned creature."""
    scene, model = Scene(call), call.words.take("a model of vehicle", _MODELS, hint=_all_models())
    if len(call.table.all(TRANSPORTS)) >= MOST_VEHICLES:
        raise Refusal(f"A table can have at most {MOST_VEHICLES} vehicles.")
    call.words.keyword("named", "called")
    body = _mount(call) if Feature.MOUNT in model.features else _machine(scene, model)
    keep(call.table, Transport(body.id, model.id))
    speeds = f"Cruise: {model.cruise}. Max: {model.top}."
    scene.lead(f"{bold(body.name)}: {model.name}, Size {body.size}. {speeds}")
    scene.choices.append(Choice("Board", f"board {typed(body.name)}", Uses.MANY))
    return scene.reply()


def _all_models() -> str:
    return f"There are {', '.join(model.name for model in MODELS.values())}."


def _mount(call: Call) -> Sheet:
    if not call.words:
        raise Refusal(f"A mount is alive. {code('spawn')} it, and then give its name here.")
    body = CAST.take(call)
    if body.inanimate or body.ride or call.table.has(TRANSPORTS, body.id):
        raise Refusal(f"{bold(body.name)} cannot be made a mount.")
    return CAST.put(call.table, replace(body, extra=False))


def _machine(scene: Scene, model: Vehicle) -> Sheet:
    taken = {name_key(sheet.name) for sheet in CAST.all(scene.table)}
    usual = [model.name, *(f"{model.name} {number + 2}" for number in range(len(taken)))]
    name = next(each for each in usual if name_key(each) not in taken)
    name = scene.call.words.free_text("a name") if scene.call.words else name
    body = thing(scene, name[:1].upper() + name[1:], size=model.size)
    if scene.table.get(FIGHT):
        enter(scene, [body], SCENERY)
    return body


@commands.add(
    "vehicle set",
    "VEHICLE [SPEED] [STATES] [invulnerability N]",
    "vehicle set Cab highway rough",
    host=True,
    completes=lambda call: [
        *vehicle_names(call),
        *(entry.name for entry in (*_SPEEDS.entries, *_STATES.entries)),
    ],
)
def set_vehicle(call: Call) -> Reply:
    """Set a vehicle's speed and state, with no roll.

    The states are `rough` or `smooth` ground, `airborne` or `landed`, `in control` or
    `out of control`, and `mended`, which ends its glitches. Invulnerability adds to its size.
    """
    scene, vehicle, words = Scene(call), take_vehicle(call), call.words
    while words:
        if words.keyword("invulnerability"):
            points, body = words.take_number("the points", 0, HARDEST), scene.sheet(vehicle.id)
            others = [owned for owned in body.gifts if owned.id != "hardness"]
            scene.put(
                replace(body, gifts=(*others, *[OwnedGift("hardness", Source.LEGACY)] * points))
            )
            scene.say(f"Invulnerability {points + body.size}.")
        elif (speed := words.maybe(_SPEEDS)) is not None:
            words.keyword("speed")
            if speed > vehicle.model.top.speed:
                call.forbid(f"Its top speed is {BRACKETS[vehicle.model.top.speed].name}.")
            vehicle = vehicle.at(speed)
        else:
            vehicle = replace(vehicle, **words.take("a speed or a state", _STATES))
    driver = operator(call.table, vehicle)
    vehicle = replace(vehicle, wild=vehicle.wild and vehicle.speed > 0)
    scene.lead(told(scene, keep(call.table, replace(vehicle, driver=driver.id if driver else 0))))
    return scene.reply()


@commands.add("vehicles", look=True)
def list_vehicles(call: Call) -> Reply:
    """List the vehicles at this table."""
    lines = [told(Scene(call), vehicle) for vehicle in call.table.all(TRANSPORTS)]
    none = f"There are no vehicles here. The Host brings one in with {code('vehicle')}."
    return Reply("\n".join(lines) or none, privacy=Privacy.QUIET)
