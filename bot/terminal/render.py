"""An answer as text for a person, or as one JSON object for a script."""

from collections.abc import Iterator

import click
import msgspec

from bot.dice.die import Roll
from bot.game import markup
from bot.game.reply import Reply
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


def _commands(reply: Reply) -> Iterator[str]:
    for choice in reply.choices:
        if choice.menu:
            yield from (f"{choice.command} {markup.quoted(each)}" for each in choice.menu.options)
        else:
            yield choice.command


def as_text(answer: Answer) -> str:
    blocks = []
    for reply in _replies(answer):
        blocks.append(reply.text.translate(_ANSI))
        blocks += [f"--- {file.name} ---\n{file.text.rstrip()}" for file in reply.files]
        blocks.append("  ".join(f"[{command}]" for command in _commands(reply)))
    return "\n".join(filter(None, blocks))


def as_json(answer: Answer) -> bytes:
    replies = _replies(answer)
    files = {file.name: file.text for reply in replies for file in reply.files}
    return msgspec.json.encode(
        {
            "ok": answer.ok,
            "text": markup.plain("\n".join(reply.text for reply in replies)),
            "rolls": [_roll(roll) for reply in replies for roll in reply.rolls],
            "choices": [command for reply in replies for command in _commands(reply)],
            "data": replies[0].data or {},
            **({"files": files} if files else {}),
        }
    )


def _roll(roll: Roll) -> dict[str, object]:
    dice = [
        {"sides": rolled.die.sides, "face": rolled.face, "source": rolled.die.source}
        for rolled in roll.dice
    ]
    return {**msgspec.to_builtins(roll), "dice": dice}
