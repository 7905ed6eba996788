"""A call to one of the table's own commands, which may read history and other tables."""

from collections.abc import Mapping, Sequence
from typing import Any, Protocol

from bot.dice.source import Cup
from bot.game.call import Call
from bot.game.command import Command
from bot.game.game import Game
from bot.game.markup import bold
from bot.game.people import HOSTS, SETTINGS
from bot.game.records import Draft, Records, Write
from bot.game.reply import Choice, Privacy, Refusal, Reply
from bot.store.rows import Change
from bot.table.cache import Cache
from bot.table.request import Place, Request
from grammar.line import read_line

SYSTEM = "system"
SURE = "for good"


class Library(Protocol):
    """The games that a table can play."""

    @property
    def games(self) -> Mapping[str, Game]: ...

    def commands(self, game: Game) -> Sequence[Command[Any]]: ...

    async def run(self, call: "TableCall") -> tuple[bool, Reply]: ...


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
        self.irrevocable: Sequence[Write] | None = None
        """Writes that stand in for the draft's, and after which nothing can be undone."""
        self.recalled: Sequence[Reply] = ()
        """Entries for the log alone."""
        self.least_revision = 0
        """The revision must reach this, so that ids from elsewhere are never made again here."""
        self.upload = request.upload
        if request.pressed:
            self.acting, self.about = request.pressed.actor, request.pressed.about

    def go_to(self, key: str, records: Records) -> None:
        """Make this command a change to another table instead."""
        self.key, self.table = key, Draft(records)
        self.is_host = self.table.get(HOSTS, self.speaker.id) is not None

    def unless_sure(self, command: str, question: str, label: str) -> Reply | None:
        """The question to ask before what cannot be undone, unless the speaker has answered it.

        No other button answers it. Anyone can put a command behind a Host's “Allow it”.
        """
        button = Choice(label, f"{command} {SURE}", only=(self.speaker.id,))
        pressed = self.request.pressed
        if self.words.keyword(SURE) and not self.allowed and pressed in (None, button):
            return None
        return Reply(question, choices=[button], privacy=Privacy.QUIET)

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
