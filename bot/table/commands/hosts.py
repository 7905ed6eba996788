"""Who runs the table, and who is not there to answer."""

from msgspec.structs import replace

from bot.game.command import Commands
from bot.game.markup import code, listed, mention
from bot.game.people import HOSTS, SEATS, seat_of
from bot.game.reply import Refusal, Reply
from bot.table.call import TableCall

commands: Commands[TableCall] = Commands("Table")
MOST_HOSTS = 10


@commands.add("host", slash=True, look=True)
def host(call: TableCall) -> Reply:
    """Become the Host of a table that has none."""
    hosts = call.table.all(HOSTS)
    if hosts and not (call.is_host or call.speaker.manages):
        raise Refusal(
            f"This table is hosted by {listed([*map(mention, hosts)])}. "
            f"A Host can add you with {code('host add')}."
        )
    return _add(call, call.speaker.id)


@commands.add("host add", "@PERSON", "host add @bea", look=True)
def add_host(call: TableCall) -> Reply:
    """Add a Host. For Hosts, and members who can manage the channel."""
    _require_authority(call)
    return _add(call, call.person())


@commands.add("host remove", "@PERSON", "host remove @bea", look=True)
def remove_host(call: TableCall) -> Reply:
    """Remove a Host. For Hosts, and members who can manage the channel."""
    _require_authority(call)
    user = call.person()
    call.table.put(HOSTS, user, None)
    return Reply(f"{mention(user)} is not a Host of this table.")


def _require_authority(call: TableCall) -> None:
    if not call.speaker.manages:
        call.require_host("add or remove a Host")


def _add(call: TableCall, user: str) -> Reply:
    call.table.put(HOSTS, user, user)
    count = len(call.table.all(HOSTS))
    if count > MOST_HOSTS:
        raise Refusal(f"A table can have at most {MOST_HOSTS} Hosts.")
    return Reply(f"{mention(user)} is {'the' if count == 1 else 'a'} Host of this table.")


@commands.add("away", "[@PERSON]", "away")
def away(call: TableCall) -> Reply:
    """Let the game go on without you.

    Nobody waits for your turn, and your characters defend themselves. A Host can name anyone.
    """
    user = _set_away(call, away=True)
    return Reply(f"{mention(user)} is away, and nobody waits for them. {code('back')} ends that.")


@commands.add("back", "[@PERSON]", "back")
def back(call: TableCall) -> Reply:
    """Return after being away."""
    return Reply(f"{mention(_set_away(call, away=False))} is back.")


def _set_away(call: TableCall, *, away: bool) -> str:
    user = call.person() if call.start < call.line.end else call.speaker.id
    if user != call.speaker.id:
        call.require_host("speak for someone else")
    call.table.put(SEATS, user, replace(seat_of(call.table, user), away=away))
    return user
