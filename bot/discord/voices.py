"""The ways to answer: in a channel, or through an interaction, which can also whisper."""

from functools import partial

import discord

from bot.discord.letters import Letter
from bot.discord.whereabouts import Spot

UNKNOWN_INTERACTION = 10062


class Voice:
    """Speaks in a channel. Its first letter replies to the message that asked, if any."""

    whispers = False

    def __init__(
        self, client: discord.Client, spot: Spot, asked: discord.Message | None = None
    ) -> None:
        self.spot = spot
        self._client = client
        self._asked = asked

    async def send(self, letter: Letter, *, private: bool = False) -> int | None:
        """Send a letter and return its message's id."""
        if private or not self.spot.posts:
            return None
        asked, self._asked = self._asked, None
        channel = self._client.get_partial_messageable(self.spot.channel)
        send = channel.send
        if asked:
            send = partial(send, reference=asked.to_reference(fail_if_not_exists=False))
        message = await send(
            letter.content,
            view=letter.view,
            allowed_mentions=letter.mentions,
            suppress_embeds=True,
        )
        return message.id

    async def rewrite(self, letter: Letter) -> int | None:
        """Replace the message whose button was pressed, if there is one."""
        return None


class InteractionVoice(Voice):
    whispers = True

    def __init__(self, interaction: discord.Interaction, spot: Spot) -> None:
        super().__init__(interaction.client, spot)
        self._interaction = interaction
        self._expired = False

    async def send(self, letter: Letter, *, private: bool = False) -> int | None:
        if self._expired:
            return await super().send(letter, private=private)
        content, view, mentions = letter
        if self._interaction.response.is_done():
            message = await self._interaction.followup.send(
                content,
                view=view,
                allowed_mentions=mentions,
                ephemeral=private,
                suppress_embeds=True,
                wait=True,
            )
            return message.id
        try:
            response = await self._interaction.response.send_message(
                content,
                view=view,
                allowed_mentions=mentions,
                ephemeral=private,
                suppress_embeds=True,
            )
        except discord.NotFound as error:
            self._expire(error)
            return await self.send(letter, private=private)
        return response.message_id

    async def rewrite(self, letter: Letter) -> int | None:
        message = self._interaction.message
        if message is None or self._interaction.response.is_done():
            return None
        try:
            await self._interaction.response.edit_message(
                content=letter.content, view=letter.view or None
            )
        except discord.NotFound as error:
            self._expire(error)
            return None
        return message.id

    def _expire(self, error: discord.NotFound) -> None:
        """The command is committed, so its result goes to the channel instead."""
        if error.code != UNKNOWN_INTERACTION:
            raise error
        self._expired, self.whispers = True, False
