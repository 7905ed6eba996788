"""The commands that every table has, whatever it plays."""

from bot.table.commands import characters, help, history, hosts, prefixes, settings, sums

COMMANDS = [
    command
    for module in (sums, characters, hosts, settings, history, prefixes, help)
    for command in module.commands
]
