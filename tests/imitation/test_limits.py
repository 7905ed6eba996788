"""Bodies go out raw here, since discord.py stops a few of these mistakes by itself."""

import json

import pytest
from discord import app_commands
from discord.http import Route

from tests.imitation import Imitation


@pytest.fixture(autouse=True)
def _own_limits_only(monkeypatch):
    """Discord's description would catch some of these first, and hide a gap in the limits."""
    monkeypatch.delenv("DISCORD_OPENAPI", raising=False)


def row(*components):
    return {"type": 1, "components": list(components)}


def button(custom_id="id", label="Go"):
    return {"type": 2, "style": 1, "label": label, "custom_id": str(custom_id)}


def select(size):
    options = [{"label": str(n), "value": str(n)} for n in range(size)]
    return {"type": 3, "custom_id": "id", "options": options}


def fields(number, size):
    return {"embeds": [{"fields": [{"name": "n", "value": "x" * size}] * number}]}


def version_two(*texts):
    return {"flags": 1 << 15, "components": [{"type": 10, "content": text} for text in texts]}


def command(name="roll", description="Roll", **rest):
    return {"name": name, "description": description, **rest}


def options(number, description="Text"):
    return [command(f"o{n}", description, type=3) for n in range(number)]


def post(bot, channel, body):
    return bot.http.request(Route("POST", f"/channels/{channel.id}/messages"), json=body)


MESSAGES = {
    "characters in content": (2000, lambda n: {"content": "x" * n}),
    "characters in nonce": (25, lambda n: {"content": "x", "nonce": "n" * n}),
    "embeds": (10, lambda n: {"embeds": [{"title": "x"}] * n}),
    "characters in embed title": (256, lambda n: {"embeds": [{"title": "x" * n}]}),
    "characters in embed description": (4096, lambda n: {"embeds": [{"description": "x" * n}]}),
    "embed fields": (25, lambda n: fields(n, 1)),
    "characters in field value": (1024, lambda n: fields(1, n)),
    "characters across all embeds": (
        6000,
        lambda n: {"embeds": [{"description": "x" * 3000}, {"description": "x" * (n - 3000)}]},
    ),
    "rows": (5, lambda n: {"components": [row(button(i)) for i in range(n)]}),
    "components in a row": (5, lambda n: {"components": [row(*map(button, range(n)))]}),
    "characters in button label": (80, lambda n: {"components": [row(button(label="x" * n))]}),
    "characters in custom_id": (100, lambda n: {"components": [row(button("x" * n))]}),
    "select options": (25, lambda n: {"components": [row(select(n))]}),
    "components": (40, lambda n: version_two(*"x" * n)),
    "characters of V2 text": (4000, lambda n: version_two("x", "x" * (n - 1))),
}
TREES = {
    "slash commands": (100, lambda n: [command(f"c{i}") for i in range(n)]),
    "characters in the description": (100, lambda n: [command(description="x" * n)]),
    "options of /roll": (25, lambda n: [command(options=options(n))]),
}


@pytest.mark.parametrize("what", MESSAGES)
async def test_a_message_may_reach_a_limit_but_not_pass_it(bot, channel, refused, what):
    most, body = MESSAGES[what]
    await post(bot, channel, body(most))
    with refused(50035, f"{most + 1} {what}"):
        await post(bot, channel, body(most + 1))


@pytest.mark.parametrize("what", TREES)
async def test_a_tree_may_reach_a_limit_but_not_pass_it(fake, bot, refused, what):
    most, tree = TREES[what]
    await bot.http.bulk_upsert_global_commands(fake.bot.id, tree(most))
    with refused(50035, f"{most + 1} {what}"):
        await bot.http.bulk_upsert_global_commands(fake.bot.id, tree(most + 1))


@pytest.mark.parametrize(
    ("code", "why", "body"),
    [
        (50006, "empty message", {"content": " "}),
        (50035, "duplicate custom_id", {"components": [row(button(), button())]}),
        (50035, "only buttons may share", {"components": [row(button("b"), select(1))]}),
        (50035, "content cannot go with", version_two("x") | {"content": "x"}),
    ],
)
async def test_a_malformed_message_is_a_violation(bot, channel, refused, code, why, body):
    with refused(code, why):
        await post(bot, channel, body)


async def test_an_edit_is_judged_by_what_it_leaves(bot, channel, refused):
    sent = await bot.at(channel).send("tracker")
    with refused(50006, "empty message"):
        await sent.edit(content=None)


@pytest.mark.parametrize("settings", [{"deadline": 0.2}])
async def test_too_many_suggestions_are_a_violation(fake, bot, ann, channel):
    many = [app_commands.Choice(name=str(n), value=str(n)) for n in range(26)]
    bot.script(lambda interaction: interaction.response.autocomplete(many))
    with pytest.raises(TimeoutError, match="26 choices"):
        await ann.autocomplete(channel, "roll")
    fake.violations.clear()


async def test_a_route_that_is_not_imitated_is_a_violation(bot, channel, refused):
    with refused(0, "no such route"):
        await bot.http.request(Route("GET", f"/channels/{channel.id}/invites"))


async def test_a_violation_fails_the_test_even_if_the_bot_swallowed_the_error():
    with pytest.raises(AssertionError, match="Discord would have refused:\n- too long"):
        async with Imitation() as fake:
            fake.violations.append("too long")


class TestOpenApi:
    @pytest.fixture
    def settings(self, tmp_path, monkeypatch):
        schema = {"properties": {"tts": {"$ref": "#/components/schemas/Flag"}}}
        operation = {"requestBody": {"content": {"application/json": {"schema": schema}}}}
        description = {
            "paths": {"/channels/{channel_id}/messages": {"post": operation}},
            "components": {"schemas": {"Flag": {"type": "boolean"}}},
        }
        file = tmp_path / "openapi.json"
        file.write_text(json.dumps(description))
        monkeypatch.setenv("DISCORD_OPENAPI", str(file))
        return {}

    async def test_bodies_are_checked_against_the_named_file(self, bot, channel, refused):
        await post(bot, channel, {"content": "x", "tts": False})
        with refused(50035, "OpenAPI, at $.tts"):
            await post(bot, channel, {"content": "x", "tts": "no"})
