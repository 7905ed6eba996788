"""Random Tri-Stat fights, at any power level and with any optional rules."""

import pytest

from bot.tristat.catalogue.attacks import Ability, Disability
from bot.tristat.catalogue.attributes import ATTRIBUTES
from bot.tristat.catalogue.gear import PROTECTION, WEAPONS
from bot.tristat.condition import Status
from bot.tristat.game import TRI_STAT
from tests.brawls import PLAYERS, RandomTable

FIGHTS = 12
STEPS = 120

NAMES = [*PLAYERS.values(), "Grix", "Mog", "Zed"]
OPTIONS = [
    *("", "", "", "vital", "gap", "disarm", "trip", "touch", "leap", "weak point", "total"),
    *("knockout unaware", "combined", "combination", "again", "thrown", "heavy 2", "trick 2"),
    *("pull 3", "dark", "form fire", "targeted", "plus Zap", "with {arm} and {arm}"),
]
FORCED = [
    *["allow attack {name} {option} +6", "allow attack {name} with {arm} +6"] * 3,
    "allow attack {name} and {name} with {arm} +9",
    "allow {manoeuvre} {name} +6",
    "heal everyone fully",
]
LINES = [
    *["attack {name} {option}", "next", "done", "dodge", "parry", "block", "take it"] * 2,
    *["status {name} +{status}", "status {name} -{status}", "combine {name}", "protect {name}"],
    *["away", "back", "auto defend", "auto ask", "leave {name}", "join {name}", "initiative"],
    *["escape", "hold", "allow rest 2 hours", "char delete {name}", "table set {setting}"],
]


class Brawl(RandomTable):
    answers = ("defend",)

    async def set_up(self):
        self.arms = {}
        await self.play(f"@hal host\n@hal table system tristat d{self.pick([4, 6, 10, 20])}")
        for _ in range(8):
            await self.say(f"@hal table set {self.setting()}")
        owners = {name: player for player, name in PLAYERS.items()}
        for name in NAMES:
            stats = " ".join(f"{s} {self.random.randint(1, 8)}" for s in ("body", "mind", "soul"))
            await self.say(f"@{owners.get(name, 'hal')} char new {name} {stats}")
            await self.equip(name)
        await self.play("@hal fight start\n@hal join everyone\n@hal initiative")

    async def equip(self, name):
        for attribute in self.random.sample([*ATTRIBUTES.values()], 8):
            await self.attempt(f"@hal as {name} char set {attribute.name} 2")
        options = " ".join(self.random.sample([*Ability], 3) + self.random.sample([*Disability], 1))
        await self.attempt(f'@hal as {name} char set special attack 6 "Zap" {options}')
        weapon = self.pick([*WEAPONS.values()]).name
        self.arms[name] = ["Zap", "fist", weapon]
        for item in (weapon, self.pick([*PROTECTION.values()]).name):
            await self.attempt(f"@hal as {name} char item add {item}")

    def setting(self):
        setting = self.pick(TRI_STAT.settings)
        return f"{setting.name} {self.pick(setting.values)}"

    def line(self):
        actor = self.pick(NAMES)
        speaker, text = self.utterance(actor, TRI_STAT, FORCED, LINES)
        text = text.replace("Thug 1", "{name}").replace("Kira", "{name}")
        words = {
            "option": OPTIONS,
            "name": NAMES,
            "arm": self.arms[actor],
            "manoeuvre": ["grab", "grab", "pin", "lock", "throw", "bite", "snatch", "mind attack"],
            "status": [*Status],
            "setting": [self.setting()],
        }
        return f"@{speaker} {f'as {actor} ' if speaker == 'hal' else ''}{self.filled(text, words)}"

    async def wind_up(self):
        await self.attempt("@hal fight start")
        await self.play("@hal char new Latecomer\n@hal join Latecomer")
        await super().wind_up()


@pytest.mark.parametrize("seed", range(FIGHTS))
async def test_a_random_fight_neither_crashes_nor_sticks_and_can_be_undone(store, seed):
    brawl = Brawl(store, seed)
    await brawl.set_up()
    for _ in range(STEPS):
        await brawl.step()
    await brawl.wind_up()
