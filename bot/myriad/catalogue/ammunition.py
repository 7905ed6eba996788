"""Ordinary reloads and ammunition cases. Each fits one weapon, and is priced from it."""

from decimal import Decimal

from bot.myriad.catalogue.gear import Goods, Label, Tier, Weapon

_PAGE = 155
_PRICED_BY_FAMILY = {
    "semi-auto": (Decimal("0.1"), Tier.CHEAP, frozenset[Label]()),
    "military": (Decimal(1), Tier.AFFORDABLE, frozenset({Label.PROSCRIBED})),
}


def reload_for(weapon: Weapon) -> Goods:
    """A magazine for a weapon with a Capacity, and else one shot."""
    share = Decimal("0.05") if weapon.capacity else Decimal("0.01")
    usual = ((weapon.price or 0) * share, Tier.CHEAP, frozenset[Label]())
    families = (terms for name, terms in _PRICED_BY_FAMILY.items() if weapon.id.startswith(name))
    price, tier, labels = next(families, usual) if weapon.capacity else usual
    return Goods(
        id=f"{weapon.id}-reload",
        name=f"{weapon.name} {'Reload' if weapon.capacity else 'Shot'}",
        aliases=tuple(f"{word} for {weapon.name}" for word in ("Reload", "Reloads", "Ammo")),
        page=_PAGE,
        feeds=weapon.name,
        free_up_to=3 if weapon.capacity else 20,
        labels=labels,
        tier=tier,
        price=price,
    )


def case_for(weapon: Weapon) -> Goods:
    return Goods(
        id=f"{weapon.id}-case",
        name=f"{weapon.name} Ammunition Case",
        aliases=(f"Ammunition Case for {weapon.name}",),
        page=_PAGE,
        feeds=weapon.name,
        supply=60 if weapon.capacity else 400,
        labels=frozenset({Label.BURDEN}),
        tier=weapon.tier,
        price=weapon.price,
    )
