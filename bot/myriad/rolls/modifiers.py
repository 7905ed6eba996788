"""What may follow any command that rolls: bonus and penalty dice, Favor, a limit, gifts."""

from bot.game.cast import from_the_sheet
from bot.myriad.rolls.wish import MODIFIERS, Wish, own_words
from bot.myriad.scene import Scene
from bot.myriad.sheet.sheet import Sheet


def read_modifiers(scene: Scene, sheet: Sheet) -> Wish:
    """The rest of the command."""
    wish = Wish(sheet)
    while scene.call.words:
        read_modifier(scene, wish)
    return wish


def read_modifier(scene: Scene, wish: Wish) -> None:
    assert wish.sheet
    with from_the_sheet(wish.sheet):
        wish.read(scene.call.words, MODIFIERS, own_words(wish.sheet, weapons=False))
