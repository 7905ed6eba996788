"""A game's data files."""

from collections.abc import Iterator
from importlib.resources import files
from importlib.resources.abc import Traversable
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

    def texts(self) -> Iterator[str]:
        """Of every file. A game need have none."""
        return _texts(self._folder)


def _texts(folder: Traversable) -> Iterator[str]:
    for each in folder.iterdir() if folder.is_dir() else ():
        yield from _texts(each) if each.is_dir() else [each.read_text(encoding="utf-8")]
