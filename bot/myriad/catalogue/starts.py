"""What a new character starts with: a power level, which may be taken as Experience to spend."""

import msgspec

from bot.game.entry import Model
from bot.myriad.catalogue import DATA

POINTS = 156


class Level(Model, frozen=True):
    dice: tuple[int, ...]
    marks: int = 0
    most_marks: int = 0
    gifts: int = 0
    worth: int = 0


LEVELS = msgspec.convert(DATA.read("power-levels.toml"), dict[str, Level])
_NOTHING_YET = Level((4,) * 6)


class Start(Model, frozen=True):
    power: str = "medium"
    point_buy: bool = False

    @property
    def level(self) -> Level:
        return _NOTHING_YET if self.point_buy else LEVELS[self.power]

    @property
    def experience(self) -> int:
        return POINTS + LEVELS[self.power].worth if self.point_buy else 0


USUAL_START = Start()
