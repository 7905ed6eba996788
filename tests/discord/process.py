"""`rondo run` as a process of its own, which can reach nothing but the imitation."""

import asyncio
import contextlib
import os
import sys
from pathlib import Path
from subprocess import PIPE, STDOUT

import bot

RONDO = (sys.executable, "-m", "bot")
RONDO_RUN = (*RONDO, "run")


@contextlib.asynccontextmanager
async def running(fake, folder, command=RONDO_RUN, output=PIPE, **settings):
    """Start the bot with its database in `folder`. Leaving the block kills it with SIGKILL."""
    inherited = {key: value for key, value in os.environ.items() if not key.startswith("RONDO_")}
    process = await asyncio.create_subprocess_exec(
        *command,
        cwd=folder,
        stdin=PIPE,
        stdout=output,
        stderr=STDOUT,
        env=inherited
        | {
            "PYTHONPATH": str(Path(bot.__file__).parent.parent),
            "DISCORD_TOKEN": fake.token,
            "RONDO_DB": str(folder / "rondo.db"),
            "RONDO_COMMANDS_A_MINUTE": "0",
            "RONDO_API_URL": fake.api_url,
            "RONDO_GATEWAY_URL": fake.gateway_url,
        }
        | settings,
    )
    try:
        yield process
    finally:
        with contextlib.suppress(ProcessLookupError):
            process.kill()
        await process.wait()


async def last_words(process, typed=""):
    """All that a process prints before it ends."""
    output, _ = await asyncio.wait_for(process.communicate(typed.encode()), 30)
    return output.decode()


async def heard(process, words):
    """All that a process prints, up to these words."""
    return (await asyncio.wait_for(process.stdout.readuntil(words.encode()), 30)).decode()


async def rondo(fake, folder, *arguments, typed="", **settings):
    """Run any command to its end. Returns its exit code and what it printed."""
    async with running(fake, folder, (*RONDO, *arguments), **settings) as process:
        output = await last_words(process, typed)
    assert "Traceback" not in output, output
    return process.returncode, output
