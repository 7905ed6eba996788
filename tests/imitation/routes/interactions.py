"""Routes for answering an interaction and for using its token afterwards."""

import time

from tests.imitation.limits import commands, components
from tests.imitation.limits.messages import check_message
from tests.imitation.refusals import Error, RefusalError, refuse_problems
from tests.imitation.routes import editing
from tests.imitation.world.interactions import Callback, Trigger
from tests.imitation.world.messages import EPHEMERAL, LOADING, Message, MessageKind
from tests.imitation.world.modals import Modal

TOKEN_SECONDS = 15 * 60


def respond(fake, call):
    interaction = fake.interactions.get(call.params["interaction_token"])
    if interaction is None or str(interaction.id) != call.params["interaction_id"]:
        raise RefusalError(Error.UNKNOWN_INTERACTION)
    if interaction.callback:
        raise RefusalError(
            Error.ALREADY_ACKNOWLEDGED, str(interaction), blameless=interaction.excused
        )
    if interaction.expired:
        detail = f"{interaction} is past its deadline"
        raise RefusalError(Error.UNKNOWN_INTERACTION, detail, blameless=interaction.excused)
    if call.body["type"] not in interaction.allowed_callbacks():
        detail = f"callback type {call.body['type']} cannot answer {interaction}"
        raise RefusalError(Error.INVALID_BODY, detail)

    callback = Callback(call.body["type"])
    result = _carry_out(interaction, callback, call.body.get("data") or {}, call.files)
    interaction.answer(callback, result)
    return _receipt(interaction) if call.query.get("with_response") in ("1", "true") else None


def follow_up(fake, call):
    interaction = _answered(fake, call)
    original = interaction.original
    if (
        interaction.callback is Callback.DEFERRED_MESSAGE
        and original.loading
        and not original.deleted
    ):
        # Discord fills in the placeholder instead, and keeps its visibility.
        return editing.edit(fake, original, call.body, call.files)
    message = _send(interaction, call.body, call.files)
    interaction.followed_up = True
    if original:
        original.followups.append(message)
    return message.payload()


def get_message(fake, call):
    return _message(fake, call).payload()


def edit_message(fake, call):
    message = _message(fake, call)
    if message.channel.archived and not message.ephemeral:
        raise RefusalError(Error.ARCHIVED_THREAD, blameless=True)
    return editing.edit(fake, message, call.body, call.files)


def delete_message(fake, call):
    editing.delete(_message(fake, call))


def _carry_out(interaction, callback, data, files):
    fake = interaction.fake
    match callback:
        case Callback.MESSAGE:
            return _send(interaction, data, files)
        case Callback.DEFERRED_MESSAGE:
            flags = data.get("flags") or 0
            if fake.checks and flags & ~EPHEMERAL:
                raise RefusalError(Error.INVALID_BODY, "a defer can carry only the ephemeral flag")
            return _post(interaction, {"flags": flags | LOADING})
        case Callback.DEFERRED_UPDATE:
            return interaction.source
        case Callback.UPDATE:
            interaction.excused |= interaction.source.deleted
            editing.edit(fake, editing.existing(interaction.source), data, files)
            return interaction.source
        case Callback.CHOICES:
            if fake.checks:
                refuse_problems(commands.choices(data["choices"]))
            return [(choice["name"], choice["value"]) for choice in data["choices"]]
        case Callback.MODAL:
            if fake.checks:
                refuse_problems(components.modal(data))
            return Modal(interaction, data)


def _send(interaction, body, files):
    if interaction.fake.checks:
        check_message(body, files)
    return _post(interaction, body, files)


def _post(interaction, body, files=()):
    by_command = interaction.trigger is Trigger.COMMAND
    kind = MessageKind.COMMAND_REPLY if by_command else MessageKind.DEFAULT
    bot = interaction.fake.bot
    return Message(interaction.channel, bot, body, files, kind=kind, interaction=interaction)


def _receipt(interaction):
    about = {"id": str(interaction.id), "type": interaction.trigger}
    resource = {"type": interaction.callback}
    if message := interaction.original:
        about |= {
            "response_message_id": str(message.id),
            "response_message_loading": message.loading,
            "response_message_ephemeral": message.ephemeral,
        }
        if interaction.callback in (Callback.MESSAGE, Callback.UPDATE):
            resource["message"] = message.payload()
    return {"interaction": about, "resource": resource}


def _answered(fake, call):
    interaction = fake.interactions.get(call.params["webhook_token"])
    if interaction is None or call.params["webhook_id"] != str(fake.bot.id):
        raise RefusalError(Error.UNKNOWN_WEBHOOK)
    if interaction.callback in (None, Callback.CHOICES):
        raise RefusalError(Error.UNKNOWN_WEBHOOK, f"{interaction} has no response to follow up")
    if time.monotonic() - interaction.started > TOKEN_SECONDS:
        raise RefusalError(Error.EXPIRED_TOKEN)
    return interaction


def _message(fake, call):
    interaction = _answered(fake, call)
    if "message_id" not in call.params:
        return editing.existing(interaction.original)
    message = fake.messages.get(int(call.params["message_id"]))
    its_own = message and (message.interaction is interaction or message is interaction.original)
    return editing.existing(message if its_own else None)


WEBHOOK = "/webhooks/{webhook_id}/{webhook_token}"
ROUTES = {
    ("POST", "/interactions/{interaction_id}/{interaction_token}/callback"): respond,
    ("POST", WEBHOOK): follow_up,
    ("GET", WEBHOOK + "/messages/@original"): get_message,
    ("PATCH", WEBHOOK + "/messages/@original"): edit_message,
    ("DELETE", WEBHOOK + "/messages/@original"): delete_message,
    ("GET", WEBHOOK + "/messages/{message_id}"): get_message,
    ("PATCH", WEBHOOK + "/messages/{message_id}"): edit_message,
    ("DELETE", WEBHOOK + "/messages/{message_id}"): delete_message,
}
