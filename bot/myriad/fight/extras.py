"""What becomes of spawned characters between one fight and the next."""

from bot.game.crowd import gathered
from bot.game.markup import listed, typed
from bot.game.reply import Choice, Uses
from bot.myriad.fight.state import COMBATANTS
from bot.myriad.scene import Scene
from bot.myriad.sheet.sheet import CAST

_MOST_OFFERED = 4


def clear_old_extras(scene: Scene) -> None:
    """Spawned characters outlast their fight, to be looted or questioned, but not the next."""
    table = scene.table
    old = [s for s in CAST.all(table) if s.extra and s.fought and not table.has(COMBATANTS, s.id)]
    for sheet in old:
        table.put(CAST.shelf, sheet.id, None)
    if old:
        scene.say(f"Cleared away, from the last fight: {listed(gathered(s.name for s in old))}.")


def offer_the_edited(scene: Scene) -> None:
    """A spawned character that was edited is kept for good, and may be meant for another day."""
    kept = [s for s in CAST.all(scene.table) if s.hosted and s.rank and not (s.extra or s.bond)]
    kept = [each for each in kept if not (each.helpless or each.inanimate)]
    if kept:
        scene.say(f"Not in it: {listed(gathered(each.name for each in kept))}.")
    for each in kept[:_MOST_OFFERED]:
        scene.choices.append(
            Choice(f"Add {each.name} (Host)", f"join {typed(each.name)}", Uses.MANY)
        )
