"""A stretch of the log as a Markdown file."""

from datetime import UTC, datetime

from bot.game.command import Commands
from bot.game.episodes import LATEST_FIGHT, Episode
from bot.game.markdown import markdown
from bot.game.markup import counted
from bot.game.reply import File, Privacy, Refusal, Reply
from bot.store.rows import Logged
from bot.table.call import TableCall
from bot.table.retelling import as_they_ended, without_mentions

commands: Commands[TableCall] = Commands("Table")
MOST_ENTRIES = 2000
BREAK = 4 * 60 * 60
"""Seconds of silence that end an evening."""


@commands.add(
    "log export",
    "[evening|fight] [secrets]",
    "log export",
    "log export evening secrets",
    aliases=["recap"],
    look=True,
    completes=lambda _: ["evening", "fight", "secrets"],
)
async def export(call: TableCall) -> Reply:
    """Write up the evening, or the latest fight, as a Markdown file.

    An evening goes back to the last break of four hours. `secrets` makes the Host a private copy
    that has them too.
    """
    secrets = call.words.keyword("secrets", "secret")
    of_the_fight = call.words.keyword("fight")
    if not of_the_fight:
        call.words.keyword("evening")
    secrets = call.words.keyword("secrets", "secret") or secrets
    if secrets:
        call.require_host("export secrets")
    episode = call.table.get(LATEST_FIGHT) if of_the_fight else Episode(0)
    if episode is None:
        raise Refusal("There has been no fight at this table.")
    reader, store = call.speaker.id if secrets else "", call.cache.store
    entries = await store.log(call.key, reader, MOST_ENTRIES, episode.first, episode.last)
    entries = entries if of_the_fight else _since_the_last_break(entries)
    if not entries:
        raise Refusal("Nothing has happened here yet.")
    day = datetime.fromtimestamp(entries[0].at, UTC).date()
    kind = "fight" if of_the_fight else "evening"
    told = [_paragraph(call, entry) for entry in as_they_ended(entries)]
    cut = f" It has only the latest {MOST_ENTRIES:,}." if len(entries) == MOST_ENTRIES else ""
    text = "\n\n".join([f"# {call.game.name}: the {kind} of {day}", *told])
    return Reply(
        f"The {kind} in {counted(len(told), 'entry', 'entries')}.{cut}",
        files=[File(f"{kind}-{day}{'-secrets' if secrets else ''}.md", f"{text}\n")],
        privacy=Privacy.SPEAKER if secrets else Privacy.PUBLIC,
    )


def _since_the_last_break(entries: list[Logged]) -> list[Logged]:
    breaks = [at for at in range(1, len(entries)) if entries[at].at - entries[at - 1].at >= BREAK]
    return entries[max(breaks, default=0) :]


def _paragraph(call: TableCall, entry: Logged) -> str:
    lines = markdown(without_mentions(call, entry.text)).splitlines()
    return ("*(secret)* " if entry.secret else "") + "  \n".join(lines)
