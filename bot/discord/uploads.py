"""Files that come with a command: attached, or pasted after it in a code block."""

import asyncio
import re
from collections.abc import Sequence

import discord
from msgspec.structs import replace

from bot.discord.mishaps import TROUBLE
from bot.game.reply import Refusal
from bot.table.request import LARGEST_UPLOAD, Request
from bot.table.service import Tables

PATIENCE = 20
"""Seconds for a file to arrive."""

_PASTED = re.compile(r"([^`]*[^`\s])\s*```(?:[\w-]*\n)?(.*)```", re.DOTALL)


async def with_upload(
    tables: Tables, request: Request, attachments: Sequence[discord.Attachment]
) -> Request:
    """The request with its file, if it has one and its command reads one."""
    pasted = _PASTED.fullmatch(request.text) if "```" in request.text else None
    if not (pasted or attachments):
        return request
    command = replace(request, text=pasted[1] if pasted else request.text, upload=b"")
    if not await tables.names_a_file(command):
        return request
    if len(attachments) + bool(pasted) > 1:
        raise Refusal("Give me one file at a time.")
    upload = pasted[2].encode(errors="replace") if pasted else await _read(attachments[0])
    return replace(command, upload=upload)


async def _read(attachment: discord.Attachment) -> bytes:
    if attachment.size > LARGEST_UPLOAD:
        raise Refusal(f"A file can be at most {LARGEST_UPLOAD // 1024} KB.")
    try:
        async with asyncio.timeout(PATIENCE):
            return await attachment.read()
    except TROUBLE:
        raise Refusal("I could not fetch that file from Discord. Please try again.") from None
