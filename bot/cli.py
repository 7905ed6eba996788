"""The `rondo` command."""

import asyncio
import os
import sys
from collections.abc import Coroutine
from pathlib import Path

import click
import dotenv
import platformdirs

from bot.dice.source import random_source
from bot.games import GAMES
from bot.store.opening import open_store
from bot.store.rows import StoreError
from bot.table.dispatch import Dispatcher
from bot.table.reference import reference
from bot.table.service import Tables

NO_TOKEN = """\
No DISCORD_TOKEN is set. To get one, create an application at
https://discord.com/developers/applications, open Bot, choose Reset Token, and put
DISCORD_TOKEN=... in the environment or in a file called .env in this folder."""

_database = click.option(
    "--db",
    type=click.Path(dir_okay=False, path_type=Path),
    envvar="RONDO_DB",
    callback=lambda context, option, path: path.expanduser(),
    default=lambda: platformdirs.user_data_path("rondo") / "rondo.db",
    help="The database. The default is RONDO_DB, or else rondo.db in your user data folder.",
)


@click.group(invoke_without_command=True)
@click.version_option(package_name="rondo-bot")
@click.pass_context
def main(context: click.Context) -> None:
    """Rondo runs tabletop games on Discord. With no command: `run` if it can, or else `play`."""
    dotenv.load_dotenv(".env", encoding="utf-8-sig")
    if context.invoked_subcommand is None:
        command = run if _token() else play
        if command is play:
            click.echo(f"{NO_TOKEN}\n", err=True)
        command.invoke(command.make_context(command.name, [], parent=context))


@main.command()
@_database
def run(db: Path) -> None:
    """Connect to Discord."""
    from bot.discord.running import CannotRun, serve  # discord.py takes a while to import.

    if not _token():
        raise click.ClickException(NO_TOKEN)

    async def connect() -> None:
        async with open_store(db) as store:
            await serve(Tables(store, GAMES, random_source()), _token(), os.environ)

    _finish(connect(), CannotRun)


@main.command()
@_database
@click.option("--seed", type=int, help="Make the dice repeatable.")
@click.option("--json", is_flag=True, help="Print one JSON object for each line.")
def play(db: Path, seed: int | None, *, json: bool) -> None:
    """Play at a table in the terminal, without Discord."""
    from bot.terminal.play import play as play_at

    async def sit_down() -> None:
        async with open_store(db) as store:
            # Nothing is kept in memory, so several terminals can share the table.
            tables = Tables(store, GAMES, random_source(seed), buttons=False, in_memory=0)
            await play_at(tables, json=json)

    _finish(sit_down())


@main.command()
def commands() -> None:
    """Print the command reference as Markdown."""
    sys.stdout.buffer.write("\n".join([*reference(Dispatcher(GAMES)), ""]).encode())


def _token() -> str:
    return os.environ.get("DISCORD_TOKEN", "").strip()


def _finish(work: Coroutine[None, None, None], expected: type[Exception] = StoreError) -> None:
    try:
        asyncio.run(work)
    except (StoreError, expected) as error:
        raise click.ClickException(str(error)) from None
