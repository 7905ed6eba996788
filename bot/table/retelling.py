"""Log entries as a file tells them, away from the channel."""

import re

from bot.game.markup import END_MENTION, MENTION
from bot.game.people import HOSTS
from bot.store.rows import Logged
from bot.table.call import TableCall

_MENTION = re.compile(f"{MENTION}([^{END_MENTION}]*){END_MENTION}")


def as_they_ended(entries: list[Logged]) -> list[Logged]:
    """A message that was edited as it unfolded is told once."""
    last = {entry.topic: entry for entry in entries}
    return [entry for entry in entries if not entry.topic or last[entry.topic] is entry]


def without_mentions(call: TableCall, text: str) -> str:
    def named(found: re.Match[str]) -> str:
        if call.table.get(HOSTS, found[1]):
            return "the Host"
        character = call.game.cast.in_use(call.table, found[1])
        return f"{character.name}'s player" if character else "a player"

    return _MENTION.sub(named, text)
