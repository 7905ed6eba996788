"""The typed commands of myriad.lark."""

import msgspec
from lark import Token

from grammar.parser import Builder, Syntax, load
from grammar.words import Span, Word


class Against(msgspec.Struct, frozen=True):
    versus: Span
    words: list[Word]


class RollLine(msgspec.Struct, frozen=True):
    words: list[Word]
    against: list[Against]


class _MyriadBuilder(Builder):
    def roll(self, children: list[list[Word] | Token]) -> RollLine:
        own, *rest = children
        assert isinstance(own, list)
        against = []
        while rest:
            versus, words, *rest = rest
            assert isinstance(versus, Token)
            assert isinstance(words, list)
            against.append(Against((versus.start_pos or 0, versus.end_pos or 0), words))
        return RollLine(own, against)


_PARSER = load("myriad.lark", _MyriadBuilder(), "roll")
ROLL: Syntax[RollLine] = Syntax(_PARSER, "roll")
