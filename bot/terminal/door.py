"""Turns a line of the terminal into a request."""

import re

from bot.game.people import Member
from bot.table.request import Place, Request

PLACE = Place("terminal", "table")

_NAME = r"(\w[\w.-]{0,31})"
_SPEAKER = re.compile(rf"\s*@{_NAME}[:,]?(?:\s|$)")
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
