"""Keeps Python's cycle collector off the catalogue, which is large and lives for ever."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

_BETWEEN_COLLECTIONS = 10_000
"""New objects. At Python's usual few hundred, collecting takes a tenth of a busy bot's time."""


@contextmanager
def loading_for_good() -> Iterator[None]:
    gc.disable()
    yield
    gc.freeze()
    gc.set_threshold(_BETWEEN_COLLECTIONS)
    gc.enable()
