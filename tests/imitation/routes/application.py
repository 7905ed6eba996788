"""Routes for logging in and for the global commands."""

from tests.imitation.limits import commands
from tests.imitation.refusals import Error, RefusalError, refuse_problems
from tests.imitation.world.commands import CHAT_INPUT
from tests.imitation.world.snowflakes import snowflake
from tests.imitation.world.users import User

OWNER = User("owner")


def current_user(fake, call):
    return fake.bot.payload()


def application(fake, call):
    return {
        "id": str(fake.bot.id),
        "name": fake.bot.name,
        "description": "",
        "icon": None,
        "bot_public": True,
        "bot_require_code_grant": False,
        "owner": OWNER.payload(),
        "verify_key": "",
        "flags": 0,
    }


def gateway(fake, call):
    limit = fake.session_starts | {"max_concurrency": 1}
    return {"url": fake.gateway_url, "shards": fake.shards, "session_start_limit": limit}


def list_commands(fake, call):
    _own_application(fake, call)
    return fake.commands


def overwrite_commands(fake, call):
    _own_application(fake, call)
    if fake.checks:
        refuse_problems(commands.tree(call.body))
    fake.commands[:] = [_stored(fake, command) for command in call.body]
    fake.syncs += 1
    return fake.commands


def _own_application(fake, call):
    if call.params["application_id"] != str(fake.bot.id):
        raise RefusalError(Error.MISSING_ACCESS, "not this bot's application")


def _stored(fake, command):
    """A command as Discord gives it back, which is not quite as it was sent."""
    kind = command.get("type") or CHAT_INPUT
    ids = {(known["type"], known["name"]): known["id"] for known in fake.commands}
    needs = command.get("default_member_permissions")
    return _without_defaults(command) | {
        "id": ids.get((kind, command["name"])) or str(snowflake()),
        "application_id": str(fake.bot.id),
        "version": str(snowflake()),
        "type": kind,
        "description": command.get("description") or "",
        "default_member_permissions": None if needs is None else str(needs),
    }


def _without_defaults(node):
    optional = "required", "autocomplete", "options", "choices"
    kept = {key: value for key, value in node.items() if value or key not in optional}
    if "options" in kept:
        kept["options"] = [_without_defaults(option) for option in kept["options"]]
    return kept


ROUTES = {
    ("GET", "/users/@me"): current_user,
    ("GET", "/oauth2/applications/@me"): application,
    ("GET", "/applications/@me"): application,
    ("GET", "/gateway/bot"): gateway,
    ("GET", "/applications/{application_id}/commands"): list_commands,
    ("PUT", "/applications/{application_id}/commands"): overwrite_commands,
}
