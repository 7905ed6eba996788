"""What has been made ready for a character's next Rondo power."""

import msgspec

from bot.game.records import Draft, Shelf
from bot.myriad.sheet.sheet import Sheet


class Passage(msgspec.Struct, frozen=True, omit_defaults=True):
    bands: int = 0
    passengers: int = 0
    """People and Burdens."""
    walls: bool = False


PASSAGES = Shelf("myriad.passage", Passage)


def passage_of(table: Draft, sheet: Sheet) -> Passage:
    return table.get(PASSAGES, sheet.id) or Passage()
