"""How gear reads in a reply, on a sheet and in `lookup`."""

from collections.abc import Iterator
from math import prod

from bot.game.entry import Entry
from bot.game.markup import bold, counted, listed
from bot.tristat.catalogue.attacks import Attack, Disability
from bot.tristat.catalogue.gear import (
    FITTINGS,
    WEAPONS,
    Change,
    Customisation,
    Fitting,
    Gadget,
    Gear,
    Protection,
    Rating,
    Scale,
    Slot,
    StaticObject,
    Vehicle,
    Weapon,
    WeaponOption,
    damage_to_destroy,
)
from bot.tristat.catalogue.skills import SKILLS
from bot.tristat.gear.items import Item
from bot.tristat.gear.notation import fitted_text
from bot.tristat.gear.weapons import attacks_of
from bot.tristat.terms import Figure

_CHECKS = {
    Figure.CHECK: "{} checks",
    Figure.COMBAT_CHECK: "combat checks",
    Figure.RESISTANCE: "checks against {}",
}


def title(item: Item) -> str:
    """Its name, with how many there are and what is fitted."""
    notes = [item.entry.name if item.called else "", fitted_text(item), item.in_use]
    notes += [f"loaded with {FITTINGS[item.loaded].name}"] if item.loaded else []
    noted = "; ".join(filter(None, notes))
    return item.name + f" ×{item.count}" * (item.count > 1) + (f" ({noted})" if noted else "")


def figures(item: Item) -> str:
    """What it does, on one line."""
    gear = item.entry
    if isinstance(gear, Weapon):
        return "; ".join(_weapon(item, gear))
    if isinstance(gear, Protection):
        return ", ".join(_protection(item, gear))
    return ", ".join(_vehicle(item, gear)) if isinstance(gear, Vehicle) else ""


def _marked(item: Item, rating: Rating) -> str:
    return f"{item.rating(rating):,}{' (estimate)' * item.is_estimate(rating)}"


def _toughness(item: Item) -> str:
    return f"Armour {_marked(item, Rating.ARMOUR)}, Health {_marked(item, Rating.HEALTH)}"


def _skill(skill: str, specialisation: str) -> str:
    return f"{SKILLS[skill].name} ({specialisation})" if skill else "no Skill"


def _features(attack: Attack) -> Iterator[str]:
    for option, times in (*attack.abilities.items(), *attack.disabilities.items()):
        if option is Disability.LIMITED_SHOTS:
            yield counted(attack.shots, "shot")
        else:
            yield _option(option) + f" ×{times}" * (times > 1)
    if attack.to_hit:
        yield f"{attack.to_hit:+} to hit"


def _option(key: str) -> str:
    return key.replace("-", " ").title()


def _weapon(item: Item, weapon: Weapon) -> Iterator[str]:
    usual, *others = attacks_of(item)
    damage = "damage for the Host to set" if item.lacks else f"damage {usual.damage}"
    radius = [f"radius {_marked(item, Rating.RADIUS)} m"] if usual.radius else []
    yield ", ".join([damage, *radius, *_features(usual)])
    yield from (f"{each.name}: damage {each.damage}" for each in others)
    yield _skill(weapon.skill, weapon.specialisation)
    if needs := weapon.needs:
        yield (
            f"needs Body {needs.body}"
            if needs.body
            else f"needs Superstrength {needs.superstrength}"
        )
    if weapon.health:
        yield _toughness(item)


def _protection(item: Item, gear: Protection) -> Iterator[str]:
    if gear.armour:
        yield f"stops {_marked(item, Rating.ARMOUR)}{' on a Block' * (gear.slot is Slot.ARM)}"
    for effect in gear.effects:
        if effect.figure in _CHECKS:
            yield f"{effect.flat:+} on {_CHECKS[effect.figure].format(effect.on.title())}"
    if gear.hands:
        yield "takes a hand"


def _vehicle(item: Item, vehicle: Vehicle) -> Iterator[str]:
    parts = [each for each in item.fittings if isinstance(each, Customisation)]
    yield f"{_marked(item, Rating.SPEED)} kph"
    yield _toughness(item) + " (riders are exposed)" * vehicle.exposed
    if initiative := item.rating(Rating.INITIATIVE):
        yield f"Initiative {'+' * (initiative > 0)}{_marked(item, Rating.INITIATIVE)}"
    if vehicle.initiative < 0:
        yield f"{vehicle.initiative} to drive"
    yield f"Size {vehicle.size}"
    yield counted(vehicle.people + sum(each.people for each in parts), "seat")
    if vehicle.cargo:
        yield f"{vehicle.cargo * prod(each.capacity for each in parts):,} kg of cargo"
    yield _skill(vehicle.skill, vehicle.specialisation)


def _change(change: Change) -> str:
    amounts = {"damage": change.damage, "to hit": change.to_hit}
    amounts["to hit without Auto-Fire"] = change.single_shot
    parts = [f"{amount:+} {what}" for what, amount in amounts.items() if amount]
    parts += [*map(_option, change.gains), *(f"not {_option(each)}" for each in change.loses)]
    parts += [counted(change.shots, "shot")] if change.shots else []
    parts += ["a scope that ignores darkness"] if change.night_vision else []
    return f"{change.mode}: " * bool(change.mode) + ", ".join(parts)


def _fitting(part: Fitting) -> Iterator[str]:
    for rating in Rating:
        if amount := part.rating(rating):
            yield f"{rating} {amount:+}{' (estimate)' * (rating in part.estimates)}"
    if isinstance(part, WeaponOption):
        yield from filter(None, map(_change, part.changes))
    if isinstance(part, Customisation):
        yield from [f"seats {part.people:+}"] * bool(part.people)
        yield from [f"cargo ×{part.capacity}"] * (part.capacity > 1)
        yield from [f"needs Size {part.least_size}"] * bool(part.least_size)
    if part.repeats:
        yield "can be taken again"
    if part.fits:
        yield "fits " + listed([tag.replace("-", " ") for tag in part.fits], "or")


def kind_of(entry: Entry) -> str:
    match entry:
        case StaticObject():
            return entry.scale
        case WeaponOption():
            return "ammunition" if entry.ammunition else "firearm option"
        case Protection():
            return {Slot.BODY: "armour", Slot.ARM: "shield"}.get(entry.slot, "protective device")
        case Weapon() if entry.needs:
            return "improvised weapon"
    return type(entry).__name__.lower()


def described(entry: Gear | StaticObject) -> list[str]:
    """The lines of its entry in `lookup`."""
    heading = f"{bold(entry.name)}: {kind_of(entry)}"
    if isinstance(entry, StaticObject):
        return [f"{heading}, page {entry.page}", _object(entry)]
    price = counted(entry.gadgets, f"{entry.gadget} Gadget")
    said = "; ".join(_fitting(entry)) if isinstance(entry, Fitting) else figures(Item(id=entry.id))
    heading += f", {entry.gadget if entry.gadget is Gadget.MUNDANE else price}, page {entry.page}"
    return [heading, *filter(None, (said and f"{said[0].upper()}{said[1:]}.", entry.summary))]


def _object(thing: StaticObject) -> str:
    ends = "brings it down" if thing.scale is Scale.BUILDING else "destroys it"
    line = f"Armour {thing.armour}. One hit of {damage_to_destroy(thing.armour):,} {ends}."
    wielded = WEAPONS.get(thing.id)
    return f"{line} As a weapon: {figures(Item(id=wielded.id))}." if wielded else line
