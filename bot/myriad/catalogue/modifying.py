"""What a modification or special ammunition fits, and what it makes of a weapon."""

from decimal import Decimal
from functools import lru_cache
from typing import TypeVar

from msgspec.structs import replace

from bot.myriad.catalogue.gear import (
    AnyGear,
    Change,
    Effect,
    Fits,
    Goods,
    Label,
    Load,
    Outfit,
    Weapon,
)
from bot.myriad.terms import Range

T = TypeVar("T")


def _load(weapon: Weapon) -> Load | None:
    if weapon.capacity:
        return Load(weapon.capacity.value)
    return Load.ONE_SHOT if weapon.shots == 1 else Load.SHOTS if weapon.shots else None


def misfit(fits: Fits, gear: AnyGear) -> str:
    """What the gear would have to be, or nothing if it fits."""
    weapon = gear if isinstance(gear, Weapon) else None
    kind = "weapon" if weapon else "outfit" if isinstance(gear, Outfit) else ""
    loads = {Load.HIGH: "Capacity High", Load.LOW: "Capacity Low"}
    needs = [
        (kind in fits.kinds, "an outfit" if fits.kinds == ("outfit",) else "a weapon"),
        (fits.labels <= gear.labels, " ".join(label.label for label in fits.labels)),
        (not fits.cool_down or gear.cool_down, "something with Cool-down"),
        (gear.id.startswith(fits.family), f"a {fits.family.title()} weapon"),
        (
            not fits.skill or (weapon and fits.skill in weapon.dice),
            f"a {fits.skill.title()} weapon",
        ),
        (not fits.sweep or (weapon and weapon.effect.sweep), "a weapon that Sweeps"),
        (
            not fits.hands or (weapon and weapon.hands in fits.hands),
            "a two-handed weapon" if "two" in fits.hands else "a one-handed weapon",
        ),
        (
            not fits.loads or (weapon and _load(weapon) in fits.loads),
            "a weapon with " + " or ".join(loads.get(load, load) for load in fits.loads),
        ),
    ]
    return next((need for met, need in needs if not met), "")


@lru_cache(maxsize=1024)
def modified(gear: AnyGear, parts: tuple[Goods, ...]) -> AnyGear:
    """Each part acts on the gear as the earlier ones have left it."""
    for part in parts:
        assert part.change
        change, fitted = part.change, Label.MODIFICATION in part.labels
        passed = part.labels - {Label.MODIFICATION, Label.WALDO} if fitted else frozenset()
        gear = replace(
            gear,
            labels=(gear.labels | passed | change.labels) - change.drop_labels,
            cool_down=gear.cool_down + change.cool_down,
            price=(gear.price or Decimal()) + (part.price or 0) if fitted else gear.price,
            added=(*gear.added, change.function) if change.function else gear.added,
        )
        if isinstance(gear, Weapon):
            gear = changed_weapon(gear, change)
    return gear


def changed_weapon(weapon: Weapon, change: Change) -> Weapon:
    rechambered = change.shots or change.capacity
    if change.sweeps_its_range:
        change = replace(change, sweep=weapon.strike)
    return replace(
        weapon,
        strike=weapon.strike.shifted(change.strike),
        threat=weapon.threat and weapon.threat.shifted(change.threat),
        aimed_reach=weapon.aimed_reach + change.aimed_reach,
        bonus=weapon.bonus + change.bonus,
        cover=max(weapon.cover, change.cover),
        shots=change.shots if rechambered else weapon.shots,
        capacity=change.capacity if rechambered else weapon.capacity,
        quirks=weapon.quirks | change.quirks,
        effect=changed_effect(weapon.effect, change),
    )


def _joined(had: tuple[T, ...], added: tuple[T, ...], dropped: tuple[T, ...] = ()) -> tuple[T, ...]:
    return tuple(each for each in dict.fromkeys(had + added) if each not in dropped)


def changed_effect(effect: Effect, change: Change) -> Effect:
    sweep = max(filter(None, [effect.sweep, change.sweep]), default=None)
    if change.widens_sweep:
        sweep = sweep.shifted(1) if sweep else Range.NEAR
    splash = None if change.drops_splash else effect.splash or change.splash
    if splash and change.widens_splash:
        splash = replace(splash, radius=splash.radius.shifted(1))
    return replace(
        effect,
        damage=None if effect.damage is None else effect.damage + change.damage,
        flat=effect.flat if change.flat is None else change.flat,
        kinds=_joined(effect.kinds, change.kinds, change.drop_kinds),
        tags=_joined(effect.tags, change.tags),
        inflicts=_joined(effect.inflicts, change.inflicts),
        push=effect.push + change.push,
        sweep=None if change.drops_sweep else sweep,
        splash=splash,
        blast=None if change.drops_splash else change.blast or effect.blast,
    )
