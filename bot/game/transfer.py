"""The flow of `char export` and `char import`, whatever the game."""

import re
from collections.abc import Callable, Sequence
from typing import Generic

import msgspec
from msgspec.structs import replace

from bot.game.call import Call
from bot.game.cast import LONGEST_NAME, C, Cast, controlled, controls
from bot.game.command import Commands
from bot.game.crowd import roll_call
from bot.game.document import check_size
from bot.game.markup import bold, code, listed
from bot.game.records import Draft, Shelf
from bot.game.reply import Choice, Field, File, Privacy, Refusal, Reply, Uses
from grammar.words import name_key

LONGEST_PASTE = 4000
_FENCE = re.compile(r"^```\w*", re.MULTILINE)


class Arrival(msgspec.Struct, Generic[C], frozen=True):
    """A character that has been read, and waits for its name to be settled."""

    id: int
    sheet: C
    unplaced: list[str]


def ask_for_a_file(call: Call) -> Reply:
    field = Field("The file's text", required=True, longest=LONGEST_PASTE)
    paste = Choice("Paste it", call.line.text[: call.line.end], Uses.MANY, form=(field,))
    return Reply(
        "Attach the file to this command, or paste it.", choices=[paste], privacy=Privacy.QUIET
    )


def text_of(upload: bytes) -> str:
    try:
        return _FENCE.sub("", upload.decode("utf-8-sig"))
    except UnicodeDecodeError:
        raise Refusal("That file is not UTF-8 text. Save it as UTF-8, and try again.") from None


class Transfer(Generic[C]):
    """Its commands are `char export` and `char keep`. A game's `char import` calls `receive`."""

    def __init__(
        self,
        cast: Cast[C],
        arrival: type[Arrival[C]],
        written: Callable[[C], str],
        introduce: Callable[[Call, C, str], Reply],
        is_fighting: Callable[[Draft, int], bool],
        hand_over: Callable[[Draft, C, C], None],
        withdraw: Callable[[Call, int], None],
        companions: Callable[[Draft, C], Sequence[str]] = lambda *_: (),
    ) -> None:
        """`companions` names those who belong to a character, and are not in its file.

        `hand_over` passes them from a character to the one that replaces it.
        """
        self._cast = cast
        self._arrivals = Shelf(f"{cast.game}.arrival", arrival, play=False)
        self._written = written
        self._introduce = introduce
        self._is_fighting = is_fighting
        self._hand_over = hand_over
        self._withdraw = withdraw
        self._companions = companions
        self.commands: Commands[Call] = Commands("Characters")
        self.commands.add(
            "char export", "[NAME]", aliases=["export"], look=True, completes=cast.controlled_names
        )(self._export)
        self.commands.add(
            "char keep", "replacing | named NAME", "char keep named Vex the Second", look=True
        )(self._keep)

    def _export(self, call: Call) -> Reply:
        """Get your character as a text file, to keep, edit or import elsewhere."""
        sheet = controlled(call, self._cast.take(call)) if call.words else self._cast.actor(call)
        file = self._written(sheet)
        try:
            check_size([*enumerate(file.splitlines(), 1)])
        except Refusal as refusal:
            refusal.message = (
                f"{bold(sheet.name)} is too large for a file that I could import again. "
                f"{refusal.message} A Host's {code('table export')} can carry it."
            )
            refusal.secret = sheet.hosted
            raise
        stem = re.sub(r"[^a-z0-9]+", "-", name_key(sheet.name)).strip("-") or "character"
        text = f"{bold(sheet.name)}, as a file. {code('char import')} reads it back."
        if left_out := listed(self._companions(call.table, sheet)):
            text += f"\nIt leaves out {left_out}. After importing, {code('invoke')} the gift again."
        return Reply(
            text,
            files=[File(f"{stem}.rondo.txt", file)],
            privacy=Privacy.SPEAKER if sheet.hosted else Privacy.QUIET,
        )

    def receive(self, call: Call, sheet: C, unplaced: Sequence[str] = ()) -> Reply:
        arrival = Arrival(call.table.new_id(), sheet, [*unplaced])
        if not sheet.name:
            return self._ask_for_a_name(call, arrival, "The file gives no name.")
        try:
            self._cast.check_name(call.table, sheet.name)
        except Refusal as refusal:
            return self._ask_for_a_name(call, arrival, refusal.message)
        return self._arrive(call, arrival, sheet.name)

    def _namesake(self, call: Call, name: str) -> C | None:
        """The speaker's own character of that name."""
        sheet = self._cast.names(self._cast.all(call.table)).get(name)
        own = sheet and controls(call, sheet) and (sheet.hosted or sheet.owner == call.speaker.id)
        return sheet if own else None

    def _ask_for_a_name(self, call: Call, arrival: Arrival[C], why: str) -> Reply:
        call.table.put(self._arrivals, call.speaker.id, arrival)
        only, about = (call.speaker.id,), str(arrival.id)
        form = (Field("Name", "named", required=True, longest=LONGEST_NAME),)
        choices = [Choice("Use another name", "char keep", about=about, only=only, form=form)]
        if old := self._namesake(call, arrival.sheet.name):
            choices.insert(
                0, Choice(f"Replace {old.name}", "char keep replacing", about=about, only=only)
            )
        return Reply(f"{why} Nothing is imported yet.", choices=choices, privacy=Privacy.QUIET)

    def _keep(self, call: Call) -> Reply:
        """Finish an import whose name was taken: replace your character, or use another name."""
        arrival = call.table.get(self._arrivals, call.speaker.id)
        if arrival is None or call.about not in ("", str(arrival.id)):
            raise Refusal("No import of yours is waiting.")
        if not call.words.keyword("replacing"):
            call.words.keyword("named", "as")
            return self._arrive(call, arrival, call.words.free_text("a name"))
        old = self._namesake(call, arrival.sheet.name)
        if old is None or self._is_fighting(call.table, old.id):
            raise Refusal("Only a character of your own that is not in a fight can be replaced.")
        return self._replace(call, arrival, old)

    def _replace(self, call: Call, arrival: Arrival[C], old: C) -> Reply:
        cast, table = self._cast, call.table
        table.put(cast.shelf, old.id, None)  # Only to free its name, until it has been withdrawn.
        reply = self._arrive(call, arrival, old.name)
        new = cast.names(cast.all(table)).get(old.name)
        assert new
        self._hand_over(table, cast.put(table, old), new)
        if gone := cast.delete(call, old, self._withdraw):
            leaving = f"{roll_call(gone, 'leaves', 'leave')} the table."
            return replace(reply, text=f"{reply.text}\n{leaving}")
        return reply

    def _arrive(self, call: Call, arrival: Arrival[C], name: str) -> Reply:
        call.table.put(self._arrivals, call.speaker.id, None)
        reply = self._introduce(call, arrival.sheet, name)
        if not arrival.unplaced:
            return reply
        unplaced = f"{bold('Not placed')}: {listed(arrival.unplaced, most=40)}."
        return replace(reply, text=f"{reply.text}\n{unplaced}")
