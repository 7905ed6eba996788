"""The parts of a creature's entry: its Loot, and its attacks as its stat block prints them."""

from msgspec.structs import replace

from bot.game.entry import Model
from bot.myriad.catalogue.gear import Quirk, Sides, Weapon
from bot.myriad.terms import Status


class Loot(Model, frozen=True):
    item: str = ""
    """Its id in the catalogue."""
    name: str = ""
    """For a trophy, which is in no catalogue."""
    count: int = 1
    die: Sides | None = None
    """Rolled for the count."""


class Printed(Model, frozen=True):
    """How a stat block's attack differs from the one that the rules would give it."""

    dice: tuple[str, ...] = ()
    damage: int = 0
    inflicts: tuple[Status, ...] = ()
    push: int = 0
    quirks: frozenset[Quirk] = frozenset()
    counters: bool = True
    strike: int = 0
    """Bands of range, counted with those of Size and Giant. So are `threat`'s."""
    threat: int = 0

    def on(self, weapon: Weapon) -> Weapon:
        effect = weapon.effect
        effect = replace(
            effect,
            damage=None if effect.damage is None else effect.damage + self.damage,
            inflicts=(*effect.inflicts, *self.inflicts),
            push=self.push or effect.push,
        )
        threat = weapon.threat if self.counters else None
        dice, quirks = self.dice or weapon.dice, weapon.quirks | self.quirks
        return replace(weapon, dice=dice, effect=effect, threat=threat, quirks=quirks)


BY_THE_RULES = Printed()
