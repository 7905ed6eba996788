"""One command's view of the table, and the account of what it does there."""

from collections.abc import Iterable, Sequence

from bot.dice.die import Roll
from bot.game.call import Call
from bot.game.cast import from_the_sheet
from bot.game.markup import bold, typed
from bot.game.reply import Choice, Privacy, Reply, Uses
from bot.myriad.sheet.sheet import CAST, Sheet


class Scene:
    __slots__ = ("also", "call", "choices", "cup", "lines", "pings", "rolls", "table")

    def __init__(self, call: Call) -> None:
        self.call = call
        self.table = call.table
        self.cup = call.cup
        self.lines: list[str] = []
        self.rolls: list[Roll] = []
        self.choices: list[Choice] = []
        self.pings: list[str] = []
        self.also: list[Reply] = []

    def sheet(self, character: int) -> Sheet:
        return CAST.get(self.table, character)

    def fresh(self, sheet: Sheet) -> Sheet:
        """The sheet as this command has left it so far."""
        return CAST.get(self.table, sheet.id)

    def put(self, sheet: Sheet) -> Sheet:
        return CAST.put(self.table, sheet)

    def say(self, line: str) -> None:
        self.lines.append(line)

    def lead(self, line: str) -> None:
        """Put the result before whatever has been said on the way to it."""
        self.lines.insert(0, line)

    def forbid(
        self, sheet: Sheet, reason: str, choices: Sequence[Choice] = (), *, secret: bool = False
    ) -> None:
        """Refuse by a rule, with a reason that goes on from the character's name."""
        gap = "" if reason.startswith("'") else " "
        with from_the_sheet(sheet, secret=secret):
            self.call.forbid(f"{bold(sheet.name)}{gap}{reason}", sheet.name, choices)

    def offer(self, sheet: Sheet, label: str, command: str, about: str = "") -> None:
        """A button for one character. It is checked at each press, so it is never used up."""
        if CAST.in_use(self.table, sheet.owner) is not self.fresh(sheet) or sheet.hosted:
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

    def about(self, sheet: Sheet) -> Reply:
        """The reply to a change of a sheet, which is as secret as the sheet is."""
        return self.reply(Privacy.SPEAKER_AND_HOSTS if sheet.hosted else Privacy.PUBLIC)


def everyone(call: Call) -> Iterable[str]:
    """For autocomplete."""
    return [sheet.name for sheet in CAST.all(call.table)]
