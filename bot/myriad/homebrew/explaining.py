"""Puts a model's complaint in words for the author of a file."""

import re

import msgspec
from msgspec import inspect
from rapidfuzz import fuzz, process

from bot.game.markup import listed

_MOST_OPTIONS = 14
_TYPES = {
    "int": "a whole number",
    "float": "a fraction",
    "str": "text in quotes",
    "bool": "true or false",
    "array": "a list in [ ]",
    "object": "a table in { }",
}


def hint(typed: str, options: list[str]) -> str:
    if near := process.extractOne(typed.lower(), options, scorer=fuzz.ratio, score_cutoff=60):
        return f"Did you mean {near[0]}?"
    return f"It can be {listed(options, 'or', _MOST_OPTIONS)}." if options else ""


def explained(error: msgspec.ValidationError, model: type, fields: object) -> str:
    complaint, _, place = str(error).replace("`key` in ", "").partition(" - at `$")
    path = re.findall(r"\w+", place)
    where = ".".join(str(int(part) + 1) if part.isdigit() else part for part in path)
    expected = _type_at(inspect.type_info(model), fields, path)
    if found := re.match(r"Object (contains unknown|missing required) field `(.*)`", complaint):
        key = f"{where}.{found[2][:40]}".lstrip(".")
        if found[1] == "missing required":
            return f"{key} is missing."
        return f"there is no key {key}. {hint(found[2], _options(expected))}"
    if found := re.match(r"Invalid (?:enum )?value '?(.*?)'?$", complaint):
        return f"{where} cannot be {found[1]}. {hint(found[1], _options(expected))}"
    if found := re.match(r"Expected `(\w+).*`, got `(\w+)`", complaint):
        wanted, got = (_TYPES.get(name, f"a {name}") for name in found.groups())
        return f"{where} must be {wanted}, not {got}."
    return f"{where} cannot be read."


def _type_at(kind: inspect.Type, value: object, path: list[str]) -> inspect.Type:
    if isinstance(kind, inspect.UnionType):
        hook = value.get("hook") if isinstance(value, dict) else None
        kind = next((t for t in kind.types if getattr(t, "tag", "") == hook), kind.types[0])
    if isinstance(kind, inspect.DictType):
        return kind.key_type
    if path and isinstance(kind, inspect.CollectionType) and isinstance(value, list):
        return _type_at(kind.item_type, value[int(path[0])], path[1:])
    if path and isinstance(kind, inspect.StructType) and isinstance(value, dict):
        for field in kind.fields:
            if field.name == path[0]:
                return _type_at(field.type, value.get(field.name), path[1:])
    return kind


def _options(kind: inspect.Type) -> list[str]:
    match kind:
        case inspect.StructType():
            return [field.name for field in kind.fields]
        case inspect.EnumType():
            return [str(member.value) for member in kind.cls]
        case inspect.LiteralType():
            return [str(value) for value in kind.values if value]
    return []
