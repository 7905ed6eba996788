"""An imitation with a puppet connected, for the imitation's own tests."""

import contextlib

import discord
import pytest

from tests.imitation.puppet import Puppet


@pytest.fixture
def settings():
    """Arguments for the imitation. A test parametrizes this to change them."""
    return {}


@pytest.fixture
def imitated(settings):
    return settings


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
