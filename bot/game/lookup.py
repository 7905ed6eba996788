"""Finding an entry of a game's catalogue, where several kinds of entry can share a name."""

from collections.abc import Callable, Container, Sequence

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

    def _button(self, entry: Entry) -> Choice:
        kind = self._kind_of(entry)
        return Choice(f"The {kind}", f"lookup {kind} {typed(entry.name.lstrip('#'))}", Uses.MANY)

    def answer(
        self, call: Call, lines_of: Callable[[Entry], list[str]], seldom_meant: Container[str] = ()
    ) -> Reply:
        """The entry that the command names, or a button for each of several.

        Namesakes of a kind that is `seldom_meant` are only buttons under the likely entry.
        """
        if not call.words:
            raise Missing("Say what to look up.")
        found = self._find(call.words)
        likely = [entry for entry in found if self._kind_of(entry) not in seldom_meant] or found
        if len(likely) == 1:
            entry = likely[0]
            text = "\n".join(lines_of(entry))
            others = [self._button(each) for each in found if each is not entry]
            facts = msgspec.to_builtins(entry, order="deterministic")
            data = {"kind": self._kind_of(entry), **facts}
            return Reply(text, choices=others, data=data, privacy=Privacy.QUIET)
        kinds, choices = [*map(self._kind_of, found)], [*map(self._button, found)]
        text = f"{bold(found[0].name)} is in the book as {listed(kinds)}. Which?"
        return Reply(text, choices=choices, data={"kinds": kinds}, privacy=Privacy.QUIET)
