"""A game's data files."""

from importlib.resources import files
from typing import Any

import tomli  # The standard library's parser, but compiled, which a start notices.


class Data:
    def __init__(self, package: str) -> None:
        self._folder = files(package) / "data"

    def read(self, *names: str) -> dict[str, Any]:  # As yet unchecked by any model.
        """The tables of these files together."""
        texts = ((self._folder / name).read_text(encoding="utf-8") for name in names)
        return {key: table for text in texts for key, table in tomli.loads(text).items()}

    def within(self, folder: str) -> list[str]:
        return sorted(f"{folder}/{file.name}" for file in (self._folder / folder).iterdir())
