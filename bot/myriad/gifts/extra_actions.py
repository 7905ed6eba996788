"""Which gifts grant an action besides those of the turn."""

from typing import NamedTuple

from bot.myriad.catalogue.gear import Label, Outfit
from bot.myriad.catalogue.turn_powers import ExtraAction, Handling, Means
from bot.myriad.fight.state import Turn
from bot.myriad.gifts.situation import Situation, holds
from bot.myriad.sheet.items import Item, Where
from bot.myriad.sheet.sheet import Sheet
from bot.myriad.terms import Action, Purpose, Status

NOTHING_SPECIAL = Situation(Purpose.TEST)


class Deed(NamedTuple):
    """An action, with all that a gift could ask about it."""

    action: Action
    situation: Situation = NOTHING_SPECIAL
    handling: Handling | None = None
    risky: bool = False


def granting(sheet: Sheet, turn: Turn, deed: Deed) -> list[tuple[int, ExtraAction]]:
    """The gifts that could make an extra action of a deed, the free ones first."""
    found = [
        (at, extra)
        for at, extra in still_open(sheet, turn)
        if extra.action is deed.action
        and not deed.risky
        and extra.handling in (None, deed.handling)
        and holds(sheet, at, extra, deed.situation)
        and (extra.means is None or _is_by(sheet, extra.means, deed.situation.item))
    ]
    return sorted(found, key=lambda each: each[1].exhausts)


def still_open(sheet: Sheet, turn: Turn) -> list[tuple[int, ExtraAction]]:
    """Extra actions that have not been taken, whatever they ask of the weapon and the foe."""
    just_hid = turn.taken[-1:] == (Action.HIDE,) and Status.HIDDEN in sheet.statuses
    return [
        (at, extra)
        for at, extra in sheet.powers(ExtraAction)
        if extra.action not in turn.taken
        and (just_hid if extra.after_hiding else not turn.ended)
        and (not extra.on_a_whim or turn.whim is extra.action)
    ]


def in_reserve(sheet: Sheet, turn: Turn) -> list[int]:
    """Gifts that can still be exhausted for an earlier action, which frees one of the turn's."""
    usable = {sheet.gifts[at].id: at for at, extra in sheet.powers(ExtraAction) if extra.exhausts}
    return [] if turn.ended else [usable[key] for key in turn.reserve if key in usable]


def _is_by(sheet: Sheet, means: Means, item: Item | None) -> bool:
    if item is None:
        return False
    if means is Means.IMPLANT:
        return item.name in sheet.implants
    if means is Means.OFF_HAND:
        return item.where is Where.OFF_HAND
    return Label.WALDO in item.gear.labels or isinstance(sheet.bearer(item).gear, Outfit)
