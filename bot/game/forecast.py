"""What a game supplies so that its fights can be played out many times."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple, Protocol

from bot.game.call import Call
from bot.game.errand import Forecast
from bot.game.records import Draft
from bot.game.reply import Privacy, Reply

SECONDS = 10.0
MOST_FIGHTS = 2000
MOST_ROUNDS = 50


class Sandbox(Protocol):
    """A copy of a table, at which the Host gives every command."""

    table: Draft

    def attempt(self, line: str, actor: int | None = None) -> bool:
        """Whether the command was carried out."""

    def insist(self, line: str, actor: int | None = None) -> None:
        """A refusal of this command ends the forecast."""


class Ending(NamedTuple):
    winner: str
    """A side, or nothing if the fight was not decided."""
    rounds: int
    heroes: Mapping[str, Sequence[bool]]
    """Whether each of the policy's fates befell each hero."""


class Policy(NamedTuple):
    summary: str
    fates: Sequence[str]
    prepare: Callable[[Sandbox], Sequence[str]]
    """Do what is the same for every fight, and name the sides."""
    play: Callable[[Sandbox], Ending]


def take_fights(call: Call) -> int:
    return call.words.number("The number of fights", 1, MOST_FIGHTS) or MOST_FIGHTS


def commission(call: Call, game: str, subject: str, opening: Sequence[str], fights: int) -> Reply:
    records = call.table.records
    return Reply(
        f"Playing the fight out, for up to {SECONDS:.0f} seconds…",
        privacy=Privacy.QUIET,
        errand=Forecast(
            game,
            call.speaker,
            records.revision,
            records.dump(),
            subject,
            (*opening,),
            fights,
            SECONDS,
        ),
    )
