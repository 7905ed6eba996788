"""Turning what a person types into the data of a command interaction."""

from tests.imitation.world import attachments

CHAT_INPUT = 1
SUBCOMMAND, GROUP, STRING, ATTACHMENT = 1, 2, 3, 11
IN_GUILD, IN_BOT_DM = 0, 1
MAX_INPUT = 6000


def context(channel):
    return IN_GUILD if channel.guild else IN_BOT_DM


def invocation(channel, name, text, files=(), *, typing=False):
    """Fail the test on anything that Discord's own client would not let a person send."""
    first, *rest = name.split()
    command = _named([c for c in channel.fake.commands if c["type"] == CHAT_INPUT], first)
    offered = command.get("contexts") or (IN_GUILD, IN_BOT_DM)
    assert context(channel) in offered, f"/{name} is not offered in {channel}"

    data = {"id": command["id"], "name": first, "type": CHAT_INPUT}
    level = data
    for word in rest:
        command = _named(_options(command, SUBCOMMAND, GROUP), word)
        level["options"] = [{"name": word, "type": command["type"]}]
        level = level["options"][0]
    assert not _options(command, SUBCOMMAND, GROUP), f"/{name} needs a subcommand"

    given = [_argument(command, text or "", typing)] if text or typing else []
    given += _attached(command, files)
    required = {option["name"] for option in command.get("options", ()) if option.get("required")}
    missing = required - {argument["name"] for argument in given}
    assert typing or not missing, f"/{name} requires {sorted(missing)}"
    if given:
        level["options"] = given
    return data | attachments.resolved(files)


def _argument(command, text, typing):
    strings = _options(command, STRING)
    assert len(strings) == 1, f"/{command['name']} has {len(strings)} string options, not one"
    option = strings[0]
    assert len(text) <= option.get("max_length", MAX_INPUT), "the text is too long to type"
    argument = {"name": option["name"], "type": STRING, "value": text}
    if typing:
        assert option.get("autocomplete"), f"/{command['name']} has no autocomplete"
        return argument | {"focused": True}
    choices = [choice["value"] for choice in option.get("choices", ())]
    assert not choices or text in choices, f"{text!r} is not among {choices}"
    return argument


def _attached(command, files):
    slots = _options(command, ATTACHMENT)
    assert len(files) <= len(slots), f"/{command['name']} takes {len(slots)} attachments"
    return [
        {"name": slot["name"], "type": ATTACHMENT, "value": str(file.id)}
        for slot, file in zip(slots, files, strict=False)
    ]


def _options(command, *kinds):
    return [option for option in command.get("options", ()) if option["type"] in kinds]


def _named(commands, name):
    by_name = {command["name"]: command for command in commands}
    assert name in by_name, f"{name!r} is not among the synced commands {sorted(by_name)}"
    return by_name[name]
