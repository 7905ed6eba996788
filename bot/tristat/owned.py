"""An Attribute or a Defect as one character has it."""

from collections.abc import Iterator

import msgspec
from msgspec.structs import replace

from bot.tristat.catalogue.attacks import Ability, Attack, Disability, Variant
from bot.tristat.catalogue.attributes import ATTRIBUTES, Attribute
from bot.tristat.catalogue.charts import Pmv, Scale
from bot.tristat.catalogue.defects import DEFECTS, Defect
from bot.tristat.catalogue.effects import Basis, Bonus, Effect
from bot.tristat.catalogue.options import SUBJECT, Nest, Option
from bot.tristat.terms import Stat
from grammar.words import name_key

DAMAGE_A_LEVEL = 20
_SHOTS = (0, 6, 3, 1)


class Owned(msgspec.Struct, frozen=True, omit_defaults=True):
    id: str
    level: int = 1
    """For a Defect, its steps: Inept Attack at 6 Bonus Points is Level 2."""
    label: str = ""
    """The player's name for it, or what it is about."""
    options: dict[str, int] = {}
    """How many times each is taken."""
    pmvs: dict[Pmv, int] = {}
    cost: int | None = None
    """The price of a Level that the Host agreed to."""
    linked: str = ""
    """The key of the Attribute that a Defect limits."""
    one_identity: bool = False
    using: int | None = None
    """The Level in use, once it has been activated or deactivated."""
    skill: str = ""
    """A Special Attack's Skill, where it is not the usual one."""
    specialisation: str = ""
    focus: Stat | None = None
    resisted_by: Stat = Stat.BODY

    @property
    def entry(self) -> Attribute | Defect:
        return ATTRIBUTES.get(self.id) or DEFECTS[self.id]

    @property
    def chosen(self) -> list[tuple[Option, int]]:
        offered = self.entry.offered
        return [(offered[key], times) for key, times in self.options.items()]

    @property
    def in_force(self) -> list[tuple[Option, int]]:
        """Those chosen, and the usual one where nothing has taken its place."""
        chosen, usual = self.chosen, self.entry.offered.get(self.entry.usual)
        if usual and all(option.group != usual.group for option, _ in chosen):
            return [*chosen, (usual, 1)]
        return chosen

    @property
    def kind(self) -> str:
        """What tells it from another of the same name and label, such as Shield Only."""
        return next((option.id for option, _ in self.chosen if option.instead), "")

    @property
    def key(self) -> str:
        """What no two on a sheet share."""
        parts = (name_key(self.label), self.kind, self.linked) if self.entry.repeats else ()
        return ":".join((self.id, *parts)).rstrip(":")

    @property
    def name(self) -> str:
        """What it is called in play."""
        return self.label if self.named else self.entry.name

    @property
    def named(self) -> bool:
        """Whether its label is a name, as that of an attack, a form or a Servant is."""
        entry = self.entry
        return bool(self.label and isinstance(entry, Attribute) and (entry.attacks or entry.nest))

    @property
    def slots(self) -> int:
        return sum(self._slots(option, times) for option, times in self.chosen)

    def _slots(self, option: Option, times: int) -> int:
        if option.lessens:
            return min(option.slots, max(self.options.get(option.lessens, 0) - 1, 0))
        return option.slots_for(times)

    @property
    def power(self) -> int:
        """The Levels that are left once Abilities and Disabilities are counted."""
        return self.level - self.slots

    @property
    def level_in_use(self) -> int:
        if self.using is not None:
            return min(self.using, self.level)
        entry = self.entry
        return 0 if isinstance(entry, Attribute) and entry.dormant else self.level

    @property
    def nest(self) -> Nest | None:
        entry = self.entry
        usual = entry.nest if isinstance(entry, Attribute) else None
        return next((option.nest for option, _ in self.chosen if option.nest), usual)

    @property
    def scale(self) -> Scale | None:
        return next((option.scale for option, _ in self.chosen if option.scale), self.entry.scale)

    @property
    def reach(self) -> str:
        """What its Level gives on its progression chart."""
        shift = sum(option.shift * times for option, times in self.chosen)
        return self.scale.at(self.level + shift) if self.scale else ""

    def bonuses(self) -> Iterator[Bonus]:
        entry, chosen = self.entry, self.in_force
        effects, name = entry.effects, entry.name
        for option, times in chosen:
            if option.instead:
                effects, name = option.instead, f"{entry.name} ({option.name})"
            for effect in option.effects:
                yield from self._bonus(effect, times if option.slots else self.level, option.name)
        for effect in effects:
            yield from self._bonus(effect, self.level, name)

    def _bonus(self, effect: Effect, level: int, name: str) -> Iterator[Bonus]:
        if effect.by is Basis.POWER:
            level = max(self.power, 0)
        elif effect.by is Basis.CHART and self.scale:
            level = self.scale.amount(level)
        bonus = effect.at(level, name)
        if effect.on != SUBJECT:
            yield bonus
        elif subject := self.linked.partition(":")[0] or self.label.casefold():
            yield bonus._replace(on=subject)

    def attacks(self) -> Iterator[Attack]:
        entry = self.entry
        yield from (option.attack for option, _ in self.chosen if option.attack)
        if isinstance(entry, Attribute) and entry.attacks:
            yield self._special_attack()

    def _special_attack(self) -> Attack:
        taken = self.options
        attack = Attack(
            name=self.name,
            damage=DAMAGE_A_LEVEL * max(self.power, 1),
            level=self.level,
            specialisation=self.specialisation or self.name,
            abilities={each: taken[each] for each in Ability if each in taken},
            disabilities={each: taken[each] for each in Disability if each in taken},
            variants=tuple(each for each in Variant if each in taken),
            shots=_SHOTS[min(taken.get(Disability.LIMITED_SHOTS, 0), 3)],
            focus=(self.focus or Stat.MIND) if Ability.MIND_OR_SOUL in taken else None,
            resisted_by=self.resisted_by,
        )
        usual = "melee-attack" if attack.count(Disability.MELEE) else "special-ranged-attack"
        return replace(attack, skill=self.skill or usual)
