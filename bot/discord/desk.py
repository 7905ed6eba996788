"""Takes a request to its table and the answer back, and says so when either goes wrong."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from functools import partial

import discord
from msgspec.structs import replace

from bot.discord.admission import Rations, Verdict
from bot.discord.controls import Press, form
from bot.discord.delivery import Delivery
from bot.discord.letters import letters, note
from bot.discord.mishaps import TROUBLE, report
from bot.discord.text import pages
from bot.discord.tracker import Trackers
from bot.discord.uploads import with_upload
from bot.discord.voices import InteractionVoice, Voice
from bot.discord.whereabouts import DM
from bot.game.errand import Errand
from bot.game.markup import code
from bot.game.reply import TRACKER, Refusal
from bot.store.rows import AlreadyDone, Unavailable
from bot.table.request import Answer, Request, Said
from bot.table.service import Tables

KEYSTROKES_TO_A_COMMAND = 10

RESTARTING = "I am restarting, and have not done that. Please try again in a moment."
TOO_FAST = (
    "That is more than {} commands a minute, so I have not done it. I will pass over any more "
    "that come this fast. Please give me a few seconds."
)
UNAVAILABLE = "I cannot do that just now, because {}. Nothing was changed. Please try again later."
UNFINISHED = (
    "I cannot finish that just now, because {}. "
    "If it was an erasure, I will finish it by myself. Otherwise please ask again later."
)
BROKEN = f"Something went wrong on my side ({{}}). {code('log')} shows whether that was done."
UNDELIVERED = f"That was carried out, but {{}}. {code('log')} shows what it did."

_log = logging.getLogger(__name__)


class Desk:
    def __init__(
        self, tables: Tables, delivery: Delivery, trackers: Trackers, commands_a_minute: int
    ) -> None:
        self._tables = tables
        self._delivery = delivery
        self._trackers = trackers
        self._commands = Rations(commands_a_minute, tables.clock)
        self._keystrokes = Rations(commands_a_minute * KEYSTROKES_TO_A_COMMAND, tables.clock)
        self.open = True
        self.busy: set[asyncio.Task[None]] = set()

    async def say(
        self,
        request: Request,
        files: Sequence[discord.Attachment],
        voice: Voice,
        *,
        addressed: bool = True,
    ) -> None:
        """A line that is not `addressed` has only the prefix, which may be another bot's too."""

        async def ask() -> Answer | None:
            answer = await self._tables.say(await with_upload(self._tables, request, files))
            return answer if addressed or answer.understood else None

        if addressed or self.open:
            await self._serve(request, voice, ask)

    async def press(self, request: Request, press: Press, voice: InteractionVoice) -> None:
        async def ask() -> Answer | None:
            answer = await self._tables.press(request, *press)
            if answer.form:
                await voice.ask(form(press, answer.form))
            return None if answer.form else answer

        await self._serve(request, voice, ask)

    async def complete(self, request: Request) -> Sequence[str]:
        try:
            if self._keystrokes.take(request.speaker.id) is Verdict.ADMIT:
                return await self._tables.complete(request)
        except Unavailable:
            pass
        except Exception as error:
            report(error, f"autocomplete {request.event}")
        return ()

    async def _serve(
        self, request: Request, voice: Voice, ask: Callable[[], Awaitable[Answer | None]]
    ) -> None:
        task, verdict = asyncio.current_task(), self._commands.take(request.speaker.id)
        assert task
        self.busy.add(task)
        voice.watch_the_clock()
        try:
            if verdict is not Verdict.ADMIT:
                if verdict is Verdict.WARN:
                    await voice.mutter(TOO_FAST.format(self._commands.a_minute))
            elif not self.open:
                await voice.mutter(RESTARTING)
            elif answer := await _outcome(ask, request, voice):
                await self._answer(answer, request, voice)
        finally:
            voice.stop_watching()
            self.busy.discard(task)

    async def _answer(self, answer: Answer, request: Request, voice: Voice) -> None:
        """From here on the command stands, whatever becomes of its reply."""
        try:
            await self._deliver(answer, request, voice)
            return
        except TROUBLE as error:
            _log.warning("The reply to event %s was refused: %s", request.event, error)
            why = "Discord refused my reply"
        except Exception as error:
            why = f"my reply went wrong ({report(error, f'the reply to event {request.event}')})"
        await voice.mutter((UNDELIVERED if answer.ok else "That was not done, and {}.").format(why))

    async def _deliver(self, answer: Answer, request: Request, voice: Voice) -> None:
        reply = answer.said[0].reply
        wants_tracker = reply.topic == TRACKER
        if wants_tracker and not voice.whispers:
            if len(pages(reply.text)) == 1:
                self._trackers.show_now(answer.table, voice)
                return
            # The whole listing comes first, and leaves the buttons to the tracker beneath it.
            answer = replace(answer, said=[Said(replace(reply, choices=()))])
        try:
            alone = request.place.channel == DM
            await self._delivery.deliver(voice, answer, request.speaker.id, alone=alone)
            if reply.errand:
                fetch = partial(self._fetch, reply.errand, answer.table, request, voice, alone)
                await _outcome(fetch, request, voice, UNFINISHED)
        finally:
            if answer.changed or wants_tracker:
                self._trackers.refresh(answer.table, voice.spot, repost=wants_tracker)

    async def _fetch(
        self, errand: Errand, table: str, request: Request, voice: Voice, alone: bool
    ) -> None:
        """Discord has had its answer in time. Progress, and then the result, take its place."""

        async def progress(text: str) -> None:
            await voice.amend(note(text))

        answer = await self._tables.fetch(request, table, errand, progress)
        first, *more = letters(answer.said[0].reply)
        if more or not await voice.amend(first):
            unowed = replace(answer, ok=False)  # Never kept: it may tell of its asker's erasure.
            await self._delivery.deliver(voice, unowed, request.speaker.id, alone=alone)


async def own_up(error: BaseException | None, where: str, cause: object = None) -> None:
    """For an error that no request's own guard has met."""
    words = BROKEN.format(report(error, where))
    if isinstance(cause, discord.Interaction) and cause.channel:
        await InteractionVoice(cause).mutter(words)


async def _outcome(
    ask: Callable[[], Awaitable[Answer | None]],
    request: Request,
    voice: Voice,
    unavailable: str = UNAVAILABLE,
) -> Answer | None:
    """The table's answer, unless there is none left to give."""
    try:
        return await ask()
    except AlreadyDone:
        pass
    except Refusal as refusal:
        await voice.mutter(refusal.message)
    except Unavailable as trouble:
        _log.warning("Event %s was not carried out: %s", request.event, trouble)
        await voice.mutter(unavailable.format(trouble))
    except discord.HTTPException as error:  # Of a form, or of an errand's result.
        _log.warning("The reply to event %s was refused: %s", request.event, error)
        await voice.mutter("Discord refused my reply. Please try again.")
    except Exception as error:
        await voice.mutter(BROKEN.format(report(error, f"event {request.event}")))
    return None
