"""No dodging bullets."""

from bot.game.records import Draft
from bot.myriad.attack.state import Side
from bot.myriad.catalogue.gear import Label
from bot.myriad.variants.settings import NO_DODGING, is_on

_SLOW = frozenset({Label.ARCHERY, Label.THROWN, Label.GRENADE})


def too_fast_to_dodge(table: Draft, attack: Side) -> bool:
    weapon = attack.weapon
    if weapon is None or weapon.resist or "shooting" not in weapon.dice:
        return False
    return weapon.labels.isdisjoint(_SLOW) and is_on(table, NO_DODGING)
