"""The one path behind every door: load, run the rules, commit, and only then answer."""

import time
from collections.abc import Callable, Sequence

import msgspec
from msgspec.structs import replace

from bot.dice.source import Cup, Source
from bot.game.errand import Chart, Dossier, Errand, Forecast, Paperwork
from bot.game.game import Board, Game
from bot.game.markup import code, listed, mention, quoted
from bot.game.people import Member
from bot.game.records import Draft, Records
from bot.game.reply import Choice, Privacy, Reply, Uses
from bot.store.retention import Retention
from bot.store.rows import AlreadyDone, Commit
from bot.store.store import Store
from bot.table import completion
from bot.table.cache import Cache
from bot.table.call import TableCall, game_of
from bot.table.commit import new_prompt_id, prepare
from bot.table.dispatch import Dispatcher
from bot.table.errands import Errands, Progress
from bot.table.privacy.chores import Watcher
from bot.table.privacy.office import Office
from bot.table.request import Answer, Prompt, Request, Said, doorless, scope_of

TABLES_IN_MEMORY = 128
OPEN = -1
"""The option that opens a sealed reply."""
EXPIRED = (
    f"That button has expired. Give its command again: {code('waiting')} repeats open questions, "
    f"and {code('log')} still shows secret rolls."
)

_decode_prompt = msgspec.json.Decoder(Prompt).decode
_CLOCK = Member("", "the clock")


class Tables:
    def __init__(
        self,
        store: Store,
        games: Sequence[Game],
        source: Source,
        *,
        buttons: bool = True,
        in_memory: int = TABLES_IN_MEMORY,
        clock: Callable[[], float] = time.time,
    ) -> None:
        """A door without `buttons` needs no prompts stored."""
        self.store = store
        self.dispatcher = Dispatcher(games)
        self.clock = clock
        self._cache = Cache(store, in_memory)
        self._source = source
        self._buttons = buttons
        self._errands = Errands(clock)
        self.watchers: list[Watcher] = []
        """Each is told of a table that has changed without a command being given at it."""
        self.office = Office(self._cache, games, clock, self.watchers)

    def call(self, request: Request, key: str, records: Records) -> TableCall:
        cup = Cup(self._source)
        return TableCall(request, key, records, self.dispatcher, self._cache, cup, self.clock())

    async def say(self, request: Request) -> Answer:
        """Run a command. Raises AlreadyDone if its event has acted before."""

        async def attempt() -> Answer:
            call = self.call(request, *await self._cache.locate(request.place))
            ok, reply = await self.dispatcher.run(call)
            if not ok and request.event and await self.store.has_acted(request.event):
                raise AlreadyDone  # What refuses it now is its own first arrival.
            return await self._keep(call, [reply, *reply.also], ok=ok)

        return await self._cache.in_turn(request.place.scope, attempt)

    async def press(
        self, request: Request, prompt_id: str, option: int, values: Sequence[str] = ()
    ) -> Answer:
        """Press a button, which is authorised afresh as a command of whoever pressed it.

        `values` are what was picked from its menu, or one text for each field of its form.
        """
        user = request.speaker.id
        async with self._cache.lock(request.place.scope):
            here, _ = await self._cache.locate(request.place)
        table, stored = await self.store.prompt(prompt_id) or ("", "{}")
        if not table:
            return _refused(here, EXPIRED)
        prompt = _decode_prompt(stored)
        if table != here or not OPEN <= option < len(prompt.choices):
            return _refused(here, "That button does not belong to this table.")
        if not prompt.is_for(user):
            return _refused(here, "That is a secret, and not one for you.")
        if option == OPEN:
            opened = Reply(
                prompt.sealed, choices=prompt.choices, files=prompt.files, privacy=Privacy.QUIET
            )
            return Answer(here, [Said(replace(opened, picture=prompt.picture), prompt_id)])
        choice = prompt.choices[option]
        if choice.only and user not in choice.only:
            return _refused(here, f"That button is for {listed([*map(mention, choice.only)])}.")
        if choice.form and len(values) != len(choice.form):
            return Answer(here, (), form=choice)
        event = {
            Uses.ONCE: f"press:{prompt_id}",
            Uses.EACH: f"press:{prompt_id}:{option}:{user}",
            Uses.MANY: request.event,
        }[choice.uses]
        try:
            if event and await self.store.has_acted(event):
                raise AlreadyDone
            answer = await self.say(_filled_in(replace(request, event=event), choice, values))
        except AlreadyDone:
            return _refused(here, "That has already been answered.")
        return replace(answer, pressed_topic=prompt.topic)

    async def fetch(
        self, request: Request, table: str, errand: Errand, progress: Progress
    ) -> Answer:
        """The result of a reply's errand. No table is locked while it is worked out."""
        if isinstance(errand, Paperwork):
            report = await self.office.run(request.speaker.id, errand)
        else:
            report = await self._errands.run(request.place.scope, errand, progress)
        secret = (
            errand.secret if isinstance(errand, Chart) else isinstance(errand, Forecast | Dossier)
        )
        privacy = Privacy.SPEAKER if secret else Privacy.QUIET
        reply = Reply(report.text, data=report.data, files=report.files, privacy=privacy)
        prompt = new_prompt_id() if secret and self._buttons else ""
        if prompt:
            sealed = Prompt(sealed=reply.text, readers=[request.speaker.id], files=reply.files)
            await self.store.commit(Commit(table, self.clock(), "", prompts={prompt: sealed}))
        return Answer(table, [Said(reply, prompt)], report.ok)

    async def tick(self, table: str) -> Answer:
        """Close whatever has waited past its time."""

        async def attempt() -> Answer:
            call = self.call(doorless(_CLOCK), table, await self._cache.records(table))
            replies = call.game.lapse(call)
            return await self._keep(call, replies, ok=True) if replies else Answer(table, ())

        return await self._cache.in_turn(scope_of(table), attempt)

    async def outlook(self, table: str) -> tuple[Board | None, float | None]:
        """The table's tracker, and when it next needs a `tick`."""
        async with self._cache.lock(scope_of(table)):
            draft = Draft(await self._cache.records(table))
            game = game_of(draft, self.dispatcher)
            deadline = game.deadline(draft)
            if deadline is not None and await self.store.next_change(table, undone=True):
                deadline = None  # Or it would redo a lapse.
            return game.board(draft), deadline

    async def peek(self, table: str) -> Draft:
        """A table to read, which pushes no busy one out of memory."""
        return Draft(await self._cache.peek(table))

    async def offer(self, table: str, choices: Sequence[Choice]) -> str:
        """Store buttons that no command gave rise to, and return their prompt's id."""
        prompt = new_prompt_id()
        await self.store.commit(Commit(table, self.clock(), "", prompts={prompt: Prompt(choices)}))
        return prompt

    async def complete(self, request: Request) -> list[str]:
        """Whole lines that the unfinished one may become."""
        async with self._cache.lock(request.place.scope):
            call = self.call(request, *await self._cache.locate(request.place))
            return completion.complete(call, self.dispatcher.verbs[call.game])

    async def names_a_file(self, request: Request) -> bool:
        """Whether the command reads a file, and has words after it that could name one."""
        async with self._cache.lock(request.place.scope):
            call = self.call(request, *await self._cache.locate(request.place))
            return self.dispatcher.names_a_file(call)

    async def _keep(self, call: TableCall, replies: Sequence[Reply], *, ok: bool) -> Answer:
        commit, said = prepare(call, replies, ok=ok, buttons=self._buttons)
        if commit.entries or commit.prompts:
            await self._cache.commit(commit, call.table.records)
        if ok and call.irrevocable is not None:
            await Retention(self.store).clear(call.key)
        return Answer(call.key, said, ok, commit.change is not None, call.verb is not None)


def _filled_in(request: Request, choice: Choice, values: Sequence[str]) -> Request:
    parts, upload = [choice.command], None
    if choice.menu:
        parts += [quoted(value) for value in values if value in choice.menu.options]
    for field, value in zip(choice.form, values, strict=False):
        if not field.word:
            upload = value.encode(errors="replace")
        elif value.strip():
            parts += [field.word, quoted(value)]
    return replace(request, text=" ".join(parts), pressed=choice, upload=upload)


def _refused(table: str, message: str) -> Answer:
    return Answer(table, [Said(Reply(message, privacy=Privacy.QUIET))], ok=False)
