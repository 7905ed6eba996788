"""A character: its choices and its condition. Everything else is derived, and never stored."""

from collections.abc import Iterator
from decimal import Decimal
from functools import cached_property
from math import ceil
from typing import TypeVar

import msgspec

from bot.dice.die import Die, Pool
from bot.game.cast import Cast, Character
from bot.myriad.catalogue.books import CAREERS, CREATURES, GIFTS, LEGACIES, MOVES, WEAPONS
from bot.myriad.catalogue.gear import Bonus, Label, Outfit, Weapon
from bot.myriad.catalogue.menagerie import BY_THE_RULES, Printed
from bot.myriad.catalogue.origins import Career, Creature, Legacy
from bot.myriad.catalogue.powers import Figure, Flag, Growth, Power, Raise, Rule, Use
from bot.myriad.catalogue.turn_powers import Implant
from bot.myriad.sheet.items import IN_HAND, Item, Where
from bot.myriad.sheet.parts import (
    Arm,
    Bond,
    Ledger,
    Order,
    Orders,
    OwnedGift,
    Repertoire,
    Story,
)
from bot.myriad.sheet.ride import Ride
from bot.myriad.sheet.weight import burdens_of, kilos
from bot.myriad.terms import BASIC_TRAITS, GONE, HELPLESS, SKILLS, Status

P = TypeVar("P", bound=Power)

_SLOWED_BY_BURDENS = ("speed", "athletics", "endurance", "evasion")
SEALS = (Label.AIRTIGHT, Label.FIREPROOF)
WEIGHTLESS = 0.1
"""Less gravity than this is free fall."""
_HALF_WHOLE = 50


class Sheet(Character, frozen=True, kw_only=True, omit_defaults=True, dict=True):
    legacy: str
    career: str = ""
    """A creature has none."""
    upbringing: str = ""
    rank: str = ""
    """The class of a minor character."""
    extra: bool = False
    """Spawned and never edited: once it has `fought`, it is cleared away before the next fight."""
    fought: bool = False
    traits: dict[str, int]
    """Die sizes, before any gift raises them."""
    marks: dict[str, int] = {}
    gifts: tuple[OwnedGift, ...] = ()
    items: tuple[Item, ...] = ()
    size: int = 0
    inanimate: bool = False
    swimming: bool = False
    bad_footing: bool = False
    gravity: float = 1.0
    """That of the scene, in G."""
    statuses: frozenset[Status] = frozenset()
    healing: int = 0
    """Progress in recovering from being Injured or Sick."""
    detox: int = 0
    rabies: int = 0
    """1 if its sickness is rabid, and 2 once that has taken hold for good."""
    trials: int = 0
    """Body rolls survived while Dying."""
    shutdown: Status | None = None
    """For an Unconscious machine: Dying or Dead, if that is what it would have been."""
    doctored: bool = False
    """Since the last rest."""
    drugged: bool = False
    """Bad medicine has yet to wear off."""
    advice: str = ""
    """The gift of an adviser, which adds a d8 to Tactics until the round ends."""
    assists: tuple[Die, ...] = ()
    orders: Orders = Orders()
    money: Decimal = Decimal()
    sold: tuple[str, ...] = ()
    """Gear from a Load-Out that was sold, and has not been replaced."""
    looted: bool = False
    exposed: bool = False
    """To a contagion, and yet to roll against it."""
    skills: dict[str, tuple[int, ...]] = {}
    """A creature's dice that come from no Marks or Trait."""
    bond: Bond | None = None
    ride: Ride | None = None
    company: frozenset[str] = frozenset()
    """For each gift whose companion is at hand: its id, and "close" or "ridden" after it."""
    own_legacy: Legacy | None = None
    """What its legacy is, if that is home-made."""
    own_careers: tuple[Career, ...] = ()
    """Whichever of its present and first careers are home-made."""
    story: Story = msgspec.field(default_factory=Story)
    ledger: Ledger = msgspec.field(default_factory=Ledger)

    @property
    def kind(self) -> Legacy:
        return self.own_legacy or CREATURES.get(self.legacy) or LEGACIES[self.legacy]

    @cached_property
    def careers(self) -> dict[str, Career]:
        """The books' careers, and the home-made ones that it has."""
        own = [*self.own_careers, *(owned.career for owned in self.gifts if owned.career)]
        return CAREERS | {career.id: career for career in own} if own else CAREERS

    def has(self, statuses: frozenset[Status]) -> bool:
        return not self.statuses.isdisjoint(statuses)

    @property
    def helpless(self) -> bool:
        return self.inanimate or self.has(HELPLESS)

    @property
    def gone(self) -> bool:
        return self.has(GONE)

    def suits(self, power: Power) -> bool:
        """Whether all holds that a power asks of the sheet, its own gift's charge aside."""
        when = power.when
        if when is None:
            return True
        return not (
            (when.statuses and not self.has(when.statuses))
            or self.has(when.unless)
            or (when.sworn and not self.story.oath)
            or (when.company and when.company.isdisjoint(self.company))
            or (when.gift_holds and not any(g.stake for g in self.gifts if g.id == when.gift_holds))
            or (when.outfit and not any(map(self.wears, when.outfit)))
            or (when.empty_hands and any(item.where in IN_HAND for item in self.items))
            or (when.gift_charged and not self._has_gift(when.gift_charged, exhausted=False))
            or (when.gift_exhausted and not self._has_gift(when.gift_exhausted, exhausted=True))
        )

    def _has_gift(self, key: str, *, exhausted: bool) -> bool:
        return any(owned.id == key and owned.exhausted is exhausted for owned in self.gifts)

    @cached_property
    def _powers(self) -> dict[type[Power], list[tuple[int, Power]]]:
        index: dict[type[Power], list[tuple[int, Power]]] = {}
        for number, owned in enumerate(self.gifts):
            for power in owned.gift.powers:
                asleep = owned.exhausted and (power.exhausts or (power.when and power.when.charged))
                declined = owned.order is Order.NEVER and not power.binding
                if not (asleep or declined) and self.suits(power):
                    index.setdefault(type(power), []).append((number, power))
        return index

    @cached_property
    def gift_ids(self) -> frozenset[str]:
        return frozenset(owned.id for owned in self.gifts)

    @cached_property
    def standing_gifts(self) -> list[str]:
        return [owned.id for owned in self.gifts if owned.order is Order.ALWAYS]

    def powers(self, hook: type[P]) -> list[tuple[int, P]]:
        """The powers of one kind that the sheet allows now, each with its gift's place."""
        return self._powers.get(hook, [])  # type: ignore[return-value]  # Indexed by their type.

    def follows(self, rule: Rule) -> bool:
        return rule in self._rules

    @cached_property
    def _rules(self) -> frozenset[Rule]:
        return frozenset(flag.rule for _, flag in self.powers(Flag) if flag.use is Use.ALWAYS)

    def figure(self, figure: Figure) -> int:
        return sum(power.by for _, power in self.powers(Raise) if power.figure is figure)

    def growth(self, trait: str) -> int:
        return 2 * sum(self.gifts[at].choice == trait for at, _ in self.powers(Growth))

    def trait(self, name: str) -> int:
        """The sides of a Trait's die, or 0 for a Trait that the character lacks."""
        return min(12, self.traits[name] + self.growth(name)) if name in self.traits else 0

    def callings(self) -> Iterator[tuple[str, str, tuple[str, ...]]]:
        """Each Legacy and Career Trait: its key, its name and the skills that it covers."""
        for trait in self.kind.traits:
            yield trait.name.lower(), trait.name, trait.skills
        if self.career:
            yield "career", "Career", self.careers[self.career].skills
        for key in self.traits:
            if key in self.careers:
                yield key, self.careers[key].name, self.careers[key].skills

    @cached_property
    def dice(self) -> dict[str, Pool]:
        """The dice of each Trait and skill, as a Burden or lying Down leaves them."""
        dice: dict[str, list[Die]] = {
            name: [] for name in (*BASIC_TRAITS, "legacy", "career", *SKILLS)
        }
        for name in BASIC_TRAITS:
            if sides := self.trait(name):
                dice[name] = [Die(sides, name.title(), name)]
        for skill, marks in self.marks.items():
            dice[skill] = [Die(sides, skill.title(), skill) for sides in mark_dice(marks)]
        for skill, sizes in self.skills.items():
            dice[skill] += [Die(sides, skill.title(), skill) for sides in sizes]
        for key, label, skills in self.callings():
            sides = self.trait(key)
            dice[key] = [Die(sides, label, key)]
            if key not in ("legacy", "career") and key not in self.careers:
                dice["legacy"] += dice[key]
            for skill in skills:
                dice[skill].append(Die(sides, f"{skill.title()} ({label})", skill))
        if self.advice:
            dice["tactics"].append(Die(8, GIFTS[self.advice].name, "tactics"))
        down = ("evasion",) if Status.DOWN in self.statuses else ()
        for name in _SLOWED_BY_BURDENS if self.burdens else down:
            dice[name] = [die.sized(min(die.sides, 8)) for die in dice[name]]
        return {name: tuple(pool) for name, pool in dice.items()}

    @cached_property
    def worn(self) -> Item | None:
        return next((item for item in self.items if item.where is Where.WORN), None)

    @property
    def outfit(self) -> Outfit | None:
        """One that is less than half whole is of no use."""
        gear = self.worn.gear if self.worn and self.worn.quality >= _HALF_WHOLE else None
        return gear if isinstance(gear, Outfit) else None

    def wears(self, label: Label) -> bool:
        stripped = self.worn is not None and self.worn.stripped and label in SEALS
        return self.outfit is not None and label in self.outfit.labels and not stripped

    def item(self, name: str) -> Item | None:
        return next((item for item in self.items if item.name == name), None)

    @cached_property
    def implants(self) -> dict[str, OwnedGift]:
        """By a weapon's name, the gift whose choice has built it into the body."""
        return {
            item.name: self.gifts[at]
            for at, _ in self.powers(Implant)
            for item in self.items
            for name in (item.name, *(item.base.aliases if item.copy == 1 else ()))
            if name.casefold() == self.gifts[at].choice.casefold()
        }

    def bearer(self, item: Item) -> Item:
        """What an attachment is fitted to. Anything else bears itself."""
        return (self.item(item.mount) if item.mount else None) or item

    @cached_property
    def arms(self) -> list[Arm]:
        owned = [Arm(gear, item) for item in self.items if isinstance(gear := item.gear, Weapon)]
        homemade = {w.id: Arm(w) for g in self.gifts if g.own for w in g.own.own_attacks}
        arms = [*owned, *(Arm(w) for w in _NATURAL if w.gift in self.gift_ids), *homemade.values()]
        if not isinstance(kind := self.kind, Creature) or kind.brawls:
            return [*arms, *_MOVES]
        arms += [arm for arm in _MOVES if arm.weapon.effect.escapes or arm.weapon.id in kind.moves]
        return [Arm(self.printed(arm).on(arm.weapon), arm.item) for arm in arms]

    def printed(self, arm: Arm) -> Printed:
        attacks = self.kind.attacks if isinstance(self.kind, Creature) else {}
        return attacks.get(arm.weapon.id, BY_THE_RULES)

    def exhausts(self, arm: Arm) -> bool:
        """Whether it is a gift's attack that spends the gift."""
        gift = "" if arm.weapon.proxy else arm.weapon.gift
        return any(g.id == gift and g.gift.recharge is not None for g in self.gifts)

    def arm(self, name: str) -> Arm | None:
        return next((arm for arm in (*self.arms, *_STUNTS) if arm.name == name), None)

    @cached_property
    def bonuses(self) -> list[tuple[Bonus, str]]:
        """The d8 bonuses of the outfit that is worn and the kits that are carried, by source."""
        return [
            (bonus, item.gear.name)
            for item in self.items
            if item.where is not Where.STORED
            and ((item.where is Where.WORN and self.outfit) or not isinstance(item.gear, Outfit))
            for bonus in item.gear.bonuses
        ]

    @cached_property
    def repertoire(self) -> Repertoire:
        return Repertoire(
            tuple(arm.name for arm in self.arms),
            tuple(dict.fromkeys((owned.id, owned.name) for owned in self.gifts)),
            tuple(dict.fromkeys(bonus for bonus, _ in self.bonuses)),
        )

    @property
    def capacity(self) -> int:
        """In kilos. A hundred times for every two points of size, and thirty for an odd one."""
        pairs, odd = divmod(self.size, 2)
        return 2 * (self.trait("body") or 4) * int(100**pairs) * (30 if odd else 1)

    @cached_property
    def load(self) -> int:
        """The Burdens of what is carried, less those that gifts cancel."""
        carried = [
            item
            for item in self.items
            if self.bearer(item).where is not Where.STORED or item.name in self.implants
        ]
        heavy = sum(map(burdens_of, carried))
        excess = max(0, ceil(sum(map(kilos, carried)) / self.capacity) - 1)
        return max(0, heavy + excess + gravity_burdens(self.gravity) - self.figure(Figure.BURDENS))

    @property
    def weightless(self) -> bool:
        return self.gravity < WEIGHTLESS

    @property
    def floats(self) -> bool:
        return self.weightless and not self.follows(Rule.STICKS_TO_SURFACES)

    @property
    def burdens(self) -> int:
        told = 2 if Status.OVERBURDENED in self.statuses else Status.BURDENED in self.statuses
        return max(self.load, told)

    @property
    def shown_statuses(self) -> frozenset[Status]:
        if not self.load:
            return self.statuses
        return self.statuses | {Status.OVERBURDENED if self.load > 1 else Status.BURDENED}


_NATURAL = [weapon for weapon in WEAPONS.values() if weapon.gift]
_STUNTS = [Arm(weapon) for weapon in WEAPONS.values() if weapon.stunt]
_MOVES = [Arm(weapon) for weapon in MOVES]

CAST = Cast("myriad", Sheet, "char new Vex human soldier")


def mark_dice(marks: int) -> list[int]:
    """A d12 for every five Marks, and a smaller die for the rest."""
    full, rest = divmod(marks, 5)
    return [12] * full + ([2 + 2 * rest] if rest else [])


def gravity_burdens(gravity: float) -> int:
    """One for each full half G over the first G."""
    return max(0, int(2 * gravity) - 2)
