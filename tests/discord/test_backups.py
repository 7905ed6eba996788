"""`rondo backup`, `restore` and `doctor` as real processes, beside a real bot."""

import asyncio
import sqlite3
from contextlib import closing

import pytest

from bot.store.backups import automatic
from tests.discord.process import heard, rondo, running
from tests.fixtures.fill import HERE, thawed


@pytest.fixture
def database(tmp_path):
    return thawed(HERE / "format-1", tmp_path / "rondo.db")


def ask(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None, uri=True)) as connection:
        return connection.execute(statement).fetchall()


def files_in(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


async def test_a_backup_under_load_is_restored_after_a_kill(fake, channel, ann, tmp_path):
    database, backup, answered = tmp_path / "rondo.db", tmp_path / "mine.db", 0
    async with running(fake, tmp_path) as bot:
        await fake.ready()
        await ann.slash(channel, "do", "char new Vex human soldier")
        backing_up = asyncio.create_task(rondo(fake, tmp_path, "backup", "mine.db"))
        while not backing_up.done():
            await ann.slash(channel, "do", "money +1")
            answered += 1
        assert await backing_up == (0, "Backed up to mine.db\n")
        await ann.slash(channel, "do", "char rename Later")
        code, output = await rondo(fake, tmp_path, "restore", "mine.db")
        assert (code, "a bot is running" in output) == (1, True)
        await heard(bot, "Backed up to")
    assert len(automatic(database)) == 1
    assert ask(f"file:{database}?mode=ro", "SELECT scope FROM servers") == [
        (str(channel.guild.id),)
    ]
    assert {path.stat().st_mode & 0o777 for path in tmp_path.rglob("*.db")} == {0o600}
    ((entries, last),) = ask(backup, "SELECT count(*), max(seq) FROM log")
    assert 1 <= entries == last <= answered + 1

    ask(backup, "INSERT INTO outbox VALUES (1, 't', '', 0, '{}')")
    assert (tmp_path / "rondo.db-wal").stat().st_size
    code, output = await rondo(fake, tmp_path, "restore", "mine.db")
    assert code == 0
    assert not ask(database, "SELECT * FROM outbox")
    assert ask(output.split()[-1], "SELECT count(*) FROM log") == [(answered + 2,)]
    async with running(fake, tmp_path):
        await fake.ready()
        assert "Vex" in (await ann.slash(channel, "do", "sheet")).text
    assert fake.syncs == 2


async def test_a_backup_replaces_nothing_and_invents_nothing(fake, database, tmp_path):
    before = files_in(tmp_path)
    for arguments, reason in [
        (["rondo.db"], "never replaces"),
        (["nowhere/new.db"], "no folder"),
        (["--db", "absent.db"], "no such file"),
    ]:
        code, output = await rondo(fake, tmp_path, "backup", *arguments)
        assert (code, reason in output) == (1, True), output
    assert files_in(tmp_path) == before


@pytest.mark.parametrize("flaw", ["empty", "damaged", "newer", "text"])
async def test_a_bad_backup_is_not_restored(fake, database, tmp_path, flaw):
    whole, bad = database.read_bytes(), tmp_path / "bad.db"
    contents = {"empty": b"", "damaged": whole[:-8192] + bytes(8192), "text": b"Dear diary" * 99}
    bad.write_bytes(contents.get(flaw, whole))
    if flaw == "newer":
        ask(bad, "PRAGMA user_version = 999")
    code, output = await rondo(fake, tmp_path, "restore", "bad.db")
    assert (code, "Cannot restore" in output) == (1, True)
    assert database.read_bytes() == whole


async def test_a_wrecked_database_is_replaced_and_kept(fake, database, tmp_path):
    backup = (await rondo(fake, tmp_path, "backup"))[1].split()[-1]
    with closing(sqlite3.connect(database)) as terminal:
        terminal.execute("SELECT count(*) FROM log").fetchall()
        assert "has the database open" in (await rondo(fake, tmp_path, "restore", backup))[1]
    database.write_bytes(b"wreck" * 999)
    assert (await rondo(fake, tmp_path, "restore", backup))[0] == 0
    assert b"wreck" * 999 in files_in(tmp_path / "rondo.db.backups").values()
    assert "Raygun" in (await rondo(fake, tmp_path, "play", typed="@ann sheet"))[1]


async def test_the_doctor_changes_nothing_and_calls_nobody(fake, database, tmp_path):
    database.chmod(0o644)
    before = files_in(tmp_path)
    code, output = await rondo(fake, tmp_path, "doctor")
    assert code == 0
    for finding in ("in format 1", "records can be read", "No bot", "chmod", "no automatic backup"):
        assert finding in output
    assert (files_in(tmp_path), fake.requests) == (before, [])


async def test_the_doctor_finds_faults(fake, database, tmp_path):
    ask(database, "UPDATE records SET record = '7' WHERE shelf = 'tristat.fight'")
    ask(database, "UPDATE changes SET image = '[' WHERE rowid = 1")
    code, output = await rondo(fake, tmp_path, "doctor", RONDO_SHARDS="9/2")
    assert code == 1
    for fault in ("RONDO_SHARDS", "terminal/tri-stat: 1 record (tristat.fight)", "undo image"):
        assert fault in output
    database.write_bytes(database.read_bytes()[:-4096])
    code, output = await rondo(fake, tmp_path, "doctor")
    assert (code, "FAULT   Cannot use the database" in output) == (1, True)


async def test_the_doctor_reads_the_replies_that_wait(fake, tmp_path):
    database = thawed(HERE / "format-3", tmp_path / "rondo.db")
    parcel = '{"channel": 1, "stamp": 2, "delivered": 0, "prompt": "", "text": "Hit"}'
    for table, stored in (("a", parcel), ("b", "7")):
        ask(database, f"INSERT INTO outbox VALUES (NULL, '{table}', '', 0, '{stored}')")
    code, output = await rondo(fake, tmp_path, "doctor")
    assert (code, output.count("FAULT")) == (1, 1)
    assert "Table b: 1 record (a waiting reply)" in output
