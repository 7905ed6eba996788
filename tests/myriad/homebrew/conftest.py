import re
from pathlib import Path

import pytest
from msgspec.structs import replace

from bot.terminal import door
from tests.scenes import Spoken


@pytest.fixture
def page():
    return (Path(__file__).parents[3] / "docs/home-made.md").read_text(encoding="utf-8")


@pytest.fixture
def examples(page):
    return "\n".join(re.findall(r"```toml\n(.*?)```", page, re.DOTALL))


@pytest.fixture
async def send(table):
    """Give a command with a file, at a table that Hal hosts."""
    await table.say("@hal host")

    async def send(file, line="@hal homebrew add", place=door.PLACE):
        request = replace(door.request(line), upload=file.encode(), place=place)
        return Spoken(await table.tables.say(request))

    return send


@pytest.fixture
async def hive(table, send, examples):
    """A table with the manual's examples, and a character who uses them all."""
    added = await send(examples)
    assert added.ok, added
    await table.say("@ann char new Zizi vespid beekeeper")
    return table
