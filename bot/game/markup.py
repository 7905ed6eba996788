"""The little formatting that replies have.

Formatting is written with control characters, which no command can contain. Everything else in a
reply is therefore text, whoever wrote it, and each door escapes it in one pass.
"""

import re
from collections.abc import Sequence

BOLD, END_BOLD, CODE, END_CODE, MENTION, END_MENTION = (
    "\x02",
    "\x03",
    "\x04",
    "\x05",
    "\x06",
    "\x07",
)

_PLAIN = str.maketrans(
    {BOLD: None, END_BOLD: None, CODE: "`", END_CODE: "`", MENTION: "@", END_MENTION: None}
)
_QUOTES = re.compile('["“”„«»″＂]')
_NEEDS_NO_QUOTES = re.compile(r"[^\W\d][\w' -]*")


def bold(text: object) -> str:
    return f"{BOLD}{text}{END_BOLD}"


def code(text: str) -> str:
    return f"{CODE}{text}{END_CODE}"


def mention(user: str) -> str:
    return f"{MENTION}{user}{END_MENTION}"


def plain(text: str) -> str:
    return text.translate(_PLAIN)


def quoted(text: str) -> str:
    """Any text as one word of a command."""
    return '"' + _QUOTES.sub("'", text) + '"'


def typed(name: str) -> str:
    """A name as it must be written in a command."""
    return name if _NEEDS_NO_QUOTES.fullmatch(name) else quoted(name)


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number} {one if number == 1 else many or one + 's'}"


def listed(names: Sequence[str], last: str = "and", most: int = 12) -> str:
    if len(names) > most:
        return f"{', '.join(names[:most])} {last} {len(names) - most} more"
    if len(names) < 2:
        return "".join(names)
    return f"{', '.join(names[:-1])} {last} {names[-1]}"
