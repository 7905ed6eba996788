"""Carries erasures out, a step at a time. Every step can be repeated after a crash."""

import asyncio
import secrets
import sys
from collections.abc import Awaitable, Callable, Collection, Mapping, Sequence

import msgspec
from msgspec.structs import replace

from bot.dice.source import Cup
from bot.game.call import Call
from bot.game.game import Game
from bot.game.people import Member
from bot.game.records import Draft, Key, Write
from bot.store.retention import Retention
from bot.store.rows import Commit, LogEntry
from bot.table.cache import Cache
from bot.table.commands.history import ENTRY
from bot.table.privacy.dossier import STEM
from bot.table.privacy.erasing import CHORES, Chore, row_without, without_the_person
from bot.table.privacy.tracing import Redactor, Trace, trace
from bot.table.request import Prompt, dm_table, scope_of
from grammar.line import read_line

Watcher = Callable[[str], Awaitable[None]]

_DOSSIER = f'"name":"{STEM}'
_decode_prompt = msgspec.json.Decoder(Prompt).decode


class Chores:
    def __init__(
        self,
        cache: Cache,
        games: Collection[Game],
        clock: Callable[[], float],
        watchers: Sequence[Watcher],
    ) -> None:
        self._cache = cache
        self._games = games
        self._clock = clock
        self._watchers = watchers
        self._retention = Retention(cache.store)
        self._one_at_a_time = asyncio.Lock()

    async def finish(self, *, rebuild: bool = False) -> None:
        """Do every chore that is waiting. `rebuild` lets a large database be rebuilt after it."""
        async with self._one_at_a_time:
            for table, key in await self._retention.chores():
                async with self._cache.lock(scope_of(table)):
                    self._cache.forget(table)  # Another process may have left the chore.
                    chore = (await self._cache.records(table)).shelf(CHORES).get(key)
                if chore is None:
                    continue
                await self._retention.owe_a_scrub()
                if isinstance(key, str):
                    await self._erase(Member(key, chore.name), table, chore)
                else:
                    await self._empty(table, key, chore)
            await self._retention.scrub(whatever_the_size=rebuild)

    async def remove(self, tables: Sequence[str], wanted: Callable[[], bool]) -> None:
        """Delete tables whole, for as long as that is still wanted."""
        async with self._one_at_a_time:
            await self._retention.owe_a_scrub()
            await self._retention.drop_prompts_at(tables, sys.maxsize)
            for table in tables:
                async with self._cache.lock(scope_of(table)):
                    if not wanted():
                        return
                    try:
                        await self._retention.drop_state(table)
                        await self._retention.drop_log(table)  # Last, or it would not be found.
                    finally:
                        self._cache.forget(table)

    async def _empty(self, table: str, key: Key, chore: Chore) -> None:
        """What `table delete` leaves to be done: its own commit has taken the records."""
        await self._retention.clear(table)
        await self._retention.drop_prompts_at([table], chore.at)
        await self._retention.blank_log(table, chore.last)
        await self._note(table, key, None)
        await self._tell(table)

    async def _erase(self, who: Member, asked_at: str, chore: Chore) -> None:
        traces = chore.traces
        if traces is None:
            traces = await self._traces(who)
            await self._note(asked_at, who.id, replace(chore, traces=traces))
        for table, found in traces.items():
            await self._erase_records(who, table, found)
        await self._erase_prompts(who.id, traces)
        for table, found in traces.items():
            await self._erase_log(who.id, table, found)
            await self._tell(table)
        await self._retention.drop_unsent(who.id)
        await self._erase_dm(dm_table(who.id))
        if asked_at != dm_table(who.id):
            await self._note(asked_at, who.id, None)

    async def _traces(self, who: Member) -> dict[str, Trace]:
        traces = {}
        for table in await self._retention.tables_holding(who.id):
            records = await self._cache.peek(table)
            if table != dm_table(who.id) and (
                found := await trace(self._cache.store, table, records, self._games, who)
            ):
                traces[table] = found
        return traces

    async def _erase_records(self, who: Member, table: str, found: Trace) -> None:
        async def writes(draft: Draft) -> list[Write]:
            if found.played:
                await self._retention.clear(table)
            call = Call(draft, who, read_line(""), Cup(lambda sides: sides), self._clock())
            return without_the_person(call, self._games, found)

        await self._amend(table, writes)

    async def _erase_prompts(self, person: str, traces: Mapping[str, Trace]) -> None:
        """A sealed copy of the log, or anyone's export, may hold their words without their name."""
        redactors = {table: Redactor(person, found) for table, found in traces.items()}
        elsewhere = Redactor(person)

        def must_go(key: str, table: str, stored: str) -> bool:
            prompt, found = _decode_prompt(stored), traces.get(table)
            if found and (found.alone or key in found.pressed):
                return True
            copied = bool(found and (prompt.files or ENTRY in prompt.sealed)) or _DOSSIER in stored
            named = redactors.get(table, elsewhere).is_in(prompt)
            return copied or named or table == dm_table(person)

        async for rows in self._retention.prompts([*traces, dm_table(person)], [person, _DOSSIER]):
            if doomed := [row[0] for row in rows if must_go(*row)]:
                await self._retention.drop_prompts(doomed)

    async def _erase_log(self, person: str, table: str, found: Trace) -> None:
        redact = Redactor(person, found)
        async for rows in self._retention.log(table):
            if changed := [
                left
                for row in rows
                if row.seq >= found.since and (left := row_without(row, person, redact)) != row
            ]:
                await self._retention.rewrite(table, changed)

    async def _erase_dm(self, table: str) -> None:
        """Its very key names them, so its blank rows move to a key that names nobody."""
        async with self._cache.lock(scope_of(table)):
            try:
                nowhere = f"erased/{secrets.token_hex(8)}"
                await self._retention.blank_log(table, sys.maxsize, moved_to=nowhere)
                await self._retention.drop_state(table)
            finally:
                self._cache.forget(table)

    async def _note(self, table: str, key: Key, chore: Chore | None) -> None:
        async def writes(draft: Draft) -> list[Write]:
            draft.put(CHORES, key, chore)
            return draft.writes()

        await self._amend(table, writes)

    async def _amend(self, table: str, writes: Callable[[Draft], Awaitable[list[Write]]]) -> None:
        """Change records under a blank log row, which makes any other process read them again."""

        async def attempt() -> None:
            records = await self._cache.records(table)
            entry = LogEntry.blank(records.revision + 1)
            commit = Commit(table, self._clock(), "", [entry], await writes(Draft(records)))
            await self._cache.commit(commit, records)

        await self._cache.in_turn(scope_of(table), attempt)

    async def _tell(self, table: str) -> None:
        for watcher in self._watchers:
            await watcher(table)
