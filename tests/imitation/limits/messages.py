"""Limits on a message's content, embeds, mentions and files."""

from tests.imitation.limits import components
from tests.imitation.limits.sizes import count, length
from tests.imitation.refusals import Error, RefusalError, refuse_problems
from tests.imitation.world.attachments import MAX_FILE_BYTES, MAX_FILES
from tests.imitation.world.layout import embed_texts
from tests.imitation.world.messages import COMPONENTS_V2

SUBSTANCE = "embeds", "components", "attachments", "sticker_ids", "poll"


def check_message(body, files):
    """Refuse a message, new or as an edit would leave it, that Discord would not take."""
    if any(len(file.data) > MAX_FILE_BYTES for file in files):
        raise RefusalError(Error.TOO_LARGE)
    refuse_problems(_problems(body, files))
    if not ((body.get("content") or "").strip() or files or any(map(body.get, SUBSTANCE))):
        raise RefusalError(Error.EMPTY_MESSAGE)


def _problems(body, files):
    yield from length("content", body.get("content"), 2000)
    yield from length("nonce", str(body.get("nonce", "")), 25)
    yield from count("files", max(len(files), len(body.get("attachments") or ())), MAX_FILES)
    yield from _embeds(body.get("embeds") or ())
    yield from _allowed_mentions(body.get("allowed_mentions") or {})
    if (body.get("flags") or 0) & COMPONENTS_V2:
        for key in "content", "embeds", "poll", "sticker_ids":
            if body.get(key):
                yield f"{key} cannot go with Components V2"
        yield from components.version_two(body.get("components") or ())
    else:
        yield from components.classic(body.get("components") or ())


def _embeds(embeds):
    yield from count("embeds", len(embeds), 10)
    for embed in embeds:
        fields = embed.get("fields") or ()
        yield from length("embed title", embed.get("title"), 256)
        yield from length("embed description", embed.get("description"), 4096)
        yield from length("embed footer", (embed.get("footer") or {}).get("text"), 2048)
        yield from length("embed author", (embed.get("author") or {}).get("name"), 256)
        yield from count("embed fields", len(fields), 25)
        for field in fields:
            yield from length("field name", field["name"], 256)
            yield from length("field value", field["value"], 1024)
        if not (embed_texts(embed) or fields or embed.get("image") or embed.get("thumbnail")):
            yield "an embed is empty"
    total = sum(len(text) for embed in embeds for text in embed_texts(embed))
    yield from count("characters across all embeds", total, 6000)


def _allowed_mentions(allowed):
    parse = allowed.get("parse") or ()
    for unknown in set(parse) - {"users", "roles", "everyone"}:
        yield f"allowed_mentions cannot parse {unknown!r}"
    for kind in "users", "roles":
        yield from count(f"{kind} in allowed_mentions", len(allowed.get(kind) or ()), 100)
        if kind in parse and allowed.get(kind):
            yield f"allowed_mentions both parses and lists {kind}"
