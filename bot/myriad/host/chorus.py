"""What several characters have done, told once for all who did the same."""

import re
from collections.abc import Callable, Iterable, Sequence

from bot.game.call import Call
from bot.game.markup import bold, listed
from bot.game.reply import Refusal, Reply
from bot.myriad.crowd import gathered
from bot.myriad.sheet.sheet import Sheet

Account = tuple[str, str]
"""A character's name, and what is said of it."""

_THEM = "\x01"
_MOST_REASONS = 4


def attempt(call: Call, start: int, sheet: Sheet, deed: Callable[[Call], Reply]) -> Reply:
    """Act for one character, from the words at `start`. A refusal leaves the table as it was."""
    own = Call(call.table.copy(), call.speaker, call.line, call.cup, call.now)
    own.acting, own.allowed, own.is_host = sheet.id, call.allowed, call.is_host
    own.skip_to(start)
    reply = deed(own)
    own.finish()
    call.table.adopt(own.table)
    return reply


def _alike(accounts: Iterable[Account]) -> dict[str, list[str]]:
    groups: dict[str, list[str]] = {}
    for name, text in accounts:
        own = rf"{re.escape(bold(name))}|(?<!\w){re.escape(name)}(?!\w)"
        groups.setdefault(re.sub(own, _THEM, text), []).append(name)
    return groups


def _all_of(names: Sequence[str]) -> str:
    return listed([*map(bold, gathered(names))], most=len(names))


def in_chorus(accounts: Iterable[Account]) -> list[str]:
    lines = []
    for text, names in _alike(accounts).items():
        if len(names) == 1:
            told = text.replace(_THEM, bold(names[0]), 1).replace(_THEM, names[0])
            lines.append(told if _THEM in text else f"{bold(names[0])}: {text}")
        elif text.startswith(f"{_THEM} "):
            lines.append(f"Each of {_all_of(names)}{text[1:].replace(_THEM, 'each')}")
        else:
            lines.append(f"{_all_of(names)}: {text.replace(_THEM, 'each')}")
    return lines


def excuse(sheet: Sheet, refusal: Refusal) -> Account:
    """As much of a refusal as everyone may hear."""
    return sheet.name, "" if refusal.secret else refusal.message.partition("\n")[0]


def left_out(excuses: Iterable[Account]) -> list[str]:
    """One line for all who could not act, if there are any."""
    groups = _alike(excuses)
    if len(groups) > _MOST_REASONS:
        groups = {"": [name for names in groups.values() for name in names]}
    parts = []
    for reason, names in groups.items():
        why = re.sub(f"^{_THEM} (is )?", "", reason).replace(f"{_THEM}'s", "their")
        why = why.replace(_THEM, "each").partition(". ")[0].rstrip(".")
        parts.append(f"{_all_of(names)} ({why})" if why else _all_of(names))
    return [f"Left out: {'; '.join(parts)}."] if parts else []
