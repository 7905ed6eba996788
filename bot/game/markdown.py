"""A reply's text as Markdown, in which all that people wrote stays text."""

import re

from bot.game.markup import BOLD, CODE, END_BOLD, END_CODE, END_MENTION, MENTION

_SPECIAL = re.compile(
    rf"{CODE}(?P<code>[^{END_CODE}]*){END_CODE}"
    rf"|{MENTION}(?P<user>[0-9]+){END_MENTION}"
    r"|[\\*_~|`\[<@]|:(?=//)|&(?=#?\w+;)"
)
# Discord reads what is in bold afresh, so a heading, quote or list can begin there too.
_STARTS_A_BLOCK = re.compile(rf"^([ {BOLD}]*(?:[0-9]+(?=[.)]))?)([>#+\-.)=])", re.MULTILINE)
# An invite, and in a Markdown file any www address, is a link without a scheme.
_BARE_LINK = re.compile(r"(discord(?:app)?|www)\.(?=\w)", re.IGNORECASE)
_UNSEEN_GAP = "\u200b"


def _escape(found: re.Match[str]) -> str:
    if found.lastgroup == "code":
        return f"`{found['code'].replace('`', 'ˋ') or ' '}`"
    if found.lastgroup == "user":
        return f"<@{found['user']}>"
    return f"\\{found[0]}"


def markdown(text: str) -> str:
    text = _STARTS_A_BLOCK.sub(r"\1\\\2", _SPECIAL.sub(_escape, text))
    text = _BARE_LINK.sub(rf"\1{_UNSEEN_GAP}.", text)
    return text.replace(BOLD, "**").replace(END_BOLD, "**")
