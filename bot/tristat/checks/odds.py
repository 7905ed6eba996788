"""The exact chance of a check or a contest."""

from collections import Counter
from fractions import Fraction
from itertools import product
from math import prod

from msgspec.structs import replace

from bot.dice.die import Die, Rolled
from bot.game.call import Call
from bot.game.cast import controlled
from bot.game.command import Commands
from bot.game.markup import bold
from bot.game.reply import Privacy, Reply
from bot.tristat.checks.check import added_up
from bot.tristat.checks.reckoning import Effort, rolled
from bot.tristat.checks.rolling import asked_of, check_words, efforts_for, outclassed
from bot.tristat.levels import level_of
from bot.tristat.scene import Scene
from bot.tristat.sheet import CAST

commands: Commands[Call] = Commands("Rolls")


@commands.add(
    "odds",
    "ROLL",
    "odds vs 7",
    "odds mind computers difficult",
    slash=True,
    look=True,
    completes=check_words,
)
def odds(call: Call) -> Reply:
    """Give the exact chance of a roll, without rolling it."""
    asked = asked_of(call, CAST.acting(call))
    for rival in asked.rivals:
        if rival.sheet and rival.sheet.hosted:
            controlled(call, rival.sheet)
    trial = Scene(Call(call.table.copy(), call.speaker, call.line, call.cup, call.now))
    efforts = efforts_for(trial, asked)
    hosted = any(each.hosted for each in efforts)
    privacy = Privacy.SPEAKER_AND_HOSTS if hosted or asked.secret else Privacy.QUIET
    if decided := outclassed(trial, asked):
        return replace(decided, privacy=privacy)
    mine, *others = (_margins(trial, effort) for effort in efforts)

    def at_most(most: int) -> Fraction:
        shares = (sum(p for margin, p in each.items() if margin <= most) for each in others)
        return Fraction(prod(shares) if others else most >= -1)

    success = sum((p * at_most(margin - 1) for margin, p in mine.items()), Fraction())
    tie = sum(p * at_most(margin) for margin, p in mine.items()) - success if others else 0
    chances = {"success": success, "tie": tie, "failure": 1 - success - tie}
    result = f"{bold(f'{float(success):.1%}')} to {'win' if others else 'pass'}"
    lines = [f"{result}, {float(tie):.1%} to tie" if others else result]
    for each in efforts:
        value = sum(part.amount for part in each.parts)
        parts = added_up(each.parts)
        lines.append(f"{each.who}: Check Value {value}" + f" ({parts})" * (parts != str(value)))
    data = {"odds": {outcome: str(chance) for outcome, chance in chances.items()}}
    return Reply("\n".join(lines), data=data, privacy=privacy)


def _margins(scene: Scene, effort: Effort) -> dict[int, Fraction]:
    die = Die(level_of(scene.table).die, "")
    faces = [Rolled(die, face) for face in range(1, die.sides + 1)]
    check = rolled(scene, effort, (faces[0], faces[0]))
    ways = Counter(replace(check, faces=pair).margin for pair in product(faces, repeat=2))
    return {margin: Fraction(count, die.sides**2) for margin, count in ways.items()}
