"""A reply's text paged to fit Discord's messages."""

import textwrap

from bot.game.markdown import markdown
from bot.game.markup import BOLD, CODE, END_BOLD, END_CODE

LONGEST_MESSAGE = 2000

_NO_STYLE = dict.fromkeys(map(ord, BOLD + END_BOLD + CODE + END_CODE))


def _length(text: str) -> int:
    """In UTF-16 units, the stricter of the two ways to count."""
    return len(text.encode("utf-16-le")) // 2


def pages(text: str) -> list[str]:
    whole = markdown(text)
    if len(whole) <= LONGEST_MESSAGE // 2:
        return [whole]
    paged = [""]
    for line in text.split("\n"):
        for piece in _pieces(line):
            if paged[-1] and _length(paged[-1]) + 1 + _length(piece) > LONGEST_MESSAGE:
                paged.append("")
            paged[-1] += f"\n{piece}" if paged[-1] else piece
    return paged


def first_page(text: str, more: str) -> str:
    """As many whole lines as fit in one message, and `more` if that is not all of them."""
    if len(pages(text)) == 1:
        return text
    room, lines = LONGEST_MESSAGE - _length(markdown(more)), []
    for line in text.split("\n"):
        room -= _length(markdown(line)) + 1
        if room < 0:
            break
        lines.append(line)
    return "\n".join([*lines, more])


def _pieces(line: str) -> list[str]:
    if _length(whole := markdown(line)) <= LONGEST_MESSAGE:
        return [whole]
    # Escaping at most doubles a piece. Styles are dropped, since a cut could fall inside one.
    pieces = textwrap.wrap(line.translate(_NO_STYLE), LONGEST_MESSAGE // 2 - 10)
    return [markdown(piece) for piece in pieces]
