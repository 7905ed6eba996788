"""Logs say where something went wrong, and never what was typed or any token."""

import re
import sys

from tests.discord.process import last_words, running

# The real `rondo run`, in which every command meets a bug whose message quotes it.
BUGGY = """
import asyncio, logging, os
from bot.cli import main
from bot.table.service import Tables

async def forgotten(text):
    raise KeyError(text)

async def say(self, request):
    asyncio.ensure_future(forgotten(request.text))
    address = "/api/v10/webhooks/12/" + "interaction" + "-secret/messages/@original"
    logging.getLogger("discord.http").warning("%s %s", address, os.environ["DISCORD_TOKEN"])
    logging.getLogger("bot").warning("Refused: %s", ValueError(request.text))
    try:
        int(request.text)
    except ValueError as error:
        raise ExceptionGroup(request.text, [OSError(28, request.text)]) from error

Tables.say = say
main(["run"])
"""


async def test_a_bug_is_logged_without_what_was_said(fake, channel, ann, tmp_path):
    async with running(fake, tmp_path, (sys.executable, "-c", BUGGY)) as process:
        await fake.ready()
        reply = await ann.slash(channel, "do", "whisper butler")
        process.terminate()
        output = await last_words(process)
    for kept in ("in say", "ValueError", "OSError errno=28", "KeyError", "12/[token]/messages"):
        assert kept in output
    assert f"Error {re.search('[0-9a-f]{8}', reply.text)[0]}" in output
    for secret in ("butler", "interaction-secret", fake.token):
        assert secret not in output
