"""A reply as the messages that carry it, each within Discord's limits."""

import re
from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

import discord

from bot.discord.text import pages
from bot.game.reply import Choice
from bot.table.service import OPEN

MOST_BUTTONS = 25
LONGEST_LABEL = 80
MOST_PINGS = 100

_BUTTON_ID = re.compile(r"rondo:([0-9a-f]+):(-?[0-9]{1,4})")


class Letter(NamedTuple):
    content: str
    view: discord.ui.View
    """`discord.utils.MISSING` where there are no buttons."""
    mentions: discord.AllowedMentions = discord.AllowedMentions.none()


def read_button(custom_id: str) -> tuple[str, int] | None:
    """The prompt and the option that a button carries."""
    parts = _BUTTON_ID.fullmatch(custom_id)
    return (parts[1], int(parts[2])) if parts else None


def _view(prompt: str, labels: Sequence[tuple[int, str]]) -> discord.ui.View:
    view = discord.ui.View(timeout=None)
    for option, label in labels:
        shown = label if len(label) <= LONGEST_LABEL else label[: LONGEST_LABEL - 1] + "…"
        view.add_item(discord.ui.Button(label=shown, custom_id=f"rondo:{prompt}:{option}"))
    view.stop()  # Keeps it out of discord.py's memory. Presses are routed by their id.
    return view


def _pinging(users: Sequence[str]) -> discord.AllowedMentions:
    people = [discord.Object(int(user)) for user in users[:MOST_PINGS]]
    return discord.AllowedMentions(everyone=False, roles=False, replied_user=False, users=people)


def letters(
    text: str, choices: Sequence[Choice] = (), prompt: str = "", pings: Sequence[str] = ()
) -> list[Letter]:
    """The buttons begin on the last page."""
    *earlier, last = pages(text)
    labels = list(enumerate(choice.label for choice in choices))
    views = [
        _view(prompt, labels[at : at + MOST_BUTTONS]) for at in range(0, len(labels), MOST_BUTTONS)
    ]
    none = discord.utils.MISSING
    sheets = [(page, none) for page in earlier]
    sheets += [(page or "…", view or none) for page, view in zip_longest([last], views)]
    if not pings:
        return [Letter(*sheet) for sheet in sheets]
    return [Letter(*sheet, _pinging(list(dict.fromkeys(pings)))) for sheet in sheets]


def sealed(notice: str, prompt: str) -> Letter:
    return Letter(pages(notice)[0], _view(prompt, [(OPEN, "Open")]))
