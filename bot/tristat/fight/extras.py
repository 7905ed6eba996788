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
    return [
        scene.put(replace(each, extra=Extra.FOUGHT if each.extra is Extra.WAITING else None))
        for each in CAST.all(scene.table)
        if each.extra
    ]


def kept(sheet: Sheet) -> Sheet:
    """Once edited, it is not cleared away."""
    waiting = sheet.extra in (Extra.WAITING, Extra.EDITED)
    return replace(sheet, extra=Extra.EDITED if waiting else None)
