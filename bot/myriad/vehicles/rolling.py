"""What the rolls of driving and of a jump have in common."""

from collections.abc import Sequence

from bot.myriad.rolls.modifiers import read_modifier
from bot.myriad.rolls.wish import Wish
from bot.myriad.scene import Scene
from bot.myriad.sheet.sheet import Sheet
from bot.myriad.terms import Purpose


def wish_for(scene: Scene, sheet: Sheet, purpose: Purpose, names: Sequence[str]) -> Wish:
    """These Traits and skills, with the rest of the command, which may ask for a rote."""
    wish = Wish(sheet)
    wish.purpose = purpose
    wish.add(names)
    while scene.call.words:
        if scene.call.words.keyword("rote", "by rote"):
            wish.rote = True
        else:
            read_modifier(scene, wish)
    return wish
