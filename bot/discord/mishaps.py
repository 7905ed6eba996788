"""Tells what Discord may do to any request from what is Rondo's own mistake."""

import logging
import secrets

import aiohttp
import discord

from bot.game.markup import code

TROUBLE = (discord.HTTPException, aiohttp.ClientError, OSError)
"""What a request to Discord raises once discord.py has given up. A timeout is an OSError."""

_log = logging.getLogger(__name__)


def may_pass(error: BaseException) -> bool:
    """Whether the same request could succeed later."""
    if isinstance(error, discord.HTTPException):
        return error.status == 429 or error.status >= 500
    return isinstance(error, TROUBLE)


def report(error: BaseException | None, where: str) -> str:
    """Log an unexpected error, and return the words by which a reply names it."""
    name = secrets.token_hex(4)
    _log.error("Error %s in %s", name, where, exc_info=error)
    return f"error {code(name)}"
