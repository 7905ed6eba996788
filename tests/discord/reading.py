"""Finds things in a channel as a person would."""


def trackers(channel):
    return [m for m in channel.messages if any(b.label == "Next (Host)" for b in m.buttons)]


def tracker(channel):
    (only,) = trackers(channel)
    return only


def row(message, name):
    """A combatant's line on a tracker."""
    return next(line for line in message.text.splitlines() if line.startswith(f"• {name}"))


def labels(message):
    return [button.label for button in message.buttons]


def since(message):
    """What the bot has posted in public after this message, pin notices aside."""
    return [m for m in posted(message.channel) if m.id > message.id]


def posted(channel):
    """All that the bot has posted in public, pin notices aside."""
    return [m for m in channel.messages if m.author.bot and m.text]
