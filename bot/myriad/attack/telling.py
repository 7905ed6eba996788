"""An exchange's account: the results, then how they came about."""

from collections.abc import Sequence

from bot.game.chorus import in_chorus
from bot.game.markup import BOLD, END_BOLD, bold, counted
from bot.myriad.attack.state import Exchange

_A_CROWD = 4
"""This many with the same result share a line."""


def account(exchange: Exchange) -> list[str]:
    idle = [
        f"{bold(name)} takes no further harm from {counted(count, 'other blow')}."
        for name, count in exchange.idle.items()
    ]
    return [*_folded([*exchange.results, *idle]), exchange.title, *exchange.working]


def _folded(results: Sequence[str]) -> list[str]:
    """A result begins with its subject's name in bold."""
    parts = [line.removeprefix(BOLD).partition(END_BOLD) for line in results]
    alike: dict[str, dict[str, str]] = {}
    for line, (name, _, what) in zip(results, parts, strict=True):
        if line.startswith(BOLD) and what.startswith(" "):
            alike.setdefault(what, {})[name] = line
    lines = []
    for line, (_, _, what) in zip(results, parts, strict=True):
        if len(alike.get(what, ())) < _A_CROWD:
            lines.append(line)
        elif (together := in_chorus(alike[what].items()))[0] not in lines:
            lines += together
    return lines
