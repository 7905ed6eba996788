"""Exhausting and recharging. Each owned copy of a gift has its own charge."""

from collections.abc import Collection, Iterable

from msgspec.structs import replace

from bot.game.names import Names
from bot.myriad.catalogue.powers import Power
from bot.myriad.sheet.sheet import Sheet
from bot.myriad.terms import Recharge

AT_INITIATIVE = (Recharge.ACTION, Recharge.FOCUS, Recharge.HIDE)


def set_exhausted(sheet: Sheet, places: Collection[int], *, to: bool) -> Sheet:
    gifts = (replace(g, exhausted=to) if at in places else g for at, g in enumerate(sheet.gifts))
    return replace(sheet, gifts=tuple(gifts)) if places else sheet


def pay(sheet: Sheet, at: int, power: Power) -> Sheet:
    return set_exhausted(sheet, [at], to=True) if power.exhausts else sheet


def of_kinds(sheet: Sheet, kinds: Collection[Recharge], *, exhausted: bool) -> list[int]:
    return [
        at
        for at, owned in enumerate(sheet.gifts)
        if owned.exhausted is exhausted and owned.gift.recharge in kinds
    ]


def recharged(sheet: Sheet, kinds: Collection[Recharge]) -> Sheet:
    return set_exhausted(sheet, of_kinds(sheet, kinds, exhausted=True), to=False)


def names_at(sheet: Sheet, places: Iterable[int]) -> list[str]:
    return [sheet.gifts[at].name for at in places]


def owned_names(sheet: Sheet) -> Names[tuple[int, ...]]:
    """Each gift's name, with or without its choice, and the places of its copies."""
    names: dict[str, tuple[int, ...]] = {}
    aliases: dict[str, tuple[int, ...]] = {}
    for at, owned in enumerate(sheet.gifts):
        names[owned.name] = (*names.get(owned.name, ()), at)
        for alias in (owned.full_name, *owned.gift.aliases):
            aliases[alias] = (*aliases.get(alias, ()), at)
    return Names(names.items(), aliases.items())
