"""A call to one of the table's own commands, which may read history and other tables."""

from collections.abc import Mapping, Sequence
from typing import Any, Protocol

from bot.dice.source import Cup
from bot.game.call import Call
from bot.game.command import Command
from bot.game.game import Game
from bot.game.markup import bold
from bot.game.people import HOSTS, SETTINGS
from bot.game.records import Draft, Records
from bot.game.reply import Refusal
from bot.store.rows import Change
from bot.table.cache import Cache
from bot.table.request import Place, Request
from grammar.line import read_line

SYSTEM = "system"


class Library(Protocol):
    """The games that a table can play."""

    @property
    def games(self) -> Mapping[str, Game]: ...

    def commands(self, game: Game) -> Sequence[Command[Any]]: ...


def game_of(table: Draft, library: Library) -> Game:
    games = library.games
    return games.get(table.get(SETTINGS, SYSTEM) or "") or next(iter(games.values()))


class TableCall(Call):
    def __init__(
        self,
        request: Request,
        key: str,
        records: Records,
        library: Library,
        cache: Cache,
        cup: Cup,
        now: float,
    ) -> None:
        super().__init__(Draft(records), request.speaker, read_line(request.text), cup, now)
        self.request = request
        self.key = key
        self.library = library
        self.cache = cache
        self.game = game_of(self.table, library)
        self.verb: Command[Any] | None = None
        self.restoring: Change | None = None
        """The change that this command undoes or redoes."""
        self.upload = request.upload
        if request.pressed:
            self.acting, self.about = request.pressed.actor, request.pressed.about

    def go_to(self, key: str, records: Records) -> None:
        """Make this command a change to another table instead."""
        self.key, self.table = key, Draft(records)
        self.is_host = self.table.get(HOSTS, self.speaker.id) is not None

    def person(self) -> str:
        text = self.rest()
        user = self.request.directory.person(text)
        if user is None:
            raise Refusal(f"{bold(text or 'Nobody')} is not a person here. Name them with an @.")
        return user

    def place(self, text: str) -> Place:
        place = self.request.directory.place(text)
        if place is None:
            raise Refusal("Name a channel of this server that you can write in, with a #.")
        return place
