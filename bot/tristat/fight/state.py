"""A fight, and each character's place in it."""

from collections.abc import Iterator

import msgspec

from bot.game.cast import is_away
from bot.game.crowd import Crowds
from bot.game.fights import Fights
from bot.game.records import Draft
from bot.tristat.catalogue.attacks import Attack
from bot.tristat.sheet import CAST, Sheet

FIRST = 10_000
"""The count of an action that was held over from the last round."""


class Fight(msgspec.Struct, frozen=True, omit_defaults=True):
    round: int
    """0 until Initiative is rolled."""
    count: int
    """How far down the Initiative count the round has come."""
    run_out: bool = False
    """The table has been told that nobody is left to act this round."""

    @property
    def moment(self) -> str:
        if not self.round:
            return "Before Initiative"
        if self.count > FIRST:
            return f"Round {self.round}"
        count = "held actions" if self.count == FIRST else f"count {self.count}"
        return f"Round {self.round}, {count}"


class Combatant(msgspec.Struct, frozen=True, omit_defaults=True):
    id: int
    side: str
    initiative: int | None = None
    dice: int = 0
    """The part of it that was rolled."""
    counts: tuple[int, ...] = ()
    """When each action that is left falls, highest first."""
    held: int = 0
    """Actions that are being held."""
    last_gasp: bool = False
    """Fell on their own count, and so still acts on it."""
    defences: int = 0
    """Made or forfeited this round."""
    defenceless: bool = False
    """Has given up this round's defences, for a Static weapon or a mind combat."""
    in_mind: bool = False
    """Has given this round to a mind combat."""
    paired: bool = False
    """Has used two weapons this round."""
    guard: int = 0
    """Actions given to Total Defence."""
    overreached: bool = False
    """Failed a Leap Attack, and has not acted since."""
    stance_from: int = 0
    """The round of that Total Defence or Leap, which lasts until their turn in a later one."""
    unsteady: bool = False
    """Barely kept hold of a weapon."""
    aim: int = 0
    """Whom they aim at."""
    aimed_in: int = 0
    """The round in which they began to."""
    prepared: int = 0
    """Actions spent on a Slow attack."""
    assisting: tuple[int, str] | None = None
    """Whose attack they have joined this round, and with what."""
    homing: tuple[int, str, int] | None = None
    """A Homing attack's target, name and round. It has no target once it has come back."""
    deflected: Attack | None = None
    """What their latest defence this round turned aside, if they can reflect it."""
    winded: bool = False
    """Has had a second wind."""
    held_by: int = 0
    contact: int = 0
    """Who has forced a way into their mind."""
    weapon: str = ""
    """The attack that they used last."""


FIGHTS = Fights("tristat", Fight, Combatant)
FIGHT, COMBATANTS = FIGHTS.fight, FIGHTS.combatants
the_fight, update = FIGHTS.the_fight, FIGHTS.update
CROWDS = Crowds(CAST, lambda table: table.all(COMBATANTS))


def stance(table: Draft, character: int) -> Combatant:
    """Anyone outside the fight stands as if fresh."""
    return table.get(COMBATANTS, character) or Combatant(character, "")


def able(sheet: Sheet, combatant: Combatant) -> bool:
    return combatant.last_gasp or not sheet.condition.helpless


def yet_to_act(table: Draft, down_to: int | None = None) -> Iterator[tuple[Sheet, Combatant]]:
    """Those for whom the round waits, with an action on this count or above, or on any."""
    for combatant in table.all(COMBATANTS):
        if combatant.counts and (down_to is None or combatant.counts[0] >= down_to):
            sheet = CAST.get(table, combatant.id)
            if able(sheet, combatant) and not is_away(table, sheet):
                yield sheet, combatant
