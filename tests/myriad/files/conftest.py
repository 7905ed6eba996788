import pytest
from msgspec.structs import replace

from bot.terminal import door
from tests.scenes import Spoken


@pytest.fixture
async def table(table):
    await table.say("@hal host")
    return table


@pytest.fixture
def send(table):
    """Import a file, given as text or as bytes."""

    async def send(file, line="@ann char import"):
        upload = file.encode() if isinstance(file, str) else file
        return Spoken(await table.tables.say(replace(door.request(line), upload=upload)))

    return send
