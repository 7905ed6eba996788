"""The one guard on what is sent: a reply as the messages that carry it, within Discord's limits."""

import io
import re
from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple, TypedDict

import discord

from bot.discord.controls import views
from bot.discord.text import pages
from bot.game.reply import Choice, File, Reply
from bot.table.service import OPEN

MOST_FILES = 10
MOST_PINGS = 100

_ADDRESS = re.compile(r"(?=.{,2048}$)https?://[\w-]+(\.[\w-]+)+(:[0-9]+)?([/?#]\S*)?")
_NOBODY = discord.AllowedMentions.none()


class _Sending(TypedDict):
    content: str
    view: discord.ui.View
    embeds: list[discord.Embed]
    files: list[discord.File]
    allowed_mentions: discord.AllowedMentions


class _Editing(TypedDict):
    content: str
    view: discord.ui.View | None
    embeds: list[discord.Embed]
    attachments: list[discord.File]


class Letter(NamedTuple):
    content: str
    view: discord.ui.View | None = None
    files: Sequence[File] = ()
    picture: str = ""
    mentions: discord.AllowedMentions = _NOBODY

    def as_new(self) -> _Sending:
        return _Sending(
            content=self.content,
            view=self.view or discord.utils.MISSING,
            embeds=self._embeds(),
            files=self._attachments(),
            allowed_mentions=self.mentions,
        )

    def as_edit(self) -> _Editing:
        """Whatever this letter lacks is taken off the message."""
        return _Editing(
            content=self.content,
            view=self.view,
            embeds=self._embeds(),
            attachments=self._attachments(),
        )

    def _embeds(self) -> list[discord.Embed]:
        return [discord.Embed().set_thumbnail(url=self.picture)] if self.picture else []

    def _attachments(self) -> list[discord.File]:
        return [
            discord.File(io.BytesIO(file.image), file.name, description=file.text)
            if file.image
            else discord.File(io.BytesIO(file.text.encode()), file.name)
            for file in self.files
        ]


def letters(reply: Reply, prompt: str = "", pings: Sequence[str] = ()) -> list[Letter]:
    """The picture is on the first page. Controls and files begin on the last."""
    *earlier, last = pages(reply.text)
    bundles = [reply.files[at : at + MOST_FILES] for at in range(0, len(reply.files), MOST_FILES)]
    sheets = [Letter(page) for page in earlier]
    sheets += [
        Letter(page or "…", view, files or ())
        for page, view, files in zip_longest([last], views(prompt, reply.choices), bundles)
    ]
    if _ADDRESS.fullmatch(reply.picture):  # A malformed one would cost the whole message.
        sheets[0] = sheets[0]._replace(picture=reply.picture)
    return [_pinging(sheet, pings) for sheet in sheets] if pings else sheets


def note(text: str, pings: Sequence[str] = ()) -> Letter:
    """A few words of the door's own."""
    return letters(Reply(text), pings=pings)[0]


def sealed(notice: str, prompt: str) -> Letter:
    return note(notice)._replace(view=views(prompt, [Choice("Open", "")], first=OPEN)[0])


def _pinging(letter: Letter, users: Sequence[str]) -> Letter:
    named = [user for user in dict.fromkeys(users) if f"<@{user}>" in letter.content]
    people = [discord.Object(int(user)) for user in named[:MOST_PINGS]]
    return letter._replace(mentions=_NOBODY.merge(discord.AllowedMentions(users=people)))
