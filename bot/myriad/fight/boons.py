"""What the successes of a Rally, Scare, Taunt, Trick, Reason or gift can buy."""

from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from bot.game.markup import bold
from bot.game.records import Shelf
from bot.myriad.catalogue.action_powers import Benefit
from bot.myriad.catalogue.books import GIFTS
from bot.myriad.fight.conditions import (
    NO_FOCUS,
    NO_FOCUS_TURN,
    SLOW_TO_HEAL,
    changes,
    cure,
    inflict,
)
from bot.myriad.fight.progress import heal
from bot.myriad.fight.state import COMBATANTS, update
from bot.myriad.gifts.charges import set_exhausted
from bot.myriad.rolls.attempt import PROGRESS_PER_SUCCESS
from bot.myriad.scene import Scene
from bot.myriad.sheet.sheet import Sheet
from bot.myriad.terms import Action, Purpose, Status


class Bought(msgspec.Struct, frozen=True, omit_defaults=True):
    """What one boon did to its target."""

    gained: frozenset[Status] = frozenset()
    lost: frozenset[Status] = frozenset()
    must_focus: bool = False

    def take_back(self, scene: Scene, target: Sheet) -> None:
        before = scene.fresh(target)
        after = cure(scene, before, self.gained)
        after = scene.put(replace(after, statuses=after.statuses | self.lost))
        if self.must_focus:
            update(scene.table, target.id, must_focus=False)
        scene.say(f"{target.name}: {bold(changes(before, after) or 'free to act')}")


SUFFERED = Shelf("myriad.suffered", tuple[Bought, ...], play=False)
"""What the latest stunt did to each target, whose own claim may yet turn the contest."""


class Boon(NamedTuple):
    name: str
    label: str
    needs: Status | None = None
    ends: Status | None = None
    gives: Status | None = None
    """With nothing else to do, the target must take a Focus turn."""
    benefit: Benefit = Benefit()

    def _spent(self, target: Sheet) -> list[int]:
        key = self.benefit.recharges
        return [at for at, owned in enumerate(target.gifts) if owned.id == key and owned.exhausted]

    def fits(self, scene: Scene, target: Sheet) -> bool:
        if self.benefit.recharges:
            return bool(self._spent(target))
        if self.benefit.heals or self.benefit.tells:
            return bool(self.benefit.tells) or target.has(SLOW_TO_HEAL)
        if self.gives is Status.FOCUSED and target.has(NO_FOCUS):
            return False
        if self.gives or self.ends:
            had = self.needs or self.ends
            fresh = self.ends is not None or self.gives not in target.statuses
            return fresh and (had is None or had in target.statuses)
        combatant = scene.table.get(COMBATANTS, target.id)
        return bool(combatant and not combatant.must_focus and not target.has(NO_FOCUS_TURN))

    def apply(self, scene: Scene, target: Sheet) -> Bought:
        if self.benefit.heals:
            heal(scene, target, PROGRESS_PER_SUCCESS)
            return Bought()
        if self.benefit.recharges or self.benefit.tells:
            scene.put(set_exhausted(target, self._spent(target)[:1], to=False))
            scene.say(f"{target.name}: {bold(self.label)}")
            return Bought()
        if not (self.gives or self.ends):
            update(scene.table, target.id, must_focus=True)
            scene.say(f"{target.name} must take a Focus turn next.")
            return Bought(must_focus=True)
        after = cure(scene, target, [self.ends] if self.ends else [])
        after = inflict(scene, after, *([self.gives] if self.gives else []))
        scene.say(f"{target.name}: {bold(changes(target, after))}")
        return Bought(after.statuses - target.statuses, target.statuses - after.statuses)


def _removing(status: Status) -> Boon:
    return Boon(status.label, f"Remove {status.label}", ends=status)


def _adding(status: Status, needs: Status | None = None) -> Boon:
    return Boon(status.label, f"Make {status.label}", needs, gives=status)


def boon_of(benefit: Benefit) -> Boon:
    ends, gives = benefit.ends, benefit.gives
    if ends and gives:
        label = f"{ends.label} to {gives.label}"
        return Boon(label, label, ends=ends, gives=gives, benefit=benefit)
    if ends:
        return _removing(ends)._replace(benefit=benefit)
    if gives:
        return _adding(gives)._replace(name=f"make {gives.label}", benefit=benefit)
    if benefit.recharges:
        name = GIFTS[benefit.recharges].name
        return Boon(name, f"Recharge {name}", benefit=benefit)
    label = benefit.tells or "Heal"
    return Boon(label.partition(" ")[0], label, benefit=benefit)


GIVING_FOCUS = Boon("Focus", "Give Focus", gives=Status.FOCUSED)


class Sway(NamedTuple):
    verb: str
    action: Action
    resisted: Purpose | None
    menu: tuple[Boon, ...]
    """In the order that they are taken when nobody chooses."""
    sweeps: bool = False
    by_voice: bool = False
    """Range penalties apply."""


_RALLIED = (Status.REELING, Status.PANICKED, Status.ASLEEP, Status.CONFUSED, Status.VULNERABLE)
SWAYS = {
    Purpose.RALLY: Sway("rallies", Action.RALLY, None, (*map(_removing, _RALLIED),), by_voice=True),
    Purpose.SCARE: Sway(
        "scares",
        Action.SCARE,
        Purpose.RESIST_SCARE,
        (_adding(Status.PANICKED), _adding(Status.TERRIFIED, needs=Status.PANICKED)),
        sweeps=True,
    ),
    Purpose.TAUNT: Sway(
        "taunts",
        Action.TAUNT,
        Purpose.RESIST_TAUNT,
        (_removing(Status.FOCUSED), _adding(Status.ENRAGED)),
    ),
    Purpose.TRICK: Sway(
        "tricks",
        Action.TRICK,
        Purpose.RESIST_TRICK,
        (_adding(Status.CONFUSED), _removing(Status.FOCUSED)),
        sweeps=True,
        by_voice=True,
    ),
    Purpose.REASON: Sway(
        "reasons with",
        Action.REASON,
        Purpose.RESIST_REASON,
        (
            Boon("Berserk", "Berserk to Enraged", ends=Status.BERSERK, gives=Status.ENRAGED),
            _removing(Status.ENRAGED),
            Boon(
                "Terrified", "Terrified to Panicked", ends=Status.TERRIFIED, gives=Status.PANICKED
            ),
            Boon("Focus", "Force a Focus turn"),
        ),
        by_voice=True,
    ),
}
