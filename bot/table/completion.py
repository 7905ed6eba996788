"""Autocomplete: finishes the last words of a line with a name that the speaker may see."""

import re
from collections.abc import Iterable

from bot.game.call import LONGEST_COMMAND
from bot.game.markup import typed
from bot.game.reply import Refusal
from bot.table.call import TableCall
from bot.table.commands.prefixes import PREFIXES
from bot.table.verbs import Verbs
from grammar.parser import Misread
from grammar.words import name_key, name_parts

MOST_COMPLETIONS = 25
_LONGEST_NAME_IN_WORDS = 4


def complete(call: TableCall, verbs: Verbs) -> list[str]:
    if len(call.request.text) > LONGEST_COMMAND:
        return []
    text = call.line.text + (" " if call.request.text.endswith(" ") else "")
    start, names = 0, [verb.name for verb in verbs.commands if call.is_host or not verb.host]
    commands = names
    try:
        while (verb := verbs.take(call)) and call.start <= len(text):
            if call.start == len(text) and not text.endswith(" "):
                break
            start = call.start
            names = [typed(name) for name in verb.completes(call)] if verb.completes else []
            if verb not in PREFIXES:
                family = [name for name in commands if name.startswith(f"{verb.name} ")]
                names += [name.removeprefix(f"{verb.name} ") for name in family]
                break
            verb.run(call)
            if call.start >= len(text) and not text.endswith(" "):
                break
            start, names = call.start, commands
    except (Refusal, Misread):
        pass  # A line that is still being typed is completed from as far as it could be read.
    return _endings(text, start, names)[:MOST_COMPLETIONS]


def _endings(text: str, start: int, names: Iterable[str]) -> list[str]:
    keyed = [(name_key(name), name) for name in dict.fromkeys(names)]
    cuts = [start + word.start() for word in re.finditer(r"[^\s+\-,]+", text[start:])]
    cuts = cuts[-_LONGEST_NAME_IN_WORDS:]
    lines = []
    for cut in cuts:
        tail = name_key(text[cut:])
        lines += [text[:cut] + name for key, name in keyed if key.startswith(tail)]
    if text[-1:] in " +-,":
        lines += [text + name for _, name in keyed]
    elif cuts and (tail := name_key(text[cuts[-1] :])):
        lines += [
            text[: cuts[-1]] + name
            for _, name in keyed
            if not lines and any(part.startswith(tail) for part in name_parts(name))
        ]
    return list(dict.fromkeys(lines))
