"""What a finished command leaves in the database: log rows, records, an undo image, prompts."""

import secrets
from collections.abc import Sequence

from msgspec.structs import replace

from bot.game.people import HOSTS
from bot.game.records import Write
from bot.game.reply import Privacy, Reply
from bot.store.rows import Change, Commit, LogEntry
from bot.table.call import TableCall
from bot.table.request import Prompt, Said
from bot.table.tally import tallied


def new_prompt_id() -> str:
    return secrets.token_hex(10)


def prepare(
    call: TableCall, replies: Sequence[Reply], *, ok: bool, buttons: bool
) -> tuple[Commit, list[Said]]:
    said, prompts, readers = [], {}, [_readers(call, reply) for reply in replies]
    for reply, audience in zip(replies, readers, strict=True):
        prompt = new_prompt_id() if buttons and (reply.choices or reply.secret) else ""
        if prompt:
            sealed, files = (reply.text, reply.files) if reply.secret else ("", ())
            prompts[prompt] = Prompt(
                reply.choices, sealed, audience, reply.topic, files, reply.picture
            )
        said.append(Said(reply, prompt))

    writes = _writes(call) if ok else ()
    if not (writes or (ok and (call.cup.used or replies[0].rolls or call.recalled))):
        return Commit(call.key, call.now, call.speaker.id, prompts=prompts), said
    first = call.table.records.revision + 1
    entries = [
        LogEntry(
            first + index,
            None if index else call.request.event,
            reply.text,
            audience,
            reply.notice,
            reply.topic,
        )
        for index, (reply, audience) in enumerate(zip(replies, readers, strict=True))
    ]
    for reply in call.recalled:
        entries.append(LogEntry(first + len(entries), None, reply.text, _readers(call, reply), ""))
    if entries[-1].seq < call.least_revision:
        entries.append(LogEntry.blank(call.least_revision))
    change = _change(call, first, replies[0], writes)
    writes = [*writes, *tallied(call, replies)]  # After the undo image, so it is never undone.
    return Commit(call.key, call.now, call.speaker.id, entries, writes, change, prompts), said


def _writes(call: TableCall) -> Sequence[Write]:
    if call.irrevocable is not None:
        return call.irrevocable
    return call.restoring.image if call.restoring else call.table.writes()


def _readers(call: TableCall, reply: Reply) -> list[str] | None:
    if reply.privacy is Privacy.SPEAKER_AND_HOSTS:
        return [call.speaker.id, *call.table.all(HOSTS)]
    return [call.speaker.id] if reply.secret else None


def _change(call: TableCall, seq: int, reply: Reply, writes: Sequence[Write]) -> Change | None:
    if call.irrevocable is not None or not (call.restoring or call.table.changes_play):
        return None
    image = [(shelf, key, call.table.records.stored(shelf, key)) for shelf, key, _ in writes]
    if call.restoring:
        return replace(call.restoring, undone=not call.restoring.undone, image=image)
    summary = reply.headline or "a secret change"
    for_a_host = call.cup.used or call.is_host  # Its author may be a Host no longer by then.
    return Change(seq, call.speaker.id, summary, for_a_host, False, image)
