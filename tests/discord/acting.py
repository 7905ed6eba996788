"""Sends a command whose answer may never come, or may come by another way."""

from tests.imitation.world import commands
from tests.imitation.world.interactions import Interaction, Trigger


def unawaited(person, channel, text, trigger=Trigger.COMMAND):
    """The interaction of a `/do`, which the bot is not blamed for leaving unanswered."""
    data = commands.invocation(channel, "do", text, typing=trigger is Trigger.AUTOCOMPLETE)
    interaction = Interaction(person, channel, trigger, data)
    interaction.excused = True
    return interaction


async def chat(fake, person, channel, text):
    return await person.post(channel, f"{fake.bot.mention} {text}")
