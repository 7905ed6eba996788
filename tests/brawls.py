"""Random people say random things in a random fight, and press whatever they are offered.

A game's subclass sets the fight up, and gives each `line`.
"""

import random
import sys
from collections import deque

import pytest

from bot.game.records import Shelf
from bot.terminal.door import PLACE, request
from tests.scenes import Spoken, Table

NOT_PLAY = {
    shelf.name
    for name, module in list(sys.modules.items())
    if name.startswith("bot.")
    for shelf in vars(module).values()
    if isinstance(shelf, Shelf) and not shelf.play
}
PLAYERS = {"ann": "Vex", "bob": "Kess"}


class RandomTable(Table):
    answers = ()
    """Between them, these answer any question that an attack can ask."""

    def __init__(self, store, seed):
        super().__init__(store)
        self.random = random.Random(seed)
        self.pick = self.random.choice
        self.buttons = deque(maxlen=8)

    def _face(self, sides):
        return self.random.randint(1, sides)

    async def attempt(self, line, then=None):
        print(line)
        return await super().attempt(line)

    def utterance(self, actor, game, forced, lines):
        """Who speaks for the actor, and what they say."""
        if self.random.random() < 0.4:  # Most lines are refused, so these keep the blows coming.
            return "hal", self.pick(forced)
        owner = next((player for player, name in PLAYERS.items() if name == actor), "hal")
        if self.random.random() < 0.4:
            command = self.pick(game.commands)
            lines = [*command.examples, command.name, f"{command.name} {{name}}"]
        return self.pick([owner] * 6 + ["hal", "hal", "ann", "eve"]), self.pick(lines)

    def filled(self, text, words):
        """The text with a random word of its kind for each {kind}."""
        for kind, choices in words.items():
            while f"{{{kind}}}" in text:
                text = text.replace(f"{{{kind}}}", self.pick(choices), 1)
        return text

    async def let_time_pass(self):
        """One lapse may overtake another attack, but the clock must come to rest."""
        self.now += 20
        print("(20 seconds pass)")
        for _ in range(10):
            _, due = await self.tables.outlook(PLACE.own_table)
            if due is None or due > self.now:
                return
            await self.check(lambda: self.tables.tick(PLACE.own_table))
        pytest.fail("something is overdue for ever")

    async def act(self):
        if self.buttons and self.random.random() < 0.35:
            prompt, choices = self.pick([self.buttons[-1], self.pick(self.buttons)])
            option, who = self.random.randrange(len(choices)), self.pick(["hal", "hal", *PLAYERS])
            menu = choices[option].menu
            print(f"@{who} presses {choices[option].command}")
            values = [self.pick(menu.options)] if menu else []
            answer = await self.tables.press(request(f"@{who} "), prompt, option, values)
        else:
            answer = (await self.attempt(self.line())).answer
        self.buttons += [(s.prompt, s.reply.choices) for s in answer.said if s.reply.choices]
        return answer

    async def state(self):
        _, records = await self.store.load(PLACE.own_table)
        return {(shelf, key): record for shelf, key, record in records}

    async def undoable(self):
        """The state, less what `undo` does not promise to restore."""
        return {
            key: record for key, record in (await self.state()).items() if key[0] not in NOT_PLAY
        }

    async def step(self):
        await (self.let_time_pass() if self.random.random() < 0.08 else self.check(self.act))

    async def check(self, event):
        whole, before = await self.state(), await self.undoable()
        answer = await event()
        if not answer.ok:
            assert await self.state() == whole, Spoken(answer)
        elif (after := await self.undoable()) != before:
            await self.say("@hal undo")
            assert await self.undoable() == before
            await self.say("@hal redo")
            assert await self.undoable() == after

    async def wind_up(self):
        """The Host alone can answer all that is open, bring a new round, and end the fight."""
        for _ in range(200):
            waiting = await self.attempt("@hal waiting")
            asked = [said for said in waiting.answer.said[1:] if said.reply.choices]
            if not any(said.reply.choices[0].about.startswith("attack") for said in asked):
                break
            answers = [await self.attempt(f"@hal {word}") for word in self.answers]
            assert any(answer.ok for answer in answers), waiting
        else:
            pytest.fail("the questions never end")
        await self.attempt("@hal fight start")
        for line in ("@hal next", "@hal next", "@hal fight end"):
            await self.say(line)
