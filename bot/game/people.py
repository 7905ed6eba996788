"""The people at a table, and the table's settings."""

from typing import NamedTuple

import msgspec

from bot.game.records import Draft, Shelf


class Member(msgspec.Struct, frozen=True):
    id: str
    name: str
    manages: bool = False
    """Has the server's Manage Channels permission here."""


class Seat(msgspec.Struct, frozen=True, omit_defaults=True):
    active: dict[str, int] = {}
    """The character in use, for each game."""
    away: bool = False


class Setting(NamedTuple):
    name: str
    values: tuple[str, ...]
    """The first is the default."""
    summary: str
    variant: bool = False
    """An optional rule of the game, which `table` mentions only when it is in play."""

    def of(self, table: Draft) -> str:
        return table.get(SETTINGS, self.name) or self.values[0]


HOSTS = Shelf("host", str, play=False)
SEATS = Shelf("seat", Seat)
SETTINGS = Shelf("setting", str)

PACE = Setting(
    "pace", ("live", "post"), "post pings each player at their turn, and never hurries a claim"
)
ENEMY_CHOICES = Setting(
    "enemies", ("auto", "ask"), "ask has the Host choose their characters' defences and claims"
)


def seat_of(table: Draft, user: str) -> Seat:
    return table.get(SEATS, user) or _EMPTY_SEAT


_EMPTY_SEAT = Seat()
