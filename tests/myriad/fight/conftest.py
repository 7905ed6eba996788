"""Two players whose every die is a d6 and who have no gifts, and two Advisors for the Host.

A Human Advisor has one die of Academics and of Tactics, and two of Negotiation and Questioning.
"""

import shutil

import pytest
import pytest_asyncio

from bot.myriad.catalogue.books import GIFTS
from bot.myriad.terms import SKILLS
from bot.store.opening import open_store
from tests.scenes import Table

PLAIN = "body d6 speed d6 mind d6 will d6 legacy d6 career d6 " + " ".join(f"{s} 0" for s in SKILLS)


async def _make_plain(table, player, name):
    made = await table.say(f"@{player} char new {name} human advisor")
    await table.say(f"@{player} char set {PLAIN}")
    listed = next(line for line in made.text.splitlines() if line.startswith("Gifts"))
    for gift in GIFTS.values():
        if gift.name in listed:
            await table.attempt(f'@{player} char gift remove "{gift.name}"')


@pytest_asyncio.fixture(scope="session", loop_scope="session")
async def party_database(tmp_path_factory):
    path = tmp_path_factory.mktemp("party") / "party.db"
    async with open_store(path) as store:
        table = Table(store)
        await table.say("@hal host")
        await _make_plain(table, "ann", "Vex")
        await _make_plain(table, "bob", "Bo")
    return path


@pytest.fixture
async def party(party_database, tmp_path):
    async with open_store(shutil.copyfile(party_database, tmp_path / "party.db")) as store:
        yield Table(store)


@pytest.fixture
async def fight(party):
    """At Short range, with the Players up and nobody's initiative rolled."""
    await party.play("""
        @hal fight start
        @ann join
        @bob join
        @hal spawn 2 typical human advisor
    """)
    return party
