"""One command's view of the table, and the account of what it does there."""

from collections.abc import Iterable

from bot.game.call import Call
from bot.game.scene import Stage
from bot.tristat.sheet import CAST, Sheet


class Scene(Stage[Sheet]):
    __slots__ = ("crowded",)
    cast = CAST

    def __init__(self, call: Call) -> None:
        super().__init__(call)
        self.crowded = False
        """The same befalls several, so the Host's are told by their result, without the dice."""


def everyone(call: Call) -> Iterable[str]:
    """For autocomplete."""
    return [sheet.name for sheet in CAST.all(call.table)]
