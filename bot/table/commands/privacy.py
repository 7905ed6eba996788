"""What is kept of a person, and how they get it or have it erased."""

from bot.game.command import Commands
from bot.game.errand import Dossier, Erasure
from bot.game.markup import bold, code
from bot.game.reply import Privacy, Reply
from bot.table.call import TableCall
from bot.table.privacy.erasing import CHORES, Chore

commands: Commands[TableCall] = Commands("Table")

_SHORT_FORM = f"""\
{bold("What I keep")}: your Discord id, your characters and saved rolls, and a log of the rolls \
and changes that you make, with your display name and comments. I keep no other chat.
{bold("Who sees it")}: the people at your table, and whoever runs this bot. A secret opens only \
for you and the Hosts.
{bold("For how long")}: until you erase it, or until I have been out of the server for 30 days. \
Automatic backups last up to 30 days more.
{code("privacy export")} gets your data as a file, and {code("privacy erase")} erases it."""
_WARNING = f"""\
{bold("Erase all your data, in every server and DM?")} This cannot be undone.
Your characters, saved rolls and log entries go, and your names are struck from others' entries. \
You stop being a Host. What you made as a Host stays with any table that others play at.
{code("privacy export")} and {code("char export")} get you copies first."""


@commands.add("privacy", slash=True, look=True)
def privacy(call: TableCall) -> Reply:
    """See what Rondo keeps of you. `privacy export` gets it, and `privacy erase` erases it."""
    return Reply(_SHORT_FORM, privacy=Privacy.QUIET)


@commands.add("privacy export", "[PART]", "privacy export", look=True)
def export(call: TableCall) -> Reply:
    """Get a private file of your data, from every server and DM."""
    part = call.words.number("The part", 1, 9999) or 1
    return Reply("Gathering your data…", privacy=Privacy.QUIET, errand=Dossier(part))


@commands.add(
    "privacy erase",
    "[for good]",
    "privacy erase",
    aliases=["privacy delete", "delete my data", "erase my data"],
    look=True,
)
def erase(call: TableCall) -> Reply:
    """Erase your data in every server and DM. It asks first, and cannot be undone."""
    if question := call.unless_sure("privacy erase", _WARNING, "Erase my data"):
        return question
    chore = Chore(call.now, call.table.records.revision, call.speaker.name)
    if not call.table.has(CHORES, call.speaker.id):
        call.table.put(CHORES, call.speaker.id, chore)
    done = "Your data is erased. Messages that are already in Discord's channels stay there."
    return Reply("Erasing your data…", privacy=Privacy.QUIET, errand=Erasure(done))
