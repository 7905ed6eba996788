"""Random people say random things in random fights, and press whatever they are offered."""

import random
import sys
from collections import deque

import pytest

from bot.game.records import Shelf
from bot.myriad.catalogue.books import CAREERS, GEAR, GIFTS, LEGACIES, MOVES, RANKS
from bot.myriad.game import MYRIAD_SONG
from bot.myriad.terms import Range, Status
from bot.terminal.door import PLACE, request
from tests.scenes import Spoken, Table

FIGHTS = 12
STEPS = 120

NOT_PLAY = {
    shelf.name
    for name, module in list(sys.modules.items())
    if name.startswith("bot.")
    for shelf in vars(module).values()
    if isinstance(shelf, Shelf) and not shelf.play
}
PLAYERS = {"ann": "Vex", "bob": "Kess"}
NAMES = [*PLAYERS.values(), "Grix", "Mog", "Zed"]
GIFTS_EACH = 12
ARMS = [gear.name for gear in GEAR.values() if hasattr(gear, "strike")]
OUTFITS = [gear.name for gear in GEAR.values() if hasattr(gear, "armor")]
EFFECTS = ["1", "4", "weak 3 burning", "subdual 2 push 2", "grapple", "penetrating 2 #EMP reeling"]
STATES = ["in hand", "carried", "stored", "loaded", "empty", "broken", "defective", "fixed"]
LINES = [
    *["attack {name}"] * 4,
    *["attack {name} with {item}", "attack {name} with {move} at close"] * 3,
    *["attack {name} dash cornered", "attack {name} at {range} +d8 -d6 favor"] * 2,
    *["next", "recover", "dodge", "counter", "pass", "turn", "claim {gift}"] * 3,
    *["status {name} -reeling -panicked -dead -dying -overkilled +focused"] * 4,
    *["status {name} +{status}", "status {name} -{status}", "range {name} {name} {range}"],
    *["sweep {name}", "break free", "enter {item}", "allow counter with {move}", "hit back"],
    *["equip {item}", "item set {item} {state}", "item remove {item}", "damage {name} {effect}"],
    *["cover {name} behind {name}", "steal from {name}", "rally {name}", "refresh {gift}"],
    *["attack {name} with {gift}", "attack {name} and {name} with {item} and {gift}"] * 3,
    *["invoke {gift}", "invoke {gift} {name}", "dodge {gift}", "counter with {gift}"] * 2,
    *["auto {gift} always", "auto {gift} never", "recharge {gift}", "spend {gift}"],
    *["auto {order}", "table set {setting}", "away", "back", "leave {name}", "join {name}"],
]
FORCED = [
    "allow attack {name}",
    "allow attack {name} with {gift}",
    "allow invoke {gift} {name}",
    "allow attack {name} with {item} at close",
    "allow attack {name} with {move} at close",
    "status everyone -reeling -dead -overkilled -dying -unconscious -hurt -injured -panicked",
]
ORDERS = ["dodge", "counter", "ask", "claim always", "claim never", "save ask", "off"]
SETTINGS = ["enemies ask", "enemies auto", "pace post", "pace live", "initiative individual"]


class Brawl(Table):
    def __init__(self, store, seed):
        super().__init__(store)
        self.random = random.Random(seed)
        self.pick = self.random.choice
        self.gear = {name: [] for name in NAMES}
        self.gifts = {name: ["personality", "combat save"] for name in NAMES}
        self.buttons = deque(maxlen=8)

    def _face(self, sides):
        return self.random.randint(1, sides)

    async def attempt(self, line, then=None):
        print(line)
        return await super().attempt(line)

    async def set_up(self):
        await self.play(f"@hal host\n@hal fight start {self.pick(['close', 'near', 'short'])}")
        for player, name in PLAYERS.items():
            await self.play(f"@{player} char new {name} {self.origin()}\n@{player} join")
        for name in NAMES[len(PLAYERS) :]:
            await self.say(f"@hal spawn {self.pick([*RANKS])} {self.origin()} named {name}")
        for name in NAMES:
            self.gear[name] = [self.pick(OUTFITS), self.pick(ARMS), self.pick(ARMS)]
            for gift in [*self.random.sample([*GIFTS.values()], GIFTS_EACH), GIFTS["luck"]]:
                if (await self.attempt(f"@hal as {name} allow gift add {gift.name}")).ok:
                    self.gifts[name].append(gift.name)
            for item in self.gear[name]:
                await self.attempt(f"@hal as {name} item add {item}")
            await self.attempt(f"@hal as {name} item set {item} in hand")
        await self.attempt(f"@hal table set {self.pick(SETTINGS)}")
        await self.attempt("@hal initiative ready")

    def origin(self):
        return f"{self.pick([*LEGACIES.values()]).name} {self.pick([*CAREERS.values()]).name}"

    def line(self):
        actor = self.pick(NAMES)
        owner = next((player for player, name in PLAYERS.items() if name == actor), "hal")
        speaker = self.pick([owner] * 6 + ["hal", "hal", "ann", "eve"])
        if self.random.random() < 0.35:
            # Most lines are refused, so these keep the blows coming.
            speaker, text = "hal", self.pick(FORCED)
        elif self.random.random() < 0.4:
            command = self.pick(MYRIAD_SONG.commands)
            text = self.pick([*command.examples, command.name, f"{command.name} {{name}}"])
            text = text.replace("Mercenary 1", "{name}").replace("Mercenaries", "Enemies")
            text = text.replace("Mercenary 2", "{name}").replace("raygun pistol", "{item}")
        else:
            text = self.pick(LINES)
        words = {
            "name": NAMES,
            "item": self.gear[actor],
            "move": [move.name for move in MOVES],
            "gift": self.gifts[actor],
            "range": [band.label for band in Range][:5],
            "status": [*Status],
            "effect": EFFECTS,
            "state": STATES,
            "order": ORDERS,
            "setting": SETTINGS,
        }
        for kind, choices in words.items():
            while f"{{{kind}}}" in text:
                text = text.replace(f"{{{kind}}}", self.pick(choices), 1)
        return f"@{speaker} {f'as {actor} ' if speaker == 'hal' else ''}{text}"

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
            answers = [await self.attempt(f"@hal {word}") for word in ("pass", "dodge", "counter")]
            assert any(answer.ok for answer in answers), waiting
        else:
            pytest.fail("the questions never end")
        await self.attempt("@hal fight start")
        for line in ("@hal next", "@hal next", "@hal fight end"):
            await self.say(line)


@pytest.mark.parametrize("seed", range(FIGHTS))
async def test_a_random_fight_neither_crashes_nor_sticks_and_can_be_undone(store, seed):
    brawl = Brawl(store, seed)
    await brawl.set_up()
    for _ in range(STEPS):
        await brawl.step()
    await brawl.wind_up()
