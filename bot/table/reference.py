"""The command reference, written from the commands' own definitions."""

from collections.abc import Iterator

from bot.table.commands import COMMANDS
from bot.table.commands.help import by_area
from bot.table.dispatch import Dispatcher
from bot.table.verbs import Verb


def reference(dispatcher: Dispatcher) -> Iterator[str]:
    yield "# Commands\n\nThis page is the output of `rondo commands`."
    parts = {game.name: game.commands for game in dispatcher.games.values()}
    for title, known in {"Every game": COMMANDS, **parts}.items():
        for area, commands in by_area(known).items():
            yield f"\n## {title}: {area}\n"
            yield "| Command | What it does | Examples |\n|---|---|---|"
            yield from map(_row, commands)


def _row(command: Verb) -> str:
    notes = [command.summary, command.detail, "Host only." if command.host else ""]
    if command.aliases:
        notes.append(f"Also `{'`, `'.join(command.aliases)}`.")
    cells = [
        f"`{command.usage}`",
        " ".join(filter(None, notes)),
        "<br>".join(f"`{example}`" for example in command.examples),
    ]
    return "| " + " | ".join(cell.replace("|", "\\|") for cell in cells) + " |"
