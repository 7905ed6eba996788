"""What every entry of the catalogue has."""

from bot.game.entry import Entry, Model

__all__ = ["Entry", "Model"]
