import asyncio
import sqlite3
from contextlib import closing

import pytest
from msgspec.structs import replace

from bot.store.opening import LARGEST_IDLE_WAL, open_store
from bot.store.rows import AlreadyDone, Commit, LogEntry, Overtaken, StoreError


def commit(seq, event=None, record="1"):
    return Commit("t", 0, "ann", [LogEntry(seq, event, "said", None, "")], [("shelf", 7, record)])


def run_sql(path, script):
    with closing(sqlite3.connect(path)) as database:
        database.executescript(script)


async def assert_refused_untouched(path, reason):
    before = path.read_bytes()
    with pytest.raises(StoreError, match=reason):
        async with open_store(path):
            pass
    assert path.read_bytes() == before


async def test_what_is_committed_is_there_after_reopening(tmp_path):
    async with open_store(tmp_path / "new" / "db") as store:
        await store.commit(commit(1))
    async with open_store(tmp_path / "new" / "db") as store:
        assert await store.load("t") == (1, [("shelf", 7, "1")])
        await store.commit(commit(2, record=None))
        assert await store.load("t") == (2, [])


@pytest.mark.parametrize(("seq", "event", "error"), [(1, "b", Overtaken), (2, "a", AlreadyDone)])
async def test_a_stale_or_repeated_commit_writes_nothing(store, seq, event, error):
    await store.commit(commit(1, "a"))
    with pytest.raises(error):
        await store.commit(commit(seq, event, "2"))
    assert await store.load("t") == (1, [("shelf", 7, "1")])


async def test_a_newer_database_is_refused(tmp_path):
    async with open_store(tmp_path / "db"):
        pass
    run_sql(tmp_path / "db", "PRAGMA user_version = 999")
    await assert_refused_untouched(tmp_path / "db", "newer Rondo")


@pytest.mark.parametrize("version", [0, 1, 50])
async def test_another_programs_database_is_refused(tmp_path, version):
    run_sql(tmp_path / "db", f"CREATE TABLE recipes (name); PRAGMA user_version = {version}")
    await assert_refused_untouched(tmp_path / "db", "another program")


async def test_a_file_that_is_no_database_is_refused(tmp_path):
    (tmp_path / "db").write_text("Dear diary. " * 100)
    await assert_refused_untouched(tmp_path / "db", "not a database")


async def test_several_can_open_a_new_database_at_once(tmp_path):
    async def visit():
        async with open_store(tmp_path / "db") as store:
            return await store.load("t")

    assert await asyncio.gather(*(visit() for _ in range(6))) == [(0, [])] * 6


async def test_commits_that_share_a_flush_stand_or_fall_alone(store):
    await store.commit(commit(1, "a"))
    others = [replace(commit(1, f"e{number}"), table=f"t{number}") for number in range(40)]
    batch = [*others[:3], commit(1, "b", "2"), commit(2, "a", "3"), *others[3:]]
    outcomes = await asyncio.gather(*map(store.commit, batch), return_exceptions=True)
    assert [type(error) for error in outcomes if error] == [Overtaken, AlreadyDone]
    for table in ["t", *(other.table for other in others)]:
        assert await store.load(table) == (1, [("shelf", 7, "1")])


async def test_a_wal_that_grew_behind_a_reader_shrinks_again(store, tmp_path):
    wal = tmp_path / "rondo.db-wal"
    with closing(sqlite3.connect(tmp_path / "rondo.db")) as reader:
        reader.executescript("BEGIN; SELECT * FROM facts;")
        await store.keep_fact("large", "x" * (LARGEST_IDLE_WAL + 2**20))
        assert wal.stat().st_size > LARGEST_IDLE_WAL
    for seq in (1, 2):  # One checkpoints, and the next begins the WAL again.
        await store.commit(commit(seq))
    assert wal.stat().st_size <= LARGEST_IDLE_WAL


async def test_a_stray_file_among_the_backups_is_left_alone(tmp_path):
    stray = tmp_path / "db.backups" / "automatic-99999999T999999Z.db"
    stray.parent.mkdir()
    stray.touch()
    async with open_store(tmp_path / "db"):
        assert stray.exists()
