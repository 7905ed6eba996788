"""The one resolver: matches runs of typed words against a set of names."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Generic, NamedTuple, TypeVar

from rapidfuzz import process
from rapidfuzz.distance import DamerauLevenshtein

from grammar.words import Kind, Word, joined, name_key, name_parts

T_co = TypeVar("T_co", covariant=True)

SHORTEST_PREFIX = 3


class Entry(Generic[T_co]):
    __slots__ = ("name", "value")

    def __init__(self, name: str, value: T_co) -> None:
        self.name = name
        self.value = value


class Fit(NamedTuple):
    """How well typed words fit a name. Greater is better."""

    words: int
    from_start: bool


class Names(Generic[T_co]):
    """Names and what they stand for. An alias counts only when it is typed in full."""

    def __init__(
        self, names: Iterable[tuple[str, T_co]], aliases: Iterable[tuple[str, T_co]] = ()
    ) -> None:
        self.entries = [Entry(name, value) for name, value in names]
        self._by_key = {name_key(name): Entry(name, value) for name, value in aliases}
        self._aliases: set[Entry[object]] = set(self._by_key.values())
        self._by_key.update((name_key(entry.name), entry) for entry in self.entries)
        self._keys = sorted(self._by_key)

    def get(self, name: str) -> T_co | None:
        entry = self._by_key.get(name_key(name))
        return entry.value if entry else None

    def is_alias(self, entry: Entry[object]) -> bool:
        return entry in self._aliases

    def exact(self, words: Sequence[Word], at: int) -> tuple[int, Entry[T_co]] | None:
        """The longest name that is typed in full here, and how many words it takes."""
        if words[at].kind is Kind.QUOTED:
            entry = self._by_key.get(joined(words[at].key.split()))
            return (1, entry) if entry else None
        found, key = None, ""
        for index in range(at, len(words)):
            word = words[index]
            key = joined((key, word.key)) if word.kind is not Kind.WORD else key + word.key
            if word.kind is Kind.QUOTED:
                break
            if entry := self._by_key.get(key):
                found = index + 1 - at, entry
            longer = bisect_right(self._keys, key)
            if longer == len(self._keys) or not self._keys[longer].startswith(key):
                break
        return found

    def partial(self, words: Sequence[Word], at: int) -> list[tuple[Fit, Entry[T_co]]]:
        """Names of which some words, or their beginnings, are typed here in order."""
        first = words[at]
        quoted = first.kind is Kind.QUOTED
        if len(first.key) < SHORTEST_PREFIX or not (quoted or first.kind is Kind.WORD):
            return []
        keys = first.key.split() if quoted else [word.key for word in words[at:]]
        likely = self._by_beginning.get(keys[0][:SHORTEST_PREFIX], ()) if keys else ()
        fits = ((_fit(keys, name_parts(entry.name)), entry) for entry in likely)
        if quoted:
            return [(fit._replace(words=1), entry) for fit, entry in fits if fit.words == len(keys)]
        return [(fit, entry) for fit, entry in fits if fit.words]

    @cached_property
    def _by_beginning(self) -> dict[str, list[Entry[T_co]]]:
        """Each name under the first letters of each of its words."""
        index: dict[str, list[Entry[T_co]]] = {}
        for entry in self.entries:
            for beginning in {part[:SHORTEST_PREFIX] for part in name_parts(entry.name)}:
                index.setdefault(beginning, []).append(entry)
        return index

    def nearest(self, words: Sequence[Word], at: int) -> list[tuple[float, int, Entry[T_co]]]:
        """Names that the words here may be a misspelling of: likeness, words taken, name."""
        keys = [name_key(entry.name) for entry in self.entries]
        first_parts = [name_parts(entry.name)[0] for entry in self.entries]
        tries = [(count, keys) for count in range(1, min(4, len(words) - at) + 1)]
        return [
            (likeness, count, self.entries[index])
            for count, against in [*tries, (1, first_parts)]
            for _, likeness, index in process.extract(
                "".join(word.key for word in words[at : at + count]),
                against,
                scorer=DamerauLevenshtein.normalized_similarity,
                score_cutoff=0.65,
                limit=3,
            )
        ]


def _fit(keys: Sequence[str], parts: Sequence[str]) -> Fit:
    taken, from_start = 0, False
    for index, part in enumerate(parts):
        if taken == len(keys):
            break
        key = keys[taken]
        abbreviates = len(key) >= SHORTEST_PREFIX and not key.isdigit() and part.startswith(key)
        if abbreviates or key == part:
            from_start = from_start or index == 0
            taken += 1
    return Fit(taken, from_start)
