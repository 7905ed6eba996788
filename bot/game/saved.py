"""Rolls that a person has saved under a name."""

from collections.abc import Callable

import msgspec

from bot.game.call import LONGEST_COMMAND, Call
from bot.game.markup import bold, code
from bot.game.names import Names
from bot.game.reader import VERSUS
from bot.game.records import Shelf
from bot.game.reply import Privacy, Refusal, Reply
from grammar.line import read_line
from grammar.words import Kind, Span, name_key

MOST_SAVED = 50
LONGEST_NAME = 30


class Saved(msgspec.Struct, frozen=True):
    name: str
    own: str
    against: str
    """From `vs` on. It is kept apart so that words typed after the name stay the roller's."""

    def __str__(self) -> str:
        return f"{self.own} {self.against}".strip()

    def write_out(self, call: Call, span: Span) -> None:
        """Put this roll in the call's line, in place of its name."""
        text, end = call.line.text, call.line.end
        before, after = text[: span[0]], text[span[1] : end]
        call.line = read_line(f"{before}{self.own}{after} {self.against} {text[end:]}")
        if call.line.end > LONGEST_COMMAND:
            raise Refusal(f"Written out, that roll is over {LONGEST_COMMAND:,} characters.")


class SavedRolls:
    """One game's saved rolls."""

    def __init__(self, game: str) -> None:
        self._shelf = Shelf(f"{game}.saved", tuple[Saved, ...])

    def by(self, call: Call) -> tuple[Saved, ...]:
        return call.table.get(self._shelf, call.speaker.id) or ()

    def names(self, call: Call) -> Names[Saved]:
        return Names((saved.name, saved) for saved in self.by(call))

    def completes(self, call: Call) -> list[str]:
        return [saved.name for saved in self.by(call)]

    def save(self, call: Call, reserved: Names[object], read: Callable[[Call], int]) -> Reply:
        """`read` checks the roll that follows the name, and gives the place of its `vs`."""
        words, others = call.words, self.by(call)
        if not words:
            lines = [f"{bold(saved.name)}: {saved}" for saved in others]
            return Reply("\n".join(lines) or "You have no saved rolls.", privacy=_privacy(call))
        if words.next.kind not in (Kind.WORD, Kind.QUOTED):
            words.reject("a name for the roll")
        name = words.whole_word()
        if len(name) > LONGEST_NAME:
            raise Refusal(f"A roll's name can have at most {LONGEST_NAME} characters.")
        if reserved.get(name) is not None or name_key(name) in ("", *VERSUS):
            raise Refusal(f"{bold(name)} already means something in a roll.", words.span)
        start = words.span[1]
        call.skip_to(start)
        split = read(call)
        text = call.line.text
        saved = Saved(name, text[start:split].strip(), text[split : call.line.end])
        others = tuple(each for each in others if name_key(each.name) != name_key(name))
        if len(others) >= MOST_SAVED:
            raise Refusal(f"You can save at most {MOST_SAVED} rolls. {code('unsave')} drops one.")
        call.table.put(self._shelf, call.speaker.id, (*others, saved))
        return Reply(f"Saved: {code(f'roll {name}')} is {saved}.", privacy=_privacy(call))

    def unsave(self, call: Call) -> Reply:
        saved = call.words.take("a roll that you have saved", self.names(call))
        kept = tuple(each for each in self.by(call) if each != saved)
        call.table.put(self._shelf, call.speaker.id, kept)
        return Reply(f"{bold(saved.name)} is forgotten.", privacy=_privacy(call))


def _privacy(call: Call) -> Privacy:
    """What the Host prepares stays out of the players' log."""
    return Privacy.SPEAKER_AND_HOSTS if call.is_host else Privacy.QUIET
