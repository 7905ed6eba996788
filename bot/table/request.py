"""What a door asks of a table, and what it gets back."""

from collections.abc import Sequence
from typing import Protocol

import msgspec

from bot.game.people import Member
from bot.game.reply import Choice, File, Reply

LARGEST_UPLOAD = 512 * 1024


class Place(msgspec.Struct, frozen=True):
    scope: str
    """The server, or the person whose DM this is."""
    channel: str
    parent: str = ""
    """The channel of a public thread."""

    @property
    def own_table(self) -> str:
        return f"{self.scope}/{self.channel}"


def scope_of(table: str) -> str:
    return table.partition("/")[0]


def dm_table(person: str) -> str:
    return f"dm{person}/dm"


class Directory(Protocol):
    """Reads a door's own way of naming people and channels."""

    def person(self, text: str) -> str | None: ...

    def place(self, text: str) -> Place | None:
        """A channel of the same server in which the speaker may write."""


class _Nobody:
    def person(self, text: str) -> None:
        return None

    def place(self, text: str) -> None:
        return None


class Request(msgspec.Struct, frozen=True):
    place: Place
    speaker: Member
    text: str
    directory: Directory
    event: str | None = None
    """An event acts once, however often it arrives."""
    pressed: Choice | None = None
    upload: bytes | None = None
    """A file, attached or pasted. A door need only read a byte past `LARGEST_UPLOAD`."""


def doorless(speaker: Member, text: str = "") -> Request:
    """A request of the clock's or of a forecast's, which can name no person or channel."""
    return Request(Place("", ""), speaker, text, _Nobody())


class Prompt(msgspec.Struct, frozen=True, omit_defaults=True):
    """What stands behind a message's buttons."""

    choices: Sequence[Choice] = ()
    sealed: str = ""
    readers: Sequence[str] | None = None
    """The audience of a secret, as it stood when the secret was made."""
    topic: str = ""
    files: Sequence[File] = ()
    picture: str = ""

    def is_for(self, user: str) -> bool:
        return self.readers is None or user in self.readers


class Said(msgspec.Struct, frozen=True):
    reply: Reply
    prompt: str = ""


class Answer(msgspec.Struct, frozen=True):
    table: str
    said: Sequence[Said]
    """The reply to the speaker, then any others that the command gave rise to."""
    ok: bool = True
    changed: bool = False
    understood: bool = True
    """Whether the line began with a command at all."""
    pressed_topic: str = ""
    form: Choice | None = None
    """The pressed button needs its form filled in first. Nothing has been said or done yet."""
