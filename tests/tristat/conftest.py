import pytest


@pytest.fixture
async def d6(table):
    """A Human-level table that Hal hosts."""
    await table.play("@hal host\n@hal table system tristat d6")
    return table
