"""The commands that every table has, whatever it plays."""

from bot.table.commands import characters, help, history, hosts, prefixes, recap, settings, sums

COMMANDS = [
    command
    for module in (sums, characters, hosts, settings, history, recap, prefixes, help)
    for command in module.commands
]
