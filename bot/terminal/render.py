"""An answer as text for a person, or as one JSON object for a script."""

import click
import msgspec

from bot.dice.die import Roll
from bot.game import markup
from bot.game.reply import Choice, Reply
from bot.table.request import Answer

_ANSI = str.maketrans(
    {
        markup.BOLD: click.style("", bold=True, reset=False),
        markup.END_BOLD: click.style("", reset=True),
        markup.CODE: "`",
        markup.END_CODE: "`",
        markup.MENTION: "@",
        markup.END_MENTION: None,
    }
)


def _replies(answer: Answer) -> list[Reply]:
    return [said.reply for said in answer.said]


def _commands(answer: Answer) -> list[Choice]:
    return [choice for reply in _replies(answer) for choice in reply.choices]


def as_text(answer: Answer) -> str:
    blocks = []
    for reply in _replies(answer):
        buttons = "  ".join(f"[{choice.command}]" for choice in reply.choices)
        blocks.append(f"{reply.text.translate(_ANSI)}\n{buttons}".rstrip())
    return "\n".join(blocks)


def as_json(answer: Answer) -> bytes:
    replies = _replies(answer)
    return msgspec.json.encode(
        {
            "ok": answer.ok,
            "text": markup.plain("\n".join(reply.text for reply in replies)),
            "rolls": [_roll(roll) for reply in replies for roll in reply.rolls],
            "choices": [choice.command for choice in _commands(answer)],
            "data": replies[0].data or {},
        }
    )


def _roll(roll: Roll) -> dict[str, object]:
    dice = [
        {"sides": rolled.die.sides, "face": rolled.face, "source": rolled.die.source}
        for rolled in roll.dice
    ]
    return {**msgspec.to_builtins(roll), "dice": dice}
