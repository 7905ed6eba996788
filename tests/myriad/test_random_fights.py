"""Random people say random things in random fights, and press whatever they are offered."""

import pytest

from bot.myriad.catalogue.books import CAREERS, GEAR, GIFTS, LEGACIES, MOVES, RANKS
from bot.myriad.game import MYRIAD_SONG
from bot.myriad.terms import Range, Status
from tests.brawls import PLAYERS, RandomTable

FIGHTS = 12
STEPS = 120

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


class Brawl(RandomTable):
    answers = ("pass", "dodge", "counter")

    def __init__(self, store, seed):
        super().__init__(store, seed)
        self.gear = {name: [] for name in NAMES}
        self.gifts = {name: ["personality", "combat save"] for name in NAMES}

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
        speaker, text = self.utterance(actor, MYRIAD_SONG, FORCED, LINES)
        text = text.replace("Mercenary 1", "{name}").replace("Mercenaries", "Enemies")
        text = text.replace("Mercenary 2", "{name}").replace("raygun pistol", "{item}")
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
        text = self.filled(text, words)
        return f"@{speaker} {f'as {actor} ' if speaker == 'hal' else ''}{text}"


@pytest.mark.parametrize("seed", range(FIGHTS))
async def test_a_random_fight_neither_crashes_nor_sticks_and_can_be_undone(store, seed):
    brawl = Brawl(store, seed)
    await brawl.set_up()
    for _ in range(STEPS):
        await brawl.step()
    await brawl.wind_up()
