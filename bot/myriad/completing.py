"""The order of autocomplete's names. Discord shows only the first 25."""

from collections.abc import Iterator, Sequence

from bot.game.call import Call
from bot.game.names import Names
from bot.myriad.fight.state import COMBATANTS
from bot.myriad.sheet.sheet import CAST, Sheet


def is_named(call: Call, *vocabularies: Names[object]) -> bool:
    """Whether what has been typed so far holds one of these names in full."""
    words = call.words.words
    places = range(call.words.at, len(words))
    return any(names.exact(words, at) for names in vocabularies for at in places)


def missing_first(call: Call, *kinds: Sequence[Names[object]]) -> Iterator[str]:
    """For a line that takes one name of each kind."""
    for kind in sorted(kinds, key=lambda kind: is_named(call, *kind)):
        yield from (entry.name for names in kind for entry in names.entries)


def foes_first(call: Call) -> list[str]:
    """Everyone, beginning with the other sides' living. One's own name comes last."""
    me = CAST.acting(call)
    own = call.table.get(COMBATANTS, me.id) if me else None

    def rank(sheet: Sheet) -> tuple[bool, ...]:
        other = call.table.get(COMBATANTS, sheet.id)
        is_foe = other and (other.side != own.side if own else True)
        return sheet is me, sheet.gone, not is_foe, sheet.helpless

    return [sheet.name for sheet in sorted(CAST.all(call.table), key=rank)]
