"""Finds which command a line begins with."""

from collections.abc import Sequence
from typing import Any

from bot.game.call import Call
from bot.game.command import Command
from bot.game.markup import bold, code, listed
from bot.game.names import Names
from bot.game.reader import MOST_READINGS, Reader
from bot.game.reply import Choice, Refusal
from grammar.parser import leading_words
from grammar.words import name_parts

Verb = Command[Any]  # A table's own commands take a richer call than a game's.
_A_SLIP = 0.8
"""How alike a command must be to be offered alone, when its first word already fits several."""


class Verbs:
    def __init__(self, commands: Sequence[Verb]) -> None:
        self.commands = commands
        aliases = [(alias, command) for command in commands for alias in command.aliases]
        self.names = Names(((command.name, command) for command in commands), aliases)
        spellings = [*aliases, *((command.name, command) for command in commands)]
        families = {name.partition(" ")[0] for name, _ in spellings if " " in name}
        self._by_first_word = {name: verb for name, verb in spellings if name not in families}

    def take(self, call: Call) -> Verb:
        """Read the verb, and leave the call at its arguments."""
        rest = call.line.text[call.start : call.line.end].lstrip(" ")
        first = rest.partition(" ")[0]
        if verb := self._by_first_word.get(first.lower()):
            call.skip_to(call.line.end - len(rest) + len(first) + 1)
            return verb
        words = Reader(call.line, leading_words(call.line, call.start))
        verb = self._read(words)
        call.skip_to(words.span[1])
        return verb

    def _read(self, words: Reader) -> Verb:
        if not words:
            raise Refusal(f"Give me a command. {code('help')} shows some.")
        exact = self.names.exact(words.words, 0)
        fits = self.names.partial(words.words, 0)
        # Every word of a command must be typed, so that "end" is never taken for "fight end".
        whole = [
            (fit.words, entry)
            for fit, entry in fits
            if fit.words == len(name_parts(entry.name)) > (exact[0] if exact else 0)
        ]
        longest = max((count for count, _ in whole), default=0)
        readings = [reading for reading in whole if reading[0] == longest]
        if found := (readings[0] if len(readings) == 1 else None if readings else exact):
            words.advance(found[0])
            return found[1].value
        if not fits:
            words.reject("a command", self.names, hint=f"{code('help')} lists them.")
        closest = max(fit for fit, _ in fits)
        names = [entry.name for fit, entry in fits if fit == closest]
        count = closest.words
        near = [match for match in self.names.nearest(words.words, 0) if match[1] > count]
        likeness, taken, misspelt = max(near, key=lambda match: match[0], default=(0, 0, None))
        if misspelt and likeness >= _A_SLIP:
            count, names = taken, [misspelt.name]
        words.advance(count)
        raise Refusal(
            f"{bold(words.text(words.span))} could be {listed([*map(code, names)], 'or')}.",
            words.span,
            [Choice(name, words.retyped(words.span, name)) for name in names[:MOST_READINGS]],
        )
