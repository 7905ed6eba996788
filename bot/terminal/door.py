"""Turns a line of the terminal into a request."""

import re
import sys
import tempfile
from pathlib import Path

import click
from msgspec.structs import replace

from bot.game.markup import bold, plain
from bot.game.people import Member
from bot.game.reply import File, Reply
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
            file = Path(path).expanduser()  # noqa: ASYNC240
            if await tables.store.lives_in(file):
                return refusal("That is my database. Give me a file that an export made.")
            upload = _read(file)
        except (OSError, ValueError, RuntimeError):  # The last two: a NUL, and ~nobody.
            return refusal(f"I can't read the file {bold(plain(path))}.")
        text = asked.text[: found.start()] + asked.text[found.end() :]
        asked = replace(asked, text=text, upload=upload)
    answer = await tables.say(asked)
    if errand := answer.said[0].reply.errand:
        answer = await tables.fetch(asked, answer.table, errand, _show_progress)
        reply = answer.said[0].reply
        text = "\n".join([reply.text, *map(_saved, reply.files)])
        return replace(answer, said=[Said(replace(reply, text=text, files=()))])
    return answer


async def _show_progress(text: str) -> None:
    if sys.stderr.isatty():
        click.echo(text, err=True)


def _saved(picture: File) -> str:
    path = Path(tempfile.mkdtemp(prefix="rondo-"), picture.name)
    path.write_bytes(picture.image)
    return f"{picture.text}\nSaved as {path}"


def refusal(message: str) -> Answer:
    return Answer(PLACE.own_table, [Said(Reply(message))], ok=False)


def _read(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(LARGEST_UPLOAD + 1)
