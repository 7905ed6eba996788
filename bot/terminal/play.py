"""Reads a command a line and prints each answer."""

import io
import logging
import sys
from collections.abc import AsyncGenerator, AsyncIterator, Iterator
from contextlib import suppress

import click
from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document

from bot.store.rows import Unavailable
from bot.table.service import Tables
from bot.terminal import door, render

GREETING = "A Rondo table. Try `roll d8 d6` or `help`. `@ann roll d8` speaks as ann. Ctrl-D leaves."


class _Completer(Completer):
    def __init__(self, tables: Tables) -> None:
        self._tables = tables

    def get_completions(self, document: Document, event: CompleteEvent) -> Iterator[Completion]:
        """Completing needs the store, so only the asynchronous form offers anything."""
        return iter(())

    async def get_completions_async(
        self, document: Document, complete_event: CompleteEvent
    ) -> AsyncGenerator[Completion, None]:
        request = door.request(document.text_before_cursor)
        for line in await self._tables.complete(request):
            yield Completion(line, -len(request.text))


async def _typed(tables: Tables) -> AsyncIterator[str]:
    click.echo(GREETING)
    session: PromptSession[str] = PromptSession(
        "> ", completer=_Completer(tables), complete_while_typing=False
    )
    with suppress(EOFError, KeyboardInterrupt):
        while True:
            yield await session.prompt_async()


async def _piped() -> AsyncIterator[str]:
    with open(sys.stdin.fileno(), encoding="utf-8-sig", errors="replace", closefd=False) as lines:  # noqa: ASYNC230
        for line in lines:
            yield line


async def play(tables: Tables, *, json: bool) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # Not every console can show →.
    async for line in _typed(tables) if sys.stdin.isatty() and not json else _piped():
        if line.strip():
            try:
                answer = await door.say(tables, line)
            except Unavailable as trouble:
                answer = door.refusal(f"I cannot do that just now, because {trouble}.")
            except Exception:  # A script still gets one answer for each line.
                logging.getLogger(__name__).exception("A command failed")
                answer = door.refusal("Something went wrong in Rondo, and nothing has changed.")
            click.echo(render.as_json(answer) if json else render.as_text(answer))
