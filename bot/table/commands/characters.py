"""Keeping characters, whatever their game."""

import re

from msgspec.structs import replace

from bot.game.cast import Character, controlled
from bot.game.command import Commands
from bot.game.crowd import roll_call
from bot.game.markup import bold, code, mention, typed
from bot.game.people import HOSTS
from bot.game.reader import Reader
from bot.game.records import Draft
from bot.game.reply import Choice, Privacy, Refusal, Reply
from bot.game.sheets import seated
from bot.table.call import TableCall
from grammar.parser import WORDS

commands: Commands[TableCall] = Commands("Characters")

_COPY = re.compile(r"(?P<name>.*?)\s*(?:\b(?P<way>to|from)\s+)?(?P<channel>\S*)", re.IGNORECASE)
_SURE = "for good"


def _mine(call: TableCall) -> list[str]:
    return call.game.cast.controlled_names(call)


@commands.add("char use", "NAME", "char use Vex", aliases=["char switch"], completes=_mine)
def use(call: TableCall) -> Reply:
    """Choose which of your characters your commands are for."""
    character = controlled(call, call.game.cast.take(call))
    call.game.cast.use(call.table, call.speaker.id, character)
    return Reply(f"{mention(call.speaker.id)} now plays {bold(character.name)}.")


@commands.add("char list", aliases=["chars", "characters"], look=True)
def list_characters(call: TableCall) -> Reply:
    """List the characters at this table."""
    cast = call.game.cast
    everyone, playing = cast.all(call.table), cast.in_use(call.table, call.speaker.id)
    if not everyone:
        return Reply(cast.nobody(call).message, privacy=Privacy.QUIET)
    lines = [
        f"{bold(each.name)}: {call.game.describe(each)}, {mention(each.owner)}"
        + (" (in use)" if each is playing else "")
        for each in everyone
        if not each.hosted
    ]
    if hosted := [each.name for each in everyone if each.hosted]:
        lines.append(f"The Host's: {', '.join(hosted)}")
    return Reply("\n".join(lines), privacy=Privacy.QUIET)


@commands.add("char rename", "NEW NAME", "char rename Vex Tarrow")
def rename(call: TableCall) -> Reply:
    """Rename your character."""
    cast = call.game.cast
    character, words = cast.actor(call), call.words
    start = words.at
    words.exactly(cast.names([character]))
    if not (words.keyword("to") and words):  # Vex to Tarrow, but not Vex Tarrow.
        words.at = start
    name = words.free_text("the new name")
    cast.check_name(call.table, name, keeping=character.id)
    cast.put(call.table, replace(character, name=name))
    return Reply(f"{bold(character.name)} is now called {bold(name)}.")


@commands.add("char delete", "NAME", "char delete Vex", completes=_mine)
def delete(call: TableCall) -> Reply:
    """Delete a character of yours. It asks first, and `undo` brings it back."""
    cast = call.game.cast
    character = cast.take(call)
    if not _owns(call, character):
        raise Refusal(f"Only its owner can delete {bold(character.name)}.")
    if not call.words.keyword(_SURE):
        command = f"char delete {typed(character.name)} {_SURE}"
        return Reply(
            f"Delete {roll_call(_deleted(call.rehearsal(), character))}?",
            choices=[Choice(f"Delete {character.name}", command, only=(call.speaker.id,))],
            privacy=Privacy.QUIET,
        )
    gone = roll_call(_deleted(call, character), "is", "are")
    return Reply(f"{gone} deleted. {code('undo')} brings them back.")


def _deleted(call: TableCall, character: Character) -> list[Character]:
    """Delete a character. Gives it, and any followers that its game takes away with it."""
    return [character, *call.game.cast.delete(call, character, call.game.withdraw)]


@commands.add(
    "char copy",
    "NAME to|from #CHANNEL",
    "char copy Vex to #second-game",
    look=True,
    completes=_mine,
)
async def copy(call: TableCall) -> Reply:
    """Copy a character of yours to another table of this server, or from one."""
    cast, start = call.game.cast, call.start
    parts = _COPY.fullmatch(call.line.text, start, call.line.end)
    key, records = await call.cache.locate(call.place(parts["channel"] if parts else ""))
    assert parts
    name = Reader(call.line, WORDS.read(call.line, start, parts.end("name")))
    call.rest()
    inward = (parts["way"] or "").lower() == "from"
    origin = Draft(records) if inward else call.table
    owned = [each for each in cast.all(origin) if _owns(call, each, origin)]
    character = name.take("a character of yours there", cast.names(owned))
    name.finish()
    if not inward:
        call.go_to(key, records)
    hosted = character.hosted and call.is_host
    seated(call, cast, call.game.travelling(character), character.name, hosted=hosted)
    return Reply(f"{bold(character.name)} is copied, and now plays at both tables.")


def _owns(call: TableCall, character: Character, table: Draft | None = None) -> bool:
    """The Host's characters belong to whoever hosts the table now."""
    if character.hosted:
        return (table or call.table).get(HOSTS, call.speaker.id) is not None
    return character.owner == call.speaker.id
