"""What a fight is in any game: one record, and one more for each combatant."""

from collections.abc import Iterable
from typing import Generic, TypeVar

import msgspec
from msgspec.structs import replace

from bot.game.call import Call
from bot.game.cast import Character, controls
from bot.game.episodes import fight_begins, fight_ends
from bot.game.markup import code
from bot.game.records import Draft, Shelf
from bot.game.reply import Choice, Refusal

F = TypeVar("F")
M = TypeVar("M", bound=msgspec.Struct)
C = TypeVar("C", bound=Character)

MOST_COMBATANTS = 200


class Fights(Generic[F, M]):
    """Keeps one game's fight, and its combatants by the ids of their sheets."""

    def __init__(self, game: str, fight: type[F], combatant: type[M]) -> None:
        self.fight = Shelf(f"{game}.fight", fight)
        self.combatants = Shelf(f"{game}.combatant", combatant)

    def the_fight(self, table: Draft) -> F:
        fight = table.get(self.fight)
        if fight is None:
            raise Refusal(
                f"There is no fight here. The Host begins one with {code('fight start')}.",
                choices=[Choice("Start a fight", "fight start")],
            )
        return fight

    def update(self, table: Draft, character: int, **changes: object) -> None:
        """Change a combatant. Somebody who is not in a fight has nothing to change."""
        if combatant := table.get(self.combatants, character):
            table.put(self.combatants, character, replace(combatant, **changes))

    def begin(self, table: Draft, fight: F) -> None:
        if table.has(self.fight):
            raise Refusal(f"A fight is already going on. {code('fight end')} ends it.")
        table.put(self.fight, 0, fight)
        fight_begins(table)

    def end(self, table: Draft) -> None:
        table.clear(self.combatants)
        table.put(self.fight, 0, None)
        fight_ends(table)

    def check_size(self, table: Draft) -> None:
        if len(table.all(self.combatants)) > MOST_COMBATANTS:
            raise Refusal(f"A fight can have at most {MOST_COMBATANTS} combatants.")

    def outsiders(self, call: Call, living: Iterable[C]) -> list[C]:
        """Those whom `join everyone` brings in."""
        outside = (each for each in living if not call.table.has(self.combatants, each.id))
        if sheets := [each for each in outside if controls(call, each)]:
            return sheets
        raise Refusal("There is nobody left for you to bring in.")
