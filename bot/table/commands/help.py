"""`help`, which teaches by example."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from bot.game.command import Command, Commands
from bot.game.markup import bold, code
from bot.game.names import Names
from bot.game.reply import Choice, Privacy, Reply, Uses
from bot.table.call import TableCall

commands: Commands[TableCall] = Commands("Table")
Topic = Sequence[Command[Any]]


def by_area(known: Topic) -> dict[str, list[Command[Any]]]:
    areas: dict[str, list[Command[Any]]] = {}
    for command in known:
        areas.setdefault(command.area, []).append(command)
    return areas


def _topics(call: TableCall) -> Names[Topic]:
    known = call.library.commands(call.game)
    families: dict[str, list[Command[Any]]] = {}
    for command in known:
        for name in {command.name, command.name.partition(" ")[0]}:
            families.setdefault(name, []).append(command)
    aliases = [(alias, [command]) for command in known for alias in command.aliases]
    return Names([*families.items(), *by_area(known).items()], aliases)


@commands.add(
    "help",
    "[COMMAND]",
    "help",
    "help roll",
    slash=True,
    look=True,
    completes=lambda call: [entry.name for entry in _topics(call).entries],
)
def teach(call: TableCall) -> Reply:
    """Learn a command by example."""
    if not call.words:
        areas = by_area(call.library.commands(call.game))
        return Reply(
            f"{call.game.primer}\nMore: {code('help roll')}, or any other command or area.",
            choices=[Choice(area, f"help {area.lower()}", Uses.MANY) for area in areas],
            privacy=Privacy.QUIET,
        )
    topic = call.words.take("a command or an area", _topics(call))
    head = min(topic, key=lambda each: len(each.name))
    others = [each for each in topic if each is not head]
    if all(each.name.startswith(f"{head.name} ") for each in others):
        lines = [*_lesson(head), *map(_in_brief, others)]
    else:
        lines = [*map(_in_brief, topic)]
    return Reply("\n".join(lines), privacy=Privacy.QUIET)


def _lesson(command: Command[Any]) -> Iterator[str]:
    yield bold(command.usage)
    yield _marked_up(f"{command.summary} {command.detail}")
    yield from map(code, command.examples)
    if command.host:
        yield "For the Host only."


def _in_brief(command: Command[Any]) -> str:
    return f"{code(command.examples[0])} {_marked_up(command.summary)}"


def _marked_up(text: str) -> str:
    return re.sub(r"`([^`]+)`", lambda quoted: code(quoted[1]), text.strip())
