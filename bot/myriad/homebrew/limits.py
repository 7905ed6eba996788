"""How large anything in a home-made file may be, checked before it means anything."""

import re
from collections.abc import Iterator

LARGEST_FILE = 64 * 1024
LONGEST_LINE = 1000
MOST_ENTRIES = 100
LARGEST_ENTRY = 2000
LONGEST_NAME = 40
LONGEST_PROSE = 300
LONGEST_LIST = 12
LARGEST_NUMBER = 20
MOST_DICE = 10
DEEPEST = 8

_PROSE = ("summary", "left_to_the_table", "deed")
_SIGNED = ("damage", "points", "by", "steps", "strike", "threat")
_RANGES = {"page": range(1000), "times": range(1, 6), "steps": range(-4, 5)}
_DIE_OR_NONE = ("cover", "concealment")
_DOTTED = r"""\.[ \t]*+(?:[\w-]++|"(?:[^"\\]|\\.)*+"|'[^']*+')[ \t]*+"""
_DEEP_KEY = re.compile(rf"(?:{_DOTTED}){{{2 * DEEPEST}}}[.=\]]")
"""tomli is quadratic in the parts of a dotted key."""


def text_excess(text: str) -> str:
    if len(text.encode()) > LARGEST_FILE:
        return f"A table's home-made entries can fill at most {LARGEST_FILE // 1024} KB."
    for number, line in enumerate(text.split("\n"), 1):
        if len(line) > LONGEST_LINE:
            return f"Line {number}: a line can have at most {LONGEST_LINE:,} characters."
        if _DEEP_KEY.search(line):
            return f"Line {number}: that key is nested too deeply."
    return ""


def excesses(value: object, path: tuple[str, ...] = ()) -> Iterator[str]:
    where, key = ".".join(path), next((part for part in reversed(path) if not part.isdigit()), "")
    if len(path) > DEEPEST:
        yield f"{where} is nested too deeply."
    elif isinstance(value, dict):
        for name, each in value.items():
            yield from excesses(each, (*path, name[:LONGEST_NAME]))
    elif isinstance(value, list):
        if len(value) > LONGEST_LIST:
            yield f"{where} can list at most {LONGEST_LIST}."
        for number, each in enumerate(value[:LONGEST_LIST], 1):
            yield from excesses(each, (*path, str(number)))
    elif isinstance(value, str):
        if len(value) > (longest := LONGEST_PROSE if key in _PROSE else LONGEST_NAME):
            yield f"{where} can have at most {longest} characters."
    elif isinstance(value, int) and not isinstance(value, bool):
        usual = range(-LARGEST_NUMBER if key in _SIGNED else 0, LARGEST_NUMBER + 1)
        if key in _DIE_OR_NONE and value not in (0, 4, 6, 8, 10, 12):
            yield f"{where} must be the sides of a die: 4, 6, 8, 10 or 12."
        elif value not in (allowed := _RANGES.get(key, usual)):
            yield f"{where} must be from {allowed[0]} to {allowed[-1]}."
