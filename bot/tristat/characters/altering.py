"""The Attributes that change a sheet in play: Nullify and Swarm."""

from msgspec.structs import replace

from bot.game.call import Call
from bot.game.cast import from_the_sheet
from bot.game.command import Commands
from bot.game.markup import bold, code, counted, listed
from bot.game.reader import Missing
from bot.game.reply import Refusal, Reply
from bot.tristat.characters import nesting
from bot.tristat.characters.clauses import attribute_names
from bot.tristat.owned import Owned
from bot.tristat.scene import Scene, everyone
from bot.tristat.sheet import CAST, Sheet
from bot.tristat.terms import Figure

commands: Commands[Call] = Commands("Characters")


def _level(sheet: Sheet, figure: Figure) -> int:
    with from_the_sheet(sheet):
        if not (level := sheet.figure(figure)):
            raise Refusal(f"{bold(sheet.name)} does not have {figure.title()}.")
    return level


def _nullified(user: Sheet, owned: Owned) -> Owned:
    level, now = user.figure(Figure.NULLIFY), owned.level_in_use
    left = max(now - level, 0) if user.figure(Figure.NULLIFY_DRAIN) else now * (now > level)
    return owned if left == now else replace(owned, using=left)


@commands.add(
    "nullify", "TARGET [ATTRIBUTE]", "as Kira nullify Guard 1 armour", host=True, completes=everyone
)
def nullify(call: Call) -> Reply:
    """Apply a character's Nullify, after its check. `activate` gives an Attribute back."""
    scene, user, target = Scene(call), CAST.actor(call), CAST.take(call)
    _level(user, Figure.NULLIFY)
    shape = target.shape
    hit = shape.attributes
    if call.words:
        with from_the_sheet(target):
            hit = (call.words.take("an Attribute of the target", attribute_names(shape)),)
    elif not user.figure(Figure.NULLIFY_ALL):
        raise Missing("Name the Attribute to nullify.")
    after = {each.key: _nullified(user, each) for each in hit}
    fallen = [after[each.key] for each in hit if after[each.key] is not each]
    path = next((place.path for place in nesting.nested(target) if place.sheet is shape), ())
    shape = replace(shape, attributes=tuple(after.get(each.key, each) for each in shape.attributes))
    levels = listed([f"{each.name} {each.level_in_use}" for each in fallen])
    scene.say(f"{bold(target.name)} {f'is down to {levels}' if fallen else 'loses nothing'}.")
    return scene.about(scene.put(nesting.placed(target, path, shape)))


@commands.add("swarm", "[SURVIVORS]", "swarm", "swarm 100")
def swarm(call: Call) -> Reply:
    """Count the creatures that you break into, or say how many rejoin to set your Health."""
    scene, sheet = Scene(call), CAST.actor(call)
    level = _level(sheet, Figure.SWARM)
    creatures = max(sheet.health_left, 0) * level
    with from_the_sheet(sheet):
        survivors = call.words.number("The survivors", 0, creatures)
    if survivors is None:
        scene.say(f"{bold(sheet.name)} breaks into {counted(creatures, 'creature')}.")
        attack = code(f"roll vs {level + 4}")
        scene.say(f"They attack with {attack}, for {-(-creatures // 10)} damage.")
    else:
        health = min(survivors // level, sheet.health_left)
        sheet = scene.put(replace(sheet, wounds=sheet.health - health))
        scene.say(f"{bold(sheet.name)} re-forms with {health} Health.")
    return scene.about(sheet)
