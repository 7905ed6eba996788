"""Files that come with a command: attached, or pasted after it in a code block."""

import asyncio
import re
from collections.abc import Sequence
from contextlib import suppress

import aiohttp
import discord
from msgspec.structs import replace

from bot.game.records import Records
from bot.game.reply import Refusal
from bot.table.commands.prefixes import PREFIXES
from bot.table.request import LARGEST_UPLOAD, Request
from bot.table.service import Tables
from bot.table.verbs import Verb, Verbs
from grammar.parser import Misread

_PASTED = re.compile(r"([^`]*[^`\s])\s*```(?:[\w-]*\n)?(.*)```", re.DOTALL)
_FURTHEST_VERB = 12
"""In words, after prefixes such as `as NAME`."""


async def with_upload(
    tables: Tables, request: Request, attachments: Sequence[discord.Attachment], patience: float
) -> Request:
    """The request with its file, if it has one and its command reads one."""
    pasted = _PASTED.fullmatch(request.text) if "```" in request.text else None
    if not (pasted or attachments):
        return request
    command = replace(request, text=pasted[1]) if pasted else request
    if not any(_reads_a_file(tables, verbs, command) for verbs in tables.dispatcher.verbs.values()):
        return request
    if len(attachments) + bool(pasted) > 1:
        raise Refusal("Give me one file at a time.")
    upload = pasted[2].encode(errors="replace") if pasted else await _read(attachments[0], patience)
    return replace(command, upload=upload)


async def _read(attachment: discord.Attachment, patience: float) -> bytes:
    if attachment.size > LARGEST_UPLOAD:
        raise Refusal(f"A file can be at most {LARGEST_UPLOAD // 1024} KB.")
    try:
        async with asyncio.timeout(patience):
            return await attachment.read()
    except (TimeoutError, discord.HTTPException, aiohttp.ClientError):
        raise Refusal("I could not fetch that file from Discord. Please try again.") from None


def _reads_a_file(tables: Tables, verbs: Verbs, request: Request) -> bool:
    call = tables.call(request, "", Records(0, []))

    def verb_at(start: int) -> Verb | None:
        call.skip_to(start)
        with suppress(Refusal, Misread):
            return verbs.take(call)
        return None

    starts = [0]
    if verb_at(0) in PREFIXES:
        starts = [space.end() for space in re.finditer(" +", call.line.text)][:_FURTHEST_VERB]
    return any(verb and verb.uploads for verb in map(verb_at, starts))
