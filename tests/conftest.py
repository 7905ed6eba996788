import pytest

from bot.store.store import open_store
from tests.scenes import Table


@pytest.fixture
async def store(tmp_path):
    async with open_store(tmp_path / "rondo.db") as opened:
        yield opened


@pytest.fixture
def table(store):
    return Table(store)
