"""One command's view of the table, and the account of what it does there."""

from collections.abc import Sequence
from typing import Generic, TypeVar

from bot.dice.die import Roll
from bot.game.call import Call
from bot.game.cast import Cast, Character, from_the_sheet
from bot.game.markup import bold, typed
from bot.game.reply import Choice, Privacy, Reply, Uses

C = TypeVar("C", bound=Character)


class Stage(Generic[C]):
    __slots__ = ("also", "call", "choices", "cup", "lines", "pings", "rolls", "table")
    cast: Cast[C]
    """Each game's own Scene names its cast."""

    def __init__(self, call: Call) -> None:
        self.call = call
        self.table = call.table
        self.cup = call.cup
        self.lines: list[str] = []
        self.rolls: list[Roll] = []
        self.choices: list[Choice] = []
        self.pings: list[str] = []
        self.also: list[Reply] = []

    def sheet(self, character: int) -> C:
        return self.cast.get(self.table, character)

    def fresh(self, sheet: C) -> C:
        """The sheet as this command has left it so far."""
        return self.cast.get(self.table, sheet.id)

    def put(self, sheet: C) -> C:
        return self.cast.put(self.table, sheet)

    def say(self, line: str) -> None:
        self.lines.append(line)

    def lead(self, line: str) -> None:
        """Put the result before whatever has been said on the way to it."""
        self.lines.insert(0, line)

    def forbid(
        self, sheet: C, reason: str, choices: Sequence[Choice] = (), *, secret: bool = False
    ) -> None:
        """Refuse by a rule, with a reason that goes on from the character's name."""
        gap = "" if reason.startswith("'") else " "
        with from_the_sheet(sheet, secret=secret):
            self.call.forbid(f"{bold(sheet.name)}{gap}{reason}", sheet.name, choices)

    def offer(self, sheet: C, label: str, command: str, about: str = "") -> None:
        """A button for one character. It is checked at each press, so it is never used up."""
        if self.cast.in_use(self.table, sheet.owner) is not self.fresh(sheet) or sheet.hosted:
            command = f"as {typed(sheet.name)} {command}"
        self.choices.append(Choice(label, command, Uses.MANY, sheet.id, about))

    def reply(self, privacy: Privacy = Privacy.PUBLIC, notice: str = "") -> Reply:
        return Reply(
            "\n".join(self.lines),
            self.rolls,
            self.choices,
            privacy=privacy,
            notice=notice,
            pings=self.pings,
            also=self.also,
        )

    def about(self, sheet: C) -> Reply:
        """The reply to a change of a sheet, which is as secret as the sheet is."""
        return self.reply(Privacy.SPEAKER_AND_HOSTS if sheet.hosted else Privacy.PUBLIC)
