"""`char export` and `char import`."""

import re

import msgspec
from msgspec.structs import replace

from bot.game.call import Call
from bot.game.cast import controlled, controls
from bot.game.command import Commands
from bot.game.markup import bold, code, listed
from bot.game.records import Shelf
from bot.game.reply import Choice, Field, File, Privacy, Refusal, Reply, Uses
from bot.myriad.catalogue.books import CAREER_NAMES, LEGACY_NAMES
from bot.myriad.catalogue.homebrew import homebrew_at
from bot.myriad.characters.making import introduce
from bot.myriad.fight.state import COMBATANTS
from bot.myriad.files.foundry import read_actor
from bot.myriad.files.reading import read_character
from bot.myriad.files.writing import written
from bot.myriad.scene import Scene
from bot.myriad.sheet.sheet import CAST, Sheet
from grammar.words import name_key

commands: Commands[Call] = Commands("Characters")
LONGEST_PASTE = 4000
_FENCE = re.compile(r"^```\w*", re.MULTILINE)


class Arrival(msgspec.Struct, frozen=True):
    """A character that has been read, and waits for its name to be settled."""

    id: int
    sheet: Sheet
    unplaced: list[str]


ARRIVALS = Shelf("myriad.arrival", Arrival, play=False)


@commands.add(
    "char export",
    "[NAME]",
    "char export",
    aliases=["export"],
    look=True,
    completes=CAST.controlled_names,
)
def export(call: Call) -> Reply:
    """Get your character as a text file, to keep, edit or import elsewhere."""
    sheet = controlled(call, CAST.take(call)) if call.words else CAST.actor(call)
    stem = re.sub(r"[^a-z0-9]+", "-", name_key(sheet.name)).strip("-") or "character"
    return Reply(
        f"{bold(sheet.name)}, as a file. {code('char import')} reads it back.",
        files=[File(f"{stem}.rondo.txt", written(sheet))],
        privacy=Privacy.SPEAKER if sheet.hosted else Privacy.QUIET,
    )


@commands.add(
    "char import",
    "[LEGACY CAREER] FILE",
    "char import",
    aliases=["import"],
    uploads=True,
    look=True,
)
def import_character(call: Call) -> Reply:
    """Import an exported character, or the JSON of a Foundry VTT actor: attach it, or paste it.

    Name a legacy and a career for an actor that gives neither.
    """
    legacy, career = call.words.maybe(LEGACY_NAMES), call.words.maybe(CAREER_NAMES)
    call.finish()
    if call.upload is None:
        return ask_for_a_file(call)
    text = text_of(call.upload)
    if text.lstrip().startswith("{"):
        sheet, unplaced = read_actor(text, legacy, career)
    elif legacy or career:
        raise Refusal("A Rondo file says its own legacy and career. Leave them out.")
    else:
        sheet, unplaced = read_character(text, homebrew_at(call.table)), []
    arrival = Arrival(call.table.new_id(), sheet, unplaced)
    if not sheet.name:
        return _ask_for_a_name(call, arrival, "The file gives no name.", None)
    namesake = _namesake(call, sheet.name)
    try:
        CAST.check_name(call.table, sheet.name)
    except Refusal as refusal:
        return _ask_for_a_name(call, arrival, refusal.message, namesake)
    return _arrive(call, arrival, sheet.name)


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


def _namesake(call: Call, name: str) -> Sheet | None:
    """The speaker's own character of that name."""
    sheet = CAST.names(CAST.all(call.table)).get(name)
    own = sheet and controls(call, sheet) and (sheet.hosted or sheet.owner == call.speaker.id)
    return sheet if own else None


def _ask_for_a_name(call: Call, arrival: Arrival, why: str, namesake: Sheet | None) -> Reply:
    call.table.put(ARRIVALS, call.speaker.id, arrival)
    only, about = (call.speaker.id,), str(arrival.id)
    form = (Field("Name", "named", required=True, longest=40),)
    choices = [Choice("Use another name", "char keep", about=about, only=only, form=form)]
    if namesake:
        choices.insert(
            0, Choice(f"Replace {namesake.name}", "char keep replacing", about=about, only=only)
        )
    return Reply(f"{why} Nothing is imported yet.", choices=choices, privacy=Privacy.QUIET)


@commands.add("char keep", "replacing | named NAME", "char keep named Vex the Second", look=True)
def keep(call: Call) -> Reply:
    """Finish an import whose name was taken: replace your character, or use another name."""
    arrival = call.table.get(ARRIVALS, call.speaker.id)
    if arrival is None or call.about not in ("", str(arrival.id)):
        raise Refusal("No import of yours is waiting.")
    if not call.words.keyword("replacing"):
        call.words.keyword("named", "as")
        return _arrive(call, arrival, call.words.free_text("a name"))
    old = _namesake(call, arrival.sheet.name)
    if old is None or call.table.has(COMBATANTS, old.id):
        raise Refusal("Only a character of your own that is not in a fight can be replaced.")
    return _arrive(call, arrival, old.name, old)


def _arrive(call: Call, arrival: Arrival, name: str, replacing: Sheet | None = None) -> Reply:
    call.table.put(ARRIVALS, call.speaker.id, None)
    scene, sheet = Scene(call), arrival.sheet
    if replacing:
        call.table.put(CAST.shelf, replacing.id, None)
    reply = introduce(scene, sheet, name)
    if not arrival.unplaced:
        return reply
    return replace(
        reply, text=f"{reply.text}\n{bold('Not placed')}: {listed(arrival.unplaced, most=40)}."
    )
