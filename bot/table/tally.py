"""How often each face has come up at a table."""

from collections.abc import Sequence

import msgspec

from bot.game.records import Shelf, Write
from bot.game.reply import Reply
from bot.table.call import TableCall

COUNTED = frozenset({4, 6, 8, 10, 12, 20})
TALLY = Shelf("tally", list[int], play=False)
"""For each size of die, a count for each face."""

_encode = msgspec.json.Encoder().encode


def tallied(call: TableCall, replies: Sequence[Reply]) -> list[Write]:
    """The counts with this command's dice added, if everyone has been shown them.

    Anybody can compare two tallies, so a secret die is never counted, not even later. Faces are
    taken from the cup, since a reply may repeat a roll or show only the better of two.
    """
    if not call.cup.thrown or any(reply.secret for reply in replies):
        return []
    shown = {each.die.source for reply in replies for roll in reply.rolls for each in roll.dice}
    kept, counts = call.table.records.shelf(TALLY), dict[int, list[int]]()
    for each in call.cup.thrown:
        sides = each.die.sides
        if sides in COUNTED and each.die.source in shown:
            if sides not in counts:
                counts[sides] = list(kept.get(sides) or [0] * sides)
            counts[sides][each.face - 1] += 1
    return [(TALLY.name, sides, _encode(faces).decode()) for sides, faces in counts.items()]
