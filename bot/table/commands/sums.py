"""Ordinary dice, added up."""

from bot.dice.die import MOST_DICE, Die, Roll, Rolled
from bot.game.command import Commands
from bot.game.markup import bold
from bot.game.names import Names
from bot.game.reply import Privacy, Refusal, Reply
from bot.table.call import TableCall
from grammar.words import Kind, Sign

commands: Commands[TableCall] = Commands("Rolls")
MOST_SIDES = 1000
LARGEST_NUMBER = 1_000_000

_SECRET = Names([("secret", True)])


@commands.add("sum", "DICE [secret]", "sum 2d6+3", "sum d100", slash=True)
def add_up(call: TableCall) -> Reply:
    """Roll ordinary dice and add them up."""
    words, total, secret = call.words, 0, False
    faces: list[Rolled] = []
    parts: list[str] = []
    while words or not parts:
        if words.maybe(_SECRET):
            secret = True
            continue
        if not words or words.next.kind not in (Kind.DICE, Kind.NUMBER):
            words.reject("dice or a number")
        minus = words.next.sign is Sign.MINUS
        if not words.at_dice():
            if parts and words.signed(Sign.NONE):
                raise Refusal("Put a + or a - before that number.", words.next.span)
            value = abs(words.number("A number", -LARGEST_NUMBER, LARGEST_NUMBER) or 0)
            shown = str(value)
        else:
            count, sides = words.dice()
            if len(faces) + count > MOST_DICE:
                raise Refusal(f"A roll can have at most {MOST_DICE} dice.", words.span)
            if not 1 <= sides <= MOST_SIDES:
                raise Refusal(f"A die can have from 1 to {MOST_SIDES:,} sides.", words.span)
            rolled = call.cup.roll([Die(sides, "taken away" if minus else "added")] * count)
            faces += rolled
            value = sum(each.face for each in rolled)
            shown = (
                f"{count if count > 1 else ''}d{sides} ({', '.join(str(r.face) for r in rolled)})"
            )
        total += -value if minus else value
        parts.append(f"− {shown}" if minus else f"+ {shown}" if parts else shown)
    character = call.game.cast.acting(call)
    who = character.name if character else call.speaker.name
    return Reply(
        f"{bold(who)} rolls {bold(total)}\n{' '.join(parts)}",
        [Roll("sum", who, tuple(faces), total=total)],
        privacy=Privacy.SPEAKER_AND_HOSTS if secret else Privacy.PUBLIC,
        notice=f"{bold(who)} rolls in secret." if secret else "",
    )
