"""An attack, whether it comes from a weapon, a Special Attack or a Natural Weapon."""

from enum import StrEnum

import msgspec

from bot.tristat.terms import Stat


class Ability(StrEnum):
    ACCURATE = "accurate"
    AFFECTS_INCORPOREAL = "affects-incorporeal"
    AREA_EFFECT = "area-effect"
    AURA = "aura"
    AUTO_FIRE = "auto-fire"
    BURNING = "burning"
    CONCEALABLE = "concealable"
    CONTAGIOUS = "contagious"
    DRAIN_BODY = "drain-body"
    DRAIN_ENERGY = "drain-energy"
    DRAIN_MIND = "drain-mind"
    DRAIN_SOUL = "drain-soul"
    ENDURING = "enduring"
    FLARE = "flare"
    FLEXIBLE = "flexible"
    HOMING = "homing"
    INCAPACITATING = "incapacitating"
    INCURABLE = "incurable"
    INDIRECT = "indirect"
    IRRITANT = "irritant"
    KNOCKBACK = "knockback"
    LINKED = "linked"
    """Taken twice, the damage bonuses apply to both attacks."""
    LONG_RANGE = "long-range"
    MIND_OR_SOUL = "mind-or-soul"
    MUSCLE_POWERED = "muscle-powered"
    NO_HEALING = "no-healing"
    PENETRATING_ARMOUR = "penetrating-armour"
    PENETRATING_FORCE_FIELD = "penetrating-force-field"
    QUAKE = "quake"
    SPREADING = "spreading"
    STUN = "stun"
    TANGLE = "tangle"
    TARGETED = "targeted"
    """Taken once it does nothing to other targets, and twice it harms them as usual."""
    TRAP = "trap"
    UNDETECTABLE = "undetectable"
    UNIQUE = "unique-ability"
    VAMPIRIC = "vampiric"
    """Once it restores, twice it can double Health, and three times it can raise Stats too."""


class Disability(StrEnum):
    BACKBLAST = "backblast"
    DROP_SHIELDS = "drop-shields"
    HAND_HELD = "hand-held"
    INACCURATE = "inaccurate"
    INTERNAL = "internal"
    LIMITED_SHOTS = "limited-shots"
    LOW_PENETRATION = "low-penetration"
    MELEE = "melee"
    NO_DAMAGE = "no-damage"
    ONLY_IN = "only-in"
    SELF_DESTRUCT = "self-destruct"
    SHORT_RANGE = "short-range"
    SLOW = "slow"
    STATIC = "static"
    STOPPABLE = "stoppable"
    TOXIC = "toxic"
    UNIQUE = "unique-disability"
    UNRELIABLE = "unreliable"
    USES_ENERGY = "uses-energy"


class Variant(StrEnum):
    """Another form of an Ability, a Disability or the attack itself."""

    ENERGY_BASED = "energy-based"
    HOURLY_BURN = "hourly-burn"
    SLOW_BURN = "slow-burn"
    DESCRIPTION_ONLY = "description-only"
    QUICK_RELOAD = "quick-reload"
    INSTANT_RELOAD = "instant-reload"


class Bullet(StrEnum):
    PIERCING = "piercing"
    """What gets through Armour is halved, rounding up."""
    HOLLOW = "hollow"
    """Armour counts double, and a living target that is hurt takes 5 more."""
    INCENDIARY = "incendiary"
    """It burns for a quarter of its damage, not a tenth."""


class Attack(msgspec.Struct, frozen=True, kw_only=True, omit_defaults=True):
    name: str
    damage: int = 0
    """Maximum Damage, before Massive Damage, Superstrength and size."""
    level: int = 0
    """What its special effects scale with. A weapon's comes from its damage."""
    skill: str = ""
    """The id of its combat Skill."""
    specialisation: str = ""
    abilities: dict[Ability, int] = {}
    """How many times each is taken."""
    disabilities: dict[Disability, int] = {}
    variants: tuple[Variant, ...] = ()
    shots: int = 0
    """How many Limited Shots it has. 0 is no limit."""
    focus: Stat | None = None
    """The Stat that attacks and defends in a Mind or Soul Attack."""
    resisted_by: Stat = Stat.BODY
    """The Stat that is checked against Incapacitating."""
    blunt: bool = False
    """It can knock out and knock back, and does not break the skin."""
    to_hit: int = 0
    """A modifier to the attack check, besides Accurate and Inaccurate."""
    to_defend: int = 0
    """A modifier to the target's defence check, besides Flexible and Spreading."""
    item: str = ""
    """The name of the weapon that it comes from. All of a weapon's attacks share its shots."""
    shots_used: int = 1
    radius: int = 0
    """In metres, where the book prints one for its Area Effect."""
    toughness: int = 0
    """The weapon's own Armour Rating."""
    form: str = ""
    """What a weapon always harms with, such as gas, where some gear guards against that."""
    two_handed: bool = False
    scope: bool = False
    night_vision: bool = False
    bullet: Bullet | None = None

    @property
    def source(self) -> str:
        """What is dropped, jammed or emptied when this attack is."""
        return self.item or self.name

    def count(self, option: Ability | Disability) -> int:
        """How many times an Ability or a Disability is taken."""
        if isinstance(option, Ability):
            return self.abilities.get(option, 0)
        return self.disabilities.get(option, 0)
