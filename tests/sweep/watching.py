"""Acts as a person on Discord, and reports all that the act changed and showed."""

import json
import sqlite3
from contextlib import contextmanager
from typing import NamedTuple

from bot.dice.source import random_source
from tests.imitation.world.controls import Button
from tests.imitation.world.messages import Message
from tests.imitation.world.modals import Modal


class Shown(NamedTuple):
    """A message of the bot's, as it stood when it was posted or edited."""

    message: Message
    content: str
    labels: list[str]
    files: dict[str, bytes]
    pinged: set

    @property
    def everything(self):
        texts = [data.decode() for name, data in self.files.items() if not name.endswith(".png")]
        return "\n".join([self.content, *self.labels, *self.files, *texts])


class Outcome(NamedTuple):
    verb: str
    ok: bool
    shown: list[Shown]
    changes: dict
    """For each table, shelf and key: the record before, and after."""

    def read_by(self, person):
        return "\n".join(each.everything for each in self.shown if each.message.visible_to(person))


class Watcher:
    """After `freeze`, each act starts from the same database."""

    def __init__(self, bot, path, monkeypatch):
        self._bot = bot
        self._database = sqlite3.connect(path, isolation_level=None)
        self._database.execute("PRAGMA synchronous = OFF")
        self._frozen, self._rewinds = None, False
        self._shown, self._ran = [], ("", False)
        fill, run = Message._fill, bot.tables.dispatcher.run

        def filling(message, *body):
            fill(message, *body)
            if message.author.bot:
                labels = [button.label for button in message.buttons]
                labels += [text for s in message.selects for text in (s.placeholder, *s.labels)]
                shown = Shown(message, message.text, labels, message.files, message.pinged)
                self._shown.append(shown)

        async def running(call):
            bot.source = random_source(len(call.request.text))  # Whatever was rolled before.
            ok, reply = await run(call)
            self._ran = call.verb.name if call.verb else "", ok
            return ok, reply

        monkeypatch.setattr(Message, "_fill", filling)
        monkeypatch.setattr(bot.tables.dispatcher, "run", running)
        now = bot.tables.clock()
        monkeypatch.setattr(bot.tables, "clock", lambda: now)  # No prompt runs out on a slow day.
        self._records = self._read()

    def close(self):
        self._database.close()
        if self._frozen:
            self._frozen.close()

    def freeze(self):
        self._frozen = sqlite3.connect(":memory:")
        self._database.backup(self._frozen)
        self._rewinds = True

    @contextmanager
    def together(self):
        """The acts in here build on each other, and are taken back at the end."""
        self._rewinds = False
        yield
        self._rewinds = True
        self._rewind()

    def records(self, shelf):
        return {key: json.loads(text) for (_, s, key), text in self._records.items() if s == shelf}

    def buttons(self):
        """Every stored button, whoever was shown it, and the `Open` of every prompt."""
        for prompt, stored in self._database.execute("SELECT id, prompt FROM prompts").fetchall():
            choices = [{"command": "Open"}, *json.loads(stored).get("choices", ())]
            for option, choice in enumerate(choices, -1):
                yield Button(choice["command"], f"rondo:{prompt}:{option}", False, 2)

    async def say(self, person, channel, line, *, chat=False, files=None, opener=None):
        """Give a command. The `opener` tries to open whatever it seals."""
        if chat:
            await person.mention(channel, line, files=files)
        else:
            await person.slash(channel, "do", line, files=files)
        return await self._outcome(opener)

    async def press(self, person, message, button):
        """Send a button's id from any message, and fill in its form if it has one."""
        answer = await person.press(message, button=button)
        if isinstance(answer, Modal):
            await answer.submit(**dict.fromkeys(answer.fields, "Filler"))
        return await self._outcome(person)

    async def _outcome(self, opener):
        await self._bot.settled()
        for each in [each for each in self._shown if opener and each.labels == ["Open"]]:
            if each.message.visible_to(opener):
                await opener.press(each.message, "Open")
                await self._bot.settled()
        before, after = self._records, self._read()
        changes = {
            key: (json.loads(before.get(key, "null")), json.loads(after.get(key, "null")))
            for key in before.keys() | after.keys()
            if before.get(key) != after.get(key)
        }
        outcome = Outcome(*self._ran, self._shown, changes)
        self._shown, self._ran = [], ("", False)
        self._records = after
        if self._rewinds and (outcome.ok or changes):
            self._rewind()
        return outcome

    def _rewind(self):
        self._frozen.backup(self._database)
        self._bot.tables._cache._tables.clear()
        self._records = self._read()

    def _read(self):
        rows = self._database.execute("SELECT table_key, shelf, key, record FROM records")
        return {(table, shelf, key): record for table, shelf, key, record in rows}
