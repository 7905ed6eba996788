"""The ways to answer: in a channel, or through an interaction, which can also whisper."""

from functools import partial

import discord

from bot.discord.letters import Letter, note
from bot.discord.whereabouts import Spot, spot_of
from bot.game.markup import code

UNKNOWN_INTERACTION = 10062
CANNOT_ATTACH = f"I may not attach files here. Give the command with {code('/do')} to get its file."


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
        send = self._client.get_partial_messageable(self.spot.channel).send
        if asked:
            send = partial(send, reference=asked.to_reference(fail_if_not_exists=False))
        message = await send(**permitted(letter, self.spot).as_new())
        if letter.files and not self.spot.attaches:
            await self.send(note(CANNOT_ATTACH))
        return message.id

    async def rewrite(self, letter: Letter, *, private: bool) -> int | None:
        """Replace the message whose control was used, if there is one with the same audience."""
        return None

    async def amend(self, letter: Letter) -> bool:
        """Replace the first answer, if that was a whisper and still can be."""
        return False


class InteractionVoice(Voice):
    whispers = True

    def __init__(self, interaction: discord.Interaction) -> None:
        super().__init__(interaction.client, spot_of(interaction))
        self._interaction = interaction

    async def send(self, letter: Letter, *, private: bool = False) -> int | None:
        interaction = self._interaction
        if not self.whispers:
            return await super().send(letter, private=private)
        if interaction.response.is_done():
            message = await interaction.followup.send(
                **letter.as_new(), ephemeral=private, wait=True
            )
            return message.id
        try:
            response = await interaction.response.send_message(**letter.as_new(), ephemeral=private)
        except discord.NotFound as error:
            self._expire(error)
            return await super().send(letter, private=private)
        return response.message_id

    async def rewrite(self, letter: Letter, *, private: bool) -> int | None:
        interaction, message = self._interaction, self._interaction.message
        if message is None or interaction.response.is_done() or not self.whispers:
            return None
        if interaction.guild_id and message.flags.ephemeral != private:
            return None
        try:
            await interaction.response.edit_message(**letter.as_edit())
        except discord.NotFound as error:  # Too late, or else the message has just been deleted.
            self.whispers = error.code != UNKNOWN_INTERACTION
            return None
        return message.id

    async def amend(self, letter: Letter) -> bool:
        if not self.whispers:
            return False
        try:
            await self._interaction.edit_original_response(**letter.as_edit())
        except discord.HTTPException:
            return False
        return True

    def _expire(self, error: discord.NotFound) -> None:
        """The command is committed, so its result goes to the channel instead."""
        if error.code != UNKNOWN_INTERACTION:
            raise error
        self.whispers = False


def permitted(letter: Letter, spot: Spot) -> Letter:
    """The letter without what the bot may not post there."""
    return letter._replace(
        files=letter.files if spot.attaches else (), picture=letter.picture if spot.embeds else ""
    )
