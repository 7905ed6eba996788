"""Builds an LALR parser from a .lark file, and gives each of its rules a typed door."""

from collections.abc import Callable
from typing import Generic, TypeVar, cast

from lark import Lark, Token, Transformer, UnexpectedInput, UnexpectedToken
from lark.utils import TextSlice

from grammar.line import Line
from grammar.words import Kind, Sign, Span, Word, name_parts, split_word

T_co = TypeVar("T_co", covariant=True)


class Misread(Exception):
    """The line does not fit its rule at this spot."""

    def __init__(self, span: Span) -> None:
        self.span = span


def _words_of(token: Token) -> list[Word]:
    text: str = token.value
    start = token.start_pos or 0
    end = start + len(text)
    kind = token.type
    if kind == "DICE":
        key = text.lower()
        count, _, sides = key.partition("d")
        number = int(count) if count else None
        faces = 100 if sides == "%" else int(sides)
        return [Word(key, start, end, Kind.DICE, Sign.NONE, number, faces)]
    if kind == "NUMBER":
        digits = text.rstrip("%")
        return [Word(digits, start, end, Kind.NUMBER, Sign.NONE, int(digits))]
    if kind == "QUOTED":
        return [Word(" ".join(name_parts(text[1:-1])), start, end, Kind.QUOTED)]
    if text.isascii() and text.isalpha():
        return [Word(text.lower(), start, end)]
    return split_word(text, start)


class Signed:
    """Words behind a sign, which takes its meaning from the word before it."""

    def __init__(self, sign: Token, atom: Token) -> None:
        self.words = _words_of(atom)
        self.minus = sign.type == "MINUS"
        self.start = sign.start_pos or 0

    def after(self, previous_end: int) -> list[Word]:
        first = self.words[0]
        if self.minus:
            first.sign = Sign.MINUS
        elif first.start > self.start + 1:
            first.sign = Sign.LOOSE
        else:
            first.sign = Sign.JOINED if previous_end == self.start else Sign.PLUS
        return self.words


class Builder(Transformer[Token, object]):
    """Builds the rules of common.lark. A game's builder extends it."""

    def signed(self, children: list[Token]) -> Signed:
        return Signed(*children)

    def words(self, children: list[Token | Signed]) -> list[Word]:
        words: list[Word] = []
        for child in children:
            if isinstance(child, Signed):
                words += child.after(words[-1].end if words else -1)
            else:
                words += _words_of(child)
        return words


class Syntax(Generic[T_co]):
    """One rule of a grammar, and the type that its builder returns."""

    def __init__(self, parser: Lark, rule: str) -> None:
        self._parse = cast("Callable[[TextSlice[str], str], T_co]", parser.parse)
        self._rule = rule

    def read(self, line: Line, start: int, end: int | None = None) -> T_co:
        end = max(start, line.end if end is None else end)
        try:
            return self._parse(TextSlice(line.text, start, end), self._rule)
        except UnexpectedInput as error:
            spot = error.pos_in_stream or start
            length = len(error.token) if isinstance(error, UnexpectedToken) else 1
            raise Misread((spot, min(end, spot + max(length, 1)))) from None


def load(file: str, builder: Builder, *rules: str) -> Lark:
    return Lark.open_from_package(
        "grammar", file, parser="lalr", lexer="basic", start=list(rules), transformer=builder
    )


WORDS: Syntax[list[Word]] = Syntax(load("common.lark", Builder(), "words"), "words")


def leading_words(line: Line, start: int) -> list[Word]:
    """The words from here up to the first thing that only a command's own rule could read."""
    end = line.end
    while start < end:
        try:
            return WORDS.read(line, start, end)
        except Misread as error:
            end = min(error.span[0], end - 1)
    return []
