"""Families of gifts that differ in a word or two are written once, in templates.toml."""

from collections.abc import Mapping

from bot.myriad.catalogue import DATA

_TEMPLATES: dict[str, dict[str, object]] = DATA.read("templates.toml")


class TemplateError(ValueError):
    """An entry asks for a template that it cannot have."""


def expanded(fields: Mapping[str, object]) -> dict[str, object]:
    """An entry with its template written out.

    The entry's own lists are added to the template's, and its other keys replace the template's.
    """
    own = dict(fields)
    name = own.pop("template", None)
    if name is None:
        return own
    if not (isinstance(name, str) and name in _TEMPLATES):
        raise TemplateError(f"There is no template {name}. There are {', '.join(_TEMPLATES)}.")
    blanks: set[str] = set()
    whole = {key: _filled(value, own, blanks) for key, value in _TEMPLATES[name].items()}
    for key, value in own.items():
        shared = whole.get(key)
        if isinstance(shared, list) and isinstance(value, list):
            whole[key] = [*shared, *value]
        elif key not in blanks:
            whole[key] = value
    return whole


def _filled(value: object, own: Mapping[str, object], blanks: set[str]) -> object:
    if isinstance(value, dict):
        return {key: _filled(each, own, blanks) for key, each in value.items()}
    if isinstance(value, list):
        return [_filled(each, own, blanks) for each in value]
    if not (isinstance(value, str) and value.startswith("$")):
        return value
    if value[1:] not in own:
        raise TemplateError(f"Its template needs the key {value[1:]}.")
    blanks.add(value[1:])
    return own[value[1:]]
