"""The games that a table can play. The first is a new table's."""

from bot.myriad.game import MYRIAD_SONG

GAMES = (MYRIAD_SONG,)
