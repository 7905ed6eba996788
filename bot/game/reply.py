"""What a command answers with."""

from collections.abc import Sequence
from enum import Enum, StrEnum, auto

import msgspec

from bot.dice.die import Roll
from bot.game.errand import Errand
from grammar.words import Span

TRACKER = "tracker"
"""The topic of the tracker, which a door keeps up to date by itself."""


class Uses(StrEnum):
    ONCE = "once"
    """The first press that changes or rolls anything uses up all such buttons of its message."""
    EACH = "each"
    """Once for each person."""
    MANY = "many"


MOST_OPTIONS = 25


class Menu(msgspec.Struct, frozen=True, omit_defaults=True):
    """Up to 25 options. Those that are picked are added to the command."""

    options: tuple[str, ...]
    least: int = 1
    most: int = 1


class Field(msgspec.Struct, frozen=True, omit_defaults=True):
    """One of a form's up to five texts. It is added to the command in quotes, after its word."""

    label: str
    word: str = ""
    """A field without one is a pasted file."""
    value: str = ""
    required: bool = False
    longest: int = 200


class File(msgspec.Struct, frozen=True):
    name: str
    text: str
    image: bytes = b""
    """If given, this is the file, and the text describes it."""


class Choice(msgspec.Struct, frozen=True, omit_defaults=True):
    """A button or a menu. Pressing it runs its command as whoever pressed."""

    label: str
    command: str
    uses: Uses = Uses.ONCE
    actor: int | None = None
    """The character that the command is for, as if it began with `as`."""
    about: str = ""
    """The game's own mark of the moment that the button belongs to."""
    only: tuple[str, ...] = ()
    """If given, the people who may press it."""
    menu: Menu | None = None
    form: tuple[Field, ...] = ()
    """If given, pressing it first asks for these."""


class Privacy(Enum):
    PUBLIC = auto()
    QUIET = auto()
    """No secret, but of use to the speaker alone: private where that costs no click."""
    SPEAKER = auto()
    SPEAKER_AND_HOSTS = auto()


class Reply(msgspec.Struct, frozen=True):
    text: str
    """The result comes on the first line, which is all that `undo` repeats."""
    rolls: Sequence[Roll] = ()
    choices: Sequence[Choice] = ()
    data: object = None
    privacy: Privacy = Privacy.PUBLIC
    notice: str = ""
    """What everyone else is told of a secret."""
    pings: Sequence[str] = ()
    files: Sequence[File] = ()
    picture: str = ""
    """The address of an image to show beside the text."""
    topic: str = ""
    """Replies on one topic share one message, for as long as they offer choices.

    A private one only ever replaces the private message whose button was pressed.
    """
    opens: bool = False
    """This is the first reply on its topic."""
    closes: bool = False
    """This is the last on its topic, whatever it offers.

    Without a topic, it ends that of the pressed button, whose message loses its controls.
    """
    repost: bool = False
    """Move the topic's message to the bottom of the channel instead of editing it."""
    also: Sequence["Reply"] = ()
    """Public replies on other topics that the same command gave rise to."""
    errand: Errand | None = None
    """Slow work, whose result a door fetches once it has sent this reply."""

    @property
    def secret(self) -> bool:
        return self.privacy is Privacy.SPEAKER or self.privacy is Privacy.SPEAKER_AND_HOSTS

    @property
    def headline(self) -> str:
        """One line that is safe to show to anyone."""
        return self.notice if self.secret else self.text.partition("\n")[0]


class Refusal(Exception):
    """The command is not carried out, and nothing changes."""

    def __init__(
        self, message: str, span: Span | None = None, choices: Sequence[Choice] = ()
    ) -> None:
        super().__init__(message)
        self.message = message
        self.span = span
        self.choices = choices
        self.secret = False


class RuleRefusal(Refusal):
    """A refusal by a rule of the game, which the Host may set aside."""

    def __init__(self, message: str, actor: str, choices: Sequence[Choice] = ()) -> None:
        super().__init__(message, None, choices)
        self.actor = actor


def menus(label: str, command: str, options: Sequence[str]) -> list[Choice]:
    """As many menus as the options need. Each pick runs the command on one of them."""
    runs = [tuple(options[at : at + MOST_OPTIONS]) for at in range(0, len(options), MOST_OPTIONS)]
    return [
        Choice(f"{label} from {run[0]}" if runs[1:] else label, command, Uses.MANY, menu=Menu(run))
        for run in runs
    ]
