"""Taking a whole table away as a file, bringing one in, and deleting one."""

from datetime import UTC, datetime

from bot.game.command import Commands
from bot.game.errand import Erasure
from bot.game.markup import bold, code, counted, listed, mention
from bot.game.reply import File, Privacy, Refusal, Reply
from bot.table.call import TableCall, game_of
from bot.table.files.format import IMPORTED, Told, read, written
from bot.table.files.packing import cleaned, packed
from bot.table.files.rehearsal import rehearse
from bot.table.files.unpacking import require_no_game, unpack
from bot.table.privacy.erasing import CHORES, THE_TABLE, Chore, without_the_game

commands: Commands[TableCall] = Commands("Table")

_WARNING = f"""\
{bold("Delete this table's game?")} This cannot be undone.
The log, the fight, the settings, home-made content and the Host's characters go. \
Players keep their own characters and saved rolls, and Hosts stay Hosts.
{code("table export")} gets you a copy first."""


@commands.add("table export", host=True, look=True)
async def export(call: TableCall) -> Reply:
    """Get the whole table as a private file: characters, settings, the fight and the latest log."""
    call.finish()
    text, entries = written(await packed(call))
    return Reply(
        f"This table, with {counted(entries, 'entry', 'entries')} of its log. The file has the "
        f"Host's secrets. {code('table import')} reads it at a table that has no game.",
        files=[File(f"table-{datetime.fromtimestamp(call.now, UTC).date()}.rondo.json", text)],
        privacy=Privacy.SPEAKER,
    )


@commands.add("table import", "FILE", "table import", host=True, uploads=True, look=True)
async def import_table(call: TableCall) -> Reply:
    """Bring an exported table to one that has no game. Attach the file."""
    call.finish()
    games = call.library.games.values()
    require_no_game(call.table, games)
    if call.upload is None:
        raise Refusal(f"Attach the file that {code('table export')} made to this command.")
    try:
        file = read(call.upload)
        call.least_revision = file.revision + 1
        stayed = await unpack(call, file)
        await rehearse(call)
    except Refusal as refusal:
        refusal.message, refusal.secret = f"Nothing is imported. {refusal.message}", True
        raise
    call.game = game_of(call.table, call.library)
    call.recalled = [_recalled(told) for told in file.history]
    cast = [each for game in games for each in game.cast.all(call.table)]
    players = [*map(mention, dict.fromkeys(each.owner for each in cast if not each.hosted))]
    lines = [
        f"{mention(call.speaker.id)} imported a table of {call.game.title(call.table)}, "
        f"with {counted(len(cast), 'character')}."
        + f" {code('undo')} takes it back."
        * call.table.changes_play
    ]
    if players:
        lines.append(f"Players: {', '.join(players)}.")
    if stayed:
        lines.append(f"Already here, and left as they are: {listed(stayed)}.")
    return Reply("\n".join(lines))


def _recalled(told: Told) -> Reply:
    """Anyone can write a file, so its history is the importer's word, and is marked as such."""
    text = cleaned(told.text)
    if not text.startswith(IMPORTED):
        text = f"{IMPORTED}, {datetime.fromtimestamp(told.at, UTC).date()}) {text}"
    return Reply(text, privacy=Privacy.SPEAKER if told.secret else Privacy.PUBLIC)


@commands.add("table delete", "[for good]", "table delete", host=True, look=True)
def delete(call: TableCall) -> Reply:
    """Delete this table's game and log, but not the players' characters. It asks first."""
    if question := call.unless_sure("table delete", _WARNING, "Delete the game"):
        return question
    call.table.put(CHORES, THE_TABLE, Chore(call.now, call.table.records.revision))
    call.irrevocable = without_the_game(call.table, call.library.games.values())
    return Reply(
        f"{mention(call.speaker.id)} deleted this table's game. Players keep their characters.",
        errand=Erasure("The log is erased too."),
    )
