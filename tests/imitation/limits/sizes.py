"""The two measurements that most limits come down to."""


def length(what, text, most, least=0):
    """Characters in a string, which may be absent when `least` is 0."""
    if text is not None and not isinstance(text, str):
        yield f"{what} must be a string"
    else:
        yield from count(f"characters in {what}", len(text or ""), most, least)


def count(what, number, most, least=0):
    if not least <= number <= most:
        yield f"{number} {what}, but {least} to {most} are allowed"


def unique(what, values):
    seen = set()
    for value in values:
        if value in seen:
            yield f"duplicate {what} {value!r}"
        seen.add(value)
