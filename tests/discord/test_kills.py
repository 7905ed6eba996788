import contextlib
import sqlite3

import pytest

from tests.discord.killing import Killings


@pytest.mark.parametrize("settings", [{"deadline": 30, "patience": 30}])
async def test_no_kill_loses_repeats_or_halves_a_command(fake, tmp_path):
    killings = Killings(fake, tmp_path, seed=1)
    await killings.set_up()
    for _ in range(3):
        await killings.kill()
    assert killings.totals()["acknowledged"] >= 3

    with contextlib.closing(sqlite3.connect(tmp_path / "rondo.db")) as database:
        table = max(killings.tables, key=lambda table: len(table.logged))
        table.amounts[min(table.logged)] += 1
        with pytest.raises(AssertionError, match="disagree"):  # The audit can fail.
            table.audit(database)
