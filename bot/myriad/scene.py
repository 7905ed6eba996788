"""One command's view of the table, and the account of what it does there."""

from collections.abc import Iterable

from bot.game.call import Call
from bot.game.scene import Stage
from bot.myriad.sheet.sheet import CAST, Sheet


class Scene(Stage[Sheet]):
    __slots__ = ()
    cast = CAST


def everyone(call: Call) -> Iterable[str]:
    """For autocomplete."""
    return [sheet.name for sheet in CAST.all(call.table)]
