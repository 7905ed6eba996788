"""What every game does alike with its sheets: seating a new one, showing one, and awards."""

from collections.abc import Callable

from msgspec.structs import replace

from bot.game.call import Call
from bot.game.cast import C, Cast
from bot.game.markup import bold
from bot.game.names import Names
from bot.game.reply import Refusal


def seated(call: Call, cast: Cast[C], sheet: C, name: str, *, hosted: bool) -> C:
    """Put a character at the table as the speaker's, and in use."""
    table, owner = call.table, call.speaker.id
    cast.check_name(table, name)
    cast.check_room(table, 1, None if call.is_host else owner)
    sheet = replace(sheet, id=table.new_id(), name=name, owner=owner, hosted=hosted)
    cast.use(table, owner, cast.put(table, sheet))
    return sheet


def to_show(call: Call, cast: Cast[C], *not_names: Names[object]) -> C:
    """The character that is named next, or else the actor, if the speaker may read its sheet."""
    words = call.words
    unknown_word = words and not any(map(words.peek, not_names))
    named = unknown_word or (words and words.peek(cast.names(cast.all(call.table))))
    sheet = cast.take(call) if named else cast.actor(call)
    if sheet.hosted and not call.is_host:
        raise Refusal(f"{bold(sheet.name)}'s sheet is for the Host alone.")
    return sheet


def recipients(call: Call, cast: Cast[C], earns: Callable[[C], bool]) -> list[C]:
    """Of an award that names nobody: whoever `as` names, or else every player's character."""
    if call.acting is not None:
        return [cast.actor(call)]
    sheets = [each for each in cast.all(call.table) if not each.hosted and earns(each)]
    if not sheets:
        raise Refusal("No player has a character here.")
    return sheets
