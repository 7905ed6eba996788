"""The order of a round in few words, however many the Host has in it."""

from collections.abc import Iterable
from itertools import groupby

from bot.game.crowd import gathered
from bot.game.markup import bold, listed
from bot.tristat.fight.state import FIRST
from bot.tristat.sheet import Sheet

_MOST_APART = 6
_MOST_SHOWN = 20


def order_of(actions: Iterable[tuple[int, Sheet]]) -> list[str]:
    """Who is on each count. In a long order, the Host's counts between two players' are one."""
    on: dict[int, list[Sheet]] = {}
    for count, sheet in actions:
        on.setdefault(count, []).append(sheet)

    def run(count: int) -> int | None:
        hosts_alone = all(sheet.hosted for sheet in on[count])
        return None if hosts_alone and len(on) > _MOST_APART and count != FIRST else count

    entries = []
    for _, together in groupby(sorted(on, reverse=True), run):
        counts = list(together)
        span = f"{counts[0]}–{counts[-1]}" if len(counts) > 1 else counts[0]
        sheets = sorted((s for count in counts for s in on[count]), key=lambda s: s.hosted)
        names = gathered(dict.fromkeys(sheet.name for sheet in sheets))
        shown = max(sum(not sheet.hosted for sheet in sheets), 4)
        entries.append(f"{bold('First' if span == FIRST else span)} {listed(names, most=shown)}")
    return entries[:_MOST_SHOWN] + ["…"] * (len(entries) > _MOST_SHOWN)
