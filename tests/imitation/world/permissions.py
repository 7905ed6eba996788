"""Permission bits, named as discord.py names them."""

from discord import Permissions


def bits(*names):
    return Permissions(**dict.fromkeys(names, True)).value


VIEW = bits("view_channel")
SEND = bits("send_messages")
SEND_IN_THREADS = bits("send_messages_in_threads")
EMBED = bits("embed_links")
ATTACH = bits("attach_files")
HISTORY = bits("read_message_history")
PIN = bits("pin_messages")
MANAGE_MESSAGES = bits("manage_messages")

CHAT = VIEW | SEND | SEND_IN_THREADS | EMBED | ATTACH | HISTORY
EVERYONE = CHAT | bits("use_application_commands")
BOT = CHAT | PIN

# All that an interaction in a DM reports, although the bot may also send, reply and pin there.
REPORTED_IN_DM = EMBED | ATTACH | bits("mention_everyone", "use_external_emojis")


def effective(granted, send):
    """Apply the implicit denials. `send` is the bit that posting needs in this kind of channel."""
    if not granted & VIEW:
        return 0
    return granted if granted & send else granted & ~(EMBED | ATTACH)


def names(value):
    return ", ".join(name for name, held in Permissions(value) if held)
