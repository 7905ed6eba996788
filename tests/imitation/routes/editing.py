"""Changing a message, by whichever route it is reached."""

from tests.imitation.limits.messages import check_message
from tests.imitation.refusals import Error, RefusalError


def existing(message):
    """A message that never existed is the bot's mistake. One since deleted is not."""
    if message is None or message.deleted:
        raise RefusalError(Error.UNKNOWN_MESSAGE, blameless=message is not None)
    return message


def edit(fake, message, body, files):
    if fake.checks:
        check_message(message.edited(body, files), files)
    message.edit(body, files)
    return message.payload()


def delete(message):
    message.delete()
    message.announce_deletion(echo=True)
