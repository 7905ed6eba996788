"""Autocomplete: finishes the last words of a line with a name that the speaker may see."""

import re
from collections.abc import Iterable, Sequence

from bot.game.call import LONGEST_COMMAND
from bot.game.markup import typed
from bot.game.reply import Refusal
from bot.table.call import TableCall
from bot.table.commands.prefixes import PREFIXES
from bot.table.verbs import Verbs
from grammar.parser import Misread
from grammar.words import name_key, name_parts

MOST_COMPLETIONS = 25
_LONGEST_NAME_IN_WORDS = 5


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
    if call.line.comment:
        return []
    cuts = [start + word.start() for word in re.finditer(r"[^\s+\-,]+", text[start:])]
    if text[-1:] in " +-,":
        cuts.append(len(text))
    # A command stands first, but a name may begin at any of the last few words.
    cuts = cuts[:1] if names is commands else cuts[-_LONGEST_NAME_IN_WORDS:]
    return _endings(text, cuts, names)[:MOST_COMPLETIONS]


def _endings(text: str, cuts: Sequence[int], names: Iterable[str]) -> list[str]:
    """Finish the longest run of last words that begins a name, and then a word inside one."""
    keyed = [(name_key(name), name) for name in dict.fromkeys(names)]
    last = name_key(text[cuts[-1] :]) if cuts else ""
    inside = [
        text[:cut] + name
        for cut in cuts[-1:]
        for key, name in keyed
        if last in key and any(part.startswith(last) for part in name_parts(name))
    ]
    for cut in cuts:
        tail = name_key(text[cut:])
        begun = [(key, name) for key, name in keyed if key.startswith(tail)]
        if text[-1:] in " +-," and tail:  # The last word is whole, so a name must go on from it.
            parts = name_parts(text[cut:])
            begun = [(key, name) for key, name in begun if _goes_on(name_parts(name), parts)]
        if begun:
            found = [text[:cut] + name for _, name in begun]
            return [*dict.fromkeys(found + inside)] if cut == cuts[-1] else found
    return inside


def _goes_on(name: tuple[str, ...], typed_so_far: tuple[str, ...]) -> bool:
    return name != typed_so_far and name[: len(typed_so_far)] == typed_so_far
