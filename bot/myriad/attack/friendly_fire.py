"""A player is asked before their Blast catches their own side."""

from collections.abc import Container, Sequence

from bot.game.crowd import gathered
from bot.game.markup import bold, code, listed
from bot.game.reply import Choice, Refusal
from bot.myriad.attack.state import Clash
from bot.myriad.fight.turns import in_the_fight
from bot.myriad.gifts.charges import ANYWAY
from bot.myriad.rolls.modifiers import read_modifier
from bot.myriad.rolls.wish import Wish
from bot.myriad.scene import Scene
from bot.myriad.sheet.sheet import Sheet

_MOST_NAMED = 8


def read_options(scene: Scene, sheet: Sheet) -> tuple[Wish, bool]:
    """The rest of the command: its modifiers, and whether it insists."""
    wish, insists = Wish(sheet), False
    while scene.call.words:
        if scene.call.words.keyword(ANYWAY):
            insists = True
        else:
            read_modifier(scene, wish)
    return wish, insists


def spare_friends(
    scene: Scene, sheet: Sheet, clashes: Sequence[Clash], named: Container[int] = ()
) -> None:
    """The Host is never asked, so that mobs and forecasts play on."""
    call, table = scene.call, scene.table
    if sheet.hosted or sheet.owner != call.speaker.id or call.allowed:
        return
    side = in_the_fight(table, sheet).side
    unnamed = (clash.defender.character for clash in clashes if clash.from_centre)
    caught = [scene.sheet(each) for each in dict.fromkeys(unnamed) if each not in named]
    friends = [
        each.name
        for each in caught
        if in_the_fight(table, each).side == side and not each.inanimate
    ]
    if friends:
        whom = listed([*map(bold, gathered(friends))], most=_MOST_NAMED)
        text, end = call.line.text, call.line.end
        command = f"{text[:end].rstrip()} {ANYWAY} {text[end:]}".strip()
        raise Refusal(
            f"That Blast would also catch {whom}, on your own side. "
            f"Add {code(ANYWAY)} to go ahead.",
            choices=[Choice("Go ahead", command)],
        )
