import discord
import pytest
import yarl

from bot.store.opening import open_store
from tests.imitation import Imitation
from tests.scenes import Table


@pytest.fixture
async def store(tmp_path):
    async with open_store(tmp_path / "rondo.db") as opened:
        yield opened


@pytest.fixture
def table(store):
    return Table(store)


@pytest.fixture
async def fake(imitated, monkeypatch):
    async with Imitation(**imitated) as fake:
        monkeypatch.setattr(discord.http.Route, "BASE", fake.api_url)
        gateway = yarl.URL(fake.gateway_url)
        monkeypatch.setattr(discord.gateway.DiscordWebSocket, "DEFAULT_GATEWAY", gateway)
        yield fake


@pytest.fixture
def guild(fake):
    return fake.guild()


@pytest.fixture
def channel(guild):
    return guild.channel


@pytest.fixture
def hal(guild):
    return guild.member("hal")


@pytest.fixture
def ann(guild):
    return guild.member("ann")


@pytest.fixture
def bob(guild):
    return guild.member("bob")
