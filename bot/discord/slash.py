"""The slash commands: one for each common verb, each taking the rest of the line as text."""

import hashlib
import logging
import textwrap
from collections.abc import Awaitable, Callable, Sequence
from typing import NamedTuple

import discord
import msgspec
from discord import app_commands

from bot.game.call import LONGEST_COMMAND
from bot.store.rows import Unavailable
from bot.store.store import Store
from bot.table.dispatch import Dispatcher
from bot.table.verbs import Verb

LONGEST_DESCRIPTION = 100
LONGEST_CHOICE = 100
MOST_CHOICES = 25

Run = Callable[[discord.Interaction, str, Sequence[discord.Attachment]], Awaitable[None]]
Complete = Callable[[discord.Interaction, str], Awaitable[Sequence[str]]]
OwnUp = Callable[[Exception, str, discord.Interaction], Awaitable[None]]

_Command = app_commands.Command[app_commands.Group, ..., None]
_Text = app_commands.Range[str, 0, LONGEST_COMMAND]
_log = logging.getLogger(__name__)


class _Slash(NamedTuple):
    name: str
    verb: str
    summary: str
    example: str
    uploads: bool

    def before(self, text: str) -> str:
        """What makes the text a whole command. Somebody used to chat may type the verb again."""
        return "" if f"{text} ".lower().startswith(self.verb) else self.verb


class Tree(app_commands.CommandTree):
    def __init__(self, client: discord.Client, seen: Callable[[int], bool], own_up: OwnUp) -> None:
        super().__init__(
            client,
            allowed_installs=app_commands.AppInstallationType(guild=True, user=False),
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True),
        )
        self._seen = seen
        self._own_up = own_up

    async def interaction_check(self, interaction: discord.Interaction, /) -> bool:
        return not self._seen(interaction.id)

    async def on_error(
        self, interaction: discord.Interaction, error: app_commands.AppCommandError, /
    ) -> None:
        await self._own_up(error, f"event {interaction.id}", interaction)


def add_commands(tree: Tree, dispatcher: Dispatcher, run: Run, complete: Complete) -> None:
    verbs = [verb for game in dispatcher.games.values() for verb in dispatcher.commands(game)]
    tree.add_command(
        _command(_Slash("do", "", "Any command at all.", "guard", True), run, complete)
    )
    for name in dict.fromkeys(verb.name.partition(" ")[0] for verb in verbs if verb.slash):
        family = [verb for verb in verbs if verb.name.partition(" ")[0] == name]
        uploads = any(verb.uploads for verb in family)
        slash = _Slash(name, f"{name} ", _summary(name, family), _example(family), uploads)
        tree.add_command(_command(slash, run, complete))


def _example(family: Sequence[Verb]) -> str:
    """One tree serves every table, so each game that has the command gives an example."""
    first = next(verb for verb in family if verb.slash)
    examples = (verb.examples[-1].partition(" ")[2] for verb in family if verb.name == first.name)
    return " · ".join(filter(None, dict.fromkeys(examples)))


def _summary(name: str, family: Sequence[Verb]) -> str:
    if own := next((verb for verb in family if verb.name == name), None):
        return own.summary.replace("`", "")
    return ", ".join(dict.fromkeys(verb.name.partition(" ")[2] for verb in family))


def _command(slash: _Slash, run: Run, complete: Complete) -> _Command:
    async def without_file(interaction: discord.Interaction, text: _Text = "") -> None:
        await run(interaction, (slash.before(text) + text).rstrip(), ())

    @app_commands.describe(file="For a command that reads a file.")
    async def with_file(
        interaction: discord.Interaction, text: _Text = "", file: discord.Attachment | None = None
    ) -> None:
        await run(interaction, (slash.before(text) + text).rstrip(), [file] if file else ())

    async def suggest(
        interaction: discord.Interaction, text: str
    ) -> list[app_commands.Choice[str]]:
        before = slash.before(text)
        lines = [line[len(before) :] for line in await complete(interaction, before + text)]
        # What was typed comes first, so that Enter sends it and not a guess.
        lines = [line for line in dict.fromkeys([text.strip(), *lines]) if line]
        fitting = [line for line in lines if len(line) <= LONGEST_CHOICE]
        return [app_commands.Choice(name=line, value=line) for line in fitting[:MOST_CHOICES]]

    command: _Command = app_commands.Command(
        name=slash.name,
        description=_brief(slash.summary),
        callback=with_file if slash.uploads else without_file,
    )
    hint = f"For example: {slash.example}" if slash.example else "Often nothing more is needed."
    app_commands.describe(text=_brief(hint))(command)
    command.autocomplete("text")(suggest)
    return command


def _brief(description: str) -> str:
    return textwrap.shorten(description, LONGEST_DESCRIPTION, placeholder="…")


async def sync_if_changed(tree: Tree, store: Store) -> None:
    """Discord allows 200 new commands a day, so an unchanged tree is never sent again."""
    payload = msgspec.json.encode([command.to_dict(tree) for command in tree.get_commands()])
    digest, fact = hashlib.sha256(payload).hexdigest(), f"commands:{tree.client.application_id}"
    if await store.fact(fact) == digest:
        return
    try:
        await tree.sync()
        await store.keep_fact(fact, digest)
    except discord.HTTPException as error:
        _log.error("The slash commands stay as they were until the next start: %s", error)
    except Unavailable as trouble:
        _log.warning("The slash commands will be sent again at the next start: %s", trouble)
