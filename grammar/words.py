"""The pieces of a command, and the spelling under which names are compared."""

import re
import unicodedata
from collections.abc import Iterable
from enum import Enum, auto
from functools import lru_cache

import msgspec

Span = tuple[int, int]

_PART = re.compile(r"[0-9]+|[^\W_0-9](?:[^\W_0-9]|['\u0300-\u036f])*")


class Kind(Enum):
    WORD = auto()
    QUOTED = auto()
    NUMBER = auto()
    DICE = auto()


class Sign(Enum):
    """What stands before a word. The spaces around a plus say whose die follows it."""

    NONE = auto()
    MINUS = auto()
    PLUS = auto()  # a +b
    JOINED = auto()  # a+b
    LOOSE = auto()  # a + b


class Word(msgspec.Struct, gc=False):
    key: str
    """The word without case or accents."""
    start: int
    end: int
    kind: Kind = Kind.WORD
    sign: Sign = Sign.NONE
    count: int | None = None
    """A number's value, or how many dice were asked for."""
    sides: int = 0

    @property
    def span(self) -> Span:
        return self.start, self.end


def _fold(text: str) -> str:
    bare = unicodedata.normalize("NFKD", text.casefold())
    return "".join(char for char in bare if char != "'" and not unicodedata.combining(char))


def split_word(text: str, start: int) -> list[Word]:
    """Split at punctuation and between letters and digits, so outlaw2 is Outlaw 2."""
    words = [
        Word(part[0], start + part.start(), start + part.end(), Kind.NUMBER, count=int(part[0]))
        if part[0].isascii() and part[0].isdigit()
        else Word(_fold(part[0]), start + part.start(), start + part.end())
        for part in _PART.finditer(text)
    ] or [Word(text, start, start)]
    if not text[:1].isalnum():  # The 3 of *3 or .3 may be part of a name, but it is no amount.
        words[0].kind = Kind.WORD
    words[0].start, words[-1].end = start, start + len(text)
    return words


@lru_cache(maxsize=4096)
def name_parts(name: str) -> tuple[str, ...]:
    pieces = re.split(r"[\s,;:=&+]+", name)
    return tuple(word.key for piece in pieces if piece.strip("-") for word in split_word(piece, 0))


def joined(parts: Iterable[str]) -> str:
    """Spaces do not matter in a name, except that they keep two numbers apart."""
    key = ""
    for part in parts:
        key += f" {part}" if key[-1:].isdigit() and part[:1].isdigit() else part
    return key


@lru_cache(maxsize=4096)
def name_key(name: str) -> str:
    return joined(name_parts(name))
