"""Gets each reply of an answer to its audience, and keeps one message for each topic."""

from contextlib import suppress

import discord

from bot.discord.letters import Letter, letters, sealed
from bot.discord.voices import Voice
from bot.game.markup import mention
from bot.game.reply import TRACKER, Privacy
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
            reply = said.reply
            pings = [user for user in reply.pings if user != speaker]
            pages = letters(reply.text, reply.choices, said.prompt, pings)
            if reply.secret and not alone:
                await self._confide(voice, said, pages, speaker)
            elif reply.topic not in ("", TRACKER):
                asked_for = index == 0 and bool(speaker)
                await self._update(voice, answer, said, pages, pings, asked_for=asked_for)
            else:
                for page in pages:
                    quiet = voice.whispers and reply.privacy is Privacy.QUIET
                    await voice.send(page, private=quiet)

    async def _confide(self, voice: Voice, said: Said, pages: list[Letter], speaker: str) -> None:
        if voice.whispers:
            for page in pages:
                await voice.send(page, private=True)
        if said.reply.notice or not voice.whispers:
            notice = said.reply.notice or f"A private reply for {mention(speaker)}."
            await voice.send(sealed(notice, said.prompt))

    async def _update(
        self,
        voice: Voice,
        answer: Answer,
        said: Said,
        pages: list[Letter],
        pings: list[str],
        *,
        asked_for: bool,
    ) -> None:
        """Edit the topic's message where that answers the speaker, and else post it afresh."""
        reply, message, channel = said.reply, None, voice.spot.channel
        editable = len(pages) == 1 and not reply.repost
        if editable and asked_for and answer.pressed_topic == reply.topic:
            message = await voice.rewrite(pages[0])
        old = await self._store.post(answer.table, reply.topic) if not reply.opens else None
        if editable and old and not asked_for and await self.edit(old, pages[0]):
            message, channel = old.message, old.channel
        if message is None:
            for page in pages:
                message = await voice.send(page)
        elif pings:  # An edit notifies nobody.
            lines = [
                line for line in reply.text.split("\n") if any(mention(u) in line for u in pings)
            ]
            await voice.send(letters("\n".join(lines), pings=pings)[0])
        if message and reply.choices:
            await self._store.keep_post(Post(answer.table, reply.topic, channel, message))
        elif old:
            await self._store.drop_post(answer.table, reply.topic)
        if old and message and old.message != message:
            await self.delete(old)

    def message(self, post: Post) -> discord.PartialMessage:
        return self._client.get_partial_messageable(post.channel).get_partial_message(post.message)

    async def edit(self, post: Post, letter: Letter) -> bool:
        """False if the message is gone, or cannot be edited where it is."""
        try:
            await self.message(post).edit(content=letter.content, view=letter.view or None)
        except discord.DiscordServerError:
            raise
        except discord.HTTPException:
            return False
        return True

    async def delete(self, post: Post) -> None:
        with suppress(discord.HTTPException):
            await self.message(post).delete()
