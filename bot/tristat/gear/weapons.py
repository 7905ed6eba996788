"""The attacks that a weapon gives, with its options and its ammunition."""

from collections.abc import Iterator
from functools import reduce
from typing import TypeVar

from msgspec.structs import replace

from bot.tristat.catalogue.attacks import Ability, Attack, Disability
from bot.tristat.catalogue.gear import WEAPONS, Change, Rating, Weapon, WeaponOption
from bot.tristat.gear.items import Item

Option = TypeVar("Option", Ability, Disability)

DAMAGE_PER_LEVEL = 20
LEVELS_PER_RANGE = 3
RATING_PER_LEVEL = 5


def attacks_of(item: Item, superstrength: int = 0, power: int = 0) -> Iterator[Attack]:
    """The usual way to attack with it, then any others. `power` is its Item of Power Level."""
    weapon = item.entry
    if not isinstance(weapon, Weapon):
        return
    options = [
        each
        for each in item.fittings
        if isinstance(each, WeaponOption) and (not each.ammunition or each.id == item.loaded)
    ]
    changes = [*weapon.modes, *(change for each in options for change in each.changes)]
    changes = [each for each in changes if each.only in ("", *weapon.tags)]
    usual = reduce(_changed, (each for each in changes if not each.mode), _plain(item, weapon))
    usual = replace(usual, toughness=usual.toughness + RATING_PER_LEVEL * power)
    yield usual
    yield from (_changed(usual, each) for each in changes if each.mode)
    for each in options:
        if each.adds:
            yield _plain(Item(id=each.adds, called=f"{item.name} {each.name}"), WEAPONS[each.adds])
    if weapon.needs:
        yield _thrown(usual, superstrength - weapon.needs.superstrength)


def _plain(item: Item, weapon: Weapon) -> Attack:
    damage = item.rating(Rating.DAMAGE)
    used_up = Disability.SELF_DESTRUCT in weapon.disabilities or not weapon.health
    return Attack(
        name=item.name,
        item=item.name,
        damage=damage,
        # The book gives weapons no Level, though their special effects need one.
        level=-(-damage // DAMAGE_PER_LEVEL),
        skill=weapon.skill,
        specialisation=weapon.specialisation,
        abilities=weapon.abilities,
        disabilities=weapon.disabilities,
        shots=weapon.shots * (item.count if used_up else 1),
        radius=item.rating(Rating.RADIUS),
        toughness=item.toughness,
        blunt="blunt" in weapon.tags,
        form=weapon.form,
    )


def _changed(attack: Attack, change: Change) -> Attack:
    single = 0 if attack.count(Ability.AUTO_FIRE) else change.single_shot
    return replace(
        attack,
        name=f"{attack.name} {change.mode}".strip(),
        damage=max(attack.damage + change.damage, min(attack.damage, 1)),
        to_hit=attack.to_hit + change.to_hit + single,
        abilities=_counted(Ability, attack.abilities, change),
        disabilities=_counted(Disability, attack.disabilities, change),
        shots=attack.shots if change.shots is None else change.shots,
        shots_used=change.shots_used,
        two_handed=attack.two_handed or change.two_handed,
        scope=attack.scope or change.scope,
        night_vision=attack.night_vision or change.night_vision,
        bullet=change.bullet or attack.bullet,
    )


def _counted(kind: type[Option], before: dict[Option, int], change: Change) -> dict[Option, int]:
    counts = ((each, before.get(each, 0) + change.gains.count(each)) for each in kind)
    return {each: count for each, count in counts if count and each not in change.loses}


def _thrown(attack: Attack, spare_strength: int) -> Attack:
    further = max(spare_strength, 0) // LEVELS_PER_RANGE
    reach = (Ability.LONG_RANGE,) * (further - 1) if further else (Disability.SHORT_RANGE,)
    thrown = _changed(attack, Change(mode="thrown", gains=reach, loses=(Disability.MELEE,)))
    return replace(thrown, skill="thrown-weapons", specialisation="")
