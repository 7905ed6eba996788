"""An imitation with a puppet connected, for the imitation's own tests."""

import contextlib

import discord
import pytest
import yarl

from tests.imitation import Imitation
from tests.imitation.puppet import Puppet


@pytest.fixture
def settings():
    """Arguments for the imitation. A test parametrizes this to change them."""
    return {}


@pytest.fixture
async def fake(settings, monkeypatch):
    async with Imitation(**settings) as fake:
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
def ann(guild):
    return guild.member("ann")


@pytest.fixture
def bob(guild):
    return guild.member("bob")


@pytest.fixture
async def bot(fake, guild):
    async with Puppet().running(fake) as bot:
        yield bot


@pytest.fixture
def refused(fake):
    """Expect an error code, and one violation that says `why`, or none if `why` is left out."""

    @contextlib.contextmanager
    def refused(code, why=None):
        with pytest.raises(discord.HTTPException) as caught:
            yield
        assert caught.value.code == code
        if why:
            assert why in fake.violations.pop()
        assert not fake.violations

    return refused
