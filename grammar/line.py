"""A command as it was typed, with the noise of phones and pasting taken out."""

import re

import msgspec

_CONTROLS = [*range(0x20), *range(0x7F, 0xA0), 0x2028, 0x2029]
_DIRECTION_MARKS = [0x200E, 0x200F, *range(0x202A, 0x202F), *range(0x2066, 0x206A)]
_SURROGATES = range(0xD800, 0xE000)
_UNSHOWN = dict.fromkeys([*_CONTROLS, *_DIRECTION_MARKS, *_SURROGATES, 0x200B, 0x2060, 0xFEFF], " ")

# One character for one, so that a place in the plain text is the same place in what was typed.
_PLAIN = {
    **{wide: chr(wide - 0xFEE0) for wide in range(0xFF01, 0xFF5F)},
    **dict.fromkeys(map(ord, "‐‑‒–—―−﹣"), "-"),
    **dict.fromkeys(map(ord, "‘’‚ʼ′´"), "'"),
    **dict.fromkeys(map(ord, "“”„«»″"), '"'),
    **dict.fromkeys(map(ord, "、"), ","),
    **dict.fromkeys(map(ord, "。…"), "."),
}
_BEFORE_COMMENT = re.compile(r'(?:"[^"]*"|<#|[^#])*+')


class Line(msgspec.Struct, frozen=True):
    text: str
    """Everything that was typed, in plain punctuation."""
    end: int
    """Where the command stops and its comment or final full stop begins."""
    comment: str


def tidy(text: str) -> str:
    """With a space for each character that does not show, so that none can pose as formatting."""
    return (text if text.isprintable() else text.translate(_UNSHOWN)).strip()


def read_line(typed: str) -> Line:
    typed = tidy(typed)
    if typed.startswith("`"):
        typed = typed.strip("` ")
    typed = typed.lstrip("/! ")
    text = typed if typed.isascii() else typed.translate(_PLAIN)
    end, comment = len(text), ""
    if "#" in text and (command := _BEFORE_COMMENT.match(text)):
        end = command.end()
        comment = typed[end + 1 :].strip()
    return Line(text, len(text[:end].rstrip(". ")), comment)
