import pytest

from bot.terminal.door import PLACE
from tests.myriad.bare import bare
from tests.scenes import Spoken, Table


class Arena(Table):
    """A fight at Near range, where range adds no dice. Ann plays Vex, and Grix is the Host's."""

    async def vex(self, *gear, **more):
        await bare(self, "Vex", "ann", gear=gear, **more)

    async def grix(self, *gear, **more):
        await bare(self, "Grix", gear=gear, **more)

    async def duel(self, *gear):
        await self.vex(*gear)
        await self.grix()

    async def prod(self, effect, *, threat=""):
        """A weapon of three dice (Body, Speed, Mind) with this effect, by the name of Prod."""
        await self.say(f"@hal define weapon Prod: Strike Long, {threat} Body Speed Mind, {effect}")
        return "Prod"

    async def shoot(self, line, *faces, then=None):
        """An attack in a fresh turn, such as "Vex attack Grix"."""
        await self.new_turn(line.split()[0])
        return await self.say(f"@hal as {line}", *faces, then=then)

    async def new_turn(self, name):
        """Focus buys one action at any time, so that no maintenance comes between attacks."""
        await self.attempt(f"@hal done {name}")
        await self.say(f"@hal status {name} +focused")

    async def wait(self, seconds, *faces):
        self.now += seconds
        self._faces.extend(faces)
        answer = await self.tables.tick(PLACE.own_table)
        return Spoken(answer) if answer.said else None

    async def exhausted(self, name):
        return (await self.sheet(name))["exhausted"]

    async def heat(self, name):
        return (await self.say("@hal tracker")).data["combatants"][name]["heat"]


@pytest.fixture
async def arena(store):
    arena = Arena(store)
    await arena.play("@hal host\n@hal fight start near")
    return arena
