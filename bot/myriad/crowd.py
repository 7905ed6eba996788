"""Names for several of this game's characters at once."""

from bot.game.crowd import Crowd, Crowds, folded, gathered, roll_call, stem_and_number
from bot.myriad.fight.state import COMBATANTS
from bot.myriad.sheet.sheet import CAST

__all__ = ["Crowd", "folded", "gathered", "roll_call", "stem_and_number"]

_CROWDS = Crowds(CAST, lambda table: table.all(COMBATANTS), lambda sheet: not sheet.inanimate)
crowds = _CROWDS.crowds
take_crowd = _CROWDS.take_crowd
named_characters = _CROWDS.named_characters
some_characters = _CROWDS.some_characters
subjects = _CROWDS.subjects
