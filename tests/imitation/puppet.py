"""A small real discord.py client that does whatever a test scripts."""

import asyncio
import contextlib
import sys

import discord
import yarl
from discord import app_commands


class Puppet(discord.Client):
    """Echoes chat, and hands every interaction to the function given to `script`."""

    def __init__(self, *, message_content=False):
        intents = discord.Intents(guilds=True, messages=True, message_content=message_content)
        super().__init__(intents=intents, guild_ready_timeout=0.001)
        self.tree = _Tree(self)
        self.tree.add_command(roll)
        self.heard = []
        self.refusals = asyncio.Queue()
        self._script = echo

    def script(self, function):
        self._script = function

    def at(self, channel):
        """The channel by its id alone, which works for archived threads too."""
        return self.get_partial_messageable(channel.id)

    async def refusal(self):
        """The next error that a script got from the imitation."""
        return await asyncio.wait_for(self.refusals.get(), 5)

    @contextlib.asynccontextmanager
    async def running(self, fake):
        async with self:
            await self.login(fake.token)
            connection = asyncio.create_task(self.connect(reconnect=False))
            await fake.ready()
            await self.wait_until_ready()
            yield self
        await connection

    async def setup_hook(self):
        await self.tree.sync()

    async def on_interaction(self, interaction):
        try:
            await self._script(interaction)
        except discord.HTTPException as error:
            self.refusals.put_nowait(error)

    async def on_message(self, message):
        if message.author.bot:
            return
        self.heard.append(message)
        if "echo" in message.content:
            await message.reply(message.content.partition("echo")[2])


class _Tree(app_commands.CommandTree):
    async def interaction_check(self, interaction):
        return False  # The tree only declares the commands; the script answers them.


@app_commands.command(description="Roll dice")
async def roll(interaction, text: str = "", file: discord.Attachment | None = None): ...


@roll.autocomplete("text")
async def _suggest(interaction, current): ...


async def echo(interaction):
    await interaction.response.send_message(interaction.namespace.text or "nothing")


async def ignore(interaction):
    """Leave the interaction to a view or a command."""


def buttons(*labels, **options):
    """A row whose custom ids are its labels."""
    return view(*(discord.ui.Button(label=text, custom_id=text, **options) for text in labels))


def view(*items):
    made = discord.ui.View(timeout=None)
    for item in items:
        made.add_item(item)
    return made


if __name__ == "__main__":
    api_url, gateway_url, token = sys.argv[1:]
    discord.http.Route.BASE = api_url
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(gateway_url)
    Puppet().run(token, log_handler=None)
