"""Whatever passes the checks can be fought with."""

import msgspec
import pytest
from msgspec import inspect
from msgspec.structs import replace

from bot.myriad.catalogue.gear import Effect
from bot.myriad.homebrew.hooks import HOOKS, uses_of
from bot.myriad.homebrew.writing import in_toml
from bot.terminal.door import request
from tests.myriad.test_random_fights import NAMES, Brawl

FIGHTS = 4
STEPS = 100
KNACKS = 6
WORDS = ["body", "legacy", "fighting", "cover", "luck", "anything", ""]
LINES = [
    *["allow attack {name} with Jab {n} at close", "allow attack {name} at close Knack {n}"] * 3,
    *["claim Knack {n}", "invoke Knack {n}", "allow invoke Knack {n}", "refresh Knack {n}"] * 2,
    *["dodge Knack {n}", "counter with Jab {n}", "roll body fighting Knack {n}", "sheet"],
    *["auto Knack {n} always", "lookup Knack {n}", "roll Jab {n}", "export", "restock Knack {n}"],
]


class HomeMadeBrawl(Brawl):
    def anything(self, kind):
        """Some value of a type, with numbers at their limits."""
        match kind:
            case inspect.UnionType():
                return self.anything(kind.types[0])
            case inspect.StructType():
                odds = 0.3 if kind.cls.__name__ != "When" else 0.03
                fields = [f for f in kind.fields if f.required or self.random.random() < odds]
                return {field.name: self.anything(field.type) for field in fields}
            case inspect.CollectionType():
                return [self.anything(kind.item_type) for _ in range(self.pick([0, 1, 3]))]
            case inspect.DictType():
                return {self.anything(kind.key_type): self.anything(kind.value_type)}
            case inspect.EnumType() | inspect.LiteralType():
                return msgspec.to_builtins(self.pick(list(getattr(kind, "cls", ()) or kind.values)))
            case inspect.IntType():
                return self.pick([-20, -4, 0, 1, 4, 4, 20])
        return self.pick(WORDS) if isinstance(kind, inspect.StrType) else self.pick([True, False])

    def knack(self, n):
        tag = self.pick([*HOOKS])
        power = self.anything(inspect.type_info(HOOKS[tag]))
        power |= {"hook": tag, "use": self.pick(uses_of(HOOKS[tag])).value}
        power["exhausts"] = power["use"] == "claim" or self.pick([True, False])
        effect = self.pick([{"damage": 1}, self.anything(inspect.type_info(Effect))])
        return f"""
            [gift.knack-{n}]
            name = "Knack {n}"
            recharge = "{self.pick(["action", "rest", "special", "fix"])}"
            powers = [{in_toml(power)}]
            [attack.jab-{n}]
            name = "Jab {n}"
            gift = "knack-{n}"
            hands = "{self.pick(["none", "none", "good", "two"])}"
            strike = "near"
            threat = "near"
            dice = ["body", "fighting"]
            effect = {in_toml(effect)}
        """

    async def add_knacks(self):
        await self.say("@hal host")
        for n in range(KNACKS):
            while True:
                file = self.knack(n)
                adding = replace(request("@hal homebrew add"), upload=file.encode())
                if (await self.tables.say(adding)).ok:
                    break
            print(file)

    def line(self):
        if self.random.random() < 0.55:
            return super().line()
        line = self.pick(LINES).format(name=self.pick(NAMES), n=self.random.randrange(KNACKS))
        return f"@hal as {self.pick(NAMES)} {line}"


@pytest.mark.parametrize("seed", range(FIGHTS))
async def test_random_home_made_gifts_neither_crash_nor_stall_a_fight(store, seed):
    brawl = HomeMadeBrawl(store, seed)
    await brawl.add_knacks()
    await brawl.set_up()
    for name in NAMES:
        for n in range(KNACKS):
            await brawl.say(f"@hal as {name} gift add Knack {n}")
    for _ in range(STEPS):
        await brawl.step()
    await brawl.wind_up()
