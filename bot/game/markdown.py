"""A reply's text as Markdown, in which all that people wrote stays text."""

import re

from bot.game.markup import BOLD, CODE, END_BOLD, END_CODE, END_MENTION, MENTION

_SPECIAL = re.compile(
    rf"{CODE}(?P<code>[^{END_CODE}]*){END_CODE}"
    rf"|{MENTION}(?P<user>[0-9]+){END_MENTION}"
    r"|[\\*_~|`\[<@]|:(?=//)"
)
_STARTS_A_BLOCK = re.compile(r"^( *(?:[0-9]+(?=\.))?)([>#+\-.])", re.MULTILINE)


def _escape(found: re.Match[str]) -> str:
    if found.lastgroup == "code":
        return f"`{found['code'].replace('`', 'ˋ') or ' '}`"
    if found.lastgroup == "user":
        return f"<@{found['user']}>"
    return f"\\{found[0]}"


def markdown(text: str) -> str:
    text = _STARTS_A_BLOCK.sub(r"\1\\\2", _SPECIAL.sub(_escape, text))
    return text.replace(BOLD, "**").replace(END_BOLD, "**")
