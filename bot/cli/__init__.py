"""The `rondo` command. Each subcommand imports what it needs, so that the others start quickly."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click
import dotenv
import platformdirs

from bot.collector import loading_for_good
from bot.settings import NO_TOKEN, BadSettings, read_settings, token_in
from bot.store.rows import StoreError


def _expanded(context: click.Context, parameter: click.Parameter, path: Path | None) -> Path | None:
    try:
        return path and path.expanduser()
    except RuntimeError:
        raise click.BadParameter(f"{path} starts with nobody's home folder.") from None


_database = click.option(
    "--db",
    type=click.Path(dir_okay=False, path_type=Path),
    envvar="RONDO_DB",
    callback=_expanded,
    default=lambda: platformdirs.user_data_path("rondo") / "rondo.db",
    help="The database. The default is RONDO_DB, or else rondo.db in your user data folder.",
)


@click.group(invoke_without_command=True)
@click.version_option(package_name="rondo-bot")
@click.pass_context
def main(context: click.Context) -> None:
    """Rondo runs tabletop games on Discord. With no command: `run` if it can, or else `play`."""
    try:
        dotenv.load_dotenv(".env", encoding="utf-8-sig")
    except OSError as error:
        raise click.ClickException(f"Cannot read .env: {error.strerror}.") from None
    except ValueError:
        raise click.ClickException("Cannot read .env. Save it as UTF-8.") from None
    if context.invoked_subcommand is None:
        command = run if token_in(os.environ) else play
        if command is play:
            click.echo(f"{NO_TOKEN}\n", err=True)
        command.invoke(command.make_context(command.name, [], parent=context))


@main.command()
@_database
def run(db: Path) -> None:
    """Connect to Discord."""
    with _reported(BadSettings):
        settings = read_settings(os.environ, db)

    with loading_for_good():
        import asyncio

        from bot.discord.running import CannotRun, serve
        from bot.games import GAMES

    with _reported(CannotRun):
        asyncio.run(serve(settings, GAMES))


@main.command()
@_database
@click.option("--seed", type=int, help="Make the dice repeatable.")
@click.option("--json", is_flag=True, help="Print one JSON object for each line.")
def play(db: Path, seed: int | None, *, json: bool) -> None:
    """Play at a table in the terminal, without Discord."""
    import asyncio

    from bot.dice.source import random_source
    from bot.games import GAMES
    from bot.store.opening import open_store
    from bot.table.service import Tables
    from bot.terminal.play import play as play_at

    async def sit_down() -> None:
        async with open_store(db) as store:
            # Nothing is kept in memory, so several terminals can share the table.
            tables = Tables(store, GAMES, random_source(seed), buttons=False, in_memory=0)
            await play_at(tables, json=json)

    with _reported():
        asyncio.run(sit_down())


@main.command()
@_database
@click.argument("path", type=click.Path(path_type=Path), required=False, callback=_expanded)
def backup(db: Path, path: Path | None) -> None:
    """Copy the database to a new file or into a folder, even while the bot runs."""
    from bot.store.backups import back_up

    with _reported():
        click.echo(f"Backed up to {back_up(db, path)}")


@main.command()
@_database
@click.argument(
    "path", type=click.Path(exists=True, dir_okay=False, path_type=Path), callback=_expanded
)
def restore(db: Path, path: Path) -> None:
    """Put a backup in the database's place, and keep what was there."""
    from bot.store.backups import restore as restore_from

    with _reported():
        kept = restore_from(path, db)
    click.echo(f"Restored {path} to {db}")
    if kept:
        click.echo(f"What was there is kept as {kept}")


@main.command()
@_database
def doctor(db: Path) -> None:
    """Check the settings and the database. Connects to nothing, and changes nothing."""
    from bot.cli.checkup import Verdict, examine

    verdicts = set()
    for verdict, finding in examine(os.environ, db):
        click.echo(f"{verdict:8}{finding}")
        verdicts.add(verdict)
    sys.exit(int(Verdict.FAULT in verdicts))


@main.command()
@_database
def health(db: Path) -> None:
    """Exit with 0 if the bot is running, connected and able to write, or else with 1."""
    from bot.discord.health import ailment

    with _reported(OSError):
        wrong = ailment(db)
    click.echo(f"Unhealthy: {wrong}." if wrong else "Healthy.")
    sys.exit(1 if wrong else 0)


@main.command()
def commands() -> None:
    """Print the command reference as Markdown."""
    from bot.games import GAMES
    from bot.table.dispatch import Dispatcher
    from bot.table.reference import reference

    sys.stdout.buffer.write("\n".join([*reference(Dispatcher(GAMES)), ""]).encode())


@contextmanager
def _reported(expected: type[Exception] = StoreError) -> Iterator[None]:
    try:
        yield
    except (StoreError, expected) as error:
        raise click.ClickException(str(error)) from None
