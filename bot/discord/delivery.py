"""Gets each reply of an answer to its audience, and keeps one message for each public topic."""

from collections.abc import Sequence
from contextlib import suppress

import discord

from bot.discord.letters import Letter, letters, note, sealed
from bot.discord.voices import Voice, permitted
from bot.discord.whereabouts import spot_by_id
from bot.game.markup import mention
from bot.game.reply import Privacy, Reply
from bot.store.rows import Post
from bot.store.store import Store
from bot.table.request import Answer, Said


class Delivery:
    def __init__(self, client: discord.Client, store: Store) -> None:
        self._client = client
        self._store = store

    async def deliver(self, voice: Voice, answer: Answer, speaker: str, *, alone: bool) -> None:
        """`alone` is a DM, where nothing needs hiding. `speaker` is empty for the clock."""
        for index, said in enumerate(answer.said):
            asked_for = index == 0 and bool(speaker)
            pressed = asked_for and "" != said.reply.topic == answer.pressed_topic
            pings = [user for user in said.reply.pings if user != speaker]
            if said.reply.privacy is not Privacy.PUBLIC:
                await _confide(voice, said, speaker, pressed=pressed, alone=alone)
            elif said.reply.topic:
                await self._update(
                    voice, answer.table, said, pings, pressed=pressed, asked_for=asked_for
                )
            else:
                for page in letters(said.reply, said.prompt, pings):
                    await voice.send(page)

    async def _update(
        self,
        voice: Voice,
        table: str,
        said: Said,
        pings: Sequence[str],
        *,
        pressed: bool,
        asked_for: bool,
    ) -> None:
        """Edit the topic's message where that answers the speaker, and else post it afresh."""
        reply, message, channel = said.reply, None, voice.spot.channel
        pages = letters(reply, said.prompt, pings)
        editable = len(pages) == 1 and not reply.repost
        if editable and pressed:
            message = await voice.rewrite(pages[0], private=False)
        old = await self._store.post(table, reply.topic) if not reply.opens else None
        # An interaction that has expired can no longer be answered, only shown its effect.
        unanswerable = pressed and message is None and not voice.whispers
        if editable and old and (unanswerable or not asked_for) and await self.edit(old, pages[0]):
            message, channel = old.message, old.channel
        edited = message is not None
        if not edited:
            for page in pages:
                message = await voice.send(page)
        if message and reply.choices:
            await self._store.keep_post(Post(table, reply.topic, channel, message))
        elif old:
            await self._store.drop_post(table, reply.topic)
        if edited and pings:  # An edit notifies nobody.
            await voice.send(note(_addressed(reply, pings), pings))
        if old and message and old.message != message:
            await self.delete(old)

    def message(self, post: Post) -> discord.PartialMessage:
        return self._client.get_partial_messageable(post.channel).get_partial_message(post.message)

    async def edit(self, post: Post, letter: Letter) -> bool:
        """False if the message is gone, or cannot be edited where it is."""
        spot = spot_by_id(self._client, post.channel)
        if not spot.sees:
            return False
        try:
            await self.message(post).edit(**permitted(letter, spot).as_edit())
        except discord.DiscordServerError:
            raise
        except discord.HTTPException:
            return False
        return True

    async def delete(self, post: Post) -> None:
        if spot_by_id(self._client, post.channel).sees:
            with suppress(discord.HTTPException):
                await self.message(post).delete()


async def _confide(voice: Voice, said: Said, speaker: str, *, pressed: bool, alone: bool) -> None:
    """Whisper where that is possible. Elsewhere a secret is sealed, and a quiet reply is posted."""
    reply, pages = said.reply, letters(said.reply, said.prompt)
    hidden = reply.secret and not alone
    # Settled now, so that an interaction that expires between two pages leaks neither.
    private = hidden or (voice.whispers and not reply.secret)
    if pressed and await voice.rewrite(pages[0], private=True):
        del pages[0]
    for page in pages:
        await voice.send(page, private=private)
    if hidden and (reply.notice or not voice.whispers):
        notice = reply.notice or f"A private reply for {mention(speaker)}."
        await voice.send(sealed(notice, said.prompt))


def _addressed(reply: Reply, users: Sequence[str]) -> str:
    """The lines of a reply that speak to these people."""
    mentions = [mention(user) for user in users]
    lines = [line for line in reply.text.split("\n") if any(each in line for each in mentions)]
    return "\n".join(lines) or " ".join(mentions)
