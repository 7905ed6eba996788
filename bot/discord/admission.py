"""Which events get an answer: each one once, and only so many of one person's."""

from collections import OrderedDict
from collections.abc import Callable
from enum import Enum, auto

REMEMBERED = 4096
"""Events, and people. The longest quiet is forgotten first."""

_MINUTE = 60


class Repeats:
    """The store makes a change act once. This spares a look-up its second answer."""

    def __init__(self) -> None:
        self._recent: OrderedDict[int, None] = OrderedDict()

    def seen(self, event: int) -> bool:
        if event in self._recent:
            return True
        self._recent[event] = None
        if len(self._recent) > REMEMBERED:
            self._recent.popitem(last=False)
        return False


class Verdict(Enum):
    ADMIT = auto()
    WARN = auto()
    IGNORE = auto()


class Rations:
    """A minute's worth may come all at once, and grows back evenly. A rate of 0 is no limit."""

    def __init__(self, a_minute: int, clock: Callable[[], float]) -> None:
        self.a_minute = a_minute
        self._clock = clock
        self._people: OrderedDict[str, tuple[float, float, bool]] = OrderedDict()

    def take(self, person: str) -> Verdict:
        most, now = self.a_minute, self._clock()
        if not most:
            return Verdict.ADMIT
        left, then, warned = self._people.pop(person, (most, now, False))
        left = min(most, left + max(0, now - then) * most / _MINUTE)
        warned = warned and left < most  # One flood lasts until its ration is whole again.
        admitted = left >= 1
        self._people[person] = left - admitted, now, warned or not admitted
        if len(self._people) > REMEMBERED:
            self._people.popitem(last=False)
        return Verdict.ADMIT if admitted else Verdict.IGNORE if warned else Verdict.WARN
