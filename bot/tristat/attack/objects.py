"""Breaking things."""

import msgspec
from msgspec.structs import replace

from bot.game.call import Call
from bot.game.cast import LONGEST_NAME
from bot.game.command import Commands
from bot.game.markup import bold, code, counted
from bot.game.names import Names
from bot.game.records import Shelf
from bot.game.reply import Refusal, Reply
from bot.tristat.attack.arms import default_arm, discharge, take_arm
from bot.tristat.attack.landing import Softening, destroys, roll_damage
from bot.tristat.attack.state import Move
from bot.tristat.attack.striking import strike
from bot.tristat.catalogue.attacks import Ability, Attack, Disability
from bot.tristat.catalogue.gear import OBJECT_NAMES, VEHICLE_NAMES, Scale, StaticObject, Vehicle
from bot.tristat.fight.harm import STEP
from bot.tristat.fight.turns import spend_action
from bot.tristat.scene import Scene
from bot.tristat.sheet import CAST
from grammar.words import name_key

commands: Commands[Call] = Commands("Attacks")
MOST_OBJECTS = 50
_HITS_TO_BREAK = 5


class Thing(msgspec.Struct, frozen=True, omit_defaults=True):
    name: str
    rating: int
    health: int | None = None
    """Only what has working parts has any."""
    building: bool = False
    hits: int = 0
    """Those that have got past its rating."""


THINGS = Shelf("tristat.thing", Thing)


def _take(call: Call) -> Thing:
    names = Names((each.name, each) for each in call.table.all(THINGS))
    return call.words.take(
        "an object here", names, hint=f"The Host adds one with {code('object')}."
    )


@commands.add(
    "object",
    "NAME [rating N] [health N | machine] [building]",
    "object Door rating 8",
    "object Generator rating 4 machine",
    host=True,
)
def add(call: Call) -> Reply:
    """Set up something to `smash`. Name one of the book's objects, or give a rating.

    A `machine` has 10 Health, and 5 more for each point of its rating.
    """
    words = call.words
    keys = [word.key for word in words.words]
    listed = None
    if "rating" in keys:
        name = words.free_text("the object's name", keys.index("rating"))
        words.keyword("rating")
        rating, building = words.take_number("the Armour Rating", 0, 9999), False
    else:
        hint = f"Give any other its Armour Rating: {code('object Door rating 8')}"
        books: list[Names[StaticObject | Vehicle]] = [OBJECT_NAMES, VEHICLE_NAMES]
        entry = words.take("one of the book's objects or vehicles", *books, hint=hint)
        name, rating = entry.name, entry.armour
        building = isinstance(entry, StaticObject) and entry.scale is not Scale.OBJECT
        listed = entry.health if isinstance(entry, Vehicle) else None
    if len(name) > LONGEST_NAME or not name_key(name):
        raise Refusal(f"A name has from 1 to {LONGEST_NAME} letters.")
    health = words.take_number("Health", 1, 99_999) if words.keyword("health") else listed
    health = 10 + 5 * rating if not health and words.keyword("machine") else health
    call.table.put(
        THINGS, name_key(name), Thing(name, rating, health, words.keyword("building") or building)
    )
    if len(call.table.all(THINGS)) > MOST_OBJECTS:
        raise Refusal(f"A table holds {MOST_OBJECTS} objects. {code('object remove')} makes room.")
    return Reply(f"{bold(name)}: Armour Rating {rating}{f', Health {health}' if health else ''}.")


@commands.add("object remove", "OBJECT", "object remove Door", host=True)
def remove(call: Call) -> Reply:
    """Take an object away."""
    thing = _take(call)
    call.table.put(THINGS, name_key(thing.name), None)
    return Reply(f"{bold(thing.name)} is gone.")


def struck(thing: Thing, arm: Attack, hits: list[int]) -> tuple[Thing | None, str]:
    """What is left of it, and the result in a few words."""
    penetrating = arm.count(Ability.PENETRATING_ARMOUR)
    if destroys(max(hits), thing.rating, penetrating):
        return (thing, "it partly collapses") if thing.building else (None, "destroyed")
    rating = max(thing.rating + STEP * (arm.count(Disability.LOW_PENETRATION) - penetrating), 0)
    wide = arm.count(Ability.AREA_EFFECT) or arm.count(Ability.SPREADING)
    through = [
        (hit - rating) // (2 if thing.building and not wide else 1) for hit in hits if hit > rating
    ]
    if not through:
        return thing, "no damage"
    if thing.health is not None:
        left = thing.health - sum(through)
        if left <= 0:
            return None, "wrecked"
        return replace(thing, health=left), f"{sum(through)} damage, {left} Health left"
    thing = replace(thing, hits=thing.hits + len(through))
    if thing.hits >= _HITS_TO_BREAK and not thing.building:
        return None, "broken"
    return thing, f"damaged, by {counted(thing.hits, 'hit')} so far"


@commands.add("smash", "OBJECT [with WEAPON]", "smash Door")
def smash(call: Call) -> Reply:
    """Deal an attack's damage to an object. Five times its rating destroys it at once."""
    scene, thing, sheet = Scene(call), _take(call), CAST.actor(call)
    arm = take_arm(call, sheet) if call.words.keyword("with") else default_arm(call.table, sheet)
    if any(map(arm.count, (Disability.NO_DAMAGE, Disability.TOXIC))) or arm.focus:
        scene.forbid(sheet, f"'s {arm.name} does not harm objects.", secret=True)
    spend_action(scene, sheet)
    discharge(scene, sheet, arm)
    damage = roll_damage(scene, strike(sheet, arm, Move.STRIKE, None), Move.STRIKE, Softening())
    left, result = struck(thing, arm, damage.hits)
    call.table.put(THINGS, name_key(thing.name), left)
    scene.lead(f"{bold(sheet.name)} strikes {bold(thing.name)} with {arm.name}: {bold(result)}")
    scene.say(f"Damage: {damage.account}, against a rating of {thing.rating}")
    return scene.reply()
