"""How far a character moves, in metres."""

from bot.myriad.sheet.sheet import Sheet
from bot.myriad.terms import Status

_CANNOT_DASH = frozenset({Status.BLINDED, Status.CONFUSED})


def _scale(sheet: Sheet) -> int:
    """Ten times for every two points of size, and three times for an odd one."""
    pairs, odd = divmod(sheet.size, 2)
    return int(10**pairs) * (3 if odd else 1)


def stride(sheet: Sheet) -> int:
    return _scale(sheet)


def dash(sheet: Sheet) -> int:
    if sheet.burdens or sheet.has(_CANNOT_DASH):
        return 0
    body, speed = sheet.trait("body"), sheet.trait("speed")
    return (speed // 2 + (body > speed)) * _scale(sheet)


def run(sheet: Sheet) -> int:
    return (sheet.trait("body") + sheet.trait("speed")) * _scale(sheet) + dash(sheet)
