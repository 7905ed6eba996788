"""A table for tests: the terminal's door, real SQLite, and dice that show what they are told."""

import json
from collections import deque

from bot.games import GAMES
from bot.table.service import Tables
from bot.terminal import door, render


class Spoken:
    """One answer as `rondo play --json` prints it, and the buttons that came with it."""

    def __init__(self, answer):
        self.answer = answer
        printed = json.loads(render.as_json(answer))
        self.ok, self.text, self.data = printed["ok"], printed["text"], printed["data"]
        self.rolls, self.choices = printed["rolls"], printed["choices"]

    def __repr__(self):
        return f"<{'ok' if self.ok else 'refused'}: {self.text!r} {self.choices}>"

    def roll(self, kind=None, who=None):
        """The last roll of this kind by this character."""
        found = [r for r in self.rolls if kind in (None, r["kind"]) and who in (None, r["who"])]
        assert found, f"no {kind} roll by {who} in {self}"
        return found[-1]

    def sides(self, kind=None, who=None):
        """That roll's die sizes, largest first."""
        return sorted((die["sides"] for die in self.roll(kind, who)["dice"]), reverse=True)

    def sources(self, kind=None, who=None):
        """That roll's dice as (source, sides), in the order that they were rolled."""
        return [(die["source"], die["sides"]) for die in self.roll(kind, who)["dice"]]

    def button(self, label):
        """The prompt and the option behind the first button whose label or command starts so."""
        for said in self.answer.said:
            for option, choice in enumerate(said.reply.choices):
                if choice.label.startswith(label) or choice.command.startswith(label):
                    return said.prompt, option
        raise AssertionError(f"no button {label!r} in {self}")


class Table:
    def __init__(self, store):
        self.store = store
        self.now = 1_000_000.0
        self._faces = deque()
        self._otherwise = None
        self.tables = Tables(store, GAMES, self._face, clock=lambda: self.now)

    def _face(self, sides):
        if self._faces:
            face = self._faces.popleft()
            assert 1 <= face <= sides, f"a d{sides} cannot show {face}"
            return face
        assert self._otherwise, f"a d{sides} was rolled, and the script has no face for it"
        return self._otherwise(sides) if callable(self._otherwise) else min(self._otherwise, sides)

    async def _with_dice(self, asking, faces, then):
        self._faces, self._otherwise = deque(faces), then
        spoken = Spoken(await asking)
        assert not (spoken.ok and self._faces), f"{list(self._faces)} never rolled in {spoken}"
        return spoken

    async def attempt(self, line, *faces, then=None):
        """Give a command. Dice show `faces` in turn, and afterwards `then` (a face or a source)."""
        return await self._with_dice(self.tables.say(door.request(line)), faces, then)

    async def say(self, line, *faces, then=None):
        """Give a command that must be carried out."""
        spoken = await self.attempt(line, *faces, then=then)
        assert spoken.ok, f"{line!r} was refused: {spoken.text}"
        return spoken

    async def play(self, script):
        """Give several commands, one a line, none of which rolls."""
        for line in script.strip().splitlines():
            await self.say(line)

    async def refuse(self, line):
        """Give a command that must be refused, and must change nothing."""
        before = await self.store.load(door.PLACE.own_table)
        spoken = await self.attempt(line, then=2)
        assert not spoken.ok, f"{line!r} was carried out: {spoken.text}"
        assert await self.store.load(door.PLACE.own_table) == before
        return spoken

    async def press(self, who, spoken, label, *faces, then=None, values=()):
        """Press a button, pick `values` from a menu, or fill a form in with them."""
        pressing = self.tables.press(door.request(f"@{who} "), *spoken.button(label), values)
        return await self._with_dice(pressing, faces, then)

    async def sheet(self, name, host="hal"):
        """A character's `sheet` data, as the Host sees it."""
        return (await self.say(f'@{host} sheet "{name}"')).data

    async def statuses(self, name):
        return set((await self.sheet(name))["statuses"])
