"""`as` with many: one command for each of a crowd, and one reply for them all."""

from collections.abc import Sequence

from msgspec.structs import replace

from bot.game.call import Call
from bot.game.cast import controlled
from bot.game.command import Command, at_once
from bot.game.markup import code
from bot.game.reader import Reader
from bot.game.reply import Privacy, Refusal, Reply
from bot.myriad.crowd import take_crowd
from bot.myriad.host.chorus import attempt, excuse, in_chorus, left_out
from bot.myriad.host.hiding import come_out
from bot.myriad.host.offstage import LURKERS, in_secret, offstage, put_back
from bot.myriad.host.volleys import open_fire
from bot.myriad.scene import Scene
from bot.myriad.sheet.sheet import CAST, Sheet

_MOST_BUTTONS = 20
_UNSEEN = ("sheet", "roll", "odds", "status", "auto", "char set", "char gift", "char item")
"""The commands that work for somebody who is not at the table."""


def take_actors(call: Call, words: Reader) -> list[int]:
    """Whom `as` names: characters at the table, or else, for a Host, those offstage."""
    unseen = offstage(call.table) if call.is_host else []
    sheets = _next_actors(call, words, unseen)
    if not sheets:
        words.reject("a character at this table", CAST.names(CAST.all(call.table)))
    while words.keyword("and") or (words and "," in words.text((words.span[1], words.next.start))):
        at, span = words.at, words.span
        if not (more := _next_actors(call, words, unseen, exactly=True)):
            words.at, words.span = at, span
            break
        sheets += more
    return list(dict.fromkeys(controlled(call, sheet).id for sheet in sheets))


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
            return open_fire(call, living, scene.lines)
        return _each(call, verb, living)


def _each(call: Call, verb: Command[Call], sheets: Sequence[Sheet]) -> Reply:
    done: list[tuple[Sheet, Reply]] = []
    refused: list[tuple[Sheet, Refusal]] = []
    for sheet in sheets:
        try:
            done.append(
                (sheet, attempt(call, call.start, sheet, lambda own: at_once(verb.run(own))))
            )
        except Refusal as refusal:
            refused.append((sheet, refusal))
    if not done:
        raise refused[0][1]
    call.rest()
    if len(sheets) == 1:
        return done[0][1]
    apart = [reply for _, reply in done if reply.topic and reply.choices]
    told = [(sheet, reply) for sheet, reply in done if not (reply.topic and reply.choices)]
    lines = in_chorus((sheet.name, reply.text.replace("\n", " · ")) for sheet, reply in told)
    lines += left_out(excuse(*each) for each in refused)
    replies = [reply for _, reply in told]
    choices = [
        replace(choice, label=f"{sheet.name}: {choice.label}", actor=choice.actor or sheet.id)
        for sheet, reply in told
        for choice in reply.choices
    ]
    whole = Reply(
        "\n".join(lines),
        [roll for reply in replies for roll in reply.rolls],
        choices[:_MOST_BUTTONS],
        privacy=max((each.privacy for each in replies), key=_secrecy, default=Privacy.PUBLIC),
        notice=next((reply.notice for reply in replies if reply.notice), ""),
        pings=list(dict.fromkeys(user for reply in replies for user in reply.pings)),
        files=[file for reply in replies for file in reply.files],
    )
    # Each topic is one message, so only its latest state is worth sending.
    topics = {reply.topic: reply for reply in apart}
    first, *rest = [*([whole] if lines else []), *topics.values()]
    return replace(first, also=[*rest, *(each for _, reply in done for each in reply.also)])


def _secrecy(privacy: Privacy) -> int:
    return list(Privacy).index(privacy)


def _offstage(call: Call, verb: Command[Call], sheets: Sequence[Sheet]) -> Reply:
    """They are seated at a copy of the table, and only their own sheets are kept from it."""
    if not verb.name.startswith(_UNSEEN) or len(sheets) < len(call.crowd):
        raise Refusal(
            "Out of sight, they can only roll, be edited, or attack from hiding, and only by "
            f"themselves. {code('reveal')} or {code('spawn')} them first."
        )
    table, call.table = call.table, call.table.copy()
    for sheet in sheets:
        CAST.put(call.table, sheet)
    reply = _each(call, verb, sheets)
    if [each for each in CAST.all(call.table) if each.id not in call.crowd] != CAST.all(table):
        raise Refusal("Out of sight, they can change nobody but themselves.")
    for sheet in sheets:
        put_back(table, CAST.get(call.table, sheet.id))
    call.table = table
    return Reply(reply.text, reply.rolls, data=reply.data, privacy=Privacy.SPEAKER_AND_HOSTS)
