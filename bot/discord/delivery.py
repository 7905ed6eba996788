"""Gets each reply of an answer to its audience, or leaves it in the outbox for later."""

import asyncio
from collections.abc import Iterator
from functools import partial

from bot.discord.letters import letters, sealed
from bot.discord.mishaps import TROUBLE, may_pass
from bot.discord.outbox import Outbox, Parcel
from bot.discord.posts import Posts, Stage
from bot.discord.voices import InteractionVoice, Voice, new_stamp
from bot.game.markup import mention
from bot.game.reply import Privacy, Reply
from bot.table.request import Answer, Said


class Delivery:
    def __init__(self, posts: Posts, outbox: Outbox) -> None:
        self._posts = posts
        self._outbox = outbox

    async def deliver(self, voice: Voice, answer: Answer, speaker: str, *, alone: bool) -> None:
        """`alone` is a DM, where nothing needs hiding. `speaker` is empty for the clock.

        Raises Discord's first refusal for good, once the other replies have had their chance.
        """
        stages = [
            self._posts.stage(answer.table, said.reply) if _is_public(said.reply) else None
            for said in answer.said
        ]
        refusal = None
        for index, stage in enumerate(stages):
            voice.begin(new_stamp())
            try:
                await self._say(voice, answer, index, stage, speaker, alone=alone)
            except (*TROUBLE, asyncio.CancelledError) as error:
                if isinstance(error, TROUBLE) and not may_pass(error):
                    refusal = refusal or error
                    continue
                parcels = list(_unsent(voice, answer, index, speaker, alone=alone))
                await self._outbox.keep(answer.table, speaker, parcels)
                if isinstance(error, asyncio.CancelledError):
                    raise
                return
        if refusal:
            raise refusal

    async def _say(
        self,
        voice: Voice,
        answer: Answer,
        index: int,
        stage: Stage | None,
        speaker: str,
        *,
        alone: bool,
    ) -> None:
        said = answer.said[index]
        asked_for = index == 0 and bool(speaker)
        pressed = asked_for and "" != said.reply.topic == answer.pressed_topic
        if asked_for and said.reply.closes and answer.pressed_topic and not said.reply.topic:
            await voice.disarm()
        if _is_public(said.reply):
            pings = _pings(said.reply, speaker)
            await self._posts.publish(
                voice, said, stage, pings, pressed=pressed, asked_for=asked_for
            )
        else:
            await _confide(voice, answer, said, speaker, pressed=pressed, alone=alone)


async def _confide(
    voice: Voice, answer: Answer, said: Said, speaker: str, *, pressed: bool, alone: bool
) -> None:
    """Whisper where that is possible. Elsewhere a secret is sealed, and a quiet reply is posted."""
    reply, pages = said.reply, letters(said.reply, said.prompt)
    hidden = reply.secret and not alone
    # Settled now, so that an interaction that expires between two pages leaks neither.
    private = hidden or (voice.whispers and not reply.secret)
    rewritten = pressed and await voice.rewrite(pages[0], private=True)
    for page in pages[1:] if rewritten else pages:
        await voice.send(page, private=private)
    if hidden and (reply.notice or not voice.whispers):
        await voice.send(sealed(_notice(reply, speaker), said.prompt))
    elif private and not (hidden or voice.whispers) and _is_owed(voice, answer, reply):
        for page in pages:
            await voice.send(page)


def _unsent(
    voice: Voice, answer: Answer, first: int, speaker: str, *, alone: bool
) -> Iterator[Parcel]:
    """What the channel is still owed. Of a secret that is the seal, and never the text."""
    stamp, delivered = voice.stamp, voice.sent
    for said in answer.said[first:]:
        reply, public = said.reply, _is_public(said.reply)
        parcel = partial(Parcel, voice.spot.channel, stamp, delivered, said.prompt)
        stamp, delivered = new_stamp(), 0
        if not _is_owed(voice, answer, reply):
            continue
        if reply.secret and not alone:
            yield parcel(_notice(reply, speaker), sealed=True)
        else:
            topic, pings = (reply.topic, _pings(reply, speaker)) if public else ("", [])
            yield parcel(reply.text, reply.choices, reply.files, reply.picture, topic, pings)


def _is_owed(voice: Voice, answer: Answer, reply: Reply) -> bool:
    """A whisper that did nothing can be asked for again. An opened secret is one of those."""
    whisper = reply.privacy is Privacy.QUIET and isinstance(voice, InteractionVoice)
    return answer.ok and (not whisper or answer.changed or bool(reply.rolls))


def _is_public(reply: Reply) -> bool:
    return reply.privacy is Privacy.PUBLIC


def _pings(reply: Reply, speaker: str) -> list[str]:
    return [user for user in reply.pings if user != speaker]


def _notice(reply: Reply, speaker: str) -> str:
    return reply.notice or f"A private reply for {mention(speaker)}."
