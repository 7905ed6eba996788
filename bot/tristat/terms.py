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
    COMBAT_CHECK = auto()
    """Attack and defence checks, but not the Combat Values themselves."""
    STARTING = auto()
    """An Attribute needs a check to start, with this modifier."""
    REROLLS = auto()
    ACTIONS = auto()
    """Extra Attacks."""
    DEFENCES = auto()
    """Extra Defences."""
    HANDS = auto()
    """Beyond two."""
    DAMAGE = auto()
    """Added to Maximum Damage: Massive Damage. `on` confines it to an attack's name or Skill."""
    PHYSICAL_DAMAGE = auto()
    """Added to the Maximum Damage of attacks that are neither energy nor mental."""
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
    MIND_CONTROL = auto()
    """Its Level."""
    EXORCISM = auto()
    TELEPATHY = auto()
    INSUBSTANTIAL = auto()
    SWARM = auto()
    KPH = auto()
    NULLIFY = auto()
    NULLIFY_ALL = auto()
    NULLIFY_DRAIN = auto()
    BLOCK_POWER = auto()
    """Its Level. `on` is the name of the Attribute that it blocks, or else all are."""
    JUDGE_OPPONENT = auto()
    REFLECTION = auto()
    COMBINATION = auto()
    """How many others a Combination Attack can join."""
    ABSORPTION_OVERFLOWS = auto()
    CONVERSION = auto()
    """Character Points for each 20 damage of a hit."""
    CONVERSION_BEFORE_ARMOUR = auto()
    GRAPPLING = auto()
    """Added to grappling checks, in attack and defence."""
    OFFENSIVE_FIELD = auto()
    REGENERATING_FIELD = auto()
    GADGETS = auto()
    """Its Level."""
    TO_BE_HIT = auto()
    """Added to attack checks against the character."""
    SKILL_POINTS = auto()
    IMMUNITY = auto()
    """`on` is the form of attack."""
    INVISIBLE = auto()
    """To sight."""
    SPINES = auto()
    DAMAGE_TAKEN = auto()
    """Added to the damage of each hit on the character."""
    TO_BE_SHOT = auto()
    """Added to ranged attack checks against the character."""
    RESISTANCE = auto()
    """Added to checks against the Attack Ability that `on` names."""
    BANE = auto()
    """Damage a round from what `on` names."""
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
