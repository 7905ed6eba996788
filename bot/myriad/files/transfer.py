"""`char export` and `char import`."""

from msgspec.structs import replace

from bot.game.call import Call
from bot.game.records import Draft
from bot.game.reply import Refusal, Reply
from bot.game.transfer import Arrival, Transfer, ask_for_a_file, text_of
from bot.myriad.catalogue.books import CAREER_NAMES, LEGACY_NAMES
from bot.myriad.catalogue.homebrew import homebrew_at
from bot.myriad.characters.making import introduce
from bot.myriad.fight.bonds import companions
from bot.myriad.fight.roster import withdraw
from bot.myriad.fight.state import COMBATANTS
from bot.myriad.files.foundry import read_actor
from bot.myriad.files.reading import read_character
from bot.myriad.files.writing import written
from bot.myriad.scene import Scene
from bot.myriad.sheet.sheet import CAST, Sheet


def _hand_over(table: Draft, old: Sheet, new: Sheet) -> None:
    for each in companions(table, old.id):
        assert each.bond
        CAST.put(table, replace(each, bond=replace(each.bond, master=new.id)))


_TRANSFER = Transfer(
    CAST,
    Arrival[Sheet],
    written,
    introduce=lambda call, sheet, name: introduce(Scene(call), sheet, name),
    is_fighting=lambda table, character: table.has(COMBATANTS, character),
    hand_over=_hand_over,
    withdraw=withdraw,
    companions=lambda table, sheet: [each.name for each in companions(table, sheet.id)],
)
commands = _TRANSFER.commands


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
    return _TRANSFER.receive(call, sheet, unplaced)
