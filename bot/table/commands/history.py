"""Taking changes back, and reading what happened."""

from bot.game.command import Commands
from bot.game.markup import code, counted, mention
from bot.game.reply import Choice, Privacy, Refusal, Reply, Uses
from bot.store.rows import Change
from bot.table.call import TableCall

commands: Commands[TableCall] = Commands("Table")
USUAL_LOG, LONGEST_LOG = 10, 50
ENTRY = "• "
"""Begins each entry of a copy of the log, by which an erasure knows one."""


@commands.add("undo", slash=True, look=True)
async def undo(call: TableCall) -> Reply:
    """Take back the table's latest change, up to 100 deep.

    A player can undo only their own change, and only if it rolled no dice.
    """
    return _told(call, "Undone", await _restore(call, "undo", undone=False))


@commands.add("redo", look=True)
async def redo(call: TableCall) -> Reply:
    """Restore what `undo` took back, with the same dice."""
    return _told(call, "Redone", await _restore(call, "redo", undone=True))


def _told(call: TableCall, verb: str, change: Change) -> Reply:
    """An attack that is open again has lost its buttons, so offer to post it afresh."""
    attacks = call.game.archive.attacks
    reopens = any(shelf == attacks and record for shelf, _, record in change.image)
    choices = [Choice("Ask again", "waiting", Uses.MANY)] * reopens
    return Reply(f"{verb}: {change.summary}", choices=choices)


async def _restore(call: TableCall, verb: str, *, undone: bool) -> Change:
    if call.words:
        raise Refusal(
            f"{code(verb)} takes one change at a time, so that you see each. "
            "Give it alone, and then again for the next."
        )
    change = await call.cache.store.next_change(call.key, undone=undone)
    if change is None:
        raise Refusal(f"There is nothing to {verb}.")
    if change.author != call.speaker.id:
        by = mention(change.author) if change.author else "the clock"
        call.require_host(f"{verb} a change made by {by}")
    if change.rolled:
        call.require_host(f"{verb} a change that rolled dice, or that was made as a Host")
    call.restoring = change
    return change


@commands.add("log", "[COUNT]", "log", "log 30", slash=True, look=True)
async def log(call: TableCall) -> Reply:
    """Show the latest rolls and changes that you may see."""
    count = call.words.number("The count", 1, LONGEST_LOG) or USUAL_LOG
    entries = await call.cache.store.log(call.key, call.speaker.id, count)
    if not entries:
        return Reply("Nothing has happened here yet.", privacy=Privacy.QUIET)
    lines = [f"The latest {counted(len(entries), 'entry', 'entries')}, oldest first:"]
    lines += [f"{ENTRY}{'(secret) ' if each.secret else ''}{each.text}" for each in entries]
    secret = any(each.secret for each in entries)
    return Reply("\n".join(lines), privacy=Privacy.SPEAKER if secret else Privacy.QUIET)
