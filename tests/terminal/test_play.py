import json
import subprocess
import sys
from dataclasses import replace

import pytest

from bot.dice.source import random_source
from bot.game.command import Commands
from bot.game.reply import Choice, File, Menu, Reply
from bot.games import GAMES
from bot.table.request import LARGEST_UPLOAD
from bot.table.service import Tables
from bot.terminal import door, render


def start(database, *options):
    command = [sys.executable, "-m", "bot", "play", "--db", database, "--json", *options]
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)


def test_each_line_is_answered_at_once_by_one_object(tmp_path):
    with start(tmp_path / "db") as table:

        def ask(line):
            table.stdin.write(line)
            table.stdin.flush()
            return json.loads(table.stdout.readline())

        answer = ask(b"\xef\xbb\xbfroll d8\r\n")
        (roll,), (die,) = answer["rolls"], answer["rolls"][0]["dice"]
        assert list(answer) == ["ok", "text", "rolls", "choices", "data"]
        assert (answer["ok"], answer["choices"], answer["data"]) == (True, [], {})
        assert (roll["kind"], roll["who"]) == ("test", "you")
        assert (roll["successes"], list(die)) == (die["face"] > 3, ["sides", "face", "source"])
        assert ask(b"\r\n  \n@Ann: roll d8\n")["rolls"][0]["who"] == "Ann"
        assert ask(b"roll d20\n")["choices"] == ["sum d20"]
        assert ask(b"\xff\x00\n")["ok"] is False
        assert table.communicate()[0] == b""


def test_two_processes_share_a_new_file_and_lose_nothing(tmp_path):
    with start(tmp_path / "db") as ann, start(tmp_path / "db") as bob:
        for table, name in ((ann, "ann"), (bob, "bob")):
            table.stdin.write(f"@{name} roll d8\n".encode() * 25)
            table.stdin.flush()
        answers = [*ann.communicate()[0].splitlines(), *bob.communicate()[0].splitlines()]
    assert [json.loads(answer)["ok"] for answer in answers] == [True] * 50
    with start(tmp_path / "db") as reader:
        assert "50 entries" in json.loads(reader.communicate(b"log 50")[0])["text"]


def test_a_seed_repeats_its_dice_and_every_face_comes_up():
    first, second = random_source(5), random_source(5)
    faces = [first(6) for _ in range(6000)]
    assert faces == [second(6) for _ in range(6000)]
    assert all(900 < faces.count(face) < 1100 for face in range(1, 7))


@pytest.fixture
def tables(store):
    commands = Commands("Post")

    @commands.add("mail", uploads=True)
    def mail(call):
        """Send a file back."""
        menu = Choice("Where", "send", menu=Menu(("Old Tom", "Vex")))
        files = [File("copy.txt", call.upload.decode())] if call.upload else []
        return Reply("Here.", choices=[menu], files=files)

    return Tables(store, [replace(GAMES[0], commands=[*commands])], random_source())


@pytest.mark.parametrize(
    ("name", "typed"), [("a.txt", "{}"), ("a #1 – b.txt", '"{}" # mine'), ("a b", "'{}'\r\n")]
)
async def test_a_file_is_read_by_its_path_and_printed(tables, tmp_path, name, typed):
    (tmp_path / name).write_text("Dear Vex")
    answer = await door.say(tables, f"@ann mail {typed.format(tmp_path / name)}")
    assert json.loads(render.as_json(answer))["files"] == {"copy.txt": "Dear Vex"}
    assert "copy.txt ---\nDear Vex" in render.as_text(answer)


async def test_an_unreadable_or_large_file_is_refused(tables, tmp_path):
    (tmp_path / "large").write_bytes(b"x" * (LARGEST_UPLOAD + 9))
    for path in (tmp_path / "missing", tmp_path, tmp_path / "large", "a\0b"):
        answer = await door.say(tables, f"mail {path}")
        assert (answer.ok, "file" in render.as_text(answer)) == (False, True)


async def test_a_menu_lists_a_command_for_each_option(tables):
    printed = json.loads(render.as_json(await door.say(tables, "mail")))
    assert printed["choices"] == ['send "Old Tom"', 'send "Vex"']


@pytest.mark.parametrize("name", ["rondo.db", "rondo.db-shm"])
async def test_the_database_is_never_opened_as_a_file(tables, tmp_path, name):
    assert "my database" in render.as_text(await door.say(tables, f"mail {tmp_path / name}"))
