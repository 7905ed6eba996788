import pytest
from msgspec.structs import replace

from bot.game.records import Draft, Records
from bot.myriad.sheet.sheet import CAST
from bot.store.rows import Commit
from bot.terminal import door
from tests.scenes import Table


@pytest.fixture
async def table(store):
    """Hal hosts. Ann's Vex and Bob's Grix are Human Soldiers with no gifts and no gear."""
    await Table(store).play("""
        @hal host
        @ann char new Vex human soldier
        @ann char set body d8 speed d10 mind d6 will d4 legacy d4 career d6
        @bob char new Grix human soldier
        @bob char set body d6 speed d6 mind d12 will d8 legacy d6 career d4
    """)
    key = door.PLACE.own_table
    draft = Draft(Records(*await store.load(key)))
    for sheet in CAST.all(draft):
        marks = {"athletics": 2, "craft": 4, "evasion": 1, "presence": 3, "tactics": 7}
        CAST.put(draft, replace(sheet, marks=marks, gifts=(), items=()))
    await store.commit(Commit(key, 0, "", writes=draft.writes()))
    return Table(store)
