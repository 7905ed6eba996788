"""The ways to answer: in a channel, or through an interaction, which can also whisper."""

import asyncio
import random
import zlib
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import TypeVar

import discord

from bot.discord.letters import Letter, note
from bot.discord.mishaps import TROUBLE, may_pass
from bot.discord.whereabouts import Spot, spot_of
from bot.game.markup import code

T = TypeVar("T")

UNKNOWN_MESSAGE = 10008
ALREADY_ACKNOWLEDGED = 40060
CANNOT_ATTACH = f"I may not attach files here. Give the command with {code('/do')} to get its file."
TOOK_A_WHILE = "That took me a while. The answer follows."
TOO_LATE_FOR_A_FORM = "I was too slow to open that form. Please press its button again."

DEFER_AFTER = 2
"""Seconds, of the three that Discord allows for a first response."""


def new_stamp() -> int:
    return random.getrandbits(48)


class Voice:
    """Speaks in a channel. Its first letter replies to the message that asked, if any."""

    whispers = False

    def __init__(
        self, client: discord.Client, spot: Spot, asked: discord.Message | None = None
    ) -> None:
        self.spot = spot
        self._client = client
        self._asked = asked
        self.begin(new_stamp())

    def begin(self, stamp: int, delivered: int = 0) -> None:
        """Begin a reply, or under its old stamp take one up after its `delivered` public letters.

        The stamp goes into each letter's nonce, so Discord drops a repeat of one that it has taken.
        """
        self.stamp, self.sent, self._delivered = stamp, 0, delivered

    def watch_the_clock(self) -> None:
        """Ask Discord for more time if the answer is slow, until `stop_watching`."""

    def stop_watching(self) -> None:
        pass

    async def send(self, letter: Letter, *, private: bool = False) -> int | None:
        """Send a letter and return its message's id."""
        message = await self._send(letter, private) if self.sent >= self._delivered else None
        self.sent += not private
        return message

    async def mutter(self, text: str) -> None:
        """Say a few words of the door's own, privately if possible, and not again if they fail."""
        with suppress(*TROUBLE):
            await self.send(note(text), private=self.whispers)

    async def rewrite(self, letter: Letter, *, private: bool) -> int | None:
        """Replace the message whose control was used, if there is one with the same audience."""
        return None

    async def disarm(self) -> None:
        """Take the controls off the message whose control was used, if there is one."""

    async def amend(self, letter: Letter) -> bool:
        """Replace the first answer, if that was a whisper and still can be."""
        return False

    async def _send(self, letter: Letter, private: bool) -> int | None:
        if private or not self.spot.posts:
            return None
        nonce = f"{self.stamp:x}{zlib.crc32(letter.content.encode()):x}{self.sent}"
        send = partial(self._client.get_partial_messageable(self.spot.channel).send, nonce=nonce)
        if self._asked:
            send = partial(send, reference=self._asked.to_reference(fail_if_not_exists=False))
        message = await _reconnecting(lambda: send(**permitted(letter, self.spot).as_new()))
        self._asked = None
        if letter.files and not self.spot.attaches:
            await self._send(note(CANNOT_ATTACH), private)
        return message.id


class InteractionVoice(Voice):
    """Once its interaction has expired or failed, it stops whispering and speaks in the channel."""

    whispers = True

    def __init__(self, interaction: discord.Interaction) -> None:
        super().__init__(interaction.client, spot_of(interaction))
        self._interaction = interaction
        self._answered = False
        self._alarm: asyncio.TimerHandle | None = None
        self._deferral: asyncio.Task[None] | None = None

    def watch_the_clock(self) -> None:
        self._alarm = asyncio.get_running_loop().call_later(DEFER_AFTER, self._ring)

    def stop_watching(self) -> None:
        if self._alarm:
            self._alarm.cancel()

    async def rewrite(self, letter: Letter, *, private: bool) -> int | None:
        interaction, message = self._interaction, self._interaction.message
        if message is None or (interaction.guild_id and message.flags.ephemeral != private):
            return None
        edited = await self._edit(lambda: interaction.response.edit_message(**letter.as_edit()))
        return message.id if edited else None

    async def disarm(self) -> None:
        await self._edit(lambda: self._interaction.response.edit_message(view=None))

    async def amend(self, letter: Letter) -> bool:
        if not self.whispers:
            return False
        try:
            await self._interaction.edit_original_response(**letter.as_edit())
        except TROUBLE:
            return False
        return True

    async def ask(self, form: discord.ui.Modal) -> None:
        if self._deferral:  # A form can only be a first response.
            await self.mutter(TOO_LATE_FOR_A_FORM)
        else:
            await self._answer(lambda: self._interaction.response.send_modal(form))

    async def _edit(self, edit: Callable[[], Awaitable[object]]) -> bool:
        """Only a first response can edit the message whose control was used."""
        if self._answered or self._deferral or not self.whispers:
            return False
        try:
            await self._answer(edit)
        except TROUBLE as error:
            if not (isinstance(error, discord.NotFound) and error.code == UNKNOWN_MESSAGE):
                self._give_up(error)
            return False
        return True

    def _ring(self) -> None:
        self._deferral = asyncio.create_task(self._defer())

    async def _defer(self) -> None:
        """Privately, since a placeholder keeps its audience and the answer may be a secret."""
        try:
            await self._answer(
                lambda: self._interaction.response.defer(ephemeral=True, thinking=True)
            )
        except TROUBLE:
            self.whispers = False

    async def _send(self, letter: Letter, private: bool) -> int | None:
        if self._deferral:
            await self._deferral
        if self.whispers:
            try:
                return await self._respond(letter, private)
            except TROUBLE as error:
                self._give_up(error)
        return await super()._send(letter, private)

    async def _respond(self, letter: Letter, private: bool) -> int | None:
        interaction = self._interaction
        if self._deferral:  # Until it is filled in, a follow-up would only fill it in.
            filling = letter if private else note(TOOK_A_WHILE)
            placeholder = await interaction.edit_original_response(**filling.as_edit())
            self._deferral = None
            if private:
                return placeholder.id
        if self._answered:
            message = await interaction.followup.send(
                **letter.as_new(), ephemeral=private, wait=True
            )
            return message.id
        send = interaction.response.send_message
        if response := await self._answer(lambda: send(**letter.as_new(), ephemeral=private)):
            return response.message_id
        with suppress(*TROUBLE):
            return (await interaction.original_response()).id
        return None

    async def _answer(self, callback: Callable[[], Awaitable[T]]) -> T | None:
        """Give the first response. None if Discord turns out to have taken it already."""
        self.stop_watching()
        response = None
        try:
            response = await _reconnecting(callback)
        except discord.HTTPException as error:
            if error.code != ALREADY_ACKNOWLEDGED:
                raise
        self._answered = True
        return response

    def _give_up(self, error: Exception) -> None:
        """What Discord refuses for its content would fare no better in the channel."""
        expired = isinstance(error, discord.HTTPException) and error.status in (401, 404)
        if not (expired or may_pass(error)):
            raise error
        self.whispers = False


async def _reconnecting(request: Callable[[], Awaitable[T]]) -> T:
    """discord.py repeats a request after a 429 or a 5xx, but not after a dropped connection."""
    try:
        return await request()
    except discord.HTTPException:
        raise
    except TROUBLE:
        return await request()


def permitted(letter: Letter, spot: Spot) -> Letter:
    """The letter without what the bot may not post there."""
    return letter._replace(
        files=letter.files if spot.attaches else (), picture=letter.picture if spot.embeds else ""
    )
