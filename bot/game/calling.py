"""The Host's call for a roll."""

from collections.abc import Sequence

from bot.game.cast import Character
from bot.game.markup import bold, listed, mention
from bot.game.reply import Choice, Reply, Uses


def called_for(roll: str, named: Sequence[Character], everyone: Sequence[Character]) -> Reply:
    """A button for each character who is named, or else one for all the players."""
    players = list(dict.fromkeys(each.owner for each in named or everyone if not each.hosted))
    choices = [
        Choice(f"Roll for {each.name}", f'as "{each.name}" roll {roll}', Uses.EACH)
        for each in named
    ]
    return Reply(
        f"The Host calls for {bold(roll)}. {listed([*map(mention, players)], most=50)}".strip(),
        choices=choices or [Choice("Roll", f"roll {roll}", Uses.EACH)],
        pings=players,
    )
