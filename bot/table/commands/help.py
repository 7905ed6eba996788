"""`help`, which teaches by example."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from bot.game.command import Command, Commands
from bot.game.markup import bold, code
from bot.game.names import Names
from bot.game.reply import Choice, Privacy, Reply, Uses, menus
from bot.table.call import TableCall
from grammar.words import name_parts

commands: Commands[TableCall] = Commands("Table")
Topic = Sequence[Command[Any]]

_MOST_IN_BRIEF, _MOST_FOUND = 10, 5
_SAY_NOTHING = {"how", "the", "can", "you", "with", "what", "for", "and", "doe", "about", "get"}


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
    for area, members in by_area(known).items():
        namesake = [each for each in known if each.name == area.lower()]
        families.pop(area.lower(), None)
        families[area] = [*namesake, *(each for each in members if each not in namesake)]
    aliases = [(alias, [command]) for command in known for alias in command.aliases]
    return Names(families.items(), aliases)


@commands.add(
    "help",
    "[COMMAND]",
    "help",
    "help roll",
    aliases=["help me", "how", "commands"],
    slash=True,
    look=True,
    completes=lambda call: [entry.name for entry in _topics(call).entries],
)
def teach(call: TableCall) -> Reply:
    """Learn a command by example, or find one by a word such as `gifts`."""
    words, known = call.words, call.library.commands(call.game)
    if not words:
        areas = by_area(known)
        lines = [call.game.primer, f"More: {code('help roll')}, or any other command or area."]
        lines += [
            f"To play {game.name}, the Host says {code(f'table system {game.id}')}."
            for game in call.library.games.values()
            if game is not call.game
        ]
        return Reply(
            "\n".join(lines),
            choices=[Choice(area, f"help {area.lower()}", Uses.MANY) for area in areas],
            privacy=Privacy.QUIET,
        )
    topics = _topics(call)
    topic = words.maybe(topics)
    if topic is None or words:
        if found := _search(known, [word.key for word in words.words]):
            words.at = len(words.words)
            return Reply("\n".join(map(_in_brief, found)), privacy=Privacy.QUIET)
        topic = topic or words.take("a command or an area", topics)
    return _taught(topic)


def _taught(topic: Topic) -> Reply:
    """A command that heads the topic in full, and the others in brief or else by name."""
    head = min(topic, key=lambda each: (each.name != topic[-1].area.lower(), len(each.name)))
    others = [each for each in topic if each is not head]
    lines = [*_lesson(head)]
    if not (head.name == topic[-1].area.lower() or _heads(head, others)):
        lines, others = [], [*topic]
    if len(others) <= _MOST_IN_BRIEF:
        return Reply("\n".join([*lines, *map(_in_brief, others)]), privacy=Privacy.QUIET)
    for label, for_hosts in (("Commands", False), ("For the Host", True)):
        names = [code(each.name) for each in others if each.host is for_hosts]
        lines += [f"{bold(label)} {', '.join(names)}"] if names else []
    lines.append(f"Pick one below, or say {code(f'help {others[0].name}')}.")
    choices = menus("Explain…", "help", [each.name for each in others])
    return Reply("\n".join(lines), choices=choices, privacy=Privacy.QUIET)


def _heads(head: Command[Any], others: Topic) -> bool:
    return all(each.name.startswith(f"{head.name} ") for each in others)


def _search(known: Topic, asked: Iterable[str]) -> Topic:
    """The commands that have most to do with some words of a question."""
    stems = {word.removesuffix("s") for word in asked if len(word) > 2} - _SAY_NOTHING

    def score(command: Command[Any]) -> int:
        texts = (command.name, " ".join(command.aliases), command.summary)
        parts = [{part.removesuffix("s") for part in name_parts(text)} for text in texts]
        return sum(
            weight * len(stems & each) for weight, each in zip((3, 2, 1), parts, strict=True)
        )

    return sorted(filter(score, known), key=score, reverse=True)[:_MOST_FOUND]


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
