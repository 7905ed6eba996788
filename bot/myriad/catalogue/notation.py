"""Gear in the book's notation, as a sheet shows it."""

from collections.abc import Iterable
from decimal import Decimal
from itertools import groupby

from bot.myriad.catalogue.gear import (
    AnyGear,
    Change,
    Damage,
    Effect,
    Goods,
    Hands,
    Outfit,
    Quirk,
    Weapon,
)
from bot.myriad.terms import Status

HANDS = {
    Hands.NONE: "No hands",
    Hands.OFF: "Off hand",
    Hands.GOOD: "Good hand",
    Hands.TWO: "Two hands",
}


QUIRKS = {
    Quirk.ARMOR_DICE: "rolls the outfit's Armor dice too",
    Quirk.ATTACHED: "works only when fitted",
    Quirk.BELT_FED: "reloads at each maintenance",
    Quirk.DAMPED: "bonus d8 when it Sweeps on",
    Quirk.DISGUISED: "a stunt to equip",
    Quirk.GUIDED: "fires only at a target that it is aimed at",
    Quirk.HEAVY: "sends its user Reeling",
    Quirk.IMPACT_FUSE: "only in a launcher, +1 Damage to the target aimed at",
    Quirk.NEEDS_CONTROL: "needs a Control action each round",
    Quirk.PEACE_BOUND: "does not work",
    Quirk.POLARIZED: "another Cool-down d6 after an aimed shot",
    Quirk.RADIO_DETONATED: "is planted, then set off with Speed and Shooting for Damage +",
    Quirk.SMART_SIGHTED: "Tactics dice when aimed",
    Quirk.SPRING_LOADED: "fires once to Medium, with Breakdown d8",
    Quirk.TELESCOPIC: "range dice are d8s when aimed",
    Quirk.UNDER_BARREL: "one such attachment to a weapon",
    Quirk.COUNTER_ONLY: "only counters",
    Quirk.DISARMS: "disarms",
    Quirk.FINDS_WEAK_POINT: "ignores Impervious",
    Quirk.PICKS_OFF_HAND: "goes for the off hand",
    Quirk.EQUALIZES: "only against a weapon, dropping your own",
    Quirk.GROUP: "attacks a Group",
    Quirk.LEAPS: "lands you at Close range",
    Quirk.REDIRECTS: "deals the attacker's own damage",
    Quirk.SAVES_AMMUNITION: "spends no ammunition",
    Quirk.SEES_ALL: "counters despite concealment or Reeling",
    Quirk.SHATTERS: "is destroyed by a hit",
    Quirk.STRIPS_OUTFIT: "strips Airtight and Fireproof from an outfit",
    Quirk.SWAPS_ON_OVERKILL: "swaps your place with one whom it Overkills",
    Quirk.UNANSWERABLE: "cannot be countered",
    Quirk.UNERRING: "no range dice",
}


def money_text(notes: Decimal) -> str:
    return f"♪{notes.normalize():f}"


def change_text(change: Change) -> str:
    """What a modification does."""
    function, splash = change.function, change.splash
    bands = {"Strike": change.strike, "Threat": change.threat, "aimed Strike": change.aimed_reach}
    parts = [
        f"Damage {change.damage:+}" if change.damage else "",
        *(each.label for each in (*change.kinds, *change.tags, *change.inflicts, *change.labels)),
        *(f"not {each.label}" for each in (*change.drop_kinds, *change.drop_labels)),
        *(f"{name} {'Close' if by < -2 else f'{by:+} band'}" for name, by in bands.items() if by),
        f"Splash {splash.radius.label} {effect_text(splash.effect)}" if splash else "",
        f"Sweep {change.sweep.label}" if change.sweep else "",
        "Sweep +1 band, or Sweep Near" if change.widens_sweep else "",
        "no Sweep" if change.drops_sweep else "",
        f"bonus {dice_text(change.bonus)}" if change.bonus else "",
        f"{function.kind.label} {dice_text(function.dice)}" if function else "",
        f"another Cool-down {dice_text(change.cool_down)}" if change.cool_down else "",
        f"Cover d{change.cover}" if change.cover else "",
        f"Shots {change.shots}" if change.shots else "",
        f"Capacity {change.capacity.label}" if change.capacity else "",
        *(QUIRKS[quirk] for quirk in sorted(change.quirks)),
    ]
    return ", ".join(filter(None, parts))


def special_text(gear: AnyGear) -> str:
    """What the book's notation has no word for."""
    if isinstance(gear, Goods):
        return change_text(gear.change) if gear.change else ""
    if isinstance(gear, Outfit):
        return ""
    parts = [f"bonus {dice_text(gear.bonus)}"] if gear.bonus else []
    if gear.aimed_reach:
        parts.append(f"Strike {gear.strike.shifted(gear.aimed_reach).label} when aimed")
    return ", ".join([*parts, *(QUIRKS[quirk] for quirk in sorted(gear.quirks))])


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
    parts += [f"{each.kind.label} {dice_text(each.dice)}" for each in gear.functions]
    if gear.cool_down:
        parts.append(f"Cool-down {dice_text(gear.cool_down)}")
    parts += [f"{bonus.label} d8" for bonus in gear.bonuses]
    return ", ".join([*parts, *sorted(label.label for label in gear.labels)])
