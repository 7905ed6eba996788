"""The games that a table can play. The first is a new table's."""

from bot.myriad.game import MYRIAD_SONG
from bot.tristat.game import TRI_STAT

GAMES = (MYRIAD_SONG, TRI_STAT)
