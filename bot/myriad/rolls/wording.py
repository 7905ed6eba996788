"""How a test or a contest reads, in a reply and in the log."""

from bot.dice.die import Outcome, Roll, best
from bot.game.markup import bold
from bot.myriad.rolls.attempt import Attempt
from bot.myriad.rolls.result import against_dice, glitched, shown
from bot.myriad.terms import Purpose

READ_BY_THE_BEST_DIE = (
    Purpose.DYING,
    Purpose.RECOVERY,
    Purpose.HEARTEN,
    Purpose.SLIP,
    Purpose.SCRAMBLE,
    Purpose.JUMP,
)


def headline(attempt: Attempt) -> str:
    result, who = attempt.result, bold(attempt.mine.who)
    said = str(result)
    if attempt.need > 1:
        said = f"{result.outcome} ({result.successes} of {attempt.need} successes)"
    if attempt.mine.purpose is Purpose.ATTACK and glitched(attempt.mine.faces):
        said = f"{said} (Glitch)"
    if attempt.theirs:
        if result.outcome is Outcome.TIE:
            theirs = against_dice(attempt.theirs.faces, attempt.mine.faces)
            said = f"{said}, {result.successes} to {theirs.successes}"
        return f"{who} {attempt.deed or f'against {attempt.theirs.who}'}: {bold(said)}"
    if attempt.mine.purpose in READ_BY_THE_BEST_DIE and attempt.deed:
        return f"{who} {attempt.deed}: best die {bold(best(attempt.mine.faces))}"
    s = "" if attempt.mine.who == "you" else "s"
    deed = attempt.deed or (f"take{s} a rote" if attempt.rote else f"roll{s}")
    return f"{who} {deed}: {bold(said)} vs {attempt.to_beat}"


def dice_lines(attempt: Attempt) -> list[str]:
    mine, theirs = attempt.mine, attempt.theirs
    if theirs:
        other = against_dice(theirs.faces, mine.faces)
        return [
            f"{mine.who}: {shown(mine.faces, best(theirs.faces))}",
            f"{theirs.who} ({other}): {shown(theirs.faces, best(mine.faces))}",
        ]
    lines = [shown(mine.faces, attempt.to_beat)]
    return (
        [*lines, f"Against: {shown(attempt.penalty, attempt.target)}"] if attempt.penalty else lines
    )


def records(attempt: Attempt) -> list[Roll]:
    mine, theirs, result = attempt.mine, attempt.theirs, attempt.result
    if theirs:
        other = against_dice(theirs.faces, mine.faces)
        return [
            Roll("contest", mine.who, mine.faces, *result),
            Roll("contest", theirs.who, theirs.faces, *other),
        ]
    kind = "initiative" if mine.purpose is Purpose.INITIATIVE and attempt.deed else "test"
    rolls = [Roll(kind, mine.who, mine.faces, *result, attempt.to_beat)]
    return [*rolls, Roll("penalty", mine.who, attempt.penalty)] if attempt.penalty else rolls
