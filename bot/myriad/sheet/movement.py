"""How far a character moves, in metres."""

from bot.myriad.catalogue.powers import Figure, Rule
from bot.myriad.sheet.sheet import Sheet
from bot.myriad.terms import Status

_CANNOT_DASH = frozenset({Status.BLINDED, Status.CONFUSED})


def scale(sheet: Sheet) -> int:
    """Ten times for every two points of size, and three times for an odd one."""
    pairs, odd = divmod(sheet.size, 2)
    return int(10**pairs) * (3 if odd else 1)


def lost_bearings(sheet: Sheet) -> frozenset[Status]:
    """The statuses that leave a character unable to see where to Dash."""
    return frozenset() if sheet.follows(Rule.FINDS_THE_WAY_BLIND) else sheet.statuses & _CANNOT_DASH


def stumbles(sheet: Sheet) -> bool:
    return sheet.bad_footing and not sheet.follows(Rule.SURE_FOOTED)


def over_the_ground(sheet: Sheet, metres: int) -> int:
    return metres // 2 if stumbles(sheet) else metres


def stride(sheet: Sheet) -> int:
    return (1 + sheet.figure(Figure.STRIDE)) * scale(sheet)


def dash(sheet: Sheet) -> int:
    if sheet.burdens or lost_bearings(sheet):
        return 0
    body, speed = sheet.trait("body"), sheet.trait("speed")
    return (speed // 2 + (body > speed) + sheet.figure(Figure.DASH)) * scale(sheet)


def run(sheet: Sheet) -> int:
    speed = min(sheet.trait("speed"), 8) if sheet.burdens else sheet.trait("speed")
    metres = sheet.trait("body") + speed + sheet.figure(Figure.RUN)
    return metres * scale(sheet) + dash(sheet)
