"""Rondo and the bare bot, each started as a process against the imitation of Discord."""

import sys
from subprocess import DEVNULL

from tests.discord.process import RONDO_RUN, running

BOTS = {"bare": (sys.executable, "-m", "benchmarks.bare_bot"), "Rondo": RONDO_RUN}
SETTLE = 0.003
"""Seconds for a bot to read the echo of its own reply, before the next command."""


def started(fake, folder, command):
    """Both keep their bytecode, as installed programs do."""
    return running(fake, folder, command, DEVNULL, PYTHONDONTWRITEBYTECODE="")
