import pytest

from bot.game import forecast
from tests.discord.conftest import bot, games, imitated, settings
from tests.sweep.tables import HOME_MADE, SCRIPTS
from tests.sweep.watching import Watcher

__all__ = ["bot", "games", "imitated", "settings"]


@pytest.fixture
def watcher(bot, tmp_path, monkeypatch):
    monkeypatch.setattr(forecast, "MOST_FIGHTS", 1)  # It is also the usual number.
    watcher = Watcher(bot, tmp_path / "rondo.db", monkeypatch)
    yield watcher
    watcher.close()


@pytest.fixture
def play(watcher, channel, hal, ann, bob):
    """Give lines of the form `ann roll d8`, which must all succeed, and return their outcomes."""

    async def play(script):
        people, outcomes = {"hal": hal, "ann": ann, "bob": bob}, []
        for name, _, line in (line.partition(" ") for line in script.split("\n") if line):
            files = {"home.toml": HOME_MADE} if line == "homebrew add" else None
            outcomes.append(await watcher.say(people[name], channel, line, files=files))
            assert outcomes[-1].ok, f"{line}: {outcomes[-1].read_by(people[name])}"
        return outcomes

    return play


@pytest.fixture
async def laid(play, watcher, game, moment):
    """The table, frozen at this moment, and the outcomes of what laid it."""
    outcomes = await play(SCRIPTS[game, moment])
    watcher.freeze()
    return outcomes
