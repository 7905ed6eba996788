"""The commands that every table has, whatever it plays."""

from bot.table.commands import (
    characters,
    fair,
    help,
    history,
    hosts,
    prefixes,
    recap,
    settings,
    sums,
)

COMMANDS = [
    command
    for module in (sums, fair, characters, hosts, settings, history, recap, prefixes, help)
    for command in module.commands
]
