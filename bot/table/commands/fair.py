"""The faces that a table has rolled, beside what chance predicts."""

from collections.abc import Sequence

from bot.dice.fairness import LEAST_FOR_A_FACE, as_uneven, can_judge
from bot.game.command import Commands
from bot.game.markup import bold, code, counted, listed
from bot.game.reply import Refusal, Reply
from bot.table.call import TableCall
from bot.table.tally import COUNTED, TALLY

commands: Commands[TableCall] = Commands("Rolls")
_UNUSUAL, _SUSPECT = 0.05, 0.001
_BAR = 12


@commands.add("fair", "[DIE]", "fair", "fair d8", look=True)
def fair(call: TableCall) -> Reply:
    """Show the faces that this table has rolled, beside what chance predicts.

    Name a die to see it alone, with bars. Secret rolls are never counted, and undone ones stay.
    """
    sizes = sorted(COUNTED)
    if alone := call.words.at_dice():
        count, sides = call.words.dice()
        if count != 1 or sides not in COUNTED:
            choice = listed([f"d{each}" for each in sizes], "or")
            raise Refusal(f"Name one die that I count: {choice}.", call.words.span)
        sizes = [sides]
    dice = [counts for sides in sizes if (counts := call.table.get(TALLY, sides))]
    lines = [_verdict(dice)]
    for counts in dice:
        lines += [_heading(counts), *(_bars(counts) if alone else [_row(counts)])]
    return Reply("\n".join(lines), data={"faces": {f"d{len(each)}": each for each in dice}})


def _verdict(dice: Sequence[Sequence[int]]) -> str:
    """One test of all the dice together, since one of many tests would often fail by luck."""
    judged = list(filter(can_judge, dice))
    if not judged:
        least = f"A die needs {LEAST_FOR_A_FACE} open rolls for each of its faces."
        return f"{bold('Too few rolls to judge')}. {least}"
    chance = as_uneven(judged)
    if chance >= _UNUSUAL:
        verdict, often = "Nothing unusual", f"about {min(99, round(100 * chance))} times in 100"
    elif chance >= _SUSPECT:
        verdict, often = "Uneven, but luck can do that", f"about 1 time in {round(1 / chance)}"
    else:
        verdict, often = "Hard to put down to luck", f"less than 1 time in {1 / _SUSPECT:,.0f}"
    return f"{bold(verdict)}. Fair dice are at least this uneven {often}."


def _heading(counts: Sequence[int]) -> str:
    rolls, sides = sum(counts), len(counts)
    average = sum(face * count for face, count in enumerate(counts, 1)) / rolls
    return (
        f"{bold(f'd{sides}')}: {counted(rolls, 'roll')}, average {average:.1f}. "
        f"Chance predicts {(sides + 1) / 2}, and {rolls / sides:.1f} of each face."
        f"{'' if can_judge(counts) else ' Too few to judge.'}"
    )


def _row(counts: Sequence[int]) -> str:
    return " · ".join(f"{code(str(face))} {count}" for face, count in enumerate(counts, 1))


def _bars(counts: Sequence[int]) -> list[str]:
    bars = ("█" * round(_BAR * count / max(counts)) for count in counts)
    return [
        f"{code(f'{face:2} {bar:░<{_BAR}}')} {counts[face - 1]}" for face, bar in enumerate(bars, 1)
    ]
