"""Spawned enemies, which last for one fight."""

from msgspec.structs import replace

from bot.tristat.scene import Scene
from bot.tristat.sheet import CAST, Extra, Sheet


def clear_old_extras(scene: Scene) -> None:
    for sheet in CAST.all(scene.table):
        if sheet.extra is Extra.FOUGHT:
            scene.table.put(CAST.shelf, sheet.id, None)


def call_up_extras(scene: Scene) -> list[Sheet]:
    """Clear away those of the last fight, and give those that wait for this one."""
    clear_old_extras(scene)
    waiting = [each for each in CAST.all(scene.table) if each.extra is Extra.WAITING]
    return [scene.put(replace(each, extra=Extra.FOUGHT)) for each in waiting]
