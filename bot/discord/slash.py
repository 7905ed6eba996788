"""The slash commands: one for each common verb, each taking the rest of the line as text."""

import hashlib
from collections.abc import Awaitable, Callable, Sequence

import discord
import msgspec
from discord import app_commands

from bot.game.call import LONGEST_COMMAND
from bot.store.store import Store
from bot.table.dispatch import Dispatcher
from bot.table.verbs import Verb

LONGEST_DESCRIPTION = 100
LONGEST_CHOICE = 100

Run = Callable[[discord.Interaction, str], Awaitable[None]]
Complete = Callable[[discord.Interaction, str], Awaitable[Sequence[str]]]


def build_tree(
    client: discord.Client, dispatcher: Dispatcher, run: Run, complete: Complete
) -> app_commands.CommandTree:
    tree = app_commands.CommandTree(
        client,
        allowed_installs=app_commands.AppInstallationType(guild=True, user=False),
        allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True),
    )
    verbs = [verb for game in dispatcher.games.values() for verb in dispatcher.commands(game)]
    tree.add_command(_command("do", "", "Any command at all.", "guard", run, complete))
    for name in dict.fromkeys(verb.name.partition(" ")[0] for verb in verbs if verb.slash):
        family = [verb for verb in verbs if verb.name.partition(" ")[0] == name]
        example = next(verb for verb in family if verb.slash).examples[-1].partition(" ")[2]
        tree.add_command(_command(name, f"{name} ", _summary(name, family), example, run, complete))
    return tree


def _summary(name: str, family: Sequence[Verb]) -> str:
    if own := next((verb for verb in family if verb.name == name), None):
        return own.summary.replace("`", "")
    return ", ".join(dict.fromkeys(verb.name.partition(" ")[2] for verb in family))


def _command(
    name: str, verb: str, summary: str, example: str, run: Run, complete: Complete
) -> app_commands.Command[app_commands.Group, ..., None]:
    hint = f"For example: {example}" if example else "Nothing more is needed."

    @app_commands.describe(text=hint[:LONGEST_DESCRIPTION])
    async def callback(
        interaction: discord.Interaction, text: app_commands.Range[str, 0, LONGEST_COMMAND] = ""
    ) -> None:
        # Somebody who is used to chat may type the verb again.
        await run(interaction, text if text.lower().startswith(verb) else f"{verb}{text}".rstrip())

    async def suggest(
        interaction: discord.Interaction, text: str
    ) -> list[app_commands.Choice[str]]:
        lines = [line[len(verb) :] for line in await complete(interaction, verb + text)]
        # What was typed comes first, so that Enter sends it and not a guess.
        lines = [line for line in dict.fromkeys([text.strip(), *lines]) if line]
        fitting = [line for line in lines if len(line) <= LONGEST_CHOICE]
        return [app_commands.Choice(name=line, value=line) for line in fitting[:25]]

    command: app_commands.Command[app_commands.Group, ..., None] = app_commands.Command(
        name=name, description=summary[:LONGEST_DESCRIPTION], callback=callback
    )
    command.autocomplete("text")(suggest)
    return command


async def sync_if_changed(tree: app_commands.CommandTree, store: Store) -> None:
    """Discord allows 200 new commands a day, so an unchanged tree is never sent again."""
    payload = msgspec.json.encode([command.to_dict(tree) for command in tree.get_commands()])
    digest, fact = hashlib.sha256(payload).hexdigest(), f"commands:{tree.client.application_id}"
    if await store.fact(fact) != digest:
        await tree.sync()
        await store.keep_fact(fact, digest)
