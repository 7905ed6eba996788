"""Limits on the command tree and on autocomplete choices."""

import re

from tests.imitation.limits.sizes import count, length, unique
from tests.imitation.world.commands import CHAT_INPUT, GROUP, MAX_INPUT, SUBCOMMAND

NAME = re.compile(r"[-_'\w\u0900-\u097f\u0e00-\u0e7f]{1,32}")
MOST_OF_KIND = {CHAT_INPUT: ("slash", 100), 2: ("user", 15), 3: ("message", 15)}


def tree(commands):
    for kind, (word, most) in MOST_OF_KIND.items():
        alike = [command for command in commands if (command.get("type") or CHAT_INPUT) == kind]
        yield from count(f"{word} commands", len(alike), most)
        yield from unique("command", [command["name"] for command in alike])
        for command in alike:
            if kind == CHAT_INPUT:
                yield from _node(command, f"/{command['name']}", None)
                yield from count(f"characters in all of /{command['name']}", _size(command), 8000)
            else:
                yield from length(f"the name of a {word} command", command["name"], 32, 1)


def choices(offered):
    yield from count("choices", len(offered), 25)
    for choice in offered:
        yield from length("choice name", choice.get("name"), 100, 1)
        if isinstance(choice["value"], str):
            yield from length("choice value", choice["value"], 100)


def _node(node, path, kind):
    """A command, whose `kind` is None, or an option of any kind."""
    name, options = node["name"], node.get("options") or ()
    if not NAME.fullmatch(name) or name != name.lower():
        yield f"the name of {path} must be 1 to 32 lower-case characters without spaces"
    yield from length(f"the description of {path}", node.get("description"), 100, 1)
    yield from count(f"options of {path}", len(options), 25)
    yield from count(f"characters of input to {path}", node.get("max_length") or 0, MAX_INPUT)
    yield from unique(f"option of {path}", [option["name"] for option in options])
    yield from choices(node.get("choices") or ())
    if node.get("choices") and node.get("autocomplete"):
        yield f"{path} has both choices and autocomplete"
    required = [bool(option.get("required")) for option in options]
    if required != sorted(required, reverse=True):
        yield f"required options of {path} must come first"
    if not _may_hold(kind, {option["type"] for option in options}):
        yield f"{path} breaks the nesting of command, group, subcommand, option"
    for option in options:
        yield from _node(option, f"{path} {option['name']}", option["type"])


def _may_hold(kind, children):
    branches = children & {SUBCOMMAND, GROUP}
    if kind is None:
        return not branches or branches == children
    if kind == GROUP:
        return children <= {SUBCOMMAND}
    return not branches if kind == SUBCOMMAND else not children


def _size(node):
    own = sum(len(str(node.get(key) or "")) for key in ("name", "description", "value"))
    return own + sum(
        _size(child) for key in ("options", "choices") for child in node.get(key) or ()
    )
