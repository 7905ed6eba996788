"""Logs that hold no token, and nothing that anybody typed."""

import logging
import re
import sys
import traceback
from collections.abc import Iterator
from copy import copy

from bot.store.rows import StoreError

_CODES = ("errno", "status", "code", "sqlite_errorcode")
_TOKEN_IN_PATH = re.compile(r"(/(?:webhooks|interactions)/\d+/)[^/?\s'\"]+")


def start_logging(token: str = "") -> None:
    """Never below INFO, where discord.py would print whole events."""
    handler = logging.StreamHandler()
    handler.setFormatter(_Discreet(token))
    logging.basicConfig(level=logging.INFO, handlers=[handler])
    sys.excepthook = lambda kind, error, _: logging.critical("Rondo crashed", exc_info=error)


class _Discreet(logging.Formatter):
    def __init__(self, token: str) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s %(message)s")
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        record = copy(record)
        if record.name == "asyncio":  # Its further lines quote a task's exception or arguments.
            record.msg, record.args = re.split(r"[\n(]", record.getMessage())[0], ()
        if isinstance(record.args, tuple):
            record.args = tuple(
                _named(each) if isinstance(each, BaseException) else each for each in record.args
            )
        error = record.exc_info[1] if record.exc_info else None
        record.exc_info, record.exc_text = None, "".join(_traced(error, set())).rstrip()
        text = _TOKEN_IN_PATH.sub(r"\1[token]", super().format(record))
        return text.replace(self._token, "[token]") if self._token else text


def _traced(error: BaseException | None, seen: set[int]) -> Iterator[str]:
    if error is None or id(error) in seen:
        return
    seen.add(id(error))
    yield from _traced(error.__cause__ or error.__context__, seen)
    for member in error.exceptions if isinstance(error, BaseExceptionGroup) else ():
        yield from _traced(member, seen)
    yield "Traceback (most recent call last):\n"
    yield from traceback.format_tb(error.__traceback__)
    yield f"{_named(error)}\n"


def _named(error: BaseException) -> str:
    """An exception's message may quote what was typed, so only its codes are given."""
    name = type(error).__name__
    if isinstance(error, StoreError):
        return f"{name}: {error}"
    codes = {each: getattr(error, each, None) for each in _CODES}
    return " ".join([name, *(f"{key}={n}" for key, n in codes.items() if isinstance(n, int))])
