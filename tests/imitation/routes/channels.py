"""Routes for channels, their messages and their pins."""

import time

from tests.imitation.limits.messages import check_message
from tests.imitation.refusals import Error, RefusalError
from tests.imitation.routes import editing
from tests.imitation.world import permissions
from tests.imitation.world.channels import Kind
from tests.imitation.world.messages import EPHEMERAL, Message, MessageKind

MAX_PINS = 250
NONCE_SECONDS = 300


def get_channel(fake, call):
    return _channel(fake, call).payload()


def open_dm(fake, call):
    for channel in fake.channels.values():
        if channel.kind is Kind.DM and channel.recipient.id == int(call.body["recipient_id"]):
            return channel.payload()
    raise RefusalError(Error.UNKNOWN_USER)


def create_message(fake, call):
    channel, body = _channel(fake, call), call.body
    if channel.kind is Kind.FORUM:
        raise RefusalError(Error.FORUM_CHANNEL)
    if channel.locked:
        raise RefusalError(Error.LOCKED_THREAD, blameless=channel.archived)
    _require(channel, channel.send_permission | _needed_for(call))
    if fake.checks:
        check_message(body, call.files)
    if earlier := _sent_before(fake, body):
        return earlier.payload()

    reference = _replied_to(channel, body.get("message_reference"))
    kind = MessageKind.REPLY if reference else MessageKind.DEFAULT
    public = body | {"flags": (body.get("flags") or 0) & ~EPHEMERAL}
    message = Message(channel, fake.bot, public, call.files, kind=kind, reference=reference)
    if message.nonce is not None:
        fake.nonces[str(message.nonce)] = message, time.monotonic()
    channel.deliver_reply(message)
    return message.payload()


def get_message(fake, call):
    channel = _channel(fake, call)
    _require(channel, permissions.HISTORY)
    return _message(channel, call).payload()


def edit_message(fake, call):
    channel = _channel(fake, call)
    fake.edit_limit.spend(channel, call.headers)
    message = _changeable(channel, call)
    if message.author is not fake.bot:
        raise RefusalError(Error.NOT_THE_AUTHOR)
    _require(channel, _needed_for(call))
    return editing.edit(fake, message, call.body, call.files)


def delete_message(fake, call):
    channel = _channel(fake, call)
    message = _message(channel, call)
    if message.author is not fake.bot:
        _require(channel, permissions.MANAGE_MESSAGES)
    editing.delete(message)


def pin(fake, call):
    channel = _channel(fake, call)
    _require(channel, permissions.PIN)
    message = _changeable(channel, call)
    if message.pinned:
        return
    if len(channel.pins) >= MAX_PINS:
        raise RefusalError(Error.TOO_MANY_PINS)
    channel.pins.append(message)
    Message(channel, fake.bot, {}, kind=MessageKind.PIN_NOTICE, reference=message)


def unpin(fake, call):
    channel = _channel(fake, call)
    _require(channel, permissions.PIN)
    message = _changeable(channel, call)
    if message.pinned:
        channel.pins.remove(message)


def _channel(fake, call):
    channel = fake.channels.get(int(call.params["channel_id"]))
    if channel is None:
        raise RefusalError(Error.UNKNOWN_CHANNEL)
    if channel.deleted:
        raise RefusalError(Error.UNKNOWN_CHANNEL, blameless=True)
    if not channel.visible_to(fake.bot):
        raise RefusalError(Error.MISSING_ACCESS, f"the bot cannot see {channel}")
    return channel


def _lookup(channel, message_id):
    message = channel.fake.messages.get(int(message_id))
    return message if message and message.channel is channel and not message.ephemeral else None


def _message(channel, call):
    return editing.existing(_lookup(channel, call.params["message_id"]))


def _changeable(channel, call):
    message = _message(channel, call)
    if message.kind is MessageKind.PIN_NOTICE:
        raise RefusalError(Error.SYSTEM_MESSAGE)
    if channel.archived:  # The bot is not told about archived threads when it connects.
        raise RefusalError(Error.ARCHIVED_THREAD, blameless=True)
    return message


def _needed_for(call):
    embed = permissions.EMBED if call.body.get("embeds") else 0
    return embed | (permissions.ATTACH if call.files else 0)


def _require(channel, needed):
    if missing := needed & ~channel.permissions(channel.fake.bot):
        raise RefusalError(Error.MISSING_PERMISSIONS, f"{permissions.names(missing)} in {channel}")


def _sent_before(fake, body):
    if not body.get("enforce_nonce"):
        return None
    message, sent = fake.nonces.get(str(body.get("nonce")), (None, 0))
    return message if time.monotonic() - sent < NONCE_SECONDS else None


def _replied_to(channel, reference):
    if not reference:
        return None
    if not channel.permissions(channel.fake.bot) & permissions.HISTORY:
        raise RefusalError(Error.REPLY_NEEDS_HISTORY)
    message = _lookup(channel, reference["message_id"])
    if message and not message.deleted:
        return message
    if reference.get("fail_if_not_exists") is False:
        return None
    raise RefusalError(
        Error.INVALID_BODY, "message_reference: Unknown message", blameless=message is not None
    )


ROUTES = {
    ("POST", "/users/@me/channels"): open_dm,
    ("GET", "/channels/{channel_id}"): get_channel,
    ("POST", "/channels/{channel_id}/messages"): create_message,
    ("GET", "/channels/{channel_id}/messages/{message_id}"): get_message,
    ("PATCH", "/channels/{channel_id}/messages/{message_id}"): edit_message,
    ("DELETE", "/channels/{channel_id}/messages/{message_id}"): delete_message,
    ("PUT", "/channels/{channel_id}/messages/pins/{message_id}"): pin,
    ("DELETE", "/channels/{channel_id}/messages/pins/{message_id}"): unpin,
}
