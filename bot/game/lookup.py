"""Finding an entry of a game's catalogue, where several kinds of entry can share a name."""

from collections.abc import Callable, Sequence

import msgspec

from bot.game.call import Call
from bot.game.entry import Entry
from bot.game.markup import bold, listed, typed
from bot.game.names import Names
from bot.game.reader import Missing, Reader
from bot.game.reply import Choice, Privacy, Reply, Uses
from grammar.words import name_key

Namesakes = tuple[Entry, ...]


class Index:
    def __init__(
        self,
        offered: Sequence[Entry],
        kind_of: Callable[[Entry], str],
        in_full_only: Sequence[Entry] = (),
    ) -> None:
        everything = [*offered, *in_full_only]
        by_key: dict[str, Namesakes] = {}
        for entry in everything:
            for key in dict.fromkeys(map(name_key, (entry.name, *entry.aliases))):
                by_key[key] = (*by_key.get(key, ()), entry)
        names = {name_key(entry.name): entry.name.lstrip("#") for entry in offered}
        self.names = Names(((name, by_key[key]) for key, name in names.items()), by_key.items())
        self.kinds = Names((kind, kind) for kind in dict.fromkeys(map(kind_of, everything)))
        self._kind_of = kind_of

    def _find(self, words: Reader) -> Namesakes:
        """A kind may stand before the name or after it."""
        whole = self.names.exact(words.words, 0)
        kind = None if whole and whole[0] == len(words.words) else words.exactly(self.kinds)
        found = words.take("anything in my catalogue", self.names)
        kind = kind or words.exactly(self.kinds)
        return tuple(entry for entry in found if self._kind_of(entry) == kind) or found

    def answer(self, call: Call, lines_of: Callable[[Entry], list[str]]) -> Reply:
        """The entry that the command names, or a button for each of several."""
        if not call.words:
            raise Missing("Say what to look up.")
        found = self._find(call.words)
        kinds = [self._kind_of(entry) for entry in found]
        if len(found) == 1:
            data = {"kind": kinds[0], **msgspec.to_builtins(found[0], order="deterministic")}
            return Reply("\n".join(lines_of(found[0])), data=data, privacy=Privacy.QUIET)
        choices = [
            Choice(f"The {kind}", f"lookup {kind} {typed(entry.name.lstrip('#'))}", Uses.MANY)
            for kind, entry in zip(kinds, found, strict=True)
        ]
        text = f"{bold(found[0].name)} is in the book as {listed(kinds)}. Which?"
        return Reply(text, choices=choices, data={"kinds": kinds}, privacy=Privacy.QUIET)
