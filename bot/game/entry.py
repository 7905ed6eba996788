"""What every entry of a game's catalogue has."""

import msgspec


class Model(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A piece of content. A key that the model does not know is an error."""


class Entry(Model, frozen=True, kw_only=True):
    id: str
    """Permanent: sheets store it."""
    name: str
    aliases: tuple[str, ...] = ()
    page: int = 0
    """Where it is in the book."""
    summary: str = ""
    """Its mechanics in a few words, where the other fields do not say it all."""
