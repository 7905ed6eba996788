"""Everything that a command's handler is given."""

from collections.abc import Sequence
from copy import copy
from typing import Self, TypeVar

from bot.dice.source import Cup
from bot.game.markup import code
from bot.game.people import HOSTS, Member
from bot.game.reader import Reader
from bot.game.records import Draft
from bot.game.reply import Choice, Refusal, RuleRefusal
from grammar.line import Line
from grammar.parser import WORDS, Syntax

T = TypeVar("T")

LONGEST_COMMAND = 1000


class Call:
    def __init__(self, table: Draft, speaker: Member, line: Line, cup: Cup, now: float) -> None:
        self.table = table
        self.speaker = speaker
        self.line = line
        self.cup = cup
        self.now = now
        self.is_host = table.get(HOSTS, speaker.id) is not None
        self.acting: int | None = None
        """The character named by `as`, or by the button that was pressed."""
        self.crowd: Sequence[int] = ()
        """Those named by `as`, unless that is one character at the table."""
        self.about = ""
        self.upload: bytes | None = None
        self.allowed = False
        """The Host has set the game's refusals aside for this command."""
        self.start = 0
        """Where the command's arguments begin."""
        self._reader: Reader | None = None

    def skip_to(self, start: int) -> None:
        self.start, self._reader = start, None

    def rehearsal(self) -> Self:
        """The same call, on a copy of the table and with dice that are not really rolled."""
        twin = copy(self)
        twin.table, twin.cup = self.table.copy(), Cup(lambda sides: sides)
        twin.skip_to(self.start)
        return twin

    @property
    def words(self) -> Reader:
        """The arguments, for a command that has no grammar rule of its own."""
        if self._reader is None:
            words = WORDS.read(self.line, self.start) if self.start < self.line.end else []
            self._reader = Reader(self.line, words)
        return self._reader

    def read(self, syntax: Syntax[T]) -> T:
        """The arguments, read by their own rule."""
        start = self.start
        self.skip_to(self.line.end)
        return syntax.read(self.line, start)

    def rest(self) -> str:
        """The arguments as they were typed."""
        text = self.line.text[self.start : self.line.end].strip()
        self.skip_to(self.line.end)
        return text

    def finish(self) -> None:
        """Refuse if any word was left unread."""
        if self.start < self.line.end:
            self.words.finish()

    def forbid(self, message: str, actor: str = "", choices: Sequence[Choice] = ()) -> None:
        """Refuse by a rule of the game, unless the Host has allowed it."""
        if not self.allowed:
            raise RuleRefusal(message, actor, choices)

    def require_host(self, to: str) -> None:
        if self.is_host:
            return
        if self.table.all(HOSTS):
            raise Refusal(f"Only the Host can {to}.")
        raise Refusal(
            f"Only the Host can {to}, and this table has none. {code('host')} makes you the Host.",
            choices=[Choice("Become the Host", "host")],
        )
