"""Rolls that a person has saved under a name."""

import msgspec

from bot.game.call import Call
from bot.game.names import Names
from bot.game.records import Shelf

MOST_SAVED = 50


class Saved(msgspec.Struct, frozen=True):
    name: str
    own: str
    against: str
    """From `vs` on. It is kept apart so that words typed after the name stay the roller's."""

    def __str__(self) -> str:
        return f"{self.own} {self.against}".strip()


SAVED = Shelf("myriad.saved", tuple[Saved, ...])


def saved_by(call: Call) -> tuple[Saved, ...]:
    return call.table.get(SAVED, call.speaker.id) or ()


def saved_names(call: Call) -> Names[Saved]:
    return Names((saved.name, saved) for saved in saved_by(call))
