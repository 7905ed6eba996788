"""The command reference, written from the commands' own definitions."""

from collections.abc import Iterator

from bot.table.commands.help import by_area
from bot.table.dispatch import Dispatcher


def reference(dispatcher: Dispatcher) -> Iterator[str]:
    yield "# Commands\n\nThis page is the output of `rondo commands`."
    for game in dispatcher.games.values():
        for area, commands in by_area(dispatcher.commands(game)).items():
            yield f"\n## {game.name}: {area}\n"
            yield "| Command | What it does | Examples |\n|---|---|---|"
            for command in commands:
                notes = [command.summary, command.detail, "Host only." if command.host else ""]
                if command.aliases:
                    notes.append(f"Also `{'`, `'.join(command.aliases)}`.")
                cells = [
                    f"`{command.usage}`",
                    " ".join(filter(None, notes)),
                    "<br>".join(f"`{example}`" for example in command.examples),
                ]
                yield "| " + " | ".join(cell.replace("|", "\\|") for cell in cells) + " |"
