"""All that a table knows of a game."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from bot.game.archive import Archive
from bot.game.call import Call
from bot.game.cast import Cast
from bot.game.command import Command
from bot.game.forecast import Policy
from bot.game.markup import bold
from bot.game.people import Setting
from bot.game.reader import Reader
from bot.game.records import Draft
from bot.game.reply import Choice, Reply


class Board(NamedTuple):
    """The public tracker of a fight."""

    text: str
    choices: Sequence[Choice]
    phase: str
    """When this changes, the tracker moves to the bottom of the channel."""


@dataclass(frozen=True, eq=False)
class Game:
    name: str
    cast: Cast[Any]  # Each game has its own type of sheet; a table reads only Character's fields.
    archive: Archive
    commands: Sequence[Command[Call]]
    settings: Sequence[Setting]
    primer: str
    """The first lesson of `help`."""
    describe: Callable[[Any], str]
    """A few words on a character."""
    withdraw: Callable[[Call, int], None]
    """Take a character that is about to be deleted out of whatever it is part of."""
    travelling: Callable[[Any], Any]
    """A character as it arrives at another table."""
    board: Callable[[Draft], Board | None]
    deadline: Callable[[Draft], float | None]
    """When the next unanswered prompt runs out."""
    overdue: Callable[[Call], bool]
    """Whether time, or the speaker's going on to something else, has overtaken a prompt."""
    lapse: Callable[[Call], Sequence[Reply]]
    """Close those prompts."""
    actors: Callable[[Call, Reader], Sequence[int]]
    """Read whom `as` names. The speaker must control them all."""
    together: Callable[[Call, Command[Call]], Reply]
    """Carry out one of the game's commands for the call's crowd."""
    upkeep: Callable[[Call], Sequence[Reply]] = lambda _: ()
    """Whatever follows by itself once a command has been carried out."""
    set_up: Callable[[Call], None] = lambda _: None
    """Read any words that follow the game's name in `table system`, and keep what they choose."""
    edition: Callable[[Draft], str] = lambda _: ""
    """What those words have chosen at a table."""
    editions: Sequence[str] = ()
    """Such words, for autocomplete."""
    policy: Policy | None = None
    """How its fights are played in a forecast."""

    @property
    def id(self) -> str:
        return self.cast.game

    def title(self, table: Draft) -> str:
        return ", ".join(filter(None, (bold(self.name), self.edition(table))))
