"""Slow work that a reply leaves to a worker process, or to the database."""

import msgspec

from bot.game.people import Member
from bot.game.records import Write


class Forecast(msgspec.Struct, frozen=True, tag=True):
    game: str
    host: Member
    revision: int
    records: list[Write]
    """The table as it stood when the forecast was asked for."""
    subject: str
    """The prepared encounter, if it is not the present fight."""
    opening: tuple[str, ...]
    """The Host's commands that set the fight up."""
    fights: int
    seconds: float


class Panel(msgspec.Struct, frozen=True):
    title: str
    bars: list[tuple[str, float, str]]
    """Each one's label, its chance, and that chance in words."""


class Chart(msgspec.Struct, frozen=True, tag=True):
    panels: list[Panel]
    secret: bool


class Dossier(msgspec.Struct, frozen=True, tag=True):
    """One part of the speaker's own data."""

    part: int


class Erasure(msgspec.Struct, frozen=True, tag=True):
    """Finish what the command has stored as a chore."""

    done: str


Calculation = Forecast | Chart
Paperwork = Dossier | Erasure
Errand = Calculation | Paperwork
