"""Writes a table's home-made entries as the file that would add them."""

import json

import msgspec

from bot.game.entry import Entry
from bot.myriad.catalogue.homebrew import Homebrew


def written(brew: Homebrew) -> str:
    return "\n".join(entry_text(kind, entry) for kind, entry in brew.entries())


def entry_text(kind: str, entry: Entry) -> str:
    fields = msgspec.to_builtins(entry, order="deterministic")
    lines = [f"[{kind}.{fields.pop('id')}]", f"name = {in_toml(fields.pop('name'))}"]
    fields.pop("type", None)
    powers = fields.pop("powers", ())
    lines += [f"{key} = {in_toml(value)}" for key, value in fields.items()]
    if powers:
        lines += ["powers = [", *(f"    {in_toml(power)}," for power in powers), "]"]
    return "\n".join([*lines, ""])


def in_toml(value: object) -> str:
    """Text, numbers and truth are written in TOML as they are in JSON."""
    if isinstance(value, dict):
        return f"{{ {', '.join(f'{key} = {in_toml(each)}' for key, each in value.items())} }}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(in_toml, value))}]"
    return json.dumps(value, ensure_ascii=False)
