"""Migrations and automatic backups, on a database that the first release wrote."""

import shutil
import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta

import pytest

from bot.store import backups, migrate
from bot.store.formats import LATEST, SCRIPTS
from bot.store.inspecting import everything, verified_format
from bot.store.opening import open_store
from bot.store.rows import StoreError
from tests.fixtures.fill import HERE, thawed


@pytest.fixture
def old(tmp_path):
    return thawed(HERE / "format-1", tmp_path / "rondo.db")


async def refused(path, reason):
    before = path.read_bytes()
    with pytest.raises(StoreError, match=reason):
        async with open_store(path):
            pass
    assert path.read_bytes() == before


async def test_an_upgrade_is_backed_up_first_and_once(old):
    held = sorted(everything(old))
    for _ in range(2):
        async with open_store(old):
            pass
    ((_, backup),) = backups.automatic(old)
    assert (verified_format(backup), verified_format(old)) == (1, LATEST)
    assert sorted(everything(backup)) == held
    assert [path.stat().st_mode & 0o777 for path in (old, backup)] == [0o600, 0o600]


async def test_no_backup_means_no_upgrade(old):
    backups.folder_of(old).write_text("in the way")
    await refused(old, "backup before that failed")


async def test_a_backup_never_takes_the_last_of_the_disk(old, monkeypatch):
    monkeypatch.setattr(backups, "ROOM_TO_SPARE", shutil.disk_usage(old).total)
    await refused(old, "no room")


async def test_a_failed_upgrade_leaves_everything_as_it_was(old, tmp_path, monkeypatch):
    (tmp_path / "bad.sql").write_text("DELETE FROM records; SELECT nonsense")
    monkeypatch.setitem(SCRIPTS, LATEST, tmp_path / "bad.sql")
    await refused(old, "nonsense")
    assert not list(backups.folder_of(old).iterdir())


async def test_a_database_is_not_upgraded_under_an_older_bot(old, monkeypatch):
    monkeypatch.setattr(migrate, "PATIENCE", 0.1)
    with closing(sqlite3.connect(old)) as idle:
        idle.execute("SELECT count(*) FROM records").fetchall()
        with pytest.raises(StoreError, match="older Rondo"):
            async with open_store(old):
                pass
    assert verified_format(old) == 1


async def test_a_newer_format_that_is_still_in_the_wal_is_refused(old, tmp_path):
    crashed, wal = tmp_path / "crashed.db", tmp_path / "crashed.db-wal"
    with closing(sqlite3.connect(old)) as newer:
        newer.execute("PRAGMA user_version = 999")
        shutil.copy(old, crashed)
        before = shutil.copy(f"{old}-wal", wal).read_bytes()
    await refused(crashed, "newer Rondo")
    assert wal.read_bytes() == before


@pytest.mark.parametrize(
    ("ages", "left"), [([2, 13, 15, 40], [2, 13]), ([20, 21], [20]), ([29], [])]
)
def test_automatic_backups_expire_and_the_owners_do_not(old, ages, left):
    own = backups.back_up(old).rename(backups.folder_of(old) / "rondo-20000101T000000Z.db")
    for days in ages:
        made = datetime.now(UTC) - timedelta(days=days)
        own.with_name(f"automatic-{made:%Y%m%dT%H%M%S}Z.db").touch()
    assert backups.back_up_daily(old)
    assert [age.days for age, _ in backups.automatic(old)] == [0, *left]
    assert not backups.back_up_daily(old)
    assert own.exists()
