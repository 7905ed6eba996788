"""The manual is true: its examples play as printed, and its links lead somewhere.

The `console` blocks of a page are one game, with the dice of the `--seed` that the page names.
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

ROOT = Path(__file__).parent.parent
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])
COMMANDS = ROOT / "docs" / "commands.md"
REFRESH = "Run `python -m tests.test_docs`, and check that the prose still fits."

EXAMPLE = re.compile(r"(?<=^```console\n)(> .*?)(?=^```$)", re.MULTILINE | re.DOTALL)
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
        printed = []
        for line in re.findall(r"^> (.*)", parts[at], re.MULTILINE):
            printed += [f"> {line}", click.unstyle(render.as_text(await door.say(tables, line)))]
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


def test_the_command_reference_is_up_to_date():
    assert read(COMMANDS) == command_reference(), REFRESH


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for path, anchor in LINK.findall(CODE.sub("", read(page))):
        target = page.parent / path if path else page
        assert target.exists(), f"There is no {path}"
        assert not anchor or anchor in anchors(target), f"{target.name} has no #{anchor}"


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


async def test_no_command_of_the_hosts_adventure_is_refused(store):
    text = read(ROOT / "docs" / "hosting.md")
    tables = Tables(store, GAMES, random_source(int(SEED.search(text)[1])), buttons=False)
    lines = re.findall(r"^> (.*)", text, re.MULTILINE)
    assert [line for line in lines if not (await door.say(tables, line)).ok] == []
