"""The parts that every game's tracker has."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from bot.game.crowd import gathered
from bot.game.markup import code
from bot.game.reply import Choice, Reply, Uses

NOBODY_YET = f"Waiting for anyone to {code('join')}"


def rows(described: Iterable[tuple[str, str]]) -> list[str]:
    """Each is a name and its notes. Those whose notes are alike share a row."""
    alike: dict[str, list[str]] = {}
    for name, notes in described:
        alike.setdefault(notes, []).append(name)
    return [
        f"• {', '.join(gathered(names))}{f': {notes}' if notes else ''}"
        for notes, names in alike.items()
    ]


def buttons(verbs: Sequence[str], moment: str) -> list[Choice]:
    """Next belongs to one moment, so that a second press does not skip another."""
    return [
        Choice("My Turn", "turn", Uses.MANY),
        *(Choice(verb.title(), verb, Uses.MANY) for verb in (*verbs, "join")),
        Choice("Next (Host)", "next", Uses.MANY, about=moment),
    ]


def reminder(awaited: str, questions: Iterable[Reply]) -> Reply:
    """Say whom a fight awaits, if there is one, and post each open question again."""
    reposts = [replace(each, repost=True, pings=()) for each in questions]
    summary = "Waiting for these answers:" if reposts else "Nothing is waiting."
    return Reply(awaited or summary, also=reposts)
