"""Exposure to a Bane."""

from bot.game.call import Call
from bot.game.cast import from_the_sheet
from bot.game.command import Commands
from bot.game.markup import bold
from bot.game.names import Names
from bot.game.reply import Refusal, Reply
from bot.tristat.fight import harm
from bot.tristat.scene import Scene, everyone
from bot.tristat.sheet import CAST
from bot.tristat.terms import Figure

commands: Commands[Call] = Commands("Bookkeeping")


@commands.add(
    "expose",
    "[NAME] to BANE [distant | swallowed] [rare | times N]",
    "expose Kira to sunlight distant",
    completes=everyone,
)
def expose(call: Call) -> Reply:
    """Deal a round's damage from a Bane: half if `distant`, double if `swallowed` or `rare`."""
    scene, sheet, words = Scene(call), CAST.subject(call), call.words
    banes = [(b.on, b.source.amount) for b in sheet.bonuses if b.figure is Figure.BANE]
    words.keyword("to")
    with from_the_sheet(sheet):
        if not banes:
            raise Refusal(f"{bold(sheet.name)} has no Bane.")
        amount = words.take(f"a Bane of {sheet.name}'s", Names(banes))
    if words.keyword("distant"):
        amount //= 2
    elif words.keyword("swallowed"):
        amount *= 2
    if words.keyword("rare"):
        amount *= 2
    elif words.keyword("times"):
        amount *= words.take_number("the multiple for its rarity", 2, 4)
    harm.suffer(scene, sheet, amount, direct=True)
    return scene.reply()
