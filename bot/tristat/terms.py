"""The game's fixed vocabulary."""

from enum import StrEnum, auto

from bot.game.names import Names


class Stat(StrEnum):
    BODY = auto()
    MIND = auto()
    SOUL = auto()

    @property
    def label(self) -> str:
        return self.capitalize()


class Figure(StrEnum):
    """A number that Attributes, Defects, Techniques and gear add to."""

    BODY = auto()
    MIND = auto()
    SOUL = auto()
    ACV = auto()
    DCV = auto()
    HEALTH = auto()
    ENERGY = auto()
    INITIATIVE = auto()
    CHECK = auto()
    """Stat and Skill checks. Its effect's `on` is a Stat, a Skill's id or an aspect."""
    REROLLS = auto()
    ACTIONS = auto()
    """Extra Attacks."""
    DEFENCES = auto()
    """Extra Defences."""
    HANDS = auto()
    """Beyond two."""
    DAMAGE = auto()
    """Added to Maximum Damage: Massive Damage. `on` confines it to an attack's name or Skill."""
    MUSCLE_DAMAGE = auto()
    """Added to the Maximum Damage of muscle-powered attacks."""
    SUPERSTRENGTH = auto()
    """Its Level."""
    ARMOUR = auto()
    """Damage stopped. `on` confines it to one form of attack, such as `fire`."""
    ARMOUR_GAP = auto()
    """The part of that which a Called Shot to a gap gets past."""
    SHIELD = auto()
    """Damage stopped by a Block."""
    FORCE_FIELD = auto()
    """Damage stopped at full strength."""
    FIELD_LEVELS = auto()
    FULL_IMPACT = auto()
    MIND_SHIELD = auto()
    """Its Level."""
    ABSORPTION = auto()
    """Damage turned into Health."""
    REGENERATION = auto()
    """Health regained each round."""
    HEALING = auto()
    """Health given to a patient in a day."""
    IMMOVABLE = auto()
    """Metres of knockback stopped."""
    WEAK_POINT = auto()
    """Its Bonus Points."""
    ACHILLES_HEEL = auto()
    CAT_LIKE = auto()
    ACCURACY = auto()
    """This and those below count a Combat Technique."""
    ACV_KNOCKBACK = auto()
    BLIND_FIGHTING = auto()
    BLIND_SHOOTING = auto()
    BLOCK_RANGED = auto()
    DEFLECTION = auto()
    LEAP_ATTACK = auto()
    STEADY_HAND = auto()
    TWO_WEAPONS = auto()


STAT_NAMES = Names((stat.label, stat) for stat in Stat)
