"""The floor for the benchmarks: a discord.py bot that answers every command with a constant."""

import os

import discord
import yarl

ANSWER = "Vex rolls: 1 success vs 3"


class Bare(discord.Client):
    def __init__(self):
        super().__init__(intents=discord.Intents(guilds=True, messages=True), max_messages=None)
        self.tree = discord.app_commands.CommandTree(self)

        @self.tree.command(description="Answer")
        async def do(interaction: discord.Interaction, text: str = ""):
            await interaction.response.send_message(ANSWER)

    async def setup_hook(self):
        await self.tree.sync()

    async def on_interaction(self, interaction):
        if interaction.type is discord.InteractionType.component:
            await interaction.response.edit_message(content=ANSWER)

    async def on_message(self, message):
        if not message.author.bot:
            await message.reply(ANSWER)


if __name__ == "__main__":
    discord.http.Route.BASE = os.environ["RONDO_API_URL"]
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(os.environ["RONDO_GATEWAY_URL"])
    Bare().run(os.environ["DISCORD_TOKEN"], log_handler=None)
