"""Discord's doors: slash commands, chat and buttons. The only importer of discord.py."""
