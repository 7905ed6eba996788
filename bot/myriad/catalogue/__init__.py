"""The game's content, read from data/*.toml into typed models."""

from bot.game.data import Data

DATA = Data("bot.myriad")
