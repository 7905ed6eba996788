"""What several characters have done, told once for all who did the same."""

import re
from collections.abc import Callable, Iterable, Sequence

from msgspec.structs import replace

from bot.game.call import Call
from bot.game.cast import C, Cast, Character, controlled
from bot.game.command import Command, at_once
from bot.game.crowd import gathered
from bot.game.markup import bold, listed
from bot.game.reader import Reader
from bot.game.records import Draft
from bot.game.reply import Privacy, Refusal, Reply

Account = tuple[str, str]
"""A character's name, and what is said of it."""

_THEM = "\x01"
_MOST_REASONS = 4
_MOST_BUTTONS = 20


def read_actors(
    call: Call, words: Reader, cast: Cast[C], take: Callable[[bool], list[C]]
) -> list[int]:
    """The list of names after `as`. `take` reads one, and is told whether it must be in full."""
    sheets = take(False)
    if not sheets:
        cast.reject(call.table, words)
    while words.keyword("and") or (words and "," in words.text((words.span[1], words.next.start))):
        at, span = words.at, words.span
        if not (more := take(True)):
            words.at, words.span = at, span
            break
        sheets += more
    return list(dict.fromkeys(controlled(call, sheet).id for sheet in sheets))


class _Part(Call):
    """One member's part in a command for many, on a copy of the table."""

    def __init__(self, call: Call, start: int, actor: int) -> None:
        super().__init__(call.table.copy(), call.speaker, call.line, call.cup, call.now)
        self.acting, self.crowd = actor, call.crowd
        self.allowed, self.is_host = call.allowed, call.is_host
        self.skip_to(start)
        self.personal = False
        """Whether the command has asked who is acting."""

    @property
    def acting(self) -> int | None:
        self.personal = True
        return self._actor

    @acting.setter
    def acting(self, actor: int | None) -> None:
        self._actor = actor

    def play(self, table: Draft, deed: Callable[[Call], Reply]) -> Reply:
        reply = deed(self)
        self.finish()
        table.adopt(self.table)
        return reply


def attempt(call: Call, start: int, sheet: Character, deed: Callable[[Call], Reply]) -> Reply:
    """Act for one character, from the words at `start`. A refusal leaves the table as it was."""
    return _Part(call, start, sheet.id).play(call.table, deed)


def _alike(accounts: Iterable[Account]) -> dict[str, list[str]]:
    groups: dict[str, list[str]] = {}
    for name, text in accounts:
        own = rf"{re.escape(bold(name))}|(?<!\w){re.escape(name)}(?!\w)"
        groups.setdefault(re.sub(own, _THEM, text), []).append(name)
    return groups


def _all_of(names: Sequence[str]) -> str:
    return listed([*map(bold, gathered(names))], most=len(names))


def _of_each(text: str) -> str:
    return text.replace(f"{_THEM}'s", "their").replace(_THEM, "each")


def in_chorus(accounts: Iterable[Account]) -> list[str]:
    lines = []
    for text, names in _alike(accounts).items():
        if len(names) == 1:
            told = text.replace(_THEM, bold(names[0]), 1).replace(_THEM, names[0])
            lines.append(told if _THEM in text else f"{bold(names[0])}: {text}")
        elif text.startswith(f"{_THEM} "):
            lines.append(f"Each of {_all_of(names)}{_of_each(text[1:])}")
        else:
            lines.append(f"{_all_of(names)}: {_of_each(text)}")
    return lines


def excuse(sheet: Character, refusal: Refusal) -> Account:
    """As much of a refusal as everyone may hear."""
    return sheet.name, "" if refusal.secret else refusal.message.partition("\n")[0]


def left_out(excuses: Iterable[Account]) -> list[str]:
    """One line for all who could not act, if there are any."""
    groups = _alike(excuses)
    if len(groups) > _MOST_REASONS:
        groups = {"": [name for names in groups.values() for name in names]}
    parts = []
    for reason, names in groups.items():
        why = _of_each(re.sub(f"^{_THEM} (is )?", "", reason)).partition(". ")[0].rstrip(".")
        parts.append(f"{_all_of(names)} ({why})" if why else _all_of(names))
    return [f"Left out: {'; '.join(parts)}."] if parts else []


def for_each(call: Call, verb: Command[Call], sheets: Sequence[Character]) -> Reply:
    """A command that never asks who is acting, such as `tracker`, is given only once."""
    done: list[tuple[Character, Reply]] = []
    refused: list[tuple[Character, Refusal]] = []
    for sheet in sheets:
        part = _Part(call, call.start, sheet.id)
        try:
            done.append((sheet, part.play(call.table, lambda own: at_once(verb.run(own)))))
        except Refusal as refusal:
            refused.append((sheet, refusal))
        if not part.personal and sheet is sheets[0]:
            break
    if not done:
        raise refused[0][1]
    call.rest()
    return _as_one(done, refused) if done[1:] or refused else done[0][1]


def _as_one(
    done: Sequence[tuple[Character, Reply]], refused: Sequence[tuple[Character, Refusal]]
) -> Reply:
    apart = [reply for _, reply in done if reply.topic and reply.choices]
    told = [(sheet, reply) for sheet, reply in done if not (reply.topic and reply.choices)]
    lines = in_chorus((sheet.name, reply.text.replace("\n", " · ")) for sheet, reply in told)
    lines += left_out(excuse(*each) for each in refused)
    replies = [reply for _, reply in told]
    choices = [
        replace(choice, label=f"{sheet.name}: {choice.label}", actor=choice.actor or sheet.id)
        for sheet, reply in told
        for choice in reply.choices
    ]
    whole = Reply(
        "\n".join(lines),
        [roll for reply in replies for roll in reply.rolls],
        choices[:_MOST_BUTTONS],
        privacy=max((each.privacy for each in replies), key=_secrecy, default=Privacy.PUBLIC),
        notice=next((reply.notice for reply in replies if reply.notice), ""),
        pings=list(dict.fromkeys(user for reply in replies for user in reply.pings)),
        files=[file for reply in replies for file in reply.files],
    )
    # Each topic is one message, so only its latest state is worth sending.
    topics = {reply.topic: reply for reply in apart}
    first, *rest = [*([whole] if lines else []), *topics.values()]
    return replace(first, also=[*rest, *(each for _, reply in done for each in reply.also)])


def _secrecy(privacy: Privacy) -> int:
    return list(Privacy).index(privacy)
