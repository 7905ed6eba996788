"""Turns a line of the terminal into a request."""

import re
from pathlib import Path

from msgspec.structs import replace

from bot.game.markup import bold, plain
from bot.game.people import Member
from bot.game.reply import Reply
from bot.table.request import LARGEST_UPLOAD, Answer, Place, Request, Said
from bot.table.service import Tables

PLACE = Place("terminal", "table")

_NAME = r"(\w[\w.-]{0,31})"
_SPEAKER = re.compile(rf"\s*@{_NAME}[:,]?(?:\s|$)")
_PATH = re.compile(r"""\s(?:"([^"]+)"|'([^']+)'|(\S+))(?=\s+#|\s*$)""")
_PERSON = re.compile(f"@?{_NAME}")


class People:
    def person(self, text: str) -> str | None:
        named = _PERSON.fullmatch(text)
        return named[1].casefold() if named else None

    def place(self, text: str) -> None:
        """The terminal has one channel."""


def request(line: str) -> Request:
    named = _SPEAKER.match(line)
    name, text = (named[1], line[named.end() :]) if named else ("you", line)
    return Request(PLACE, Member(name.casefold(), name), text.rstrip("\r\n"), People())


async def say(tables: Tables, line: str) -> Answer:
    """Run a line. For a command that reads a file, the last thing on it is the file's path."""
    asked = request(line)
    if await tables.names_a_file(asked) and (found := _PATH.search(asked.text)):
        path = found[found.lastindex or 0]
        try:
            upload = _read(path)
        except (OSError, ValueError, RuntimeError):  # The last two: a NUL, and ~nobody.
            return refusal(f"I can't read the file {bold(plain(path))}.")
        text = asked.text[: found.start()] + asked.text[found.end() :]
        asked = replace(asked, text=text, upload=upload)
    return await tables.say(asked)


def refusal(message: str) -> Answer:
    return Answer(PLACE.own_table, [Said(Reply(message))], ok=False)


def _read(path: str) -> bytes:
    with Path(path).expanduser().open("rb") as file:
        return file.read(LARGEST_UPLOAD + 1)
