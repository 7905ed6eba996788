"""The manual is true: its examples play as printed, and its links lead somewhere.

The `console` blocks of a page are one game, with the dice of the `--seed` that the page names.
A `console setup` block only sets a scene, so its replies are not printed.
`python -m tests.test_docs` prints the examples and the command reference afresh.
"""

import asyncio
import re
from pathlib import Path
from tempfile import TemporaryDirectory

import click
import pytest

from bot.dice.source import random_source
from bot.games import GAMES
from bot.store.opening import open_store
from bot.table.dispatch import Dispatcher
from bot.table.reference import reference
from bot.table.service import Tables
from bot.terminal import door, render
from tests.table.evenings import ELSEWHERE, told

ROOT = Path(__file__).parent.parent
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])
COMMANDS = ROOT / "docs" / "commands.md"
REFRESH = "Run `python -m tests.test_docs`, and check that the prose still fits."

EXAMPLE = re.compile(r"(?<=^```console)((?: setup)?\n> .*?)(?=^```$)", re.MULTILINE | re.DOTALL)
CHARACTER_FILE = re.compile(r"^```text\n(Rondo character.*?)^```$", re.MULTILINE | re.DOTALL)
PATH = re.compile(r"`((?:bot|grammar|migrations|tests|benchmarks)/[\w./-]*)`")
SEED = re.compile(r"--seed (\d+)")
CODE = re.compile(r"```.*?```|`[^`]*`", re.DOTALL)
LINK = re.compile(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)")


def read(page):
    return page.read_text(encoding="utf-8")


def command_reference():
    return "\n".join([*reference(Dispatcher(GAMES)), ""])


async def replayed(text, store):
    """The page, with the answers that its examples get today."""
    seed = SEED.search(text)
    tables = Tables(store, GAMES, random_source(int(seed[1]) if seed else 0), buttons=False)
    parts = EXAMPLE.split(text)
    for at in range(1, len(parts), 2):
        setup = parts[at].startswith(" setup")
        printed = [" setup" if setup else ""]
        for line in re.findall(r"^> (.*)", parts[at], re.MULTILINE):
            answer = await door.say(tables, line)
            reply = click.unstyle(render.as_text(answer))
            assert answer.ok or not setup, f"{line} was refused: {reply}"
            printed += [f"> {line}"] if setup else [f"> {line}", reply]
        parts[at] = "\n".join([*printed, ""])
    return "".join(parts)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", read(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def with_examples():
    return [page for page in PAGES if EXAMPLE.search(read(page))]


@pytest.mark.parametrize("page", with_examples(), ids=lambda page: page.name)
async def test_the_examples_play_as_printed(page, store):
    assert await replayed(read(page), store) == read(page), REFRESH


async def test_no_command_of_the_hosts_adventure_is_refused(store):
    text = read(ROOT / "docs" / "hosting.md")
    tables = Tables(store, GAMES, random_source(int(SEED.search(text)[1])), buttons=False)
    lines = re.findall(r"^> (.*)", text, re.MULTILINE)
    assert [line for line in lines if not (await door.say(tables, line)).ok] == []


FIRST_FIGHT = {
    "myriad": {
        "join": "fight start\nspawn 2 typical human mercenary named Thug",
        "turn": "initiative ready",
        "dodge": "allow as Vex reload\nstatus Vex clear\nallow as Thug 2 attack Vex",
    },
    "tristat": {
        "join": "fight start\nspawn 2 Thug",
        "turn": "initiative",
        "dodge": "allow as Thug 2 attack Kira +4",
    },
}
"""What the Host must have said before a player's command."""


@pytest.mark.parametrize(("column", "game"), list(enumerate(FIRST_FIGHT)))
async def test_a_first_evening_can_be_played_down_its_table(table, column, game):
    rows = re.findall(r"\| `(.*)` \| `(.*)` \|", read(ROOT / "docs" / "playing.md"))
    lines = [row[column] for row in rows]
    assert set(FIRST_FIGHT[game]) < set(lines)
    await table.play(f"@hal host\n@hal table system {game}")
    for line in lines:
        for cue in FIRST_FIGHT[game].get(line, "").splitlines():
            await table.say(f"@hal {cue}", then=2)
        await table.say(f"@ann {line}", then=2)


async def test_the_commands_of_the_five_minute_check_are_carried_out(table):
    check = read(ROOT / "docs" / "running.md").partition("## A five-minute check")[2]
    lines = re.findall(r"`(?:/do |@Rondo |/)(.*?)`", check.partition("\n## ")[0])
    *here, host, bring = lines
    for line in here:
        last = await table.say(f"@hal {line}", then=4)
    file = last.answer.said[0].reply.files[0].text.encode()
    assert (await told(table, f"@hal {host}", place=ELSEWHERE)).ok
    assert (await told(table, f"@hal {bring}", file, ELSEWHERE)).ok


@pytest.mark.parametrize(
    ("page", "game"), [("character-files.md", "myriad"), ("tri-stat-gear.md", "tristat")]
)
async def test_a_sample_character_file_imports_and_is_exported_again(table, page, game):
    (sample,) = CHARACTER_FILE.findall(read(ROOT / "docs" / page))
    await table.play(f"@hal host\n@hal table system {game}")
    imported = await told(table, "@ann char import", sample.encode())
    assert imported.ok, imported
    (file,) = (await table.say("@ann char export")).answer.said[0].reply.files
    assert set(sample.splitlines()) - set(file.text.splitlines()) == set()


def test_the_command_reference_is_up_to_date():
    assert read(COMMANDS) == command_reference(), REFRESH


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for path, anchor in LINK.findall(CODE.sub("", read(page))):
        target = page.parent / path if path else page
        assert target.exists(), f"There is no {path}"
        assert not anchor or anchor in anchors(target), f"{target.name} has no #{anchor}"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_path_that_is_named_exists(page):
    assert [path for path in PATH.findall(read(page)) if not (ROOT / path).exists()] == []


def test_the_readme_lists_every_page():
    linked = {ROOT / path for path, _ in LINK.findall(read(ROOT / "README.md"))}
    assert set(ROOT.glob("docs/*.md")) <= linked


async def refresh():
    COMMANDS.write_text(command_reference(), encoding="utf-8")
    for page in with_examples():
        with TemporaryDirectory() as folder:
            async with open_store(Path(folder) / "rondo.db") as store:
                page.write_text(await replayed(read(page), store), encoding="utf-8")


if __name__ == "__main__":
    asyncio.run(refresh())
