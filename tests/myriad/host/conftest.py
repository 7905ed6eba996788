import pytest

from tests.myriad.bare import bare


@pytest.fixture
async def guard_post(table):
    """Ann's Vex, Bob's Bo, and five Guards."""
    await table.say("@hal host")
    await bare(table, "Vex", "ann")
    await bare(table, "Bo", "bob")
    await table.say("@hal spawn 5 typical human laborers named Guard")


@pytest.fixture
async def fight(table, guard_post):
    await table.play("@hal fight start near\n@ann join\n@bob join")
    return table
