"""What a gift's types cannot say: that the names in its powers mean something."""

from collections.abc import Collection, Iterator, Mapping

from bot.myriad.catalogue.origins import Choosing, Gift
from bot.myriad.catalogue.powers import Dice, Power, When
from bot.myriad.terms import SKILLS, TRAITS


class CatalogueError(ValueError):
    """The data files name something that does not exist."""


def check(gifts: Mapping[str, Gift], gear: Collection[str]) -> None:
    if mistakes := [fault for gift in gifts.values() for fault in faults(gift, gifts, gear)]:
        raise CatalogueError("\n".join(mistakes))


def faults(gift: Gift, gifts: Collection[str], gear: Collection[str]) -> list[str]:
    """Each mistake in a gift, given the ids of all the gifts, and of all gear and attacks."""
    found = [
        *_unknown("needs", [key for group in gift.needs for key in group], gifts, "a gift"),
        *_unknown("gear", gift.gear, gear, "an item"),
        *_unknown("fitted", gift.fitted, gift.gear, "among its gear"),
        *_unknown("fitted", [key for on in gift.fitted.values() for key in on], gear, "an item"),
        *_unknown("traits", [*gift.traits, *gift.needs_traits], TRAITS, "a Trait"),
        *(fault for power in gift.powers for fault in _of_a_power(gift, power, gifts, gear)),
    ]
    return [f"{gift.name}: {fault}" for fault in dict.fromkeys(found)]


def _unknown(key: str, names: Collection[str], known: Collection[str], what: str) -> list[str]:
    return [f'"{name}" in {key} is not {what}.' for name in sorted(names) if name not in known]


def _of_a_power(
    gift: Gift, power: Power, gifts: Collection[str], gear: Collection[str]
) -> Iterator[str]:
    when = power.when or When()
    rolled = {"skills": when.skills}
    if isinstance(power, Dice):
        rolled |= {"add": frozenset(power.add), "offered_on": power.offered_on}
    for key, names in rolled.items():
        yield from _unknown(key, names, (*TRAITS, *SKILLS), "a Trait or a skill")
    yield from _unknown("with_gifts", when.with_gifts, gifts, "a gift")
    for key, name in (("gift_charged", when.gift_charged), ("gift_exhausted", when.gift_exhausted)):
        yield from _unknown(key, [name] if name else [], gifts, "a gift")
    for start in sorted(when.weapon_ids):
        if not any(key.startswith(start) for key in gear):
            yield f'"{start}" in weapon_ids begins the id of no weapon or ammunition.'
    if power.exhausts and gift.recharge is None:
        yield "a power exhausts it, so it needs a recharge."
    if when.chosen_skill and gift.choice is not Choosing.SKILL:
        yield 'chosen_skill needs choice = "skill".'
