"""Gear in the book's notation, as a sheet shows it."""

from collections.abc import Iterable
from itertools import groupby

from bot.myriad.catalogue.gear import AnyGear, Damage, Effect, Hands, Outfit, Weapon
from bot.myriad.terms import Status

HANDS = {
    Hands.NONE: "No hands",
    Hands.OFF: "Off hand",
    Hands.GOOD: "Good hand",
    Hands.TWO: "Two hands",
}


def dice_text(sizes: Iterable[int]) -> str:
    """Largest first: d12, 2d6."""
    runs = [(sides, len(list(run))) for sides, run in groupby(sorted(sizes, reverse=True))]
    return ", ".join(f"{count if count > 1 else ''}d{sides}" for sides, count in runs) or "no dice"


def effect_text(effect: Effect) -> str:
    parts = []
    if effect.blast:
        parts.append(f"Blast {effect.blast.label}")
    if effect.damage is not None:
        amount = f"flat {effect.damage}" if effect.flat else f"{effect.damage:+}"
        kinds = [kind.label for kind in Damage if kind in effect.kinds]
        parts.append(" ".join([*kinds, "Damage", amount, *(tag.label for tag in effect.tags)]))
    named = {Status.DOWN: "Knockdown", Status.GRAPPLED: "Grapple", Status.ENTANGLED: "Entangle"}
    parts += [named.get(status, status.label) for status in effect.inflicts]
    notes = [
        (effect.push, f"Push {effect.push}{' per success' if effect.push_per_success else ''}"),
        (effect.drag, f"Drag {'(Stride)' if effect.drag_stride else effect.drag}"),
        (effect.escapes, "Escape"),
        (effect.concealment, f"d{effect.concealment} concealment"),
        (effect.persistent, "Persistent"),
    ]
    parts += [note for present, note in notes if present]
    if effect.sweep:
        parts.append(f"Sweep {effect.sweep.label}")
    if splash := effect.splash:
        parts.append(f"Splash {splash.radius.label} {effect_text(splash.effect)}")
    return ", ".join(parts)


def gear_text(gear: AnyGear) -> str:
    parts = []
    if isinstance(gear, Weapon):
        parts += [HANDS[gear.hands], f"Strike {gear.strike.label}"]
        parts += [f"Threat {gear.threat.label}"] if gear.threat else []
        parts.append(" ".join(name.title() for name in gear.dice))
        parts.append(effect_text(gear.effect) or "Fires grenades")
        parts += [f"Capacity {gear.capacity.label}"] if gear.capacity else []
        parts += [f"Shots {gear.shots}"] if gear.shots else []
        parts += [f"Cover d{gear.cover}"] if gear.cover else []
    elif isinstance(gear, Outfit):
        parts += [f"Armor {dice_text(gear.armor)}"] if gear.armor else []
        parts += [f"Invulnerability {gear.invulnerability}"] if gear.invulnerability else []
    if gear.function:
        parts.append(f"{gear.function.kind.label} {dice_text(gear.function.dice)}")
    if gear.cool_down:
        parts.append(f"Cool-down {dice_text(gear.cool_down)}")
    parts += [f"{bonus.label} d8" for bonus in gear.bonuses]
    return ", ".join([*parts, *sorted(label.label for label in gear.labels)])
