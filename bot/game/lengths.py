"""Lengths as people type them. The rules of both games count in whole metres."""

from bot.game.reader import Reader

_METRES_TO_A_FOOT = 0.3048


def in_metres(words: Reader, length: int) -> int:
    """Take any unit that follows a length. Feet go to the nearest metre, and to one at least."""
    if words.keyword("ft", "foot", "feet"):
        return max(1, round(length * _METRES_TO_A_FOOT))
    words.keyword("m", "metre", "metres", "meter", "meters")
    return length
