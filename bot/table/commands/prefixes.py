"""Words that stand before another command and change how it is run."""

from bot.game.command import Commands
from bot.game.markup import code, listed, mention
from bot.game.people import HOSTS
from bot.game.reader import Missing, Reader
from bot.game.reply import Choice, Refusal, Reply
from bot.table.call import TableCall
from grammar.parser import leading_words

commands: Commands[TableCall] = Commands("Table")
_GO_ON = Reply("")


@commands.add(
    "as",
    "NAMES COMMAND",
    "as Mercenary 1 guard",
    "as Mercenaries attack Vex",
    "as Mercenary 1-3 roll will",
    completes=lambda call: call.game.cast.controlled_names(call),
)
def act_as(call: TableCall) -> Reply:
    """Give one command for another of your characters. A Host can act for anyone.

    Name several, and each who can will do it. A mob attacks its target until they drop, and then
    holds, or goes on to the next: `attack Vex then Bo`.
    """
    words = Reader(call.line, leading_words(call.line, call.start))
    actors = call.game.actors(call, words)
    alone = len(actors) == 1 and call.table.has(call.game.cast.shelf, actors[0])
    call.acting, call.crowd = (actors[0], ()) if alone else (None, actors)
    call.skip_to(words.span[1])
    return _GO_ON


@commands.add("allow", "COMMAND", "allow as Vex guard", host=True)
def allow(call: TableCall) -> Reply:
    """Run a command that a rule of the game would refuse."""
    call.require_host("set a rule aside")
    call.allowed = True
    return _GO_ON


PREFIXES = frozenset(commands)


@commands.add("ask", "COMMAND", "ask as Vex guard", look=True)
def ask(call: TableCall) -> Reply:
    """Ask the Host to allow a command that a rule refuses."""
    command, hosts = call.rest(), call.table.all(HOSTS)
    if not command:
        raise Missing("That needs the command to ask for.")
    if not hosts:
        raise Refusal(f"This table has no Host to ask. {code('host')} makes you the Host.")
    if call.line.comment:
        command += f" # {call.line.comment}"
    asker = call.game.cast.acting(call)
    return Reply(
        f"{listed([*map(mention, hosts)])}: {mention(call.speaker.id)} asks for {code(command)}",
        choices=[Choice("Allow it", f"allow {command}", actor=asker.id if asker else None)],
        pings=hosts,
    )
