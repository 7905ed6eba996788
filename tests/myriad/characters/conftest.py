import pytest


@pytest.fixture
async def table(table):
    await table.say("@hal host")
    return table
