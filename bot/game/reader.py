"""Walks along a command's words, and refuses with the spot marked when one does not fit."""

from functools import cache
from typing import NoReturn, TypeVar

from bot.dice.die import MOST_DICE
from bot.game.markup import bold, code, listed, typed
from bot.game.names import Entry, Names
from bot.game.reply import Choice, Refusal
from grammar.line import Line
from grammar.words import Kind, Sign, Span, Word

T = TypeVar("T")

MOST_READINGS = 5
VERSUS = ("vs", "v", "versus", "against")
COMMENT_HINT = f"To add a comment, start it with {code('#')}."


@cache
def _keywords(spellings: tuple[str, ...]) -> Names[str]:
    return Names((spelling, spelling) for spelling in spellings)


class Reader:
    def __init__(self, line: Line, words: list[Word]) -> None:
        self.line = line
        self.words = words
        self.at = 0
        self.span: Span = (0, 0)
        """Where the words that were taken last stand."""

    def __bool__(self) -> bool:
        return self.at < len(self.words)

    @property
    def next(self) -> Word:
        return self.words[self.at]

    def advance(self, count: int = 1) -> None:
        self.span = self.words[self.at].start, self.words[self.at + count - 1].end
        self.at += count

    def text(self, span: Span) -> str:
        return self.line.text[span[0] : span[1]]

    def retyped(self, span: Span, replacement: str) -> str:
        """The whole command again, with one spot changed."""
        return f"{self.line.text[: span[0]]}{replacement}{self.line.text[span[1] :]}"

    def exactly(self, *vocabularies: Names[T]) -> T | None:
        """Take the longest name typed in full. Among equals, the earlier vocabulary wins."""
        if not self:
            return None
        found = None
        for names in vocabularies:
            match = names.exact(self.words, self.at)
            if match and (found is None or match[0] > found[0]):
                found = match
        if found is None:
            return None
        self.advance(found[0])
        return found[1].value

    def peek(self, names: Names[object]) -> bool:
        """Whether one of these names is typed in full next."""
        return bool(self) and names.exact(self.words, self.at) is not None

    def signed(self, sign: Sign) -> bool:
        return bool(self) and self.next.sign is sign

    def next_is_last(self, key: str) -> bool:
        return self.at == len(self.words) - 1 and self.next.key == key

    def skip_article(self, *vocabularies: Names[object]) -> None:
        """Pass over `the` before a name in full, unless it begins a name itself."""
        if self.at + 1 < len(self.words) and self.next.key == "the":
            here, after = (
                any(names.exact(self.words, at) for names in vocabularies)
                for at in (self.at, self.at + 1)
            )
            self.at += after and not here

    def maybe(self, *vocabularies: Names[T], signed: bool = False) -> T | None:
        """Take a name, typed in full or in part. Two readings are refused."""
        if not self or (self.next.sign is Sign.MINUS and not signed):
            return None
        self.skip_article(*vocabularies)
        start = self.at
        if (value := self.exactly(*vocabularies)) is not None:
            if not self._alias_goes_on(start, vocabularies):
                return value
            self.at = start
        fits = [fit for names in vocabularies for fit in names.partial(self.words, self.at)]
        if not fits:
            return None
        closest = max(fit for fit, _ in fits)
        readings: list[Entry[T]] = []
        for fit, entry in fits:
            if fit == closest and all(entry.value != other.value for other in readings):
                readings.append(entry)
        self.advance(closest.words)
        if len(readings) > 1:
            names = [entry.name for entry in readings]
            raise Refusal(
                f"{bold(self.text(self.span))} could be {listed(names, 'or', MOST_READINGS)}.",
                self.span,
                [self._reading(self.span, name) for name in names[:MOST_READINGS]],
            )
        return readings[0].value

    def _alias_goes_on(self, start: int, vocabularies: tuple[Names[object], ...]) -> bool:
        """Whether the words just taken are an alias, and with the next they begin a longer name."""
        if not self or self.next.sign is not Sign.NONE:
            return False
        taken = self.at - start
        matches = [(names, names.exact(self.words, start)) for names in vocabularies]
        if not all(names.is_alias(m[1]) for names, m in matches if m and m[0] == taken):
            return False
        fits = (fit for names in vocabularies for fit, _ in names.partial(self.words, start))
        return any(fit.from_start and fit.words > taken for fit in fits)

    def take(self, what: str, *vocabularies: Names[T], signed: bool = False, hint: str = "") -> T:
        value = self.maybe(*vocabularies, signed=signed)
        if value is None:
            self.reject(what, *vocabularies, hint=hint)
        return value

    def reject(self, what: str, *vocabularies: Names[object], hint: str = "") -> NoReturn:
        """Refuse because `what` should come next, and suggest the nearest names."""
        if not self:
            raise Missing(f"That needs {what}. {hint}".strip())
        near = [match for names in vocabularies for match in names.nearest(self.words, self.at)]
        closest = max((match[:2] for match in near), default=(0, 1))
        names = list(dict.fromkeys(match[2].name for match in near if match[:2] == closest))
        self.advance(closest[1])
        said = self.text(self.span)
        if self.words[self.at - closest[1]].sign is Sign.MINUS and closest[0] == 1:
            raise Refusal(f"A minus sign means nothing before {bold(said)}.", self.span)
        advice = f"Did you mean {listed(names, 'or')}?" if names else hint
        raise Refusal(
            f"{bold(said)} is not {what}. {advice}".strip(),
            self.span,
            [self._reading(self.span, name) for name in names],
        )

    def number(self, what: str, least: int, most: int) -> int | None:
        """Take a number if one comes next."""
        if not self or self.next.kind is not Kind.NUMBER:
            return None
        value = (self.next.count or 0) * (-1 if self.next.sign is Sign.MINUS else 1)
        self.advance()
        if not least <= value <= most:
            raise Refusal(f"{what} must be from {least} to {most:,}.", self.span)
        return value

    def at_dice(self) -> bool:
        """Whether dice come next, counting the space in `2 d6` as a slip."""
        if not self:
            return False
        if self.next.kind is not Kind.NUMBER or self.at + 1 == len(self.words):
            return self.next.kind is Kind.DICE
        die = self.words[self.at + 1]
        bare = die.kind is Kind.DICE and die.count is None and die.sign is Sign.NONE
        return bare and self.line.text[self.next.end : die.start].isspace()

    def dice(self) -> tuple[int, int]:
        """Take dice: how many, and their sides."""
        count = self.next.count
        self.advance(1 if self.next.kind is Kind.DICE else 2)
        if count is not None and not 1 <= count <= MOST_DICE:
            raise Refusal(f"A roll can have from 1 to {MOST_DICE} dice.", self.span)
        return count or 1, self.words[self.at - 1].sides

    def keyword(self, *spellings: str) -> bool:
        """Take one of these, if it is typed in full."""
        return bool(self) and self.exactly(_keywords(spellings)) is not None

    def take_number(self, what: str, least: int, most: int) -> int:
        value = self.number(what[0].upper() + what[1:], least, most)
        if value is None:
            self.reject(f"a number for {what}")
        return value

    def free_text(self, what: str, count: int | None = None) -> str:
        """Take words as they were typed: this many, or all that are left."""
        count = len(self.words) - self.at if count is None else count
        if not 0 < count <= len(self.words) - self.at:
            self.reject(what)
        self.advance(count)
        return " ".join(self.text(self.span).replace('"', " ").split())

    def whole_word(self) -> str:
        """Take what was typed as one word, though hyphens or digits split it into several."""
        count, rest = 1, self.words[self.at :]
        while count < len(rest) and self.text((rest[count - 1].end, rest[count].start)) in (
            "",
            "-",
        ):
            count += 1
        return self.free_text("a word", count)

    def finish(self) -> None:
        if self:
            self.advance()
            said = bold(self.text(self.span))
            raise Refusal(f"I don't understand {said} here. {COMMENT_HINT}", self.span)

    def _reading(self, span: Span, name: str) -> Choice:
        return Choice(name, self.retyped(span, typed(name)))


class Missing(Refusal):
    """The command stops short, so its example is worth showing."""
