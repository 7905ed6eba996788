import pytest


@pytest.fixture
def kira(table):
    """Ann's Kira, built as told at a table that Hal hosts. Gives her sheet's data."""

    async def make(build="", die=10, host=""):
        await table.play(f"@hal host\n@hal table system tristat d{die}")
        if host:
            await table.say(f"@hal {host}")
        await table.say(f"@ann char new Kira, {build}")
        return await table.sheet("Kira")

    return make
