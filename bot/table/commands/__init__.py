"""The commands that every table has, whatever it plays."""

from bot.table.commands import (
    characters,
    fair,
    help,
    history,
    hosts,
    moving,
    prefixes,
    privacy,
    recap,
    settings,
    sums,
)

_MODULES = (
    *(sums, fair, characters, hosts, settings, moving),
    *(history, recap, privacy, prefixes, help),
)
COMMANDS = [command for module in _MODULES for command in module.commands]
