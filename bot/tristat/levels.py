"""The six power levels, one of which sets a table's die and every limit that scales with it."""

from typing import NamedTuple

from bot.game.names import Names
from bot.game.records import Draft, Shelf


class PowerLevel(NamedTuple):
    name: str
    die: int
    least_points: int
    most_points: int | None
    stat_threshold: int
    """A Stat above this needs the Host's approval."""
    stat_maximum: int
    skill_points: int
    steps: tuple[int, int, int, int]
    """The difficulty ladder, outwards from Average."""
    damage_bands: tuple[int, int, int]
    """The highest damage rolls that deal 100%, 75% and 50%."""

    @property
    def skill_maximum(self) -> int:
        return self.die // 2

    @property
    def label(self) -> str:
        return f"{self.name} (d{self.die})"


LEVELS = {
    level.die: level
    for level in (
        PowerLevel("Subhuman", 4, 25, 50, 6, 8, 10, (1, 2, 3, 4), (2, 4, 7)),
        PowerLevel("Human", 6, 50, 75, 8, 12, 20, (1, 2, 4, 6), (3, 6, 10)),
        PowerLevel("Posthuman", 8, 75, 125, 10, 16, 30, (2, 4, 6, 8), (4, 8, 13)),
        PowerLevel("Superhuman", 10, 125, 200, 12, 18, 40, (2, 4, 7, 10), (5, 10, 16)),
        PowerLevel("Inhuman", 12, 200, 300, 14, 20, 50, (3, 6, 9, 12), (6, 12, 19)),
        PowerLevel("Godlike", 20, 300, None, 18, 40, 60, (5, 10, 15, 20), (10, 20, 32)),
    )
}
LEVEL_NAMES = Names(
    ((level.name, level) for level in LEVELS.values()),
    ((f"d{die}", level) for die, level in LEVELS.items()),
)
DIE = Shelf("tristat.die", int)


def level_of(table: Draft) -> PowerLevel:
    return LEVELS[table.get(DIE) or 6]
