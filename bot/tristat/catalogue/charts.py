"""The progression charts, which turn a Level or a PMV's Rank into an amount."""

from enum import StrEnum, auto

from bot.game.entry import Model

_SLOW = (1, 2, 4, 8, 15, 30, 60, 125, 250, 500)
_HEIGHTS = (2, 3, 4, 5, 6, 7, 10)
_BURNS = (1, 2, 5, 10, 15, 20, 30, 50, 80, 100)
_TIMES = (
    *("10 Initiative", "1 round", "5 rounds", "1 minute", "10 minutes", "1 hour", "12 hours"),
    *("1 day", "1 week", "1 month", "6 months", "1 year"),
    *(f"{10**power:,} years" for power in range(1, 9)),
)
_PEOPLE = (1, 5, 10, 50, 100, 1000, 10**4, 10**5, 10**6, 10**7)
_MASSES = ("50 kg", "100 kg", "500 kg", *(f"{t:,} t" for t in (1, 5, 10, 100, 1000, 10**4, 10**5)))
MOST_RANKS = 10


class Chart(StrEnum):
    LINEAR = auto()
    COUNT = auto()
    FAST = auto()
    MEDIUM = auto()
    SLOW = auto()
    TIME = auto()
    HEIGHT = auto()
    BURN = auto()
    HALF_AGAIN = "half-again"

    def at(self, rank: int) -> int:
        steps = rank - 1
        match self:
            case Chart.FAST:
                return int(10**steps)
            case Chart.MEDIUM:
                return int(10 ** (steps // 2) * (5 if steps % 2 else 1))
            case Chart.SLOW:
                return int(_SLOW[steps % 10] * 1000 ** (steps // 10))
            case Chart.HEIGHT:
                return _HEIGHTS[min(rank, 7) - 1] << max(rank - 7, 0)
            case Chart.BURN:
                return _BURNS[min(rank, len(_BURNS)) - 1]
            case Chart.HALF_AGAIN:
                return rank + (rank + 1) // 2
            case _:
                return rank


def _number(amount: int) -> str:
    return f"{amount:,}" if amount < 10**15 else f"{amount:.0e}".replace("e+", "×10^")


def _length(centimetres: int) -> str:
    for size, unit in ((100_000, "km"), (100, "m")):
        if centimetres >= size:
            return f"{_number(centimetres // size)} {unit}"
    return f"{centimetres} cm"


def _time(rank: int) -> str:
    return _TIMES[min(rank, len(_TIMES)) - 1]


class Scale(Model, frozen=True):
    chart: Chart
    text: str
    """What the amount means, with `{}` in its place, and `{tenth}` for a tenth of it."""
    start: int = 1
    """The chart's Rank at the first Level, or for a linear scale, the amount a Level."""
    step: int = 1
    from_level: int = 1
    length: bool = False
    """The amount is in centimetres."""

    def amount(self, level: int) -> int:
        if self.chart is Chart.LINEAR:
            return self.start * level
        return self.chart.at(max(self.start + self.step * (level - self.from_level), 1))

    def at(self, level: int) -> str:
        if level < self.from_level:
            return ""
        write = _time if self.chart is Chart.TIME else _length if self.length else _number
        amount = self.amount(level)
        tenth = _number(amount // 10) if amount % 10 == 0 else amount / 10
        return self.text.format(write(amount), tenth=tenth)


class Pmv(StrEnum):
    """A Power Modifier Value."""

    AREA = auto()
    DURATION = auto()
    RANGE = auto()
    TARGETS = auto()

    @property
    def label(self) -> str:
        return self.capitalize()

    def at(self, rank: int) -> str:
        """What a Rank from 1 to 10 gives."""
        match self:
            case Pmv.AREA:
                return _length(10**rank)
            case Pmv.DURATION:
                return _time(rank + 1)
            case Pmv.RANGE:
                return _length(10 ** (rank + 2))
            case Pmv.TARGETS:
                people = "1 person" if rank == 1 else f"{_PEOPLE[rank - 1]:,} people"
                return f"{people} or {_MASSES[rank - 1]}"
