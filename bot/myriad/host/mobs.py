"""`as` with many: one command for each of a crowd, and one reply for them all."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from bot.game.call import Call
from bot.game.chorus import for_each, read_actors
from bot.game.command import Command
from bot.game.markup import code
from bot.game.reader import Reader
from bot.game.reply import Privacy, Refusal, Reply, RuleRefusal
from bot.myriad.crowd import take_crowd
from bot.myriad.host.hiding import come_out
from bot.myriad.host.offstage import LURKERS, in_secret, offstage, put_back
from bot.myriad.host.volleys import open_fire
from bot.myriad.scene import Scene
from bot.myriad.sheet.sheet import CAST, Sheet

_UNSEEN = (
    "sheet",
    "roll",
    "odds",
    "status",
    "auto",
    "char set",
    "char gift",
    "char item",
    "char export",
    "sneak",
    "shadow",
)
"""The commands that work for somebody who is not at the table."""


def take_actors(call: Call, words: Reader) -> list[int]:
    """Whom `as` names: characters at the table, or else, for a Host, those offstage."""
    unseen = offstage(call.table) if call.is_host else []
    return read_actors(
        call, words, CAST, lambda exactly: _next_actors(call, words, unseen, exactly=exactly)
    )


def _next_actors(
    call: Call, words: Reader, unseen: Sequence[Sheet], *, exactly: bool = False
) -> list[Sheet]:
    """The longer name wins, and of two alike the one that is in sight."""
    if unseen:
        start, span = words.at, words.span
        take_crowd(call, words, exactly=True)
        in_sight, words.at = words.at, start
        if (found := take_crowd(call, words, exactly=True, among=unseen)) and words.at > in_sight:
            return found
        words.at, words.span = start, span
    return take_crowd(call, words, exactly=exactly)


def together(call: Call, verb: Command[Call]) -> Reply:
    unseen = [sheet for sheet in offstage(call.table) if sheet.id in call.crowd]
    with in_secret(secret=bool(unseen)):
        if unseen and verb.name != "attack":
            return _offstage(call, verb, unseen)
        if not all(call.table.has(LURKERS, sheet.id) for sheet in unseen):
            raise Refusal(f"A kept villain is not at the table until you {code('spawn')} them.")
        scene = Scene(call)
        if unseen:
            come_out(scene, call.crowd)
        sheets = [scene.sheet(each) for each in call.crowd]
        living = [sheet for sheet in sheets if not sheet.gone] or sheets
        if verb.name == "attack":
            with _still_hidden(unseen):
                return open_fire(call, living, scene.lines)
        return for_each(call, verb, living)


@contextmanager
def _still_hidden(sheets: Sequence[Sheet]) -> Iterator[None]:
    """A refused attack leaves them hidden, where they cannot do what its buttons would offer."""
    try:
        yield
    except Refusal as refusal:
        if sheets and refusal.choices and isinstance(refusal, RuleRefusal):
            refusal.message += f" To do anything first, {code('reveal')} them."
            refusal.choices = ()
        raise


def _offstage(call: Call, verb: Command[Call], sheets: Sequence[Sheet]) -> Reply:
    """They are seated at a copy of the table, and only their own sheets are kept from it."""
    if not verb.name.startswith(_UNSEEN) or len(sheets) < len(call.crowd):
        raise Refusal(
            "Out of sight, they can only roll, sneak, be edited, or attack from hiding, and only "
            f"by themselves. {code('reveal')} or {code('spawn')} them first."
        )
    table, call.table = call.table, call.table.copy()
    for sheet in sheets:
        CAST.put(call.table, sheet)
    reply = for_each(call, verb, sheets)
    if [each for each in CAST.all(call.table) if each.id not in call.crowd] != CAST.all(table):
        raise Refusal("Out of sight, they can change nobody but themselves.")
    for sheet in sheets:
        put_back(table, CAST.get(call.table, sheet.id))
    call.table = table
    secret = Privacy.SPEAKER_AND_HOSTS
    return Reply(reply.text, reply.rolls, data=reply.data, files=reply.files, privacy=secret)
